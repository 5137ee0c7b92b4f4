"""Following a real container as it changes, without copying it at every step."""

import operator
from array import array
from itertools import islice
from typing import Any

from ..trace import NEVER
from .entries import lighten


class Ledger:
    """When each entry of a container came and went."""

    def __init__(self, name: str, ndim: int) -> None:
        self.name, self.ndim = name, ndim
        self.entries: list[Any] = []
        self.born, self.died = array("I"), array("I")
        self.dropped = NEVER  # when the solver let go of the container itself

    def enter(self, item: Any, tick: int) -> int:
        is_cell = type(item) is tuple and len(item) == 2 and type(item[0]) is type(item[1]) is int
        self.entries.append(item if is_cell else lighten(item, self.ndim))
        self.born.append(tick)
        self.died.append(NEVER)
        return len(self.died) - 1


class ContainerLedger(Ledger):
    """Works out each change from the length and the two ends, and compares in full if it must."""

    def __init__(self, name: str, ndim: int, items: Any, tick: int) -> None:
        super().__init__(name, ndim)
        self.items, self.type_name = items, type(items).__name__
        self.live: dict[int, list[Any]] = {}  # by id: the item, then its places in the ledger
        self.size, self.names = 0, 0
        self.owner = ""  # the class that it is a field of, such as PriorityQueue
        self.first = self.last = None
        self.ways: set[str] = set()  # the ends at which entries came and went
        self.update(tick)

    def update(self, tick: int) -> None:
        items, live = self.items, self.live
        size = len(items)
        change = size - self.size
        if change == 1 and id(new := items[-1]) not in live:  # the commonest case, kept short
            live[id(new)] = [new, self.enter(new, tick)]
        elif not (self.grew(change, tick) if change > 0 else self.shrank(-change, tick)):
            self.compare(tick)
        if size:
            self.first, self.last = items[0], items[-1]
        self.size = size

    def altered(self, tick: int) -> None:
        """After a line that may have sorted or swapped entries."""
        items = self.items
        if items and (items[0] is not self.first or items[-1] is not self.last):
            self.ways.add("middle")
            if id(items[0]) not in self.live or id(items[-1]) not in self.live:
                self.compare(tick)
            self.first, self.last = items[0], items[-1]

    def grew(self, number: int, tick: int) -> bool:
        items, live = self.items, self.live
        if number == 1:
            index = self.size
            while index and id(items[index]) in live:  # heappush moves it up toward the root
                index = (index - 1) // 2
            if id(items[index]) not in live:
                self.ways.add("insert")
                self.add(items[index], tick)
                return True
        moved = self.size and (items[0] is not self.first or items[self.size - 1] is not self.last)
        if moved or "insert" in self.ways:
            return False
        for item in list(islice(reversed(items), number))[::-1]:
            self.add(item, tick)
        return True

    def shrank(self, number: int, tick: int) -> bool:
        items = self.items
        if number != 1:
            return False
        if not items:
            self.remove(id(self.first), 1, tick)
        elif items[0] is not self.first:
            self.ways.add("front")
            self.remove(id(self.first), 1, tick)
        elif items[-1] is not self.last:
            self.ways.add("back")
            self.remove(id(self.last), -1, tick)
        else:
            return False
        return True

    def compare(self, tick: int) -> None:
        unmatched = {key: len(record) - 1 for key, record in self.live.items()}
        for item in self.items:
            if unmatched.get(id(item)):
                unmatched[id(item)] -= 1
            else:
                self.add(item, tick)
        for key, copies in unmatched.items():
            for _ in range(copies):
                if len(self.live[key]) == 2:
                    self.ways.add("middle")
                self.remove(key, -1 if "back" in self.ways else 1, tick)

    def add(self, item: Any, tick: int) -> None:
        self.live.setdefault(id(item), [item]).append(self.enter(item, tick))

    def remove(self, key: int, which: int, tick: int) -> None:
        record = self.live[key]
        self.died[record.pop(which)] = tick
        if len(record) == 1:
            del self.live[key]


class SetLedger(ContainerLedger):
    """A set has no ends, so it is compared in full, for only as long as it may be a frontier."""

    def update(self, tick: int) -> None:
        self.size = len(self.items)
        if self.size > (1_000 if "middle" in self.ways else 16):
            self.ways.add("abandoned")
        if "abandoned" not in self.ways:
            self.compare(tick)

    def altered(self, tick: int) -> None:
        """A set has no order to change."""


class DictLedger:
    """The history of a dict, in case its keys are cells."""

    def __init__(self, name: str, items: dict[Any, Any], tick: int) -> None:
        self.name, self.items, self.names = name, items, 0
        self.known: dict[Any, Any] = {}
        self.changes: list[tuple[int, Any, Any]] = []
        self.dropped = NEVER
        self.altered(tick)

    def altered(self, tick: int) -> None:
        items, known = self.items, self.known
        if len(items) > len(known):
            changed = list(islice(reversed(items.items()), len(items) - len(known)))
        elif len(items) == len(known) and all(map(operator.is_, items.values(), known.values())):
            return
        else:
            changed = [(k, v) for k, v in items.items() if k not in known or known[k] is not v]
            for key in known.keys() - items.keys() if len(items) < len(known) else ():
                del known[key]
                self.changes.append((tick, key, None))
        known.update(changed)
        self.changes += [(tick, k, v) for k, v in changed if isinstance(v, tuple | int | float)]
