"""A decision as its player may see it, with each part worked out only when it is needed."""

from collections.abc import Sequence

import dotarules as dr


class Turn:
    """What one player is asked. Everything that it gives depends only on that player's view."""

    __slots__ = ("_catalog", "_game", "_view", "options", "phase", "round")

    def __init__(
        self,
        catalog: dr.Catalog,
        source: dr.Game | dr.View,
        options: Sequence[dr.Action],
    ) -> None:
        self._catalog, self.options = catalog, options
        self.round, self.phase = source.round, source.phase
        self._game = source if isinstance(source, dr.Game) else None
        self._view = source if isinstance(source, dr.View) else None

    @classmethod
    def of_view(cls, catalog: dr.Catalog, view: dr.View) -> "Turn":
        return cls(catalog, view, view.legal_actions)

    @property
    def view(self) -> dr.View:
        if self._view is None:
            assert self._game is not None
            self._view = self._game.view(self.options[0].player)
        return self._view

    def odds(self, action: dr.Action) -> Sequence[dr.Branch]:
        if self._game is None:
            self._game = dr.Game.from_view(self._catalog, self.view, seed=0)
        return self._game.odds(action)
