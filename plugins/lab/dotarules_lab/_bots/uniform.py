"""The bot that plays at random."""

import dotarules as dr

from .._draws import Draws


def options_in(view: dr.View) -> tuple[dr.Action, ...]:
    if not view.legal_actions:
        raise ValueError("there is nothing to choose: this view's player is not to act")
    return view.legal_actions


class RandomBot:
    """Takes every legal action with the same chance."""

    def __init__(self, catalog: dr.Catalog, seed: int) -> None:
        self._draws = Draws("random", seed)

    def choose(self, view: dr.View) -> dr.Action:
        return self._draws.one_of(options_in(view))
