"""Telling what happens in a game, by filling in the blanks of a sentence."""

import re
from typing import Any, Final

import attrs

from .._model import events as ev
from .._model import formulas
from .._model.actions import Correction, Ending, Learn, Move, Refusal, Retraction
from .._model.cards import Ability, Hero, modes_of
from .._model.checks import require_type, shown
from .._model.errors import NeedsRoll
from .._model.values import EndReason, Event, Outcome, RollPurpose, Slot
from .._model.walking import references
from .._model.wording import Clause
from .._model.words import ActiveStatus
from ..rules import ROUND_PHASES
from .narrator import Narrator, correction, counter_now, counters_under, delay, status_now, terms_of
from .sentences import ALTERED, OUTCOMES, PURPOSES, REASONS, SENTENCES, SKIPS

_MOST_REMEMBERED: Final = 1024


def narrate(text: Narrator, thing: object) -> str:
    # Each of a game's readers asks for the same events and actions, which never change.
    if id(thing) not in text.told:
        if len(text.told) >= _MOST_REMEMBERED:
            text.told.clear()
        sentence = _tell(text, thing.action if type(thing) is Move else thing)
        text.told[id(thing)] = thing, str(sentence)
    return text.told[id(thing)][1]


def _tell(text: Narrator, thing: Any) -> str:
    subject = getattr(thing.action if type(thing) is Refusal else thing, "hero", None)
    text = text.about_hero[subject] if type(subject) is Slot else text
    match thing:
        case Slot():
            return text.slot(thing)
        case ActiveStatus():
            return status_now(text, thing)
        case (str(name), int(value) | str(value)):
            return counter_now(text, name, value)
        case ev.Corrected() | Correction():
            return correction(text, thing)
        case Refusal():
            keys = [(thing.code, type(thing.action)), thing.fault, thing.code]
            return _first(text, next(filter(None, map(REASONS.get, keys))), _reasons(text, thing))
        case Ending(winner, note):
            return _tell(text, Outcome(winner, EndReason.REFEREE, note))
        case ev.GameEnded(Outcome(winner, reason, note)) | Outcome(winner, reason, note):
            order = () if winner is None else (winner, 1 - winner)
            names = dict(zip(("winner", "loser"), map(text.player, order), strict=False))
            quoted = note and Clause(note, name=True)
            return _first(text, OUTCOMES[reason], names | {"note": quoted})
    if type(thing) not in SENTENCES:
        raise TypeError(f"cannot describe {shown(thing)}: cards and terms go to dotarules.describe")
    blanks = _blanks(text, thing.taken_back if type(thing) is Retraction else thing)
    sentence = _first(text, ALTERED.get(blanks.get("what", "")) or SENTENCES[type(thing)], blanks)
    if not blanks.get("source") or type(thing) in (ev.Defeated, ev.DieRolled, NeedsRoll):
        return sentence
    return text.say("{card}: {sentence}", card=blanks["source"], sentence=sentence)


def _first(text: Narrator, templates: list[str], blanks: dict[str, Any]) -> str:
    """Fill in the first template that lacks nothing."""
    blanks = {"hero": text.hero} | {name: x for name, x in blanks.items() if x is not None}
    for template in templates:
        if blanks.keys() >= set(needed := re.findall(r"\{(\w+)", template)):
            return text.say(template, **blanks)
    return text.say(template, **dict.fromkeys(needed, "?") | blanks)


