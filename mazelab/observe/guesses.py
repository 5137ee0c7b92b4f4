"""Trying every way of working through a container with every reading of its entries."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from typing import Any

import numpy as np

from ..trace import Ints
from .accounts import Account, Evidence, account_for, fit, is_a_search
from .ledger import Holder
from .states import UNREADABLE, Reading, States
from .turns import Log, log_of, ways_to_work

HEAD = 200  # entries on which every guess is tried; the best is then tested on them all


def accounts_of(holders: list[Holder], evidence: Evidence) -> list[Account]:
    """The best account of each family or, failing that, of two of which one feeds the other."""
    found, unexplained = [], []
    for family in {id(holder.family): holder.family for holder in holders}.values():
        log = log_of(evidence.ledger, family)
        found.append(account := _best_account(log, evidence))
        if log.has_lost_any and not (account and len(account.movers)):
            unexplained.append(family)
    for fed, feeders in permutations(unexplained, 2):
        found.append(_best_account(log_of(evidence.ledger, fed, feeders), evidence))
    return list(filter(None, found))


def _best_account(log: Log, evidence: Evidence) -> Account | None:
    head = log.head(HEAD)
    for guess, has_equals in _guesses(head, evidence):
        whole = guess if head is log else _applied(guess, log, evidence)
        if whole and is_a_search(whole, evidence):
            return whole._replace(is_tied=whole.is_tied or has_equals)
    return None


def _guesses(log: Log, evidence: Evidence) -> Iterator[tuple[Account, bool]]:
    """The best reading for each way of working, and whether another fits as well.

    Those that begin at an end come first.
    """
    states, others = evidence.states, []
    readings = list(readings_of(log.entries, states))
    for way in ways_to_work(log) if readings else ():
        if not (turns := way(log, evidence.lines)):
            continue
        tried = (account_for(log, way, r, turns, places, evidence) for r, places in readings)
        if accounts := [each for each in tried if each and is_a_search(each, evidence)]:
            fits = [fit(each, evidence) for each in accounts]
            best, has_equals = accounts[fits.index(max(fits))], fits.count(max(fits)) > 1
            if best.begins_at(states.starts + states.goals):
                yield best, has_equals
            else:
                others.append((best, has_equals))
    yield from others


def following(precedent: Account, holders: list[Holder], evidence: Evidence) -> Account | None:
    """The guess that another run has proved, tested on this one."""
    fed, feeders = (
        [holder for holder in holders if holder.key in {each.key for each in theirs}]
        for theirs in (precedent.log.fed, precedent.log.feeders)
    )
    return _applied(precedent, log_of(evidence.ledger, fed, feeders), evidence) if fed else None


def _applied(guess: Account, log: Log, evidence: Evidence) -> Account | None:
    with suppress(*UNREADABLE):
        places = evidence.states.places(guess.reading, log.entries)
        if log.entries and (turns := guess.way(log, evidence.lines)):
            return account_for(log, guess.way, guess.reading, turns, places, evidence)
    return None


def readings_of(entries: list[Any], states: States) -> Iterator[tuple[Reading, Ints]]:
    """The different readings that fit every entry, and under which the first is a state."""
    seen = set()
    for reading in states.readings(entries[0]) if entries else ():
        with suppress(*UNREADABLE):
            places = states.places(reading, entries)
            key = places.astype(np.int32).tobytes()
            if key not in seen and states.at(places[:1])[0] >= 0:
                seen.add(key)
                yield reading, places
