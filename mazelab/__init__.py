"""Maze search that you can watch: the code that you read is the code that ran."""

from . import examples
from .check import Report, check, check_answer, check_cases
from .formats import load, load_scenarios, parse, save
from .generate import backtracker, division, generate, prim
from .maze import Cell, Maze, MazeError, Path
from .observe import record, record_building
from .site import Site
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
from .trace import Runaway, Trace
from .views import (
    animate,
    draw,
    draw3d,
    editor,
    flipbook,
    playground,
    quiz,
    save_html,
    stepper,
    worksheet,
)

__all__ = [
    "Cell",
    "Maze",
    "MazeError",
    "Path",
    "Report",
    "Runaway",
    "Site",
    "Trace",
    "animate",
    "astar",
    "backtracker",
    "bfs",
    "bidirectional_bfs",
    "check",
    "check_answer",
    "check_cases",
    "dfs",
    "dfs_recursive",
    "dijkstra",
    "division",
    "draw",
    "draw3d",
    "editor",
    "estimate",
    "examples",
    "flipbook",
    "generate",
    "greedy",
    "load",
    "load_scenarios",
    "nearest",
    "parse",
    "path_to",
    "playground",
    "prim",
    "quiz",
    "record",
    "record_building",
    "save",
    "save_html",
    "stepper",
    "worksheet",
]
