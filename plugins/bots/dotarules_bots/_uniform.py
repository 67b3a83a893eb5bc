"""The bot that plays at random."""

import dotarules as dr

from ._bot import options_in
from ._draws import Draws


class RandomBot:
    """Takes every legal action with the same chance."""

    def __init__(self, catalog: dr.Catalog, seed: int) -> None:
        self._draws = Draws("random", seed)

    def choose(self, view: dr.View) -> dr.Action:
        return self._draws.one_of(options_in(view))
