"""Clauses that know how they may be joined. To a pack's code each is a plain string."""

from __future__ import annotations


class Apart(str):
    """A clause with words that must not seem to cover its neighbours, so it is never merged."""

    __slots__ = ()


class Conditional(Apart):
    """A clause that ends under a condition."""

    __slots__ = ()


class Lasting(str):
    """A status's clause with its duration, which its neighbours may share."""

    status: str
    duration: str

    @classmethod
    def of(cls, clause: str, status: str, duration: str) -> Lasting:
        lasting = cls(clause)
        lasting.status, lasting.duration = status, duration
        return lasting
