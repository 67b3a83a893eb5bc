"""What a bot is, and the checks of what it is given."""

from typing import Protocol

import dotarules as dr


class Bot(Protocol):
    """A player of one seat in one game."""

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        ...


def options_in(view: dr.View) -> tuple[dr.Action, ...]:
    if not view.legal_actions:
        raise ValueError("there is nothing to choose: this view's player is not to act")
    return view.legal_actions


def require_count(name: str, value: int, least: int, most: int) -> None:
    if type(value) is not int:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most:,}")
