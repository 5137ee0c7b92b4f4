"""Several traces side by side in one figure, for posters and animations."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ..trace import Trace
from .figures import draw, size_for
from .palette import LIGHT

# In inches. A layout engine lets titles collide, and makes an animation's panels jitter.
WIDEST, NARROWEST_PANEL = 9.5, 3.0
NOTE, TITLE, FLOOR_NAMES, LEFT, BELOW, LEGEND = 0.25, 0.5, 0.2, 0.45, 0.35, 0.35


def race_figure(traces: Sequence[Trace]) -> tuple[Figure, list[Axes]]:
    """A figure, unknown to pyplot, with an Axes for each trace and a legend."""
    width, height = size_for(traces[0].maze)
    columns = min(len(traces), 3 if width < 7 else 1)
    columns = 2 if (len(traces), columns) == (4, 3) else columns
    rows = math.ceil(len(traces) / columns)
    above = TITLE + (FLOOR_NAMES if len(traces[0].maze.shape) == 3 else 0)
    scale = min(1, WIDEST / (columns * width))
    across = max(width * scale, NARROWEST_PANEL, 5.2 / columns)
    wide, tall = across - LEFT - 0.15, max((height - 0.8) * scale, 0.4)
    down = above + tall + BELOW
    figure, axes = Figure((columns * across, NOTE + rows * down + LEGEND)), []
    for index in range(len(traces)):
        row, column = divmod(index, columns)
        inches = [(column * across + LEFT, LEGEND + BELOW + (rows - 1 - row) * down), (wide, tall)]
        axes.append(figure.add_axes(tuple((inches / figure.get_size_inches()).flat)))
    if traces[0].edits is None:
        figure.legend(handles=_keys(traces), loc="lower center", ncols=4, frameon=False, fontsize=9)
    return figure, axes


def draw_race(traces: Sequence[Trace], axes: Sequence[Axes], step: int) -> None:
    """A trace that is over by this step shows its end."""
    for trace, ax in zip(traces, axes):
        own = min(step, len(trace) - 1)
        draw(trace, step=own, ax=ax, title=_caption(trace, own))


def _keys(traces: Sequence[Trace]) -> list[Patch]:
    recursive = all(f.kind == "call stack" for t in traces for f in t.frontiers)
    keys = {
        "late": "expanded" if traces[0].expanded else "taken out",
        "frontier": "on the call stack" if recursive and traces[0].frontiers else "frontier",
        "late-back": "from the goal" if any(t.visits_from_goal.any() for t in traces) else "",
        "path": "path",
    }
    return [Patch(color=LIGHT[colour], label=label) for colour, label in keys.items() if label]


def _caption(trace: Trace, step: int) -> str:
    if trace.edits is not None:
        return trace.name
    visits = len(trace.visits.until(trace.steps.tick[step]))
    text = f"{trace.name}: {visits:,} {'expanded' if trace.expanded else 'taken out'}"
    outcome = trace.outcome.replace(" that costs", ", cost")  # shorter, to fit a narrow maze
    return f"{text}\n{outcome if step in (-1, len(trace) - 1) else ' '}"
