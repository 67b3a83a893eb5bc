"""What a bot is."""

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
