"""Grids of symbols and tables of numbers, as people type or export them."""

import csv
import math
import re
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from ..maze import MAX_CELLS, Maze, MazeError, check_size
from .symbols import FLOORS, WALLS, Legend, Row, build, number

Lines = dict[int, str]  # by line number
Splitter = Callable[[str], Sequence[str]]

SIZE_LINE = re.compile(r"\s*[1-9]\d{0,7}(([\s,;]+|\s*[x×]\s*)[1-9]\d{0,7}){0,2}[\s,;]*")
BLANK = ' \t,;"'


def read(text: str, legend: Legend, start: Any, goal: Any) -> Maze:
    everything = dict(enumerate(text.split("\n"), 1))
    blank = " " if "" in legend else "".join(set(BLANK) - set(legend)) + " "
    filled = {n: line for n, line in everything.items() if line.strip(blank)}
    first = next(
        (n for n, line in filled.items() if not is_title(line, legend)), min(filled or [0])
    )
    lines = {n: line for n, line in filled.items() if n >= first}
    if not lines:
        raise MazeError("The text is empty. A maze needs at least one cell.")
    # Choose the separator without the top line, which may give the size in another style.
    sized = len(lines) > 1 and SIZE_LINE.fullmatch(lines[first])
    body = list(lines.values())[bool(sized) :]
    separator = _separator(body, legend)
    split = _splitter(separator, body, legend)
    width = len(split(max(body, key=len)))
    check_size((len(body), width))

    while first - 1 in filled and _resembles_row(split(filled[first - 1]), width):
        first -= 1  # not a title after all, so its odd symbols get reported
    lines = {n: line for n, line in filled.items() if n >= first}
    size = _size(lines, split, width, packed=not separator) if sized else []
    if size:
        del lines[first]
    if separator:
        rows = _without_labels([Row(n, split(line)) for n, line in lines.items()])
    else:
        rows = _packed_rows(lines, everything, split, legend)
    if not legend:
        _refuse_numbering(rows)
    return build(rows, legend, start, goal, _floors(rows, size, table=bool(separator.strip(" "))))


def is_title(line: str, legend: Legend) -> bool:
    """Whether a line holds a word, which cells side by side seldom spell."""
    symbols = {"x", *map(str.lower, legend)}
    words = set(re.findall(r"[^\W\d_]{2,}", line.lower())) - symbols - {"inf", "infinity"}
    return any(len(set(word) - symbols) >= (3 if word.isascii() else 2) for word in words)


def _resembles_row(cells: Sequence[str], width: int) -> bool:
    usual = [cell in [*WALLS, *FLOORS] or number(cell) is not None for cell in cells]
    if len(cells) == width:
        return any(usual) or all(len(cell) == 1 and cell != " " for cell in cells)
    return sum(usual[: width + 1]) >= max(3, width - 2)


def _separator(lines: list[str], legend: Legend) -> str:
    """What stands between cells. It is "" when every character is a cell."""
    sample = [line[:10_000].strip(" ") for line in lines[:200]]
    for mark in ";\t,|":
        hits = [line for line in sample if mark in line.strip("\t")]
        usual = mark not in legend and 2 * len(hits) > len(sample)
        if usual and (mark != "|" or re.search(r"\d *\| *\d", hits[0])):  # bars can be walls, too
            return mark
    if " " in legend or 2 * sum(" " in line for line in sample) <= len(sample):
        return ""
    words = {word for line in sample for word in line.split()}
    singles = {*WALLS, *FLOORS, *legend}
    glued = any(len(w) > 1 and w[0] in singles and number(w) is None for w in words - singles)
    floors = {*FLOORS, *(key for key in legend if legend[key] not in ("wall", "start", "goal"))}
    return " " if not glued and any(w in floors or number(w) is not None for w in words) else ""


def _splitter(separator: str, lines: list[str], legend: Legend) -> Splitter:
    def fields(line: str) -> list[str]:
        try:
            quoted = csv.reader([line], delimiter=separator, skipinitialspace=True)
            cells = next(quoted) if '"' in line else line.split(separator, MAX_CELLS)
        except csv.Error as error:
            raise MazeError(f"The quotes in {line[:20]!r}... are broken: {error}.") from None
        cells = list(map(sys.intern, map(str.strip, cells)))
        while cells and not cells[-1] and "" not in legend:
            cells.pop()
        return cells

    if separator == " ":
        return lambda line: list(map(sys.intern, line.split(None, MAX_CELLS)))
    if separator:
        return fields
    indent = min(len(line) - len(line.lstrip()) for line in lines)
    # " ".join(row) of a maze whose floor is a space leaves every second column blank.
    spread = not any(line[indent + 1 :: 2].strip() for line in lines)
    step = 2 if spread and any(f"{wall} " * 3 + wall in lines[0] for wall in WALLS) else 1
    return lambda line: line[min(indent, len(line) - len(line.lstrip())) :: step].rstrip()


