"""Reading and writing mazes."""

import math
import textwrap
from typing import Any

from ..maze import Maze


def parse(text: str, *, start: Any = None, goal: Any = None, legend: Any = None) -> Maze:
    """Read a maze from a grid of symbols."""
    floors = [floor.split("\n") for floor in textwrap.dedent(text).strip("\n").split("\n\n")]
    costs = [
        [[math.inf if s == "#" else int(s) if s.isdigit() else 1 for s in row] for row in floor]
        for floor in floors
    ]
    starts, goals = (
        [
            (f, r, c)[len(floors) == 1 :]
            for f, floor in enumerate(floors)
            for r, row in enumerate(floor)
            for c, symbol in enumerate(row)
            if symbol in letters
        ]
        or None
        for letters in ("S", "GE")
    )
    return Maze.from_costs(costs if len(floors) > 1 else costs[0], start or starts, goal or goals)


def load(path: Any, **options: Any) -> Maze:
    with open(path, encoding="utf-8") as file:
        return parse(file.read(), **options)


def save(maze: Maze, path: Any) -> None:
    raise NotImplementedError


def load_scenarios(path: Any) -> list[Any]:
    raise NotImplementedError