def _blanks(text: Narrator, thing: Any) -> dict[str, Any]:
    """Give the words for an action's or an event's fields, and for what follows from them."""
    fields = dict(vars(thing)) if type(thing) is NeedsRoll else attrs.asdict(thing, recurse=False)
    words = {name: text.slot(x) if type(x) is Slot else x for name, x in fields.items()}
    named = {name: text.card_name(card, fields.get("mode")) for name, card, _ in references(thing)}
    words |= {"source": named.pop("source", None), "old": named.pop("replacing", None)}
    words["card"] = next(iter(named.values()), None)
    player = fields.get("starter", fields.get("player", getattr(fields.get("hero"), "player", 0)))
    words |= {"player": text.player(player), "life": max(fields.get("life", 0), 0)}
    words["lost"] = -thing.amount if fields.get("amount", 0) < 0 else None
    match thing:
        case ev.Attacked():
            return words | {"hero": words["by"], "target": words["hero"]}
        case ev.Damaged():
            return words | {"damage": text.term(thing.kind), "absorbed": thing.absorbed or None}
        case ev.ManaChanged(spent=True):
            return words | {"spent": -thing.amount, "source": None}
        case ev.ManaChanged():
            return words | {"spent": None}
        case ev.PhaseStarted(phase):
            step = ROUND_PHASES.index(phase) + 1 if phase in ROUND_PHASES else None
            return {"step": step, "phase": text.term(phase)}
        case ev.Skipped(_, phase, codes):
            skipped, *why = (text.say(SKIPS.get(x, "?"), **words) for x in (phase, *codes))
            return {"skipped": skipped, "reasons": text.join(why) if why else None}
        case ev.ChainCut(cards):
            return {"cards": ", ".join(map(text.card_name, cards))}
        case ev.LeftToPlayers():
            return words | {"effect": text.part(thing.effect)}
        case ev.ValueChanged(name=name, value=value) if not isinstance(value, str):
            counters = counters_under(text, name)
            return words | {"something": counters and text.so_many(value or 0, counters[1])}
        case ev.ValueChanged(value=str(value)):
            return words | {"card": text.card_name(value)}
        case ev.StatusApplied(hero, held) | ev.StatusEnded(hero, held) | ev.Resisted(hero, held):
            origin = text.card_name(held.source)
            return words | {
                "status": text.held(held, hero),
                "source": words["source"] or origin,
                "card": origin if fields.get("source") not in (None, held.source) else None,
                "duration": terms_of(text, held) or text.rounds(None),
                "delay": delay(text, held, hero, fields.get("renewed", False)),
            }
        case ev.DieRolled() | NeedsRoll():
            card = {"card": text.card_name(thing.source)}
            purpose = _first(text, PURPOSES[thing.purpose], words | card)
            roll = thing.chance and text.roll(thing.chance)
            return words | {"purpose": purpose, "roll": roll, "result": _result(text, thing)}
    return words


def _result(text: Narrator, die: ev.DieRolled | NeedsRoll) -> str | None:
    if isinstance(die, NeedsRoll):
        return None
    if die.chance is not None:
        succeeds = formulas.succeeds(die.chance, die.face)
        return text.say("success") if succeeds else text.say("failure")
    return f"+{formulas.die_bonus(die.face)}" if die.purpose is RollPurpose.ATTACK else None


def _reasons(text: Narrator, refusal: Refusal) -> dict[str, Any]:
    action, words = refusal.action, _blanks(text, refusal.action)
    card, target = text.cards.get(refusal.card or ""), getattr(action, "target", None)
    name = refusal.card and text.card_name(refusal.card)
    name = words["card"] if refusal.code == "already_acted" else name
    modes = [mode.name_in(text.messages.tag) for mode in modes_of(card)]
    is_of_its_tier = refusal.needed == refusal.actual
    return words | {
        "card": name,
        "modes": text.join(modes, "or") if modes else None,
        "needed": refusal.needed,
        "actual": refusal.actual,
        "id": refusal.suggestion and shown(refusal.suggestion),
        "foreign": name if isinstance(action, Learn) and isinstance(card, Ability) else None,
        "attribute": text.term(card.attribute) if isinstance(card, Hero) else None,
        "lowest": name if is_of_its_tier else None,
        "other_tier": None if is_of_its_tier else refusal.actual,
        "ally": words["target"] if target and target.player == action.player else None,
    }


def is_routine(event: Event) -> bool:
    """Tell whether an event is bookkeeping that a log for people may leave out.

    Those are the start of a step, a hero's entry, a draw, a player's finishing a sealed step, the
    mana of step 2, the cost of a cast, a heal of nothing, a defeated hero's maximum life, a
    status that has run its time, and a go that is skipped for want of any card.
    """
    require_type("event", event, Event)
    match event:
        case ev.PhaseStarted() | ev.HeroRevealed() | ev.RuneDrawn():
            return True
        case ev.ChoicesSealed() | ev.ChoicesReopened() | ev.MaxLifeChanged(life=0):
            return True
        case ev.ManaChanged(source=None) | ev.ManaChanged(spent=True):
            return True
        case ev.Healed(amount=0) | ev.StatusEnded(source=None) | ev.Skipped(reasons=()):
            return True
    return False
