"""The bot that follows a plan, and leaves the rest to another bot."""

from collections.abc import Mapping, Sequence
from typing import Protocol

import attrs

import dotarules as dr

from .bot import Bot, options_in
from .greedy import GreedyBot, Odds


class Plan(Protocol):
    """The parts of a :class:`Strategy` that are choices in play."""

    @property
    def team(self) -> Sequence[str]: ...
    @property
    def learning(self) -> Mapping[str, Sequence[str]]: ...
    @property
    def shopping(self) -> Mapping[dr.Attribute, Sequence[str]]: ...
    @property
    def keep(self) -> Sequence[str]: ...


class Follower:
    """Where the plan leaves several actions and the pilot takes none of them, greedy chooses."""

    def __init__(self, catalog: dr.Catalog, seed: int, plan: Plan, pilot: Bot) -> None:
        self._plan, self._pilot = plan, pilot
        self._greedy = GreedyBot(catalog, seed)

    def choose(self, view: dr.View) -> dr.Action:
        return self.choose_by(view, None)

    def choose_by(self, view: dr.View, odds: Odds | None) -> dr.Action:
        """Choose, with the game's own ``odds`` if they are at hand."""
        options = options_in(view)
        if planned := self._planned(view):
            return self._best_of(planned, view)
        if type(self._pilot) is GreedyBot:
            action = self._pilot.choose_by(view, odds)
        else:
            action = self._pilot.choose(view)
        if self._drops_a_kept_item(action):
            return self._best_of([x for x in options if not self._drops_a_kept_item(x)], view)
        if isinstance(action, dr.Pass) and any(map(self._uses_a_kept_item, options)):
            scores = dict(zip(options, self._greedy.scores(view, odds), strict=True))
            return max(filter(self._uses_a_kept_item, options), key=scores.__getitem__)
        return action

    def _planned(self, view: dr.View) -> Sequence[dr.Action]:
        """Give the ways to take the next card that the plan names and the rules allow."""
        plan, options = self._plan, view.legal_actions
        if view.phase is dr.Phase.PICK:
            return [x for x in options if isinstance(x, dr.Pick) and x.hero in plan.team][:1]
        if view.phase not in (dr.Phase.LEARN, dr.Phase.EQUIP):
            return []
        ways: dict[tuple[dr.Slot, str], list[dr.Action]] = {}
        for action in options:
            if isinstance(action, dr.Learn):
                ways[action.hero, action.ability] = [action]
            elif isinstance(action, dr.Equip) and not self._drops_a_kept_item(action):
                ways.setdefault((action.hero, action.item), []).append(action)
        for hero in view.heroes:
            lessons = plan.learning.get(hero.card, ())
            for card in (*lessons, *plan.shopping.get(hero.slot.attribute, ())):
                if (hero.slot, card) in ways:
                    return ways[hero.slot, card]
        return []

    def _best_of(self, actions: Sequence[dr.Action], view: dr.View) -> dr.Action:
        return self._greedy.choose(attrs.evolve(view, legal_actions=tuple(actions)))

    def _drops_a_kept_item(self, action: dr.Action) -> bool:
        return isinstance(action, dr.Equip) and action.replacing in self._plan.keep

    def _uses_a_kept_item(self, action: dr.Action) -> bool:
        return isinstance(action, dr.UseItem) and action.item in self._plan.keep
