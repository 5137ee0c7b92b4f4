"""Time mazelab.fast beside other libraries, from a NumPy array to a path, and print Markdown.

pip install -r benchmarks/requirements.txt
python benchmarks/large_mazes.py
"""

import argparse
import math
import os
import platform
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterable
from functools import partial
from importlib.metadata import version
from itertools import pairwise
from statistics import median
from typing import Any

import dijkstra3d
import networkx as nx
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from scipy.sparse import csgraph, csr_array

from mazelab import Maze, fast, generate

Array = NDArray[Any]
Run = Callable[[], Any]

REPEATS = 7
PEERS = ["pyastar2d", "dijkstra3d", "scipy", "pathfinding", "networkx"]


# A grid is an array of booleans (True is a wall) or of costs. Paths join its two far corners.


def perfect(side: int) -> Array:
    return generate((side, side), seed=0).walls


def scattered(side: int, ndim: int = 2) -> Array:
    walls = np.random.RandomState(0).random_sample((side,) * ndim) < 0.25
    walls[(slice(3),) * ndim] = walls[(slice(-3, None),) * ndim] = False  # no end is shut in
    return walls


def rough(side: int) -> Array:
    return np.random.RandomState(0).randint(1, 10, (side, side)).astype(float)


def four_grids(cells: int) -> dict[str, Array]:
    side, edge = (round(cells ** (1 / ndim)) | 1 for ndim in (2, 3))
    return {
        "2D perfect": perfect(side),
        "2D, 25% walls": scattered(side),
        "2D, costs 1-9": rough(side),
        "3D, 25% walls": scattered(edge, ndim=3),
    }


def corners(grid: Array) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return (0,) * grid.ndim, tuple(n - 1 for n in grid.shape)


def as_maze(grid: Array) -> Maze:
    return (Maze.from_grid if grid.dtype == bool else Maze.from_costs)(grid, *corners(grid))


def mazelab_path(grid: Array) -> Array | None:
    return fast.shortest_path(as_maze(grid))


def mazelab_distances(grid: Array) -> Array:
    return fast.distances(as_maze(grid))


def neighbour_table(grid: Array) -> Array:
    """A row for each cell, with the cell itself in place of each move that is not allowed."""
    cells = np.arange(grid.size, dtype=np.int32).reshape(grid.shape)
    table = np.empty((*grid.shape, 2 * grid.ndim), np.int32)
    for axis in range(grid.ndim):
        low, high = ((slice(None),) * axis + (part,) for part in (slice(-1), slice(1, None)))
        joined = ~(grid[low] | grid[high]) if grid.dtype == bool else True
        stride = joined * np.int32(math.prod(grid.shape[axis + 1 :]))
        forward, backward = cells.copy(), cells.copy()
        forward[low] += stride
        backward[high] -= stride
        table[..., 2 * axis], table[..., 2 * axis + 1] = forward, backward
    return table.reshape(grid.size, -1)


def scipy_path(grid: Array) -> Array:
    table = neighbour_table(grid)
    targets = table.ravel()
    weights = np.ones(table.size) if grid.dtype == bool else grid.ravel()[targets]
    rows = np.arange(0, table.size + 1, table.shape[1], dtype=np.int32)
    graph = csr_array((weights, targets, rows), shape=(grid.size, grid.size))
    if grid.dtype == bool:
        _, came_from = csgraph.breadth_first_order(graph, 0)
    else:
        _, came_from = csgraph.dijkstra(graph, indices=0, return_predecessors=True)
    path = [grid.size - 1]
    while path[-1] > 0:
        path.append(came_from.item(path[-1]))
    return np.transpose(np.unravel_index(path[::-1], grid.shape))


def networkx_path(grid: Array) -> Array:
    table = neighbour_table(grid)
    cells, moves = np.nonzero(table > np.arange(grid.size)[:, None])
    graph = nx.Graph(zip(cells.tolist(), table[cells, moves].tolist()))
    if grid.dtype == bool:
        path = nx.bidirectional_shortest_path(graph, 0, grid.size - 1)
    else:
        costs = grid.ravel().tolist()
        _, path = nx.bidirectional_dijkstra(graph, 0, grid.size - 1, lambda _, to, __: costs[to])
    return np.transpose(np.unravel_index(path, grid.shape))


