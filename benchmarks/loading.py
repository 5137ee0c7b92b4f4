"""Time and memory of `load` at two sizes. Four times the cells should cost four times as much."""

import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from mazelab import Maze, load, save

SIDES = (1001, 2001)
WRITERS: dict[str, Callable[[Maze, Path], object]] = {
    "picture.png": lambda maze, path: Image.fromarray(~maze.walls).save(path),
    "symbols.txt": lambda maze, path: path.write_text(str(maze)),
    "saved.txt": save,
    "table.csv": lambda maze, path: np.savetxt(path, maze.walls, "%d", ","),
    "lists.json": lambda maze, path: path.write_text(json.dumps(maze.to_grid())),
}


def measure(path: Path, expected: Maze) -> tuple[float, float]:
    """The best seconds of three loads, and the peak megabytes of a fourth."""
    seconds = []
    for _ in range(3):
        began = time.perf_counter()
        maze = load(path)
        seconds.append(time.perf_counter() - began)
        assert maze == expected
    tracemalloc.start()
    load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak / 1e6


def random_maze(side: int) -> Maze:
    walls = np.random.default_rng(0).random((side, side)) < 0.3
    walls[0, 0] = walls[-1, -1] = False
    return Maze.from_grid(walls)


def main() -> None:
    mazes = [random_maze(side) for side in SIDES]
    print("| file |", *(f"{side}x{side} |" for side in SIDES))
    print("|---" * (1 + len(SIDES)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name, write in WRITERS.items():
            results = []
            for maze in mazes:
                write(maze, path := Path(folder, name))
                results.append("{:.2f} s, {:.0f} MB |".format(*measure(path, maze)))
            print(f"| {name} |", *results)


if __name__ == "__main__":
    main()
