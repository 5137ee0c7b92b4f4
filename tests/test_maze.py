import math

import numpy as np
import pytest
from hypothesis import given

from mazelab import Maze, MazeError, bfs, examples, nearest, parse
from oracles import graph_of, mazes

OPEN = [[0, 0], [0, 0]]


@given(mazes())
def test_neighbours_and_costs_match_an_independent_graph(maze):
    graph = graph_of(maze)
    assert maze.cells() == list(graph)
    for cell in graph:
        assert sorted(maze.neighbours(cell)) == sorted(graph[cell])
        assert maze.neighbours(cell) == maze.neighbours(cell)
        for to in graph[cell]:
            assert maze.cost(cell, to) == pytest.approx(graph[cell][to]["weight"])


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Maze.from_grid([[1, 0]], (0, 0), (0, 1)), r"start \(0, 0\) is on a wall"),
        (lambda: Maze.from_grid(OPEN, goal=(2, 0)), r"goal \(2, 0\) is outside"),
        (lambda: Maze.from_grid(OPEN, start=(-1, 0)), "outside"),
        (lambda: Maze.from_grid(OPEN, start=(0, 0, 0)), "not a cell"),
        (lambda: Maze.from_grid(OPEN, start=(0.5, 0)), "not a cell"),
        (lambda: Maze.from_grid(OPEN, start="S"), "not a cell"),
        (lambda: Maze.from_grid([[0, 0], [0]]), "row 1 has length 1"),
        (lambda: Maze.from_grid([]), "empty"),
        (lambda: Maze.from_grid([[]]), "empty"),
        (lambda: Maze.from_grid([0, 0]), "dimensions"),
        (lambda: Maze.from_grid(["S.", ".G"]), "parse"),
        (lambda: Maze.from_grid([[0, 2]]), "from_costs"),
        (lambda: Maze.from_grid(np.broadcast_to(0, (10**5, 10**5))), "limit"),
        (lambda: Maze.from_costs([[1, 0]]), r"\(0, 1\) costs 0"),
        (lambda: Maze.from_costs([[1, -2]]), "costs -2"),
        (lambda: Maze.from_costs([[1, math.nan]]), "costs nan"),
        (lambda: Maze.from_grid(OPEN).replace(order="URD"), "direction order"),
        (lambda: Maze.from_grid([[1, 0], [0, 0]]).start, "no start"),
        (lambda: nearest(Maze.from_grid([[1, 0], [0, 0]], (1, 1))), "no goal"),
        (lambda: bfs(parse("S.G\n..G")), "2 goals.*nearest"),
        (lambda: Maze.from_grid(OPEN).path_cost([(0, 0), (1, 1)]), "no move leads"),
    ],
)
def test_bad_input_names_its_cause(make, words):
    with pytest.raises(MazeError, match=words):
        make()


def test_usual_ends_are_the_gaps_and_else_the_corners():
    gaps = Maze.from_grid([[1, 0, 1], [1, 0, 0], [1, 1, 1]])
    assert (gaps.start, gaps.goal) == ((0, 1), (1, 2))
    assert Maze.from_grid(OPEN).goal == (1, 1)
    assert Maze.from_grid(OPEN, start=(1, 1)).goal == (0, 0)


def test_cells_may_be_lists_and_numpy_integers():
    maze = Maze.from_grid(np.zeros((2, 2)), [0, 1], np.array([1, 0]))
    assert repr((maze.start, maze.goal)) == "((0, 1), (1, 0))"


def test_a_maze_never_changes():
    rows = np.zeros((2, 2), dtype=bool)
    maze = Maze.from_grid(rows)
    rows[0, 1] = maze.to_grid()[0][1] = 1
    assert maze.replace(goal=(0, 1)).goal != maze.goal
    assert maze == Maze.from_grid(OPEN)
    with pytest.raises(AttributeError):
        maze.start = (1, 0)
    with pytest.raises(ValueError, match="read-only"):
        maze.walls[0, 0] = True


def test_direction_orders():
    room = examples.room(3, 3)
    assert room.neighbours((1, 1)) == [(0, 1), (1, 2), (2, 1), (1, 0)]
    assert room.replace(order="ldru").neighbours((1, 1)) == [(1, 0), (2, 1), (1, 2), (0, 1)]
    assert room.replace(order="goal", goal=(1, 0)).neighbours((1, 1))[0] == (1, 0)
    shuffled = {tuple(room.replace(order="random", seed=n).neighbours((1, 1))) for n in range(200)}
    assert len(shuffled) == 24


def test_compact_undoes_thickening():
    thin = examples.detour
    thick = Maze.from_grid(thin.walls.repeat([1, 3, 2, 2, 4], 0).repeat(3, 1), (0, 2), (10, 13))
    assert thick.compact() == thin
