"""Sentences for how things stand: a status, a counter, and what the referee has made them."""

from .._grammar.wording import printable
from .._model.events import Corrected
from .._model.interventions import Correction
from .._model.roles import ActiveStatus
from ..effects._measures import counters_under, so_many
from .cards import until
from .narrator import Narrator


def status_now(text: Narrator, held: ActiveStatus) -> str:
    clause = text.held(held, None, held.tally)
    if held.tally and clause == text.held(held, None):  # Its own words leave its tally out.
        clause = text.say("{status} (count: {n})", status=clause, n=held.tally)
    if terms := terms_of(text, held):
        clause = text.say("{status} ({duration}).", status=clause, duration=terms)
    else:
        clause = f"{clause}."
    return text.say("{card}: {sentence}", card=text.card(held.source), sentence=clause)


def terms_of(text: Narrator, held: ActiveStatus) -> str:
    """Tell a status's stacks, and how it can end. That is nothing for a plain one with no end."""
    ends = [until(text, held.end)] if held.end else []
    if held.until is not None:
        owner = text.say("the card's hero") if held.by is None else text.slot(held.by)
        condition = text._but(owner=owner)._as_bearer().part(held.until)
        ends.append(text.say("until {condition}", condition=condition))
    terms = [text.say("{n} stacks", n=held.stacks)] * (held.stacks > 1)
    terms += [text.join(ends, "or")] if ends else []
    return "; ".join(terms + [text.say("cannot be dispelled")] * (not held.dispellable))


def counter_now(text: Narrator, name: str, value: int | str) -> str:
    """Tell one of a hero's values. Its name is a card's id, or a word such as ``pack:charges``."""
    if isinstance(value, int) and (counters := counters_under(name)):
        card, sort = counters
        sentence = f"{so_many(text, value, sort)}."
        return text.say("{card}: {sentence}", card=printable(text._name(card)), sentence=sentence)
    label = printable(text._name(name))
    if isinstance(value, str):
        shown = text.card(value) if value in text._cards else printable(value)
        return text.say("{name}: the marker shows {card}.", name=label, card=shown)
    return text.say("{name}: the count is {n}.", name=label, n=value)


def correction(text: Narrator, fix: Corrected | Correction) -> str:
    say, changes = text.say, []
    if fix.life is not None:
        changes.append(say("{n} life", n=fix.life))
    if fix.mana is not None:
        changes.append(say("{n} mana", n=fix.mana))
    if fix.items is not None:
        changes += [text.card(item) for item in fix.items] or [say("no item")]
    if fix.cooldowns is not None:
        changes += [
            say("{card} cooling down until round {round}", card=text.card(card), round=ready)
            for card, ready in fix.cooldowns.items()
        ] or [say("no cooldown")]
    if fix.statuses is not None:
        changes += [
            say('"{status}" from {card}', status=text.held(x, fix.hero), card=text.card(x.source))
            for x in fix.statuses
        ] or [say("no status")]
    if not changes:
        return say("The referee leaves {hero} as it is.")
    return say("The referee corrects {hero}: {changes}.", changes=text.join(changes))
