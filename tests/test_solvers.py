import copy
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings

import mazelab as m
from oracles import graph_of, mazes

ANY, SHORTEST = [m.dfs, m.dfs_recursive, m.greedy], [m.bfs, m.bidirectional_bfs]
CHEAPEST = [m.dijkstra, m.astar, m.nearest]


@settings(max_examples=300)
@given(mazes())
def test_solvers_agree_with_networkx(maze):
    graph, before, ends = graph_of(maze), copy.deepcopy(maze), (maze.start, maze.goal)
    for solver in ANY + SHORTEST + CHEAPEST:
        path = solver(maze)
        assert (path is not None) == nx.has_path(graph, *ends)
        if path:
            assert (path[0], path[-1]) == ends and nx.is_simple_path(graph, path)
        if path and solver in SHORTEST:
            assert len(path) - 1 == nx.shortest_path_length(graph, *ends)
        if path and solver in CHEAPEST:
            assert maze.path_cost(path) == pytest.approx(nx.dijkstra_path_length(graph, *ends))
    assert maze == before


@given(mazes())
def test_nearest_takes_the_best_pair_of_ends(maze):
    maze = maze.replace(start=maze.cells()[:2], goal=maze.cells()[-3:])
    costs = nx.multi_source_dijkstra_path_length(graph_of(maze), set(maze.starts))
    least = min(costs.get(goal, float("inf")) for goal in maze.goals)
    assert maze.path_cost(m.nearest(maze)) == pytest.approx(least)


@given(mazes())
def test_both_depth_first_searches_go_the_same_way(maze):
    looping, recursive = (m.record(s, maze, lines=False) for s in (m.dfs, m.dfs_recursive))
    assert (looping.expanded, looping.path) == (recursive.expanded, recursive.path)


@pytest.mark.parametrize(
    ("maze", "solver", "expanded", "moves"),
    [
        (m.examples.detour, m.dfs, "00 10 11 12 02 03 04 14 24 23 33 43", "DRRURRDDLDDR"),
        (
            m.examples.detour,
            m.bfs,
            "00 10 11 20 12 30 02 40 03 41 04 42 14 32 43 24 33",
            "DDDDRRRR",
        ),
        (m.examples.lucky, m.dfs, "00 10 20 30 40 41 42 43", "DDDDRRRR"),
        (m.examples.lucky, m.bfs, "00 10 20 30 21 40 22 41 12 42 02 43 03", "DDDDRRRR"),
    ],
)
def test_the_two_small_examples(maze, solver, expanded, moves):
    trace, letters = m.record(solver, maze), {(-1, 0): "U", (0, 1): "R", (1, 0): "D", (0, -1): "L"}
    assert " ".join(f"{row}{col}" for row, col in trace.expanded) == expanded
    assert "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(trace.path)) == moves
