"""Pictures, animations, widgets and pages. Each reads a Maze or a Trace, and nothing else."""

from .animation import animate
from .editor import editor
from .figures import draw, draw3d
from .notebook import install
from .page import save_html
from .playground import playground
from .widgets import flipbook, quiz, stepper
from .worksheet import worksheet

__all__ = [
    "animate",
    "draw",
    "draw3d",
    "editor",
    "flipbook",
    "playground",
    "quiz",
    "save_html",
    "stepper",
    "worksheet",
]

install()
