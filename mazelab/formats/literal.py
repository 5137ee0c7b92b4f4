"""Grids pasted from Python, NumPy, JSON, Java or C. They are only scanned, never run."""

import re
import sys
from collections import Counter
from typing import Any

from ..maze import MAX_CELLS, Maze, MazeError, check_size
from .symbols import Legend, Row, build

# Two brackets, a bracket and a quote, or two bracketed lines as print(row) leaves them.
OPENING = re.compile(
    r"""[\[{(]\s*+(?:(?:\#|//)[^\n\[{(]*+\s*+)?(?:[\[{(]|["'][^"'\n]*+["']\s*+[,\]})])"""
    r"|^ *+[\[{(][^\[\]{}()\n]++[\]})],? *+\n *+[\[{(]",
    re.M,
)
COMMENT = re.compile(r"""("[^"\n]*+"|'[^'\n]*+')|(?://|(?<!\S)\#(?=[ \w]))[^\n]*""")
INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
CELL = re.compile(r""""[^"\n]*+"|'[^'\n]*+'|[^\s,]+""")
STRAY = re.compile(r"[^\s\[\]{}(),;]")


def read(text: str, begin: int, legend: Legend, start: Any, goal: Any) -> Maze:
    line = text.count("\n", 0, begin) + 1
    code = re.sub(r"dtype=[\w.<'\"]+", "", COMMENT.sub(r"\1", text[begin:]))
    if sum(map(code.count, "[{(")) > sum(map(code.count, "]})")):
        raise MazeError(f"A bracket from line {line} on is never closed. Is the end missing?")
    rows: list[Row] = []
    heights: Counter[int] = Counter()
    parts, floor, count = INNERMOST.split(code), 0, 0
    for gap, inside in zip(parts[::2], [*parts[1::2], None]):
        if stray := STRAY.search(gap):
            line += gap.count("\n", 0, stray.start())
            raise MazeError(
                f"Line {line} has {gap[stray.start() :][:20].strip()!r} outside the rows. Code is "
                "never run: keep only the nested list, and give the ends with start= and goal=."
            )
        line += gap.count("\n")
        if inside is None:
            break
        floor += bool(rows and re.search(r"[\]})]", gap))
        if "'" in inside or '"' in inside:
            cells = [cell.strip("'\"") for cell in CELL.findall(inside)]
        else:
            cells = inside.replace(",", " ").split(None, MAX_CELLS)
        if len(parts) == 3 and inside.lstrip().startswith(("'", '"')) and len(cells[0]) > 1:
            for text_line in inside.split("\n"):  # one list of strings, and each is a row
                rows += [Row(line, row.strip("'\"")) for row in CELL.findall(text_line)]
                line += 1
            line -= 1
            continue
        rows.append(Row(line, list(map(sys.intern, cells))))
        heights[floor] += 1
        line += inside.count("\n")
        count += len(cells)
        if count > MAX_CELLS:
            check_size((len(rows), -(-count // len(rows))))
    if len(set(heights.values())) > 1:
        raise MazeError(f"The floors have {[*heights.values()][:9]} rows. Make them equal.")
    return build(rows, legend, start, goal, floor + 1 if floor else 0)
