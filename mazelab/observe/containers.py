"""Finding the lists, deques, sets and dicts that a solver names, and keeping a ledger for each."""

from collections import Counter, deque
from types import FrameType
from typing import Any

from ..maze import Maze
from .entries import attributes
from .ledger import ContainerLedger, DictLedger, SetLedger

MAX_OVERLAY_CELLS = 1_400  # on larger mazes, cells are too small for arrows and labels
MAX_NAMESAKES = 4  # containers alive under one name, such as a path in each recursive call


class Containers:
    """A container is known by identity, since a search may swap or share its names."""

    def __init__(self, maze: Maze) -> None:
        self.ndim = len(maze.shape)
        self.wants_dicts = maze.walls.size <= MAX_OVERLAY_CELLS
        self.ledgers: list[ContainerLedger] = []
        self.dicts: list[DictLedger] = []
        self.active: list[ContainerLedger] = []  # those of `ledgers` that still have a name
        self.by_id: dict[int, Any] = {}  # the same, with the dicts
        self.bound: dict[int, dict[str, Any]] = {}  # for each frame or object, its ledgers
        self.names: set[str] = set()  # every name that a followed container has had
        self.first_names: set[str] = set()  # the names under which ledgers were opened
        self.patchy: set[str] = set()  # names whose containers were not all followed
        self.aliased: str | None = None

    def update(self, tick: int) -> bool:
        """Note any change of length. Returns whether there was one."""
        changed = False
        for ledger in self.active:
            if len(ledger.items) != ledger.size:
                ledger.update(tick)
                changed = True
        return changed

    def altered(self, tick: int) -> None:
        for ledger in self.by_id.values():
            ledger.altered(tick)

    def scan(self, frame: FrameType, tick: int, words: Counter[str]) -> bool:
        """Follow the containers that this frame can name, after a line that used these words.

        Returns whether any name has moved.
        """
        if frame.f_code.co_name.startswith("<"):
            return False
        values = {n: frame.f_globals[n] for n in frame.f_code.co_names if n in frame.f_globals}
        values.update(frame.f_locals)
        moved = self._bind(id(frame), "", values, tick, words)
        for name, value in values.items():
            if fields := attributes(value):
                moved |= self._bind(id(value), f"{name}.", fields, tick, words)
                for ledger in self.bound.get(id(value), {}).values():
                    ledger.owner = type(value).__name__
        return moved

    def forget(self, frame: FrameType, tick: int) -> None:
        for ledger in self.bound.pop(id(frame), {}).values():
            self._release(ledger, tick)

    def _bind(
        self, owner: int, prefix: str, values: dict[str, Any], tick: int, words: Counter[str]
    ) -> bool:
        released, moved = [], False
        for name, value in values.items():
            if not (
                self.wants_dicts if isinstance(value, dict) else type(value) in (list, deque, set)
            ):
                continue
            bound = self.bound.setdefault(owner, {})
            old = bound.pop(name, None)
            known = self.by_id.get(id(value))
            # `queue = queue[1:]` carries the old list on. `fresh = []` may look the same.
            source = old if words[name] > 1 else None
            if ledger := known or self._open(prefix + name, value, source, tick):
                moved |= known is None or old not in (None, ledger)
                ledger.names += 1
                bound[name] = ledger
                self.names.add(name)
            released += [old] if old else []
        for ledger in released:
            self._release(ledger, tick)
        return moved

    def _open(self, name: str, value: Any, old: Any, tick: int) -> Any:
        if _rows_are_one_list(value):
            self.aliased = name
        ledger: Any
        if _is_slice_of(old, value):
            del self.by_id[id(old.items)]
            ledger, old.items = old, value
            ledger.update(tick)
        elif self._is_another_copy(name, value):
            self.patchy.add(name)
            return None
        elif isinstance(value, dict):
            self.dicts.append(ledger := DictLedger(name, value, tick))
        else:
            kind = SetLedger if type(value) is set else ContainerLedger
            self.ledgers.append(ledger := kind(name, self.ndim, value, tick))
            self.active.append(ledger)
        self.first_names.add(name)
        self.by_id[id(value)] = ledger
        return ledger

    def _is_another_copy(self, name: str, value: Any) -> bool:
        """Of a path, say. Following every copy would take quadratic time."""
        if name in self.patchy or (name in self.first_names and len(value) > 1):
            return True
        return sum(other.name == name for other in self.by_id.values()) >= MAX_NAMESAKES

    def _release(self, ledger: Any, tick: int) -> None:
        ledger.names -= 1
        if ledger.names == 0:
            ledger.dropped = tick
            del self.by_id[id(ledger.items)]
            if ledger in self.active:
                self.active.remove(ledger)
                ledger.live.clear()
            ledger.items = None


def _rows_are_one_list(value: Any) -> bool:
    return (
        type(value) is list and len(value) > 1 and type(value[0]) is list and value[0] is value[1]
    )


def _is_slice_of(old: Any, value: Any) -> bool:
    if not (isinstance(old, ContainerLedger) and type(old.items) is type(value) is list):
        return False
    return len(value) == old.size - 1 and value in (old.items[1:], old.items[:-1])
