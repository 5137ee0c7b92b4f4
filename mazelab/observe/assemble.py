"""Turning a recorder's raw notes into a Trace: the source listing, and the cut into steps."""

import linecache
import traceback
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any

import numpy as np

from ..maze import Maze, Path
from ..trace import (
    BACKTRACK,
    END,
    EXPAND,
    NEVER,
    SKIP,
    START,
    Events,
    Frontier,
    Ints,
    SourceLine,
    Steps,
    Trace,
)
from . import frontiers
from .recorder import FILE, Recorder, variables_of
from .stand_ins import Notes


def make_trace(
    name: str,
    maze: Maze,
    recorder: Recorder,
    notes: Notes,
    result: Any,
    path: Path | None,
    error: BaseException | None,
) -> Trace:
    source, place = listing(recorder)
    lines = line_indices(recorder, place)
    del recorder.lines[:]  # the largest of the notes
    expansions = Events(
        np.asarray(notes.expanded_at, np.int32), frontiers.flatten(notes.expanded, maze)
    )
    looks = from_pairs(notes.looks)
    edits = None if notes.edits is None else from_pairs(notes.edits)
    chosen = frontiers.choose(recorder, maze, notes, np.concatenate([expansions.tick, looks.tick]))
    kinds = [c.kind(lambda tick: source[lines[tick - 1]].text) for c in chosen]
    recursive = kinds == ["call stack"]
    # Work on a cell begins when it leaves a container or, in recursion, when its call is made.
    takes = in_order(
        *((c.born, c.cell) if recursive else (c.left[c.taken], c.cell[c.taken]) for c in chosen)
    )
    last_action = max(int(events.tick.max(initial=0)) for events in (takes, expansions, looks))
    goals = frontiers.flatten(maze.goals, maze)
    backward = [len(chosen) > 1 and c.cell[0] in goals for c in chosen]
    over = path is not None or error is not None
    found = [c.frontier(k, last_action, over, b) for c, k, b in zip(chosen, kinds, backward)]

    visits = expansions
    if not notes.expanded:  # a raw grid: the open cells that were taken are the nearest thing
        visits = Events(*(column[~np.r_[maze.walls.flat, True][takes.cell]] for column in takes))
    marks = expansions
    if not len(takes.tick) + len(expansions.tick):  # so steps follow whatever else was seen
        marks = looks if edits is None else Events(edits.tick[1:], -np.ones_like(edits.cell[1:]))
    returns = departures(found if recursive else [])
    steps = cut_into_steps(takes, marks, returns, found, lines)
    if path is not None:
        steps = end_on_goal(steps, goals, bool(notes.expanded))

    variables = recorder.variables[: len(lines) + 1]
    if error is not None:
        for frame, line in crash_site(recorder, error):
            steps.line[-1] = place.get(line, steps.line[-1])
            variables[len(lines) :] = [variables_of(frame)] if recorder.detailed else []
        error.__traceback__ = error.__context__ = None  # they hold every frame, and its memory
    return Trace(
        name=name,
        maze=maze,
        result=result,
        path=path,
        error=error,
        expanded=notes.expanded,
        source=source,
        lines=lines,
        steps=steps,
        frontiers=found,
        overlays=frontiers.overlays(recorder.containers.dicts, maze, last_action),
        visits=visits,
        visits_from_goal=np.isin(visits.cell, departures([f for f in found if f.from_goal]).cell),
        looks=looks,
        negative_index=notes.negative_index,
        aliased=recorder.containers.aliased,
        edits=edits,
        printed=recorder.printed,
        variables=variables,
    )


def crash_site(recorder: Recorder, error: BaseException) -> list[tuple[FrameType, int]]:
    """The solver's frame and line where an error arose, if it had begun."""
    sites = [
        (frame, routine.offset + (number or 0))
        for frame, number in traceback.walk_tb(error.__traceback__)
        if (routine := recorder.routines.get(id(frame.f_code)))
    ]
    # A learner can mend their own line, but not one in a helper of ours, such as path_to.
    own = [site for site in sites if site[0].f_globals.get("__name__") != "mazelab.solvers"]
    return (own or sites)[-1:]


