"""Logging events, queueing their triggers, and calling statuses (rules 9.6 and 9.7)."""

from collections.abc import Iterable
from typing import Any, Literal

from .._model.context import Occasion
from .._model.errors import NeedsRoll, blame
from .._model.events import ChainCut, Damaged
from .._model.limits import MAX_EFFECTS, MAX_HIT_DEPTH
from .._model.values import Event, RollPurpose, Slot
from . import report
from .behaviour import Held
from .seeds import COUNTS
from .table import Causes, HeroState, State


def emit(state: State, event: Event) -> None:
    """Log an event, once the table shows what it says."""
    state.events.append(event)
    if type(event) in state.awaited:
        alert(state, event)


def alert(state: State, event: Any) -> None:
    """Queue the triggers that wait for an event."""
    kind, causes = type(event), state.causes
    # A trigger's damage sets off no damage triggers.
    if causes and kind is Damaged and _innermost(causes)[0] == "trigger":
        return
    heard = False
    for hero in state.living:
        if kind in hero.hooks:
            heard = True
            for held in hero.hooks[kind]:
                role = held.behaviour.awaits[kind]
                if role is not None and getattr(event, role) is not hero.slot:
                    continue
                try:
                    matches = held.behaviour.does.matches(event, hero.slot)
                except Exception as error:
                    raise blame(held.source, error)  # noqa: B904
                if (until := held.record.until) and held.behaviour.does.runs_once(until):
                    waiting = [(x[0], x[1].behaviour) for x in state.queue]
                    matches = matches and waiting.count((hero, held.behaviour)) < held.record.stacks
                if matches and not (causes and is_barred(state, key_of(hero.slot, held))):
                    state.queue.append((hero, held, event, causes))
    if not heard:
        state.awaited -= {kind}


def ask(
    state: State,
    hero: HeroState,
    held: Held,
    method: str,
    arguments: tuple[object, ...],
    occasion: Occasion | None = None,
    access: str = "act",
    at_stake: Slot | None = None,
) -> Any:
    """Call a method of a status, which may be a pack's, and blame its card if it fails.

    With an ``access`` of ``"read"`` it cannot change the game. With ``"blind"`` it also takes no
    notice of what depends on its own answer (rule 9.15). ``at_stake`` is whom its dice are about.
    """
    ctx = state.setup.context(state, hero, held, access, at_stake)
    if occasion is not None:
        ctx.occasion = occasion
    try:
        return getattr(held.behaviour.does, method)(ctx, *arguments)
    except Exception as error:
        raise blame(held.source, error)  # noqa: B904


def as_amount(held: Held, method: str, answer: Any) -> int:
    """Check the number that a status's method gave. A negative one counts as 0."""
    if type(answer) is not int or answer >= 10**12:
        fault = TypeError(f"{method}() must return a whole number of at most 12 digits")
        raise blame(held.source, fault)
    return answer if answer > 0 else 0


def enter(
    state: State, card: str, barred: object = None, kind: Literal["trigger", "attack", None] = None
) -> Causes:
    """Add a cause, and give the causes to go back to. Too many at once cut the chain."""
    outer = state.causes
    state.causes = outer + ((card, barred, kind),)
    if len(outer) >= MAX_HIT_DEPTH and len(cards := running(state)) > MAX_HIT_DEPTH:
        cut(state, cards)
    return outer


def running(state: State) -> list[str]:
    """List the cards that are each answering the one before."""
    cards: list[str] = []
    for card, _, _ in state.causes:
        cards = [] if card is None else [*cards, card]
    return cards


def key_of(bearer: Slot, held: Held) -> object:
    """Tell a status on a hero from all others, whatever its tally."""
    return bearer, held.behaviour, held.source


def is_barred(state: State, key: object) -> bool:
    """Tell whether a status or an extra cast led to what is happening, so cannot answer it."""
    return any(barred == key for _, barred, _ in state.causes)


def attack_from(causes: Causes) -> str | None:
    """Give the card whose extra attack is being made, if one is."""
    kind, card = _innermost(causes)
    return card if kind == "attack" else None


def _innermost(causes: Causes) -> tuple[str | None, str | None]:
    for card, _, kind in reversed(causes):
        if kind is not None:
            return kind, card
    return None, None


def cut(state: State, cards: Iterable[str]) -> None:
    """Let nothing more resolve in this action or automatic step, and name the cards at fault."""
    if state.work <= MAX_EFFECTS:
        state.work = MAX_EFFECTS + 1
        state.events.append(ChainCut(tuple(sorted(set(cards)))))


def roll(
    state: State,
    player: int,
    purpose: RollPurpose,
    hero: Slot | None,
    source: str | None,
    chance: int | None,
    target: Slot | None,
) -> int:
    """Roll a die, from the seed or from the real dice given."""
    if state.rolls is None:
        face = state.setup.seed.die(state.rolled)
    elif state.rolls:
        face = state.rolls.pop()
    else:
        message = f"player {player} must roll one more die, for the {purpose} roll"
        if hero is not None:
            message += f" of {state.heroes[hero._index].card.id}"
        if source is not None:
            message += f" ({source})"
        if target is not None and target is not hero:
            message += f" on player {target.player}'s {state.heroes[target._index].card.id}"
        raise NeedsRoll(message, player, purpose, hero, source, chance, target)
    state.rolled = (state.rolled + 1) % COUNTS
    state.events.append(report.die_rolled(player, purpose, hero, source, chance, face, target))
    return face