def _size(lines: Lines, split: Splitter, width: int, packed: bool) -> list[int]:
    """The numbers in the top line if they give the size, or [] if that line is a row."""
    (n, line), height = next(iter(lines.items())), len(lines) - 1
    if not SIZE_LINE.fullmatch(line):
        return []
    size = [int(digits) for digits in re.findall(r"\d+", line)]
    fits = size == [height] or (
        len(size) > 1 and width in size and math.prod(size) == height * width
    )
    if len(split(line)) == width and not (packed and len(size) > 1):
        if not fits or 1 in size or (len(size) == 1 and height != width):
            return []
        if not any(number(cell) == 0 for row in lines.values() for cell in split(row)):
            raise MazeError(
                f"Line {n} may be the size or a row of costs. If it is the size, delete it. "
                f"If it is a row, put the size above it: {height + 1}x{width}."
            )
    if not fits:
        raise MazeError(
            f"Line {n} is neither a row of {width} cells nor the size of the {height}x{width} "
            "grid below it. Correct it, or look for a missing row."
        )
    return size


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop a sheet's empty columns, and the header and index around an empty corner."""
    margin = min(next((i for i, cell in enumerate(row.cells) if cell), 0) for row in rows)
    index = [row.cells[margin] if row.cells[margin:] else "" for row in rows]
    if len(rows) > 2 and not index[0] and _counts_up(index[1:]):
        rows, margin = rows[1:], margin + 1
    return [Row(n, cells[margin:], columns[margin:]) for n, cells, columns in rows]


def _packed_rows(lines: Lines, everything: Lines, split: Splitter, legend: Legend) -> list[Row]:
    """Rows in which a character is a cell. Where spaces are floor, short rows are filled up."""
    cells = {n: split(line) for n, line in lines.items()}
    indent = min(len(line) - len(line.lstrip()) for line in lines.values())
    width = max(map(len, cells.values()))
    if " " in legend or any(" " in row for row in cells.values()):
        length = len(lines[min(lines)])
        if all(len(line) == length for line in lines.values()):
            # Nothing trimmed these lines, so their spaces were typed as cells.
            cells |= {n: "" for n, line in everything.items() if line == " " * length}
            if any(len(row) < width for row in cells.values()) and length - indent < 2 * width - 1:
                width = length - indent
        check_size((len(cells), width))
        cells = {n: "".join(row).ljust(width) for n, row in sorted(cells.items())}
    return [Row(n, row, range(indent + 1, 2**31)) for n, row in cells.items()]


def _counts_up(cells: Sequence[str]) -> bool:
    return any(all(cell == str(i) for i, cell in enumerate(cells, first)) for first in (0, 1))


def _refuse_numbering(rows: list[Row]) -> None:
    side = ["".join(row.cells[:1]) for row in rows]
    for name, cells in ((f"Line {rows[0].line}", rows[0].cells), ("The first column", side)):
        # 1, 2, 3 is a likely run of costs, but not beside a grid that has no others.
        rest = (cell for row in rows[1:] for cell in row.cells[1:])
        if len(cells) > 2 and _counts_up(cells) and (len(cells) > 3 or not any(map(number, rest))):
            raise MazeError(
                f"{name} counts upwards, as a header or an index does. Delete it, "
                'or, if these are costs, say so with legend={"2": 2}.'
            )


def _floors(rows: list[Row], size: list[int], table: bool) -> int:
    """How many floors the empty lines make, or 0 if the maze is flat."""
    breaks = [i for i in range(1, len(rows)) if rows[i].line > rows[i - 1].line + 1]
    heights = [end - begin for begin, end in pairwise([0, *breaks, len(rows)])]
    equal = len(set(heights)) == 1
    if len(size) == 3:
        if (
            breaks
            and equal
            and sorted(size) == sorted([len(heights), heights[0], len(rows[0].cells)])
        ):
            return len(heights)
        if not breaks and size[0] * size[1] == len(rows):
            return size[0]
        raise MazeError(f"The floors do not fit the size {size}: give floors, rows and columns.")
    if size or not breaks:
        return 0
    halves = table and len(heights) == 2  # in a spreadsheet, one empty row is often a slip
    if equal and heights[0] > 1 and not halves:
        return len(heights)
    tall = [height for height in heights if height > 1]
    floor_like = tall and (max(heights) - min(heights) < 2 - halves or len(set(tall)) < len(tall))
    if floor_like or any(" " in row.cells for row in rows):
        raise MazeError(
            f"Empty line {rows[breaks[0] - 1].line + 1} may be a slip, an open row or the end of a "
            "floor. Delete it, fill it in, or make the floors equal and put their size on top, "
            'as "floors rows columns".'
        )
    return 0
