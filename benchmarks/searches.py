"""The plain solvers beside networkx, and record() beside the plain run."""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import networkx as nx

import mazelab as m


def best_times(*calls: Callable[[], Any], rounds: int = 5) -> list[float]:
    """Taking turns, so that a busy moment does not fall on one of them alone."""
    best = [float("inf")] * len(calls)
    for _ in range(rounds):
        for index, call in enumerate(calls):
            began = time.perf_counter()
            call()
            best[index] = min(best[index], time.perf_counter() - began)
    return best


def with_mazelab(solver: Callable[[m.Maze], Any], maze: m.Maze) -> Any:
    return solver(m.Maze.from_costs(maze.costs))


def with_networkx(weighted: bool, maze: m.Maze) -> Any:
    costs = maze.costs.tolist()
    cells = set(maze.cells())
    pairs = [((r, c), to) for r, c in cells for to in ((r + 1, c), (r, c + 1)) if to in cells]
    graph = nx.Graph(pairs)
    if weighted:
        return nx.dijkstra_path(graph, maze.start, maze.goal, lambda _, to, __: costs[to[0]][to[1]])
    return nx.shortest_path(graph, maze.start, maze.goal)


def main() -> None:
    maze = m.generate((501, 501), seed=1, loops=0.2, max_cost=9)
    print("| 501x501 | mazelab, ms | networkx, ms | times as fast |\n|---|--:|--:|--:|")
    for solver in (m.bfs, m.dijkstra):
        calls = (
            partial(with_mazelab, solver, maze),
            partial(with_networkx, solver is m.dijkstra, maze),
        )
        measure: Any = maze.path_cost if solver is m.dijkstra else len
        assert measure(calls[0]()) == measure(calls[1]())
        ours, theirs = best_times(*calls)
        print(
            f"| `{solver.__name__}` | {ours * 1e3:.0f} | {theirs * 1e3:.0f} | {theirs / ours:.1f} |"
        )

    print("\n| search | maze | plain, ms | recorded, ms | ratio | peak MB |")
    print("|---|---|--:|--:|--:|--:|")
    runs: list[tuple[Any, m.Maze]] = [(m.bfs, m.examples.room(n, n)) for n in (41, 159, 501)]
    others = (m.bfs, m.dfs, m.bidirectional_bfs, m.dijkstra, m.astar)
    for search, each in [*runs, *((search, maze) for search in others)]:
        plain, recorded = best_times(partial(search, each), partial(m.record, search, each))
        tracemalloc.start()
        m.record(search, each, patience=10)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        name = "{}x{} {}".format(*each.shape, "with loops" if each is maze else "open")
        figures = (
            f"{plain * 1e3:.1f} | {recorded * 1e3:.0f} | {recorded / plain:.1f} | {peak / 1e6:.0f}"
        )
        print(f"| `{search.__name__}` | {name} | {figures} |")


if __name__ == "__main__":
    main()
