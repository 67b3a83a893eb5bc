"""Sentences for how things stand: a status, a counter, and what the referee has made them."""

from .._grammar.wording import printable
from .._model.events import Corrected
from .._model.interventions import Correction
from .._model.roles import ActiveStatus
from .cards import until
from .narrator import Narrator


def status_now(text: Narrator, held: ActiveStatus) -> str:
    clause = text.held(held, None, held.tally)
    if held.tally and clause == text.held(held, None):  # Its own words leave its tally out.
        clause = text.say("{status} (count: {n})", status=clause, n=held.tally)
    if held.end is not None:
        clause = text.say("{status} ({duration}).", status=clause, duration=until(text, held.end))
    else:
        clause = f"{clause}."
    return text.say("{card}: {sentence}", card=text.card(held.source), sentence=clause)


def counter_now(text: Narrator, name: str, value: int | str) -> str:
    """Tell one of a hero's values. Its name is a card's id, or a word such as ``pack:charges``."""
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
