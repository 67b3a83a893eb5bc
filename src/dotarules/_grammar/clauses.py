"""Clauses that know how they may be joined. To a pack's code each is a plain string."""

from __future__ import annotations

from collections.abc import Sequence


class Clause(str):
    """A clause, with what the sentence around it needs to know.

    Attributes:
        apart: It has words that must not seem to cover its neighbours, so it is never merged.
        conditional: It holds a condition, which a later "otherwise" would seem to answer.
        steps: The clauses of which it is a numbered list.
        lasting: The status's clause and the duration of which it is made.
    """

    apart: bool
    conditional: bool
    steps: Sequence[str]
    lasting: tuple[str, str] | None

    def __new__(
        cls,
        words: str,
        *,
        apart: bool = False,
        conditional: bool = False,
        steps: Sequence[str] = (),
        lasting: tuple[str, str] | None = None,
    ) -> Clause:
        clause = super().__new__(cls, words)
        clause.apart = apart or conditional or bool(steps)
        clause.conditional, clause.steps, clause.lasting = conditional, steps, lasting
        return clause


class Name(str):
    """The name of a card or a player, which grammar never alters."""

    __slots__ = ()


def is_apart(words: object) -> bool:
    return isinstance(words, Clause) and words.apart


def is_conditional(words: object) -> bool:
    return isinstance(words, Clause) and words.conditional


def steps_of(words: str) -> Sequence[str]:
    return words.steps if isinstance(words, Clause) and words.steps else (words,)


def lasting_of(words: str) -> tuple[str, str]:
    return (words.lasting if isinstance(words, Clause) else None) or ("", "")


def enclosed(words: str) -> str:
    return f"[{words}]" if "(" in words else f"({words})"


class Numeral(str):
    """An amount that reads as a number does: "3", or "X"."""

    __slots__ = ()


class Compound(str):
    """An amount or a condition of several parts, which needs brackets inside another."""

    __slots__ = ()


def grouped(words: str) -> str:
    return enclosed(words) if isinstance(words, Compound) else words


class Itemized(str):
    """A clause that names one card, which neighbours with the same template can share."""

    template: str
    item: str
