"""Looking back on a game: its course, what each card did, and each player's worst moves."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import fmean, stdev
from typing import Final, NamedTuple

import attrs
from attrs import frozen

import dotarules as dr

from ._analysis import apparent_losses, chances_after
from ._bot import require_count
from ._chance import after_losing, outlook_of, win_chance
from ._draws import Draws
from ._rollout import RolloutBot

#: A move is blamed only for losing this much of the chance to win.
_LEAST_LOSS: Final = 0.02
#: How many moves are examined for each one that may be reported, and with how many rivals.
_EXAMINED, _RIVALS = 2, 3
#: The deals that find a better move, and the new ones that must confirm it.
_DEALS_TO_FIND, _DEALS_TO_CONFIRM = 3, 8


@frozen
class CardTotal:
    """What one card did for one hero in a game.

    Attributes:
        player: The side that it served.
        hero: The hero, or ``None`` for a rune.
        card: The card's id, ``"house_rules"`` or ``"referee"``, or ``None`` for attacks.
        damage: The life that it took from enemies.
        healing: The life that it gave back to allies.
    """

    player: int
    hero: dr.Slot | None
    card: str | None
    damage: int
    healing: int


@frozen
class Mistake:
    """A move that cost its player a part of the chance to win, by what that player could see.

    Attributes:
        entry: Its index in the history. ``game.at(entry)`` is the position before it.
        round: The round that it was made in.
        action: What was played.
        better: What would have been better.
        loss: The difference in the chance to win, from 0 to 1.
    """

    entry: int
    round: int
    action: dr.Action
    better: dr.Action
    loss: float


@frozen
class Review:
    """What :func:`review` gives.

    Attributes:
        chances: Player 0's chance to win, at the start and after each entry of the history.
        rounds: The round that the game was in at each of those moments.
        totals: Damage and healing by hero and card, from the most down.
        mistakes: Both players' worst moves, from the worst down.
        progress: The share of the work that is done. Only :func:`review_in_steps` gives under 1.
    """

    chances: tuple[float, ...]
    rounds: tuple[int, ...]
    totals: tuple[CardTotal, ...]
    mistakes: tuple[Mistake, ...] = ()
    progress: float = 1.0


class _Suspect(NamedTuple):
    """A move that looks worse than some rivals, by about so much of the chance to win."""

    loss: float
    entry: int
    view: dr.View
    action: dr.Action
    rivals: list[dr.Action]


def review(game: dr.Game, *, seed: int = 0, worst: int = 3) -> Review:
    """Go through a game from its start. It takes a few seconds, and leaves the game as it is.

    A move is judged by its player's view alone, so never by the dice that followed. It is blamed
    only if another did better in some deals, and then clearly better in new ones.

    Args:
        game: A game, which need not be over.
        seed: Decides the deals. The same seed and game give the same review.
        worst: The most mistakes to give for each player, up to 100. The time grows with it.

    Raises:
        CannotReplay: The game was loaded, and its history does not lead to its position.
    """
    return deque(review_in_steps(game, seed=seed, worst=worst), maxlen=1)[0]


def review_in_steps(game: dr.Game, *, seed: int = 0, worst: int = 3) -> Iterator[Review]:
    """Do the work of :func:`review` in short steps, and give the review so far after each.

    The chances fill up first, then come the totals and the mistakes. The last one is whole.
    """
    if not isinstance(game, dr.Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    require_count("worst", worst, 0, 100)
    catalog, history = game.catalog, game.history
    so_far = Review((), (), (), progress=0.0)
    suspects: list[_Suspect] = []
    for entry, now in enumerate(_positions(game)):
        move = history[entry] if entry < len(history) else None
        if worst and isinstance(move, dr.Move):
            suspects += _suspected(catalog, entry, now.view(move.action.player), move.action)
        chances = (*so_far.chances, win_chance(catalog, now.view(None)))
        done = len(chances) / (len(history) + 1) / 3
        rounds = (*so_far.rounds, now.round)
        yield (so_far := attrs.evolve(so_far, chances=chances, rounds=rounds, progress=done))
    # An old save's own log does not say who healed.
    so_far = attrs.evolve(so_far, totals=_totals(now.events(None)))
    suspects.sort(key=lambda suspect: -suspect.loss)
    examined = [
        suspect
        for player in (0, 1)
        for suspect in [x for x in suspects if x.view.player == player][: _EXAMINED * worst]
    ]
    found: list[Mistake] = []
    for number, suspect in enumerate(examined):
        yield attrs.evolve(so_far, progress=(1 + 2 * number / len(examined)) / 3)
        if mistake := _confirmed(catalog, suspect, seed):
            found = sorted([*found, mistake], key=lambda each: -each.loss)
            for extra in [x for x in found if x.action.player == mistake.action.player][worst:]:
                found.remove(extra)
            so_far = attrs.evolve(so_far, mistakes=tuple(found))
    yield attrs.evolve(so_far, progress=1.0)


def _positions(game: dr.Game) -> Iterator[dr.Game]:
    """Give the game at its start and after each entry. Each is good until the next is asked for."""
    whole = game.at(len(game.history))
    yield (now := whole.at(0))
    for done, entry in enumerate(whole.history, 1):
        if isinstance(entry, dr.Move):
            now.apply(entry.action, entry.rolls)
        else:
            now = whole.at(done)
        yield now


def _suspected(catalog: dr.Catalog, entry: int, view: dr.View, action: dr.Action) -> list[_Suspect]:
    if not view.heroes or action not in view.legal_actions or len(view.legal_actions) == 1:
        return []
    losses = apparent_losses(RolloutBot(catalog, 0), view)
    better = [other for other in losses if losses[other] < losses[action]]
    # The same hero's best action says most plainly what went wrong.
    own = [x for x in better if getattr(x, "hero", None) == getattr(action, "hero", None)]
    if view.phase in (dr.Phase.LEARN, dr.Phase.EQUIP) and not isinstance(action, dr.Pass):
        better = own  # Every hero gets its own choice, so another's is no rival to this one.
    rivals = list(dict.fromkeys([*own[:1], *better]))[:_RIVALS]
    chance = win_chance(catalog, view)
    loss = chance - after_losing(chance, losses[action], outlook_of(catalog, view))
    return [_Suspect(loss, entry, view, action, rivals)] if rivals else []


def _confirmed(catalog: dr.Catalog, suspect: _Suspect, seed: int) -> Mistake | None:
    _, entry, view, action, rivals = suspect

    def gains(others: list[dr.Action], purpose: str, deals: int) -> list[list[float]]:
        draws = Draws(purpose, seed, entry)
        bot = RolloutBot(catalog, draws.seed())
        played, *rest = chances_after(catalog, view, [action, *others], bot, draws, deals)
        return [[a - b for a, b in zip(other, played, strict=True)] for other in rest]

    found = [fmean(gain) for gain in gains(rivals, "find", _DEALS_TO_FIND)]
    if max(found) < _LEAST_LOSS:
        return None
    better = rivals[found.index(max(found))]
    (again,) = gains([better], "confirm", _DEALS_TO_CONFIRM)
    if fmean(again) < max(_LEAST_LOSS, 2 * stdev(again) / sqrt(len(again))):
        return None
    return Mistake(entry, view.round, action, better, fmean(again))


def _totals(events: Iterable[dr.Event]) -> tuple[CardTotal, ...]:
    damage: Counter[tuple[int, dr.Slot | None, str | None]] = Counter()
    healing = damage.copy()
    for event in events:
        if isinstance(event, dr.Healed):
            if event.by is None or event.by.player == event.hero.player:
                healing[event.hero.player, event.by, event.source] += event.amount
        elif isinstance(event, dr.Damaged):
            player = 1 - event.hero.player
            if event.by is None or event.by.player == player:
                # A hero can lose only the life that it has.
                damage[player, event.by, event.source] += max(event.amount + min(event.life, 0), 0)
    ranked = (damage + healing).most_common()
    return tuple([CardTotal(*key, damage[key], healing[key]) for key, _ in ranked])
