"""Reads a reason or an aside as text, and tests each of its claims against the engine.

It shares no reasoning with `advice/`. A claim about now is tested on the real position, by playing
moves. A claim about later is tested on the line that the adviser has in mind, which is played out
here on the real cards. A sentence that matches no pattern is a fault, and so is one with no reason.
"""

import re

from harp_solitaire import IllegalMoveError

from . import asides, departures, draws, moments, moves, sentences  # noqa: F401 (they register)
from .questions import attempt
from .said import CLAIMS, Said

__all__ = ["Said", "judge", "judge_moment"]


def judge(said):
    """Each claim made, as its kind and whether it holds."""
    found = _judge_reason(said)
    if said.aside is not None:
        exception = re.fullmatch(r"The usual tip is “[^”]+”, but not here\. (.+)\.", said.aside)
        part, text = ("departure", exception[1]) if exception else ("aside", said.aside)
        found += _judge_words(part, text, said)
    if said.then and said.move and said.move.card:
        back = said.then.move and attempt(said.after, said.then.move) == said.position
        found.append(("is not undone next", not back))
    return found


def judge_moment(position, moment):
    """The same for a key moment's "why", which speaks of the move played and of two lines."""
    better = Said(position, list(moment.line), "")
    worse = Said(position, [*moment.played, *moment.continuation], "", then=better)
    alone = Said(position, list(moment.played), "")
    leads = {
        "The coach (?:then |also |goes on to (?=win))?": better,
        "After the mistake, the coach would ": worse,
        "Your move ": alone,
    }
    found = [("compares the lines", re.search(r"(^|\. )The coach ", moment.why) is not None)]
    for sentence in moment.why.removesuffix(".").split(". "):
        if lead := next((each for each in leads if re.match(each, sentence)), None):
            found += _judge_words("gain", re.sub(f"^{lead}", "", sentence), leads[lead])
        else:
            found += _judge_words("harm", sentence, worse)
    return found


def _judge_reason(said):
    text = said.reason
    if whole := _judge_words("whole", text, said, optional=True):
        return whole
    what, _, why = text.removesuffix(".").partition(". ")
    for first, second in (("stock", "why draw"), ("deed", "why")):
        if text.endswith(".") and (found := _judge_words(first, what, said, optional=True)):
            return found + (_judge_words(second, why, said) if why else [("no reason", False)])
    return [("cannot be read", False)]


def _judge_words(part, text, said, optional=False):
    for pattern, fields, test in CLAIMS[part]:
        if found := pattern.fullmatch(text):
            values = [_value(*pair) for pair in zip(fields, found.groups(), strict=True)]
            plurals = re.findall(
                r"\b(\d+) (?:face-down )?(?:other )?(?:card|draw|move)(s?)\b", text
            )
            try:
                holds = test(said, *values) and all((n == "1") != bool(s) for n, s in plurals)
            except (IllegalMoveError, LookupError, StopIteration):
                holds = False  # It speaks of a card or a move that is not there.
            return [(test.__name__.replace("_", " "), bool(holds))]
    return [] if optional else [("cannot be read", False)]


def _value(field, text):
    if field == "card":
        return text[:-1].replace("10", "T") + "CSHD"["♣♠♥♦".index(text[-1])]
    if field == "kind":
        colour, rank = text.split()
        rank = "T" if rank == "10" else rank[0].upper()
        return [rank + suit for suit in ("HD" if colour == "red" else "CS")]
    return int(text) if field == "count" else text
