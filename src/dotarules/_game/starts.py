"""Starting in mid-game: from what lies on a real table, or from one player's view."""

from collections.abc import Sequence
from itertools import count
from typing import Final

import attrs

from .._engine.seeds import DEALING, Seed
from .._engine.table import Runes, State
from .._engine.viewing import hero_view, view_of
from .._model.catalog import Catalog
from .._model.checks import Player, check_fields, checker, require_type
from .._model.errors import Mistake, SetupError, at
from .._model.house_rules import REFEREE, STANDARD_RULES, HouseRules
from .._model.values import Bonus, Phase
from .._model.views import View
from .._model.words import ActiveStatus
from .._steps.round import STEPS, play, starter_of
from .._steps.step import SealedStep
from ..effects import Modify
from .positions import (
    HeroPosition,
    Position,
    SidePosition,
    check_turn,
    hero_position,
    remaining,
    restore,
    resume,
)
from .setup import deck_lists, pair_of_lists, team_of

_MISFIT: Final = "the view's stats or legal actions are not those that this catalog gives"


class Dealer:
    """Makes up secrets from a seed."""

    def __init__(self, seed: Seed) -> None:
        self._seed = seed
        self._dealt = count()

    def below(self, bound: int) -> int:
        return self._seed.below(bound, DEALING, next(self._dealt))

    def take(self, cards: list[str], size: int) -> tuple[str, ...]:
        """Take a hand out of some sorted cards."""
        return tuple([cards.pop(self.below(len(cards))) for _ in range(min(size, len(cards)))])


def guess_state(catalog: Catalog, view: View, seed: Seed) -> State:
    """Build a state that agrees with a view, dealing at random whatever the view hides."""
    dealer = Dealer(seed)
    try:
        last = catalog._memo.get(View)  # A bot deals many games from one view.
        if last is None or last[0] is not view:
            last = catalog._memo[View] = view, *_laid_out(catalog, view, seed)
        state, position = last[1].copy(), last[2]
        state.setup = attrs.evolve(state.setup, seed=seed)
        for player, runes in enumerate(state.runes):
            if view.track_hands and player != view.player:
                unseen = sorted(runes.hand + runes.unseen)
                hand = tuple(sorted(dealer.take(unseen, runes.hand_size)))
                state.runes[player] = Runes(hand, runes.hand_size, tuple(unseen), runes.discards, 0)
        resume(state, position)
        if isinstance(STEPS.get(state.phase), SealedStep):
            for player in (0, 1):
                while player in view.finished and (options := state.legal[player]):
                    play(state, options[dealer.below(len(options))], go_on=False)
            state.events.clear()
        check_turn(state, position)
    except ValueError as error:
        raise SetupError(f"the view does not fit this catalog and the rules: {error}") from None
    if view.player not in (0, 1, None) or view_of(state, view.player, view.heroes) != view:
        raise SetupError(_MISFIT)
    return state


def _laid_out(catalog: Catalog, view: View, seed: Seed) -> tuple[State, Position]:
    """Build what does not depend on the secrets."""
    position = Position(
        house_rules=view.house_rules,
        first_player=starter_of(view.round, view.starter),
        track_hands=view.track_hands,
        round=view.round,
        phase=view.phase,
        turn=view.to_act[0] if view.to_act else 0,
        outcome=view.outcome,
        rolled=0,
        heroes=tuple(map(hero_position, view.heroes)),
        sides=(_seen_side(view, 0), _seen_side(view, 1)),
    )
    state = restore(catalog, position, seed)
    if tuple([hero_view(state, hero) for hero in state.heroes]) != view.heroes:
        raise ValueError(_MISFIT)
    return state, position


def _seen_side(view: View, player: int) -> SidePosition:
    hand = view.hand or () if player == view.player else ()
    if view.track_hands and player != view.player:  # Any cards will do until they are dealt.
        hand = remaining(view.decks[player], view.discards[player])[: view.hand_sizes[player]]
    return SidePosition(
        deck=view.decks[player],
        hand=hand,
        hand_size=view.hand_sizes[player],
        discards=view.discards[player],
        draws=0,
        sealed=view.sealed if player == view.player else (),
        finished=player in view.finished,
    )