def pathfinding_path(weights: Array) -> list[tuple[int, int]]:
    grid = Grid(matrix=weights.tolist())
    start, goal = (grid.node(col, row) for row, col in corners(weights))
    path, _ = AStarFinder().find_path(start, goal, grid)
    return [(node.y, node.x) for node in path]


def dijkstra3d_modes(grid: Array) -> dict[str, Run]:
    costs, ends, faces = as_maze(grid).costs, corners(grid), 2 * grid.ndim
    fields = [np.asfortranarray(costs, np.float32)]
    modes: dict[str, Run] = {}
    if grid.dtype == bool:
        is_open = np.asfortranarray(~grid)
        modes["binary"] = partial(dijkstra3d.binary_dijkstra, is_open, *ends, connectivity=faces)
    else:
        fields.append(np.asfortranarray(costs, np.uint8))
    for field in fields:
        search = partial(dijkstra3d.dijkstra, field, *ends, connectivity=faces)
        modes[f"plain, {field.dtype}"] = search
        modes[f"bidirectional, {field.dtype}"] = partial(search, bidirectional=True)
        modes[f"compass, {field.dtype}"] = partial(search, compass=True, compass_norm=1)
    return modes


def seconds(run: Run) -> tuple[float, Any]:
    began = time.perf_counter()
    result = run()
    return time.perf_counter() - began, result


def best_ms(run: Run) -> float:
    return 1000 * min(seconds(run)[0] for _ in range(3))


def peak_bytes(run: Run) -> int:
    """The most that Python, NumPy and numba held at once."""
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def checked_cost(grid: Array, path: Any) -> float:
    """The cost of a path that goes from corner to corner in single steps, else infinity."""
    path = np.asarray(path, int)
    if not len(path) or (tuple(path[0]), tuple(path[-1])) != corners(grid):
        return math.inf
    if (abs(np.diff(path, axis=0)).sum(axis=1) != 1).any():
        return math.inf
    return float(as_maze(grid).costs[tuple(path[1:].T)].sum())


def race(grid: Array) -> tuple[dict[str, float], str]:
    """Milliseconds for each library, and the mode that served dijkstra3d best."""
    costs, cheapest = as_maze(grid).costs, checked_cost(grid, mazelab_path(grid))
    modes = dijkstra3d_modes(grid)
    exact = {name: run for name, run in modes.items() if checked_cost(grid, run()) == cheapest}
    if not exact:
        sys.exit(f"No mode of dijkstra3d found a path that costs {cheapest:g}, as mazelab's does.")
    mode = min(exact, key=lambda name: best_ms(exact[name]))
    quick: dict[str, Run] = {
        "mazelab": partial(mazelab_path, grid),
        "dijkstra3d": exact[mode],
        "scipy": partial(scipy_path, grid),
    }
    slow: dict[str, Run] = {"networkx": partial(networkx_path, grid)}
    if grid.ndim == 2:
        quick["pyastar2d"] = partial(pyastar2d.astar_path, costs.astype(np.float32), *corners(grid))
        slow["pathfinding"] = partial(pathfinding_path, np.nan_to_num(costs, posinf=0).astype(int))
    times: dict[str, list[float]] = {}
    # Taking turns spreads the machine's slow moments over all of them.
    for name, run in [*quick.items()] * REPEATS + [*slow.items()]:
        elapsed, path = seconds(run)
        if (cost := checked_cost(grid, path)) != cheapest:
            sys.exit(f"{name} found a path that costs {cost:g}, and mazelab {cheapest:g}.")
        times.setdefault(name, []).append(1000 * elapsed)
    return {name: median(runs) for name, runs in times.items()}, mode


