"""Changing a game other than by a move: the referee's corrections, and choices taken back."""

from collections.abc import Container, Sequence
from typing import TypeAlias

import attrs

from .._cards.cards import Ability, Item
from .._cards.catalog import Catalog
from .._model.actions import Action, Equip, Learn, Pass
from .._model.checks import shown
from .._model.errors import NothingToUndo, SetupError
from .._model.events import ChoicesReopened, ChoicesSealed, Corrected
from .._model.interventions import Correction, Retraction
from .._state import in_force, statuses
from .._state.checkpoints import settle
from .._state.table import Blow, HeroState, State
from .._state.viewing import hero_view
from .._steps.round import STEPS, play, proceed
from .._steps.step import SealedStep
from ..effects import CoolDown, Forget
from .in_play import may_use
from .positions import HeroPosition, Inconsistent, hero_position
from .restoring import restore_hero

#: Whatever takes a game from one entry of its log to the next.
Deed: TypeAlias = Action | Correction | Retraction


def carry_out(state: State, deed: Deed) -> None:
    """Do a deed, and go on to the next decision. An action must be legal."""
    if isinstance(deed, Correction):
        _correct(state, deed)
    elif isinstance(deed, Retraction):
        _retract(state, deed)
    else:
        play(state, deed)


def last_sealed(state: State, player: int) -> Action:
    for action in reversed(state.sealed):
        if action.player == player:
            return action
    raise NothingToUndo(f"player {player} has no sealed choice that is still to be revealed")


def _retract(state: State, retraction: Retraction) -> None:
    action = retraction.taken_back
    if last_sealed(state, action.player) != action:
        raise NothingToUndo(f"{shown(action)} is not that player's last sealed choice")
    _seal_again(state, [other for other in state.sealed if other != action])
    proceed(state)


def _seal_again(state: State, choices: Sequence[Action]) -> None:
    """Begin a sealed step afresh, and make again those of the choices that are still legal.

    All that is told is who has now finished, or no longer has.
    """
    finished, events = state.done, state.events
    state.events, state.sealed, state.legal = [], (), ((), ())
    STEPS[state.phase].begin(state)
    undecided = set()
    for action in choices:
        # A pass was meant to keep the choices before it, so it goes with any that is lost.
        if action in state.legal[action.player] and not (
            type(action) is Pass and action.player in undecided
        ):
            play(state, action, go_on=False)
        elif not _by_the_fallen(state, action):
            undecided.add(action.player)
    state.events = events
    for player in (state.starter, 1 - state.starter):
        if state.done[player] != finished[player]:
            events.append(ChoicesSealed(player) if state.done[player] else ChoicesReopened(player))


def _by_the_fallen(state: State, action: Action) -> bool:
    return isinstance(action, Learn | Equip) and not state.heroes[action.hero._index].alive


def _correct(state: State, fix: Correction) -> None:
    if state.outcome is not None:
        raise SetupError("the game is over: undo its last move to go on")
    if not state.heroes:
        raise SetupError("there is no hero to correct until the picks are revealed")
    hero = state.heroes[fix.hero._index]
    if not hero.alive:
        raise SetupError(f"{hero.card.id} is defeated for good (rule 8.2): undo its defeat")
    try:
        _refit(state, hero, fix)
    except Inconsistent as error:
        raise SetupError(str(error)) from None
    except ValueError as error:
        raise SetupError(f"{hero.card.id}: {error}") from None
    state.events.append(
        Corrected(hero.slot, fix.life, fix.mana, fix.cooldowns, fix.items, fix.statuses)
    )
    # It only records what is already so on the table. A defeat alone sets off its triggers.
    state.queue.clear()
    state.work, state.cast, state.reviewed = 0, None, len(state.events)
    if hero.life == 0:
        in_force.fall(state, {hero: Blow(None, None)})
    settle(state)
    if isinstance(STEPS.get(state.phase), SealedStep):
        _seal_again(state, state.sealed)
    proceed(state)


def _refit(state: State, hero: HeroState, fix: Correction) -> None:
    """Check a hero's new cards and numbers as a save's are checked, and give it them."""
    old = hero_position(hero_view(state, hero))
    items = old.items if fix.items is None else fix.items
    dropped = set(old.items) - set(items)
    running = {card: ready for card, ready in old.cooldowns.items() if card not in dropped}
    wanted = attrs.evolve(
        old,
        mana=old.mana if fix.mana is None else fix.mana,
        items=items,
        used=tuple(item for item in old.used if item not in dropped),
        cooldowns=running if fix.cooldowns is None else fix.cooldowns,
        statuses=old.statuses if fix.statuses is None else fix.statuses,
        tallies=(),
    )
    new = restore_hero(state, hero.slot, wanted)
    catalog, heroes = state.setup.catalog, [each.card.id for each in state.heroes]
    may_forget = may_use(catalog, heroes, state.setup.decks, Forget)
    check_cooldowns(catalog, wanted, may_forget, known=old.cooldowns)
    passives = tuple(
        statuses.find(hero.passives, force.held.status, force.held.source) or force
        for force in new.passives
    )
    hero.mana, hero.cooldowns, hero.used = new.mana, new.cooldowns, new.used
    in_force.change(
        state, hero, None, heals=False, items=new.items, passives=passives, statuses=new.statuses
    )
    if fix.life is not None:
        if fix.life > hero.max_life:
            raise Inconsistent("life", f"must be from 0 to {hero.max_life}, not {fix.life}")
        hero.life = fix.life


def check_cooldowns(
    catalog: Catalog, hero: HeroPosition, may_forget: bool, known: Container[str] = ()
) -> None:
    """Refuse a cooldown, other than those ``known`` to be sound, of a card that it cannot use."""
    for card_id in hero.cooldowns:
        card = catalog._cards[card_id]
        passives_too = catalog._may_use(CoolDown)
        # An ability that a hero forgets goes on cooling down.
        was_learned = card_id in hero.learned or may_forget
        castable = isinstance(card, Ability) and (card.effects or passives_too) and was_learned
        usable = isinstance(card, Item) and (card.active or passives_too) and card_id in hero.items
        if not (castable or usable or card_id in known):
            raise Inconsistent("cooldowns", f"the hero cannot cast or use {card_id!r}")