def finished_players(
    given: Sequence[int] | None, turn: int, starter: int, phase: Phase, rules: HouseRules
) -> list[int]:
    """Check whose go is said to be over, or else work that out (rules 2.3 and 5.1)."""
    goes_once = rules.alternation == "step" or phase is Phase.RUNE
    over = [starter] * (turn != starter and goes_once)
    finished = over if given is None else list(checker(tuple[Player, ...])("finished", given))
    if turn in finished or (goes_once and finished != over):
        raise ValueError(f"finished cannot be {finished} in player {turn}'s go (rule 2.3)")
    return finished


def in_slot_order(
    catalog: Catalog, teams: Sequence[Sequence[HeroPosition]]
) -> tuple[tuple[HeroPosition, ...], list[str]]:
    """Give the six heroes, and for each the place where the caller wrote it."""
    heroes, places = [], []
    for player, team in enumerate(pair_of_lists("teams", teams, "heroes")):
        for number, hero in enumerate(team):
            require_type(f"teams[{player}][{number}]", hero, HeroPosition)
            check_fields(f"teams[{player}][{number}]", hero)
        ids = tuple(hero.card for hero in team)
        for card in team_of(catalog, player, ids):
            hero = team[ids.index(card.id)]
            heroes.append(attrs.evolve(hero, past_life=hero.past_life or (hero.life,)))
            places.append(f"teams[{player}][{ids.index(card.id)}]")
    return tuple(heroes), places


def as_bosses(catalog: Catalog, position: Position, seed: Seed) -> Position:
    """Give each hero whose life is above its maximum a lasting status that raises it."""
    unhurt = tuple([attrs.evolve(hero, life=min(hero.life, 1)) for hero in position.heroes])
    heroes = list(position.heroes)
    for n, hero in enumerate(restore(catalog, attrs.evolve(position, heroes=unhurt), seed).heroes):
        if heroes[n].life > hero.max_life:
            with at("heroes", n):
                more = Modify(Bonus(life=heroes[n].life - hero.total_life))
            raised = ActiveStatus(more, REFEREE, hero.player, None, dispellable=False)
            heroes[n] = attrs.evolve(heroes[n], statuses=(*heroes[n].statuses, raised))
    return attrs.evolve(position, heroes=tuple(heroes))


def table_sides(
    catalog: Catalog,
    decks: Sequence[Sequence[str]] | None,
    discards: Sequence[Sequence[str]] | None,
    hands: Sequence[Sequence[str]] | None,
    sizes: Sequence[int] | None,
    finished: Sequence[int],
    dealer: Dealer | None,
    full: int = STANDARD_RULES.hand_size,
) -> tuple[SidePosition, SidePosition]:
    """Lay out both players' runes. With no ``dealer`` they are real cards."""
    played = pair_of_lists("discards", ((), ()) if discards is None else discards)
    held = pair_of_lists("hands", ((), ()) if hands is None else hands)
    sides = []
    for player, deck in enumerate(deck_lists(catalog, decks)):
        hand = held[player]
        size = sizes[player] if sizes else len(hand) if hands else min(full, len(deck))
        with at("sides", player):
            for rune in played[player] + hand:
                catalog._find(rune, "rune")
            if hands is None and dealer is not None:
                hand = dealer.take(list(remaining(deck, played[player])), size)
        sides.append(
            SidePosition(
                deck=deck,
                hand=hand,
                hand_size=size,
                discards=played[player],
                draws=0,
                sealed=(),
                finished=player in finished,
            )
        )
    return sides[0], sides[1]


def in_callers_terms(error: ValueError, heroes: Sequence[str]) -> SetupError:
    """Name the place of a position's mistake as the caller wrote it."""
    match error:
        case Mistake(path=("heroes", int(index), *rest)):
            place = heroes[index]
        case Mistake(path=("sides", player, "deck" | "hand" as pile, *rest)):
            place = f"{pile}s[{player}]"
        case Mistake(path=("sides", player, *rest)):
            place = f"player {player}'s runes"
        case Mistake(path=("outcome", *rest)):
            place = "teams"
        case _:
            return SetupError(str(error))
    return SetupError(str(Mistake(error.reason, place, *rest)))