def show(title: str, header: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    header = list(header)
    print(f"\n{title}\n")
    for row in [header, ["---"] + ["---:"] * (len(header) - 1), *rows]:
        print("|", " | ".join(row), "|", flush=True)


def ms(value: float | None) -> str:
    return "" if value is None else f"{value:#.3g}" if value < 99.5 else f"{value:,.0f}"


def compare_with_peers(grids: dict[str, Array]) -> None:
    times, modes = zip(*map(race, grids.values()))
    leads = [min(each.get(peer, math.inf) for peer in PEERS) / each["mazelab"] for each in times]
    memory = [peak_bytes(partial(mazelab_path, grid)) / grid.size for grid in grids.values()]
    show(
        f"Milliseconds from array to path: median of {REPEATS}, or one run for pathfinding and "
        "networkx. All paths cost the same.",
        ["", *(f"{name} ({'x'.join(map(str, grid.shape))})" for name, grid in grids.items())],
        [
            *([name, *(ms(each.get(name)) for each in times)] for name in ["mazelab", *PEERS]),
            ["dijkstra3d's best exact mode", *modes],
            ["fastest peer / mazelab", *(f"{lead:.1f}x" for lead in leads)],
            ["mazelab's peak bytes a cell", *(f"{size:.0f}" for size in memory)],
        ],
    )


def show_hard_cases(side: int) -> None:
    sealed = scattered(side)
    sealed[-2, -2:] = sealed[-1, -2] = True
    dice = np.random.RandomState(0)
    fractions = dice.uniform(0.01, 2, (side, side))
    extremes = 10 ** dice.uniform(-9, 9, (side, side))
    last_tenth = [(row, col) for row in range(side - side // 10, side) for col in range(side)]
    mazes = {
        "25% walls, no path": as_maze(sealed),
        "25% walls, diagonals": as_maze(scattered(side)).replace(diagonal=True),
        "costs 0.01 to 2": as_maze(fractions),
        "costs 1e-9 to 1e9": as_maze(extremes),
        f"costs 1-9, {len(last_tenth):,} goals": as_maze(rough(side)).replace(goal=last_tenth),
    }
    rows = []
    for name, maze in mazes.items():
        run = partial(fast.shortest_path, maze)
        elapsed = best_ms(run)
        held = maze.walls.nbytes + vars(maze).get("costs", np.empty(0)).nbytes
        rows.append([name, ms(elapsed), f"{(held + peak_bytes(run)) / maze.walls.size:.0f}"])
    show(
        f"Harder cases, {side}x{side}, from Maze to path, best of 3.",
        ["", "ms", "bytes a cell"],
        rows,
    )


def show_growth(sizes: dict[int, dict[str, Array]]) -> None:
    rows = []
    for label, search in [("shortest_path", mazelab_path), ("distances", mazelab_distances)]:
        for name in next(iter(sizes.values())):
            times = [best_ms(partial(search, grids[name])) for grids in sizes.values()]
            growth = ", ".join(f"{larger / smaller:.0f}x" for smaller, larger in pairwise(times))
            rows.append([f"`{label}`, {name}", *map(ms, times), growth])
    show(
        "Milliseconds as the maze grows tenfold, best of 3. `distances` visits every cell; how "
        "many `shortest_path` visits depends on the maze.",
        ["", *(f"{cells:,} cells" for cells in sizes), "growth"],
        rows,
    )


def first_call_seconds(costs: list[list[float]], cache: str) -> float:
    program = (
        "import time; from mazelab import Maze, fast; began = time.perf_counter(); "
        f"fast.shortest_path(Maze.from_costs({costs})); print(time.perf_counter() - began)"
    )
    environment = {**os.environ, "NUMBA_CACHE_DIR": cache}
    return float(subprocess.check_output([sys.executable, "-c", program], env=environment))


def show_first_calls() -> None:
    rows = []
    for name, highest in [("no costs", 1), ("costs 1 to 9", 9), ("costs 1 to 1e9", 1e9)]:
        with tempfile.TemporaryDirectory() as cache:
            times = [first_call_seconds([[1, highest]], cache) for _ in range(2)]
        rows.append([name, *(f"{elapsed:.1f}" for elapsed in times)])
    show("Seconds for a new process's first call.", ["maze", "empty cache", "cached"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time mazelab.fast beside other libraries.")
    parser.add_argument("--cells", type=int, default=1_000_000, help="the size of each grid")
    cells = parser.parse_args().cells
    versions = ", ".join(f"{name} {version(name)}" for name in ["numpy", "numba", *PEERS])
    print(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}")
    print(versions)
    grids = four_grids(cells)
    compare_with_peers(grids)
    show_hard_cases(len(grids["2D perfect"]))
    smaller, larger = cells // 10, cells * 10
    show_growth({smaller: four_grids(smaller), cells: grids, larger: four_grids(larger)})
    show_first_calls()


if __name__ == "__main__":
    main()
