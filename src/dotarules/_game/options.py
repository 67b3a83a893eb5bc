"""The buttons of a step, lit or grey. The steps judge each: this only lists what to ask about."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, TypeAlias

from attrs import frozen

from .._engine import runes
from .._engine.table import HeroState, State
from .._model import actions as act
from .._model.actions import Action, Refusal, RefusalCode
from .._model.cards import Ability, Active
from .._model.values import Phase, Slot, Target
from .._steps.round import refusal_of
from .._steps.targets import targets_in_reach

#: A hero, a card, and every way in which they might be used.
_Button: TypeAlias = tuple[Slot | None, str | None, Sequence[Action]]

_PRECEDENCE: Final = {code: position for position, code in enumerate(RefusalCode)}


@frozen
class Option:
    """One button of a step: a card to pick, learn, equip or use, a hero's attack, or the pass.

    Attributes:
        hero: The hero that would act, or ``None`` for a pick, a rune or the pass.
        card: The card's id, or ``None`` for an attack or the pass.
        actions: The legal ways to use it: one for each target, or for each item to replace.
        refusal: Why it is grey, or ``None`` if it has any action.
        refused: A refusal for each hero that it might have chosen, but cannot.
        mode: The id of the card's mode, if it has any. Each mode is a button of its own.
    """

    hero: Slot | None
    card: str | None
    actions: tuple[Action, ...]
    refusal: Refusal | None
    refused: tuple[Refusal, ...]
    mode: str | None = None

    def __repr__(self) -> str:
        state = self.refusal.code if self.refusal else f"actions={len(self.actions)}"
        named = [str(x) for x in (self.hero, self.card, self.mode) if x]
        return f"<Option {' '.join(named) or 'pass'} {state}>"


def options_of(state: State, player: int) -> tuple[Option, ...]:
    if player not in state.to_act:
        return ()
    legal = {action: action for action in state.legal[player]}
    options = []
    for hero, card, ways in (*_buttons(state, player), (None, None, [act.Pass(player)])):
        actions = tuple([legal[way] for way in ways if way in legal])
        refusals = [x for way in ways if way not in legal and (x := refusal_of(state, way))]
        refusal = None if actions else furthest(refusals)
        refused = tuple([x for x in refusals if getattr(x.action, "target", None)])
        mode = getattr(ways[0], "mode", None)
        options.append(Option(hero, card, actions, refusal, refused, mode))
    return tuple(options)


def furthest(refusals: Iterable[Refusal]) -> Refusal:
    """Of several ways to do one thing, the one that got furthest has the reason worth telling."""
    return max(refusals, key=lambda refusal: _PRECEDENCE[refusal.code])


def _buttons(state: State, player: int) -> Iterator[_Button]:
    catalog = state.setup.catalog
    if state.phase is Phase.PICK:
        for heroes in catalog._by_attribute.values():
            yield from ((None, card, [act.Pick(player, card)]) for card in heroes)
    elif state.phase is Phase.RUNE:
        known = runes.playable(state, player)
        for rune in sorted(set(known if state.setup.track_hands else state.setup.decks[player])):
            targets = targets_in_reach(player, catalog._runes[rune].target)
            yield None, rune, [act.PlayRune(player, rune, target) for target in targets]
    else:
        for hero in state.heroes:
            if hero.player == player:
                yield from _buttons_of(state, hero)


def _uses(
    kind: type[act.Cast | act.UseItem], hero: Slot, card: str, usable: Ability | Active | None
) -> Iterator[_Button]:
    uses = usable.uses if usable else {}
    for mode in uses or [None]:
        targets = targets_in_reach(hero.player, uses[mode].target if uses else None)
        yield hero, card, [kind(hero, card, target, mode) for target in targets]


def _buttons_of(state: State, hero: HeroState) -> Iterator[_Button]:
    slot, player = hero.slot, hero.player
    own = {ability.id: ability for ability in (*hero.card.abilities, hero.card.ultimate)}
    match state.phase:
        case Phase.LEARN:
            yield from ((slot, card, [act.Learn(slot, card)]) for card in own)
        case Phase.EQUIP:
            olds = [None, *(item.id for item in hero.items)]
            for tier in state.setup.catalog._by_tier.values():
                yield from (
                    (slot, card, [act.Equip(slot, card, old) for old in olds]) for card in tier
                )
        case Phase.ITEMS:
            for item in hero.items:
                yield from _uses(act.UseItem, slot, item.id, item.active)
        case Phase.ABILITIES:
            for card, ability in (own | {each.id: each for each in hero.learned}).items():
                yield from _uses(act.Cast, slot, card, ability)
        case Phase.ATTACKS:
            victims = targets_in_reach(player, Target.ENEMY)
            yield slot, None, [act.Attack(slot, victim) for victim in victims if victim]
