"""Why a rule was broken. Each function names a cause only if the run shows it."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from ..maze import Cell
from ..observe.calling import as_path
from ..trace import NEVER, Trace
from .rules import illegal_path
from .trials import Trial

WAYS = {(-1, 0): "above", (0, 1): "to the right of", (1, 0): "below", (0, -1): "to the left of"}


def cause(rule: str, trace: Trace, second: Callable[[], Trace], trial: Trial, returns: str) -> str:
    """The most telling thing that the run shows, or nothing. `second` runs it on another maze."""
    if rule in ("endless", "crash"):
        clues = _of_ending(rule, trace, trial)
    elif rule == "missed":
        clues = _of_miss(trace, trial)
    elif rule in ("long", "costly"):
        clues = _of_detour(rule, trace)
    else:
        clues = _of_illegal_path(rule, trace, second(), returns)
    return next(clues, "")


def visited(trace: Trace) -> list[Cell]:
    return [trace.cell(cell) for cell in trace.visits.cell]


def _of_grid(trace: Trace) -> Iterator[str]:
    if trace.aliased:
        yield (
            f"Every row of `{trace.aliased}` is the same list, so marking one cell marks its whole "
            "column. Build the rows one by one: `[[False] * width for _ in range(height)]`."
        )
    if trace.negative_index:
        yield (
            "It read the grid at a negative index. Python takes -1 as the last row or column, so "
            "the search wraps round the edge. Test `0 <= row` and `0 <= col` first."
        )


def _of_unmarked_start(trace: Trace) -> Iterator[str]:
    entered = Counter(trace.cell(c) for f in trace.frontiers for c in f.cell if c >= 0)
    again = {cell for cell, times in entered.items() if times > 1}
    if trace.maze.start != trace.maze.goal and again == {trace.maze.start}:
        yield (
            f"The start, {trace.maze.start}, was added a second time, and no other cell was. "
            "Mark the start as visited before the search begins."
        )


def _of_ending(rule: str, trace: Trace, trial: Trial) -> Iterator[str]:
    yield from _of_grid(trace)
    if rule == "endless":
        yield from _of_unmarked_start(trace)
        for frontier in trace.frontiers:
            if frontier.kind != "call stack" and (frontier.died == NEVER).all():
                yield f"Nothing is ever taken out of `{frontier.name}`."
        for cell, times in Counter(visited(trace)).most_common(1):
            if times > 4:
                yield (
                    f"It comes back to {cell} again and again. Remember the cells that have been "
                    "visited, and do not enter them twice."
                )
        for overlay in trace.overlays:
            parent = {at: int(to) for _, at, to in overlay.changes if to is not None}
            for one, other in parent.items():
                if overlay.kind == "arrows" and other != one and parent.get(other) == one:
                    yield (
                        f"In `{overlay.name}`, {trace.cell(one)} and {trace.cell(other)} are "
                        "each other's parent, so following the parents back never ends."
                    )
    if isinstance(trace.error, TypeError) and "'<' not supported" in str(trace.error):
        yield (
            "When two entries tie, Python goes on to compare their next parts, and these cannot "
            "be compared. Put a counter after the cost: `(cost, count, item)`."
        )
    if isinstance(trace.error, IndexError) and "list index" in str(trace.error):
        rows, cols = trace.maze.shape
        if trial.shortest and "][" in trace[-1].line.text:
            yield (
                f"In this maze, rows run from 0 to {rows - 1} and columns from 0 to {cols - 1}. "
                "Test both before you index, and keep the row first."
            )
    if trial.shortest is None and (rule == "crash" or "Queue" in str(trace.error)):
        yield "This maze has no path. When there is nothing left to try, return None."
    yield from _of_same_ends(trace)


def _of_same_ends(trace: Trace) -> Iterator[str]:
    if trace.maze.start == trace.maze.goal:
        yield f"Here the start is the goal, so the path is that one cell: [{trace.maze.start}]."


def _of_miss(trace: Trace, trial: Trial) -> Iterator[str]:
    yield from _of_same_ends(trace)
    yield from _of_grid(trace)
    entered = {trace.cell(c) for f in trace.frontiers for c in f.cell if c >= 0}
    seen, looked = set(visited(trace)), {trace.cell(cell) for cell in trace.looks.cell}
    if trace.maze.goal in seen or (trace.frontiers and trace[-2].cell == trace.maze.goal):
        yield (
            f"It reached the goal, {trace.maze.goal}, and still gave no path. Look at the goal "
            "test, and at each `return`."
        )
    for frontier in trace.frontiers:
        if frontier.kind != "call stack" and (frontier.died == NEVER).any():
            yield f"It returned while cells were still waiting in `{frontier.name}`."
    for cell, after in pairwise(trial.shortest or []):
        if cell in seen and after not in seen | entered:
            way = WAYS.get((after[0] - cell[0], after[1] - cell[1]), "next to")
            if after in looked:
                yield f"It looked at {after}, which holds 0 and so is open, but did not go there."
            yield f"It never went to {after}, the open cell {way} {cell}."


def _mendings(trace: Trace, returns: str) -> list[str]:
    """Small changes to the answer that would make it a legal path."""
    maze, path = trace.maze, trace.path or []
    other = "moves" if returns == "cells" else "cells"
    mended = [
        ([maze.start, *path], "Only the start is missing. A path includes both of its ends."),
        ([*path, maze.goal], "Only the goal is missing. A path includes both of its ends."),
        (path[::-1], "It is right, but back to front. Reverse it before you return it."),
        ([cell[::-1] for cell in path], "Its cells are (x, y). A cell is (row, col), row first."),
        (
            as_path(trace.result, maze, other) or [],
            f'Those are {other}, not {returns}. Return {returns}, or check with returns="{other}".',
        ),
    ]
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)] if returns == "moves" else []
    for half in range(min(len(moves), 100)):
        negated = moves[:half] + [(-dr, -dc) for dr, dc in moves[half:]]
        advice = (
            "Its last moves point backward. A move found from the goal's side has to be "
            "negated, as well as put in reverse order."
        )
        mended.append((as_path(negated, maze, "moves") or [], advice))
    return [advice for cells, advice in mended if cells and not illegal_path(maze, cells)]


def _of_illegal_path(rule: str, trace: Trace, second: Trace, returns: str) -> Iterator[str]:
    maze, path = trace.maze, trace.path or []
    yield from _of_same_ends(trace)
    # On a tiny maze a mending can work by luck, so it has to work on a second one too.
    yield from (
        advice for advice in _mendings(trace, returns) if advice in _mendings(second, returns)
    )
    if rule == "repeat":
        yield from _of_unmarked_start(trace)
    yield from _of_grid(trace)
    if rule == "jump" and len(path) > 2 and visited(trace) in (path, path[:-1]):
        yield (
            "That is every cell visited, dead ends included. Keep each cell's parent, or remove "
            "a cell from the path when you back out of it."
        )
    if rule == "jump" and not maze.diagonal and not illegal_path(maze.replace(diagonal=True), path):
        yield "That step is diagonal. If you meant to allow those, check with diagonal=True."


def _of_detour(rule: str, trace: Trace) -> Iterator[str]:
    yield from _of_grid(trace)
    if len(trace.frontiers) > 1:
        yield from _of_two_sides(trace)
    if len(trace.frontiers) != 1:
        return
    frontier = trace.frontiers[0]
    should = (
        "Breadth-first search takes the oldest."
        if rule == "long"
        else "Dijkstra takes the cheapest."
    )
    if frontier.kind == "call stack":
        yield "Recursion goes depth first, and the first path that it finds need not be the best."
    if frontier.kind == "stack":
        for number, (before, step) in enumerate(pairwise(trace), 1):
            if len(before.frontier) > 1 and step.cell == before.frontier[0]:
                yield (
                    f"At step {number} you took {step.cell}, the newest cell in "
                    f"`{frontier.name}`. {should}"
                )
    if frontier.kind == "queue" and rule == "costly":
        yield (
            f"`{frontier.name}` gives up its oldest cell, whatever it costs to get there. {should}"
        )
    if frontier.kind == "heap":
        yield from _of_priorities(trace)
    for overlay in trace.overlays:
        for cell, times in Counter(cell for _, cell, _ in overlay.changes).most_common(1):
            if overlay.kind == "arrows" and frontier.kind == "queue" and times > 1:
                yield (
                    f"The parent of {trace.cell(cell)} in `{overlay.name}` was overwritten. Mark a "
                    "cell when you add it, so that its first parent stays."
                )


def _of_two_sides(trace: Trace) -> Iterator[str]:
    sides = trace.visits_from_goal
    if len(sides) > 2 and (sides[1:] != sides[:-1]).all():
        yield (
            "The two sides take turns one cell at a time, and stop at first contact. A shorter "
            "link can be waiting later in the same layer, so take a whole layer on each turn."
        )


def _of_priorities(trace: Trace) -> Iterator[str]:
    """Compares the first number in each heap entry with the true cost along the learner's path."""
    maze, path, heap = trace.maze, trace.path or [], trace.frontiers[0]
    if not all(type(e) is tuple and isinstance(e[0], int | float) for e in heap.entries):
        return
    priority: dict[Cell, float] = {}
    for cell, entry in zip(heap.cell, heap.entries):
        priority.setdefault(trace.cell(max(cell, 0)), entry[0])
    if not any(priority.values()):
        yield (
            f"Every entry in `{heap.name}` has cost 0, so the heap cannot tell near from far. The "
            "0 "
            "in a grid means open, not free: each step costs 1."
        )
    if priority.get(maze.start) != 0:  # there is a heuristic in the priority
        for cell in path:
            if priority.get(cell, 0) > maze.path_cost(path) + 1e-9:
                yield (
                    f"{cell} got priority {priority[cell]:.4g}, more than the whole path costs, "
                    "so the heuristic overestimates."
                )
        return
    for index, cell in enumerate(path):
        true = maze.path_cost(path[: index + 1])
        if cell in priority and abs(priority[cell] - true) > 1e-9:
            wrong = (
                f"{cell} went into `{heap.name}` at {priority[cell]:.4g}, but getting there that "
                f"way costs {true:.4g}."
            )
            if all(a != b for a, b in zip(cell, path[index - 1])):
                yield f"{wrong} A diagonal move costs sqrt(2) times as much as a straight one."
            if priority[cell] == index:
                yield f"{wrong} That counts steps, and ignores the cost of the ground."
            yield f"{wrong} Add `maze.cost(cell, neighbour)` to the cost so far."
    if trace[-1].cell != maze.goal:
        yield (
            "It stopped when it first saw the goal. A cost is final only when its cell comes out "
            "of the heap."
        )
    if len(priority) == len(heap.cell):
        yield (
            "No cell was ever added again at a lower cost. The first route to a cell need not be "
            "the cheapest."
        )
