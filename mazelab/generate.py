"""Maze builders. Rooms are the cells with even coordinates; a builder joins them into a tree."""

import math
import operator
import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .maze import Cell, Maze, MazeError, check_size


class Site:
    """Solid rock, and the tools that turn it into a maze."""

    def __init__(self, shape: Sequence[int], seed: int | None = None) -> None:
        try:
            self.shape = tuple(map(operator.index, shape))
        except TypeError:
            raise MazeError(f"{shape!r} is not a shape. Give whole numbers: (21, 31).") from None
        check_size([max(n, 0) for n in self.shape])
        self.walls = np.ones(self.shape, dtype=bool)
        self.quick_walls: Any = self.walls.data  # the same cells, quicker one at a time
        self.start = (0,) * len(self.shape)
        self.last_room = tuple((n - 1) // 2 * 2 for n in self.shape)
        self.random = random.Random(None if seed is None else operator.index(seed))
        # RandomState, since NumPy promises never to change what it draws from a seed.
        self.dice = np.random.RandomState(self.random.getrandbits(32))
        self.walls[self.start] = False

    def neighbours(self, room: Cell) -> list[Cell]:
        """The rooms on the other side of this room's walls."""
        if len(room) == 2:
            row, col = room
            found: list[Cell] = [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]
            if 0 < row < self.last_room[0] and 0 < col < self.last_room[1]:
                return found  # most rooms, so they get a short cut
        return [
            (*room[:axis], j, *room[axis + 1 :])
            for axis, i in enumerate(room)
            for j in (i - 2, i + 2)
            if 0 <= j < self.shape[axis]
        ]

    def roll(self, sides: NDArray[np.int64]) -> NDArray[np.int64]:
        """A random whole number below each of `sides`."""
        return (self.dice.random_sample(sides.shape) * sides).astype(int)

    def dig(self, room: Cell, neighbour: Cell) -> None:
        """Open two rooms and the wall between them."""
        if min(room + neighbour) < 0:  # a negative index would wrap round
            raise MazeError(f"Cannot dig from {room} to {neighbour}: one is outside the maze.")
        walls = self.quick_walls
        if len(room) == 2:
            between: Cell = (room[0] + neighbour[0]) // 2, (room[1] + neighbour[1]) // 2
        else:
            between = tuple((a + b) // 2 for a, b in zip(room, neighbour))
        walls[room] = walls[between] = walls[neighbour] = False

    def clear(self) -> None:
        """Open everything, leaving one chamber."""
        self.walls[tuple(slice(i + 1) for i in self.last_room)] = False

    def build(self, low: Any, high: Any, door: Any) -> None:
        """Wall up the cells from `low` to `high`, except `door`. Arrays of cells build many."""
        low, high, door = np.atleast_2d(low, high, door)
        strides = np.array(self.walls.strides)
        cells, wall = low @ strides, np.arange(len(low))
        for stride, lengths in zip(strides, (high - low + 1).T):  # stretch along each axis in turn
            counts = lengths[wall]
            cells = np.repeat(cells - (counts.cumsum() - counts) * stride, counts)
            cells += np.arange(len(cells)) * stride
            wall = np.repeat(wall, counts)
        flat = self.walls.reshape(-1)
        flat[cells] = True
        flat[door @ strides] = False

    def finish(self) -> Maze:
        """The maze, from the first corner to the last."""
        corner = list(self.last_room)
        self.walls[self.last_room] = False
        for axis, n in enumerate(self.shape):
            if n % 2 == 0:  # an even side ends one cell past the last room
                corner[axis] += 1
                self.walls[tuple(corner)] = False
        return Maze.from_grid(self.walls, self.start, corner)


def backtracker(site: Site) -> None:
    """Dig on at random, and step back at each dead end."""
    stack = [site.start]
    visited = {site.start}
    while stack:
        room = stack[-1]
        fresh = [n for n in site.neighbours(room) if n not in visited]
        if fresh:
            neighbour = site.random.choice(fresh)
            site.dig(room, neighbour)
            visited.add(neighbour)
            stack.append(neighbour)
        else:
            stack.pop()


def prim(site: Site) -> None:
    """Join a random room on the edge of the maze to the maze."""
    frontier = [site.start]
    seen, joined = {site.start}, set()
    while frontier:
        i = site.random.randrange(len(frontier))
        frontier[i], frontier[-1] = frontier[-1], frontier[i]
        room = frontier.pop()
        neighbours = site.neighbours(room)
        if inside := [n for n in neighbours if n in joined]:
            site.dig(site.random.choice(inside), room)
        joined.add(room)
        for neighbour in neighbours:
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)


def division(site: Site) -> None:
    """Split every chamber with a wall that has one door, and repeat."""
    site.clear()
    # The two corner rooms of each chamber, one chamber to a row.
    low, high = np.array([site.start]), np.array([site.last_room])
    while (wide := (high > low).sum(axis=1) > 1).any():
        low, high = low[wide], high[wide]  # corridors are finished
        gaps = (high - low) // 2
        cut = np.eye(len(site.shape), dtype=bool)[gaps.argmax(axis=1)]
        room = low + 2 * site.roll(gaps + ~cut)
        door = room + cut  # in a wall across the longest side
        site.build(np.where(cut, door, low), np.where(cut, door, high), door)
        low = np.vstack([low, np.where(cut, door + 1, low)])
        high = np.vstack([np.where(cut, door - 1, high), high])


METHODS = {"backtracker": backtracker, "prim": prim, "division": division}


def generate(
    shape: Sequence[int],
    *,
    method: str = "backtracker",
    seed: int | None = None,
    loops: float = 0.0,
    max_cost: int = 1,
) -> Maze:
    """Make a random maze, from the first corner to the last.

    `loops` is the chance that each wall left between two rooms is opened. Each cell costs a
    whole number from 1 to `max_cost`.
    """
    if method not in METHODS:
        raise MazeError(f"There is no method {method!r}. Choose from {', '.join(METHODS)}.")
    if not 0 <= loops <= 1:
        raise MazeError(f"loops is a chance, from 0 to 1, and cannot be {loops}.")
    if not (1 <= max_cost < 2**31 and max_cost == int(max_cost)):
        raise MazeError(f"max_cost is a whole number from 1 up, and cannot be {max_cost}.")
    site = Site(shape, seed)
    METHODS[method](site)
    if loops:
        for axis in range(len(site.shape)):
            doors = tuple(slice(a == axis, i + 1, 2) for a, i in enumerate(site.last_room))
            site.walls[doors] &= site.dice.random_sample(site.walls[doors].shape) >= loops
    maze = site.finish()
    if max_cost == 1:
        return maze
    costs = 1 + site.roll(np.broadcast_to(int(max_cost), site.shape))
    return Maze.from_costs(np.where(maze.walls, math.inf, costs), maze.start, maze.goal)
