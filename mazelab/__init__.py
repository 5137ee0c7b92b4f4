"""Maze search that you can watch: the code that you read is the code that ran."""

from .generate import Site, backtracker, division, generate, prim
from .maze import Cell, Maze, MazeError, Path
from .solvers import (
    astar,
    bfs,
    bidirectional_bfs,
    dfs,
    dfs_recursive,
    dijkstra,
    estimate,
    greedy,
    nearest,
    path_to,
)