def listing(recorder: Recorder) -> tuple[list[SourceLine], dict[int, int]]:
    """The source of each function that ran, and where in that listing each line is."""
    source: list[SourceLine] = []
    place: dict[int, int] = {}
    for routine in recorder.routines.values():
        code = routine.code
        numbers = range(code.co_firstlineno, max(_last_lines(code)) + 1)
        if all(routine.offset + number in place for number in numbers):
            continue
        texts = [linecache.getline(code.co_filename, number).rstrip() for number in numbers]
        texts[0] = texts[0] or f"# The source of {code.co_name} is not available."
        indent = texts[0][: -len(texts[0].lstrip())]
        if source:  # line numbers start again in another file, so say why
            source.append(SourceLine(0, "# defined elsewhere:" if routine.offset else ""))
        for number, text in zip(numbers, texts):
            place[routine.offset + number] = len(source)
            source.append(SourceLine(number, text.removeprefix(indent)[:300]))
    return source or [SourceLine(0, "# No Python source ran.")], place


def _last_lines(code: CodeType) -> Iterator[int]:
    yield code.co_firstlineno
    yield from (end for _, end, _, _ in code.co_positions() if end)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _last_lines(inner)


def line_indices(recorder: Recorder, place: dict[int, int]) -> Ints:
    table = np.zeros(FILE * (len(recorder.files) + 1), dtype=np.uint16)
    table[list(place)] = list(place.values())
    return table[np.asarray(recorder.lines)] if recorder.lines else table[:1]


def from_pairs(ticks_and_cells: Any) -> Events:
    return Events(*np.asarray(ticks_and_cells, np.int32).reshape(-1, 2).T)


def in_order(*parts: tuple[Any, Any]) -> Events:
    tick, cell = (np.concatenate([[], *(p[i] for p in parts)]).astype(np.int32) for i in (0, 1))
    order = np.argsort(tick, kind="stable")
    return Events(tick[order], cell[order])


def cut_into_steps(
    takes: Events, expansions: Events, returns: Events, frontiers: list[Frontier], lines: Ints
) -> Steps:
    """A step begins when a cell is taken, is expanded without being taken, or is backed out of."""
    kinds = np.repeat(
        np.array([SKIP, EXPAND, BACKTRACK], np.int8),
        [len(e.tick) for e in (takes, expansions, returns)],
    )
    tick, cell = (np.concatenate(column) for column in zip(takes, expansions, returns))
    order = np.argsort(tick, kind="stable")
    tick, cell, kind = tick[order], cell[order], kinds[order]
    marks = np.sort(np.concatenate([[1], tick, *(f.born for f in frontiers)], dtype=np.int32))

    same_step = (kind[:-1] == SKIP) & (kind[1:] == EXPAND) & (cell[:-1] == cell[1:])
    if not len(expansions.tick):
        kind[kind == SKIP] = EXPAND
    elif len(takes.tick) > 5 * same_step.sum() and all(f.kind == "stack" for f in frontiers):
        # It expands the top of its stack in place, and pops only to go back.
        kind[kind == SKIP], same_step[:] = BACKTRACK, False
    kind[:-1][same_step] = EXPAND
    keep = np.ones(len(tick), dtype=bool)
    keep[1:] = ~same_step & (tick[1:] > tick[:-1])
    tick, cell, kind = tick[keep], cell[keep], kind[keep]

    ends = np.r_[tick - 1, len(lines), len(lines)]
    line = lines[marks[np.maximum(np.searchsorted(marks, ends, "right") - 1, 0)] - 1]
    line[-1] = lines[-1]
    return Steps(ends, np.r_[START, kind, END], np.r_[-1, cell, -1], line)


def end_on_goal(steps: Steps, goals: Ints, expanded: bool) -> Steps:
    """Taking the goal and returning the path are one step, the last."""
    if steps.cell[-2] in goals and steps.kind[-2] == (SKIP if expanded else EXPAND):
        steps.cell[-1] = steps.cell[-2]
        return Steps(*(np.delete(column, -2) for column in steps))
    return steps


def departures(frontiers: list[Frontier]) -> Events:
    return in_order(*((f.died[f.died < NEVER], f.cell[f.died < NEVER]) for f in frontiers))
