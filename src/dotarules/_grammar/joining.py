"""Joining the clauses of several effects into one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from .clauses import Clause, Itemized, enclosed, is_apart, is_conditional, lasting_of, steps_of

if TYPE_CHECKING:
    from .._model.roles import Effect
    from .wording import Wording


def listed(text: Wording, clauses: Sequence[str]) -> str:
    if len(clauses) <= 1:
        return clauses[0] if clauses else text.say("nothing happens")
    conditional = any(map(is_conditional, clauses))
    if not any("," in clause for clause in clauses[:-1]):
        apart = any(map(is_apart, clauses))
        joined = text.join(clauses)
        if "," in clauses[-1]:
            joined = text.say(
                "{first}, and {last}", first=", ".join(clauses[:-1]), last=clauses[-1]
            )
        return Clause(joined, apart=apart, conditional=conditional)
    numbered = "; ".join(
        f"({number}) {enclosed(clause) if '(1) ' in clause else clause}"
        for number, clause in enumerate(clauses, 1)
    )
    return Clause(numbered, conditional=conditional, steps=clauses)


def clauses_of(text: Wording, effects: Sequence[Effect]) -> list[str]:
    """Write the effects in order, saying a shared duration or subject only once."""
    clauses: list[str] = []
    for duration, run in groupby(
        gathered(text, map(text.part, effects)), partial(_shared_duration, text)
    ):
        alike = list(run)
        if duration and len(alike) > 1:
            (statuses,) = merged(text, [lasting_of(clause)[0] for clause in alike])
            alike = [text.say("{duration}, {status}", status=statuses, duration=duration)]
        clauses += alike
    return [step for clause in merged(text, clauses) for step in steps_of(clause)]


def gathered(text: Wording, clauses: Iterable[str]) -> list[str]:
    joined: list[str] = []
    for template, run in groupby(
        clauses, lambda x: isinstance(x, Itemized) and x.startswith(text.hero) and x.template
    ):
        alike = list(run)
        if template and len(alike) > 1:
            cards = text.join([x.item for x in alike if isinstance(x, Itemized)])
            alike = [Clause(text.say(template, card=cards), apart=True)]
        joined += alike
    return joined


def _shared_duration(text: Wording, clause: str) -> str:
    status, duration = lasting_of(clause)
    return duration if text._predicate(status) else ""


def merged(text: Wording, clauses: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for simple, run in groupby(clauses, lambda clause: bool(text._predicate(clause))):
        first, *others = run
        if simple:
            joined.append(text.join([first, *map(text._predicate, others)]))
        else:
            joined += [first, *others]
    return joined
