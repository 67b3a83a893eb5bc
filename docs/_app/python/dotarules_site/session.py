"""What a page may ask. Requests and replies are JSON, with types in ``src/protocol.ts``."""

from __future__ import annotations

import json
import re
from functools import cached_property
from typing import Any

from dotarules_bots import BOTS
from dotarules_lab._bad_input import BadInput
from dotarules_lab._words import Words

import dotarules as dr

from . import drafts, screens, starters
from .artwork import Cards
from .match import GENTLEST, Match, guided_game, ready_teams
from .reviews import Reviewer


class Session:
    """One page's game. A request that fails leaves it as it was."""

    match: Match
    cards: Cards
    lang = "en"
    _reviewer: Reviewer | None = None

    def answer(self, request: str) -> str:
        """Call the method that a request names, and give its result or the reason for failing."""
        asked = json.loads(request)
        self.lang = asked["lang"]
        try:
            return dr.dumps({"result": getattr(self, asked["method"])(**asked["arguments"])})
        except dr.IllegalAction as error:
            reason = self.match.game.describe(error.refusal, self.lang)
        except dr.PackError as error:
            reason = "\n".join(map(drafts.without_file, Words(self.lang).mistakes(error)))
        except BadInput as error:
            reason = error.said(Words(self.lang))
        except dr.DotaRulesError as error:
            reason = dr.describe(error, self.lang)
        return json.dumps({"error": reason})

    @cached_property
    def _shipped(self) -> dr.Catalog:
        return dr.load_catalog()

    def menu(self) -> dict[str, Any]:
        packs = {pack: Words(self.lang).pack(pack) for pack in dr.installed_packs()}
        return {"packs": packs, "bots": list(BOTS)}

    def start(self, packs: list[str], against: str | None, pick: bool) -> screens.Screen:
        catalog = dr.load_catalog(packs)
        return self._seat(dr.Game(catalog, None if pick else ready_teams(catalog)), against)

    def start_guided(self) -> screens.Screen:
        return self._seat(guided_game(), GENTLEST)

    def open(self, save: str, against: str | None) -> screens.Screen:
        game = _loaded(save)
        # A game that is merely loaded could not undo its past.
        return self._seat(game.at(len(game.history)), against)

    def is_under_way(self, save: str) -> bool:
        """Tell whether a saved game has begun and is not over, without opening it."""
        game = _loaded(save)
        return bool(game.history) and game.outcome is None

    def look(self) -> screens.Screen:
        return screens.current(self.match, self.cards)

    def act(self, action: object) -> screens.Screen:
        self.match.game.apply(dr.from_data(action, dr.Action))
        return screens.current(self.match, self.cards, just_moved=True)

    def let_bot_move(self) -> screens.Screen:
        return screens.current(self.match, self.cards, just_moved=self.match.let_bot_move())

    def hint(self) -> dr.Action | None:
        return self.match.hint()

    def take_seat(self) -> screens.Screen:
        self.match.take_seat()
        return self.look()

    def undo(self) -> screens.Screen:
        self.match.undo()
        return self.look()

    def keep_move(self) -> screens.Screen:
        self.match.keep_move()
        return self.look()

    def replay(self, entries: int) -> screens.Frame:
        return screens.frame(self.match.game, entries, self.cards)

    def review(self) -> dict[str, Any]:
        game = self.match.game
        if not self._reviewer or self._reviewer.game.history != game.history:
            self._reviewer = Reviewer(game, self.match.people)
        return self._reviewer.go_on(self.lang)

    def shipped_cards(self) -> list[dict[str, str]]:
        return starters.listed(self._shipped, self.lang)

    def starter(self, card: str) -> str:
        return starters.text_of(self._shipped.cards[card], self._shipped, self.lang)

    def check(self, text: str) -> dict[str, Any]:
        return drafts.review(text, self.lang)

    def sheets(self, text: str, paper: str) -> dict[str, Any]:
        return drafts.printed(text, paper, self.lang)

    def rivals(self, text: str) -> list[dict[str, str]]:
        return [
            {hero.id: hero.name_in(self.lang) for hero in group}
            for group in drafts.read(text).rivals()
        ]

    def try_out(self, text: str, benched: list[str], against: str | None) -> screens.Screen:
        return self._seat(drafts.read(text).game(benched), against)

    def plays_draft(self, text: str) -> bool:
        return drafts.read(text).is_played_by(self.match.game)

    def _seat(self, game: dr.Game, against: str | None) -> screens.Screen:
        match, cards = Match(game, against), Cards(game, self.lang)
        screen = screens.current(match, cards)
        self.match, self.cards, self._reviewer = match, cards, None
        return screen


def _loaded(save: str) -> dr.Game:
    # A save holds its cards, but not the code of their custom effects.
    coded = set(re.findall(r'"type"\s*:\s*"(\w+):', save))
    named = [pack for pack in dr.installed_packs() if pack in coded]
    return dr.loads(save, dr.Game, catalog=dr.load_catalog(named))
