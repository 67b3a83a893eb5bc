"""The bot that takes what looks best now."""

from collections.abc import Sequence
from typing import Final

import dotarules as dr

from ._board import Board
from ._bot import options_in
from ._draws import Draws
from ._estimates import Estimates, estimates_for
from ._scores import Scored, attack_score, card_score, item_value, lesson_value
from ._turn import Turn

SEALED: Final = (dr.Phase.LEARN, dr.Phase.EQUIP)
#: How many of the items that a hero has seen before are valued again.
_SHORTLIST: Final = 2
#: An action that is next in line is still taken if it has kept this share of its score.
_STILL_GOOD: Final = 0.8


class _Go:
    """A player's go in one step: its actions from the best down, and what has been done so far."""

    def __init__(self, first: Turn, board: Board, line: list[Scored]) -> None:
        self._first, self.board, self.line = first, board, line
        self.last: dr.Action | None = None
        self.reached: set[dr.Slot] = set()

    def goes_on_in(self, turn: Turn) -> bool:
        """Tell whether a decision follows the last action, and offers nothing new."""
        first, options = self._first, turn.options
        return (
            turn.phase is first.phase
            and (turn.round, options[0].player) == (first.round, first.options[0].player)
            and self.last not in options
            and (turn.phase in SEALED or set(options).issubset(first.options))
        )


class GreedyBot:
    """Scores each legal action by what it would do, and takes the best. Picks at random.

    It scores them once in a go, and looks again only at the one that it is about to take.
    """

    def __init__(self, catalog: dr.Catalog, seed: int) -> None:
        self._catalog = catalog
        self._draws = Draws("greedy", seed)
        self._known: tuple[dr.HouseRules, Estimates] | None = None
        self._go: _Go | None = None
        #: What items were worth to each hero when it last looked.
        self._item_values: dict[dr.Slot, dict[str, float]] = {}

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        options_in(view)
        return self.choose_in(Turn.of_view(self._catalog, view))

    def choose_in(self, turn: Turn) -> dr.Action:
        options = turn.options
        if len(options) == 1:
            return options[0]
        if turn.phase is dr.Phase.PICK:
            return self._draws.one_of(options)
        go = self._go
        action = self._next(go, turn) if go is not None and go.goes_on_in(turn) else None
        if action is None:
            board = self.board(turn.view)
            line = self._scored(board, turn, quickly=True)
            line.sort(key=lambda each: (-each.score, self._draws.fraction()))
            self._go = _Go(turn, board, line)
            action = self._next(self._go, turn)
        assert action is not None
        return action

    def board(self, view: dr.View) -> Board:
        return self._estimates(view).board(view)

    def scores(self, view: dr.View) -> list[float]:
        """Score the legal actions, in their order, once the heroes are picked. A pass is 0."""
        self._item_values = {}
        turn = Turn.of_view(self._catalog, view)
        scores = {x.action: x.score for x in self._scored(self.board(view), turn, quickly=False)}
        return [scores[action] for action in turn.options]

    def _next(self, go: _Go, turn: Turn) -> dr.Action | None:
        """Take the best action that is left in line, unless the go must be scored again."""
        checked: list[dr.Action] = []
        while best := next((each for each in go.line if each.action in turn.options), None):
            action = best.action
            is_spoiled = action not in checked and not go.reached.isdisjoint(best.reach)
            if isinstance(action, dr.Cast | dr.UseItem | dr.PlayRune):
                if is_spoiled or best.guessed:
                    board = self.board(turn.view) if is_spoiled else go.board
                    now = card_score(board, turn, action, not best.guessed)._replace(guessed=False)
                    if now.score < _STILL_GOOD * best.score:
                        go.line[go.line.index(best)] = now
                        go.line.sort(key=lambda each: -each.score)
                        checked.append(action)
                        continue
            elif go.last and (is_spoiled or (best.score < 0 and turn.phase is dr.Phase.EQUIP)):
                break  # A victim has been attacked, or a pass may have become legal.
            go.last, go.line = action, [each for each in go.line if each is not best]
            go.reached.update(best.reach)
            return action
        return None

    def _estimates(self, view: dr.View) -> Estimates:
        if self._known is None or self._known[0] is not view.house_rules:
            self._known = view.house_rules, estimates_for(self._catalog, view.house_rules)
        return self._known[1]

    def _scored(self, board: Board, turn: Turn, quickly: bool) -> list[Scored]:
        if turn.phase is dr.Phase.EQUIP:
            return self._equips(board, turn.options, only_best=quickly)
        scored = []
        for action in turn.options:
            if isinstance(action, dr.Attack):
                score = attack_score(board, board.hero(action.hero), board.hero(action.target))
                scored.append(Scored(score, action, [action.target]))
            elif isinstance(action, dr.Cast | dr.UseItem | dr.PlayRune):
                scored.append(card_score(board, turn, action, may_guess=quickly))
            elif isinstance(action, dr.Learn):
                score = lesson_value(board, board.hero(action.hero), action.ability)
                scored.append(Scored(score, action))
            else:
                scored.append(Scored(0.0, action))
        return scored

    def _equips(self, board: Board, options: Sequence[dr.Action], only_best: bool) -> list[Scored]:
        """Score every action, or give only each hero's best and the pass."""
        scored = []
        menus: dict[dr.Slot, list[dr.Equip]] = {}
        for action in options:
            if isinstance(action, dr.Equip):
                menus.setdefault(action.hero, []).append(action)
            else:
                scored.append(Scored(0.0, action))
        for slot, menu in menus.items():
            values = self._valued_items(board, board.hero(slot), {action.item for action in menu})
            scores = [values[x.item] - (values[x.replacing] if x.replacing else 0) for x in menu]
            if only_best:
                scored.append(Scored(best := max(scores), menu[scores.index(best)]))
            else:
                scored += map(Scored, scores, menu)
        return scored

    def _valued_items(self, board: Board, hero: dr.HeroView, items: set[str]) -> dict[str, float]:
        """Value the items that a hero holds, those that are new to it, and the best of the rest."""
        values = dict(self._item_values.get(hero.slot, ()))
        seen = sorted(items & values.keys(), key=lambda item: (-values[item], item))
        passed_over = set(seen[_SHORTLIST:]).difference(hero.items)
        for item in [*hero.items, *(items - values.keys()), *seen[:_SHORTLIST]]:
            values[item] = item_value(board, hero, item)
        # A new mapping, since a copy of this bot shares the old one.
        self._item_values = {**self._item_values, hero.slot: values}
        # A value from an earlier round may be too high by now.
        return values | dict.fromkeys(passed_over, float("-inf"))
