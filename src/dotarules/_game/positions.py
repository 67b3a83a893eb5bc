"""A game's whole state as plain data.

A position holds nothing that can be derived, so a save stays valid when a formula is corrected.
"""

from collections.abc import Mapping

from attrs import frozen

from .._model.actions import Action
from .._model.frozen_map import FrozenMap
from .._model.roles import ActiveStatus
from .._model.values import HouseRules, Outcome, Phase
from .._model.views import HeroView
from .._state.table import State
from .._state.viewing import hero_view


@frozen(kw_only=True)
class HeroPosition:
    """A hero as it lies on the table: the fields of a :class:`HeroView` that cannot be derived.

    Attributes:
        tallies: The tally of each of its passives, in the order of ``HeroView.passives``, or
            nothing if all are 0. A spent :class:`~dotarules.effects.CheatDeath` has 1.
    """

    card: str
    life: int
    mana: int
    learned: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    statuses: tuple[ActiveStatus, ...] = ()
    tallies: tuple[int, ...] = ()
    cooldowns: Mapping[str, int] = FrozenMap()
    values: Mapping[str, int | str] = FrozenMap()
    last_cast: str | None = None
    marked: bool = False
    attacked: bool = False
    acted: bool = False
    used: tuple[str, ...] = ()


@frozen(kw_only=True)
class SidePosition:
    """One player's runes, and how far they are in this step."""

    deck: tuple[str, ...]
    hand: tuple[str, ...]
    hand_size: int
    discards: tuple[str, ...]
    draws: int
    sealed: tuple[Action, ...]
    finished: bool


@frozen(kw_only=True)
class Position:
    """The whole state of play, less whatever can be derived from it."""

    house_rules: HouseRules
    first_player: int
    track_hands: bool
    round: int
    phase: Phase
    #: Who acts in steps 5 to 8.
    turn: int
    outcome: Outcome | None
    rolled: int
    heroes: tuple[HeroPosition, ...]
    sides: tuple[SidePosition, SidePosition]


class Inconsistent(ValueError):
    """A position that the rules could not have reached. ``place`` is the path to the fault."""

    def __init__(self, place: str, reason: str) -> None:
        super().__init__(f"{place}: {reason}")
        self.place = place
        self.reason = reason


class at:
    """A context that turns a ``ValueError`` into an ``Inconsistent`` at, or below, a place."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Inconsistent):
            raise Inconsistent(f"{self._place}.{error.place}", error.reason) from None
        if isinstance(error, ValueError):
            raise Inconsistent(self._place, str(error)) from None


def hero_position(seen: HeroView) -> HeroPosition:
    return HeroPosition(
        card=seen.card,
        life=seen.life,
        mana=seen.mana,
        learned=seen.learned,
        items=seen.items,
        statuses=seen.statuses,
        tallies=tallies_of(seen),
        cooldowns=seen.cooldowns,
        values=seen.values,
        last_cast=seen.last_cast,
        marked=seen.marked,
        attacked=seen.attacked,
        acted=seen.acted,
        used=seen.used,
    )


def position_of(state: State) -> Position:
    setup = state.setup
    first, second = (
        SidePosition(
            deck=setup.decks[player],
            hand=runes.hand,
            hand_size=runes.hand_size,
            discards=runes.discards,
            draws=runes.draws,
            sealed=tuple([action for action in state.sealed if action.player == player]),
            finished=state.done[player],
        )
        for player, runes in enumerate(state.runes)
    )
    return Position(
        house_rules=setup.house_rules,
        first_player=setup.first_player,
        track_hands=setup.track_hands,
        round=state.round,
        phase=state.phase,
        turn=state.turn,
        outcome=state.outcome,
        rolled=state.rolled,
        heroes=tuple([hero_position(hero_view(state, hero)) for hero in state.heroes]),
        sides=(first, second),
    )


def tallies_of(hero: HeroPosition | HeroView) -> tuple[int, ...]:
    if isinstance(hero, HeroPosition):
        return hero.tallies
    for held in hero.passives:
        if held.tally:
            return tuple([held.tally for held in hero.passives])
    return ()
