"""Sentences for how things stand: a status, a counter, and what the referee has made them."""

from .._grammar.wording import printable
from .._model.events import Corrected
from .._model.interventions import Correction
from .._model.roles import ActiveStatus
from .._model.values import Slot
from ..effects import Moment, When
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


def delay(text: Narrator, held: ActiveStatus, bearer: Slot | None) -> str | None:
    """Tell a status that does nothing but wait for its own end as what it will do, and when."""
    status, end = held.status, held.end
    if not isinstance(status, When) or status.moment is not Moment.RUNS_OUT:
        return None
    if end is None or held.until is not None or held.stacks > 1:
        return None
    effects = status._what_follows(text.on(held, bearer))
    words = {"effects": effects, "phase": text.term(end.phase), "round": end.round}
    if end.after:
        return text.say("when the {phase} step ends in round {round}, {effects}.", **words)
    return text.say("when the {phase} step begins in round {round}, {effects}.", **words)


def terms_of(text: Narrator, held: ActiveStatus) -> str:
    """Tell a status's stacks, and how it can end. That is nothing for a plain one with no end."""
    ends = [until(text, held.end)] if held.end else []
    if held.until is not None:
        condition = text.on(held, None)._as_bearer().part(held.until)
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


def _given(text: Narrator, held: ActiveStatus, bearer: Slot) -> str:
    status = text.held(held, bearer, held.tally)
    told = text.say('"{status}" from {card}', status=status, card=text.card(held.source))
    return f"{told} ({terms})" if (terms := terms_of(text, held)) else told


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
        changes += [_given(text, held, fix.hero) for held in fix.statuses] or [say("no status")]
    if not changes:
        return say("The referee leaves {hero} as it is.")
    return say("The referee corrects {hero}: {changes}.", changes=text.join(changes))
