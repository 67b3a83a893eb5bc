"""The bots' review of a finished game, a little at a time so that the page stays alive."""

from __future__ import annotations

import time
from typing import Any

import dotarules_bots as bots

import dotarules as dr

#: Seconds of work between two reports.
SLICE = 0.3


class Reviewer:
    """Reviews a game as it stood when this was made, and names these players' worst moves."""

    def __init__(self, game: dr.Game, players: tuple[int, ...]) -> None:
        self.game = game.copy()
        self._players = players
        self._steps = bots.review_in_steps(self.game)
        self._so_far = next(self._steps)

    def go_on(self, lang: str) -> dict[str, Any]:
        """Work for a moment, and give the review so far."""
        until = time.monotonic() + SLICE
        is_done = True
        for self._so_far in self._steps:  # noqa: B020
            if time.monotonic() > until:
                is_done = False
                break
        review = self._so_far
        return {
            "progress": None if is_done else review.progress,
            "chances": review.chances,
            "rounds": review.rounds,
            "mistakes": [
                {
                    "entries": mistake.entry,
                    "round": mistake.round,
                    "player": mistake.action.player,
                    "played": self.game.describe(mistake.action, lang),
                    "better": self.game.describe(mistake.better, lang),
                    "loss": mistake.loss,
                }
                for mistake in review.mistakes
                if mistake.action.player in self._players
            ],
        }
