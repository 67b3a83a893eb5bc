"""The names that sentences about one game use, and how its statuses and counters stand."""

from collections.abc import Sequence
from contextlib import suppress

from .._model.actions import Correction
from .._model.cards import Keyword, modes_of
from .._model.catalog import Catalog
from .._model.checks import checker, shown
from .._model.events import Corrected
from .._model.house_rules import NOT_CARDS, REFEREE, HouseRules
from .._model.values import SLOTS, Slot
from .._model.wording import Clause, Wording, printable
from .._model.words import ActiveStatus, Counters, Stat, Status
from ..effects import KeywordStatus, Moment, When
from ..effects._triggers import what_follows
from .cards import until
from .languages import Language, Messages, messages_for


class Narrator(Wording):
    """The wording of one game, about one hero or none. Games with the same names share it."""

    def __init__(
        self,
        messages: Messages,
        catalog: Catalog,
        house_rules: HouseRules,
        heroes: Sequence[str],
        players: Sequence[str] | None,
    ) -> None:
        super().__init__(messages, catalog._named)
        self.house_rules, self._catalog = house_rules, catalog
        numbered = [self.say("Player {number}", number=number) for number in (1, 2)]
        self._players = [Clause(printable(name), name=True) for name in players or numbered]
        names = [self._plain_name(hero) for hero in heroes] or [
            self.say(
                "{attribute} hero ({player})",
                attribute=self.term(slot.attribute),
                player=self.player(slot.player),
            )
            for slot in SLOTS
        ]
        self._slots = {
            slot: Clause(
                f"{x} ({self.player(slot.player)})" if heroes and names.count(x) > 1 else x,
                name=True,
            )
            for slot, x in zip(SLOTS, names, strict=True)
        }
        #: Recent text, by the ``id`` of what it tells, which is kept alive beside it.
        self.told: dict[object, tuple[object, str]] = {}
        #: The same, with each hero in turn as its subject.
        self.about_hero = {slot: self.but(hero=name) for slot, name in self._slots.items()}

    def player(self, player: int) -> str:
        if player in (0, 1):
            return self._players[player]
        return self.say("Player {number}", number=player + 1)

    def card_name(self, card_id: str | None, mode: str | None = None) -> str:
        """Name a card, and its mode. An id that a client made up is quoted and escaped."""
        if card_id in NOT_CARDS:
            return self.say("Referee") if card_id == REFEREE else self.say("House rules")
        if card_id is None or card_id not in self.cards:
            return "?" if card_id is None else shown(card_id)
        name = self._plain_name(card_id)
        for each in modes_of(self.cards[card_id]) if mode else ():
            if each.id == mode:
                return Clause(f"{name} ({each.name_in(self.messages.tag)})", name=True)
        return name

    def slot(self, slot: Slot) -> str:
        return self._slots[slot]

    def label(self, held: ActiveStatus) -> str:
        named = held.status
        words = named.label(self) if type(named) is KeywordStatus else self.card_name(held.source)
        return f"{words} \N{MULTIPLICATION SIGN}{held.stacks}" if held.stacks > 1 else str(words)

    def on(self, held: ActiveStatus, bearer: Slot | None) -> Wording:
        """Give the wording for the parts of a status."""
        owner = self.say("the card's hero") if held.by is None else self.slot(held.by)
        side = None if bearer is None else "ally" if held.player == bearer.player else "enemy"
        return self.but(owner=owner, side=side)

    def held(self, held: ActiveStatus, bearer: Slot | None, counted: bool = False) -> str:
        """Write the clause of a status on the sentence's hero, perhaps with what it has counted."""
        key = id(held.status), self.hero, bearer, held.by, held.player
        if not counted and key in self.told:
            return self.told[key][1]
        text, status = self.on(held, bearer), held.status
        if id(status) not in self._catalog._printed:  # Read from JSON, its keywords mean nothing.
            with suppress(ValueError):
                status = self._catalog.link(status)
        if counted:
            parts = [id(part) for part in _parts_of(status)]
            text = text.but(tally=held.tally, tallies=dict(zip(parts, held.tallies, strict=False)))
        clause = text.status(status)
        if self.hero not in clause:
            clause = self.say("on {hero}: {status}", status=clause)
        if not counted:
            self.told[key] = held.status, clause
        return clause


def narrator_for(
    lang: Language,
    catalog: Catalog,
    rules: HouseRules,
    heroes: tuple[str, ...],
    players: Sequence[str] | None,
) -> Narrator:
    names = None if players is None else checker(tuple[str, str])("players", players)
    messages = messages_for(lang)
    return catalog._remembered(
        (messages, rules, heroes, names), lambda: Narrator(messages, catalog, rules, heroes, names)
    )


def _parts_of(status: Status) -> list[Status]:
    """List the statuses that keep their own tallies in one record."""
    inner = [*status.inner_statuses(), *filter(None, map(status.aura, (True, False)))]
    return [part for each in inner for part in _parts_of(each)] or [status]


def counters_under(text: Narrator, name: str) -> tuple[str, Stat | Counters] | None:
    """Give the card, if any, and the sort of the counters that a hero keeps under a name."""
    card, _, sort = name.rpartition(" ")
    if card and sort == Stat.COUNTERS:
        return card, Stat.COUNTERS
    of_any_pack = [x for x in text.cards if x.endswith(f":{sort}")]
    ids = [name, f"{card.partition(':')[0]}:{sort}", *of_any_pack]
    return next(((card, Counters(x)) for x in ids if isinstance(text.cards.get(x), Keyword)), None)


def status_now(text: Narrator, held: ActiveStatus) -> str:
    clause = text.held(held, None, counted=True)
    if held.tally and clause == text.held(held, None):  # Its own words leave its tally out.
        clause = text.say("{status} (count: {n})", status=clause, n=held.tally)
    if terms := terms_of(text, held):
        clause = text.say("{status} ({duration}).", status=clause, duration=terms)
    else:
        clause = f"{clause}."
    return text.say("{card}: {sentence}", card=text.card_name(held.source), sentence=clause)


def delay(text: Narrator, held: ActiveStatus, bearer: Slot, renewed: bool) -> str | None:
    """Tell a status that does nothing but wait for its own end as what it will do, and when."""
    status, end = held.status, held.end
    if not isinstance(status, When) or status.moment is not Moment.RUNS_OUT:
        return None
    if end is None or held.until is not None or held.stacks > 1:
        return None
    effects = what_follows(text.on(held, bearer), status)
    words = {"phase": text.term(end.phase), "round": end.round}
    if end.after:
        when = text.say("when the {phase} step ends in round {round}", **words)
    else:
        when = text.say("when the {phase} step begins in round {round}", **words)
    if renewed:
        return text.say(
            "the earlier one on {hero} is put off, so only {when}, {effects}.",
            when=when,
            effects=effects,
        )
    return text.say("{when}, {effects}.", when=when, effects=effects)


def terms_of(text: Narrator, held: ActiveStatus) -> str:
    """Tell a status's stacks, and how it can end. That is nothing for a plain one with no end."""
    ends = [until(text, held.end)] if held.end else []
    if held.until is not None:
        condition = text.on(held, None).as_bearer().part(held.until)
        ends.append(text.say("until {condition}", condition=condition))
    terms = [text.say("{n} stacks", n=held.stacks)] * (held.stacks > 1)
    terms += [text.join(ends, "or")] if ends else []
    return "; ".join(terms + [text.say("cannot be dispelled")] * (not held.dispellable))


def counter_now(text: Narrator, name: str, value: int | str) -> str:
    """Tell one of a hero's values. Its name is a card's id, or a word such as ``pack:charges``."""
    if isinstance(value, int) and (counters := counters_under(text, name)):
        card, sort = counters
        sentence = f"{text.so_many(value, sort)}."
        source = text.card_name(card) if card in NOT_CARDS else printable(text._plain_name(card))
        return text.say("{card}: {sentence}", card=source, sentence=sentence) if card else sentence
    title = printable(text._plain_name(name))
    if isinstance(value, str):
        shown = text.card_name(value) if value in text.cards else printable(value)
        return text.say("{name}: the marker shows {card}.", name=title, card=shown)
    return text.say("{name}: the count is {n}.", name=title, n=value)


def _given(text: Narrator, held: ActiveStatus, bearer: Slot) -> str:
    status = text.held(held, bearer, counted=True)
    told = text.say('"{status}" from {card}', status=status, card=text.card_name(held.source))
    return f"{told} ({terms})" if (terms := terms_of(text, held)) else told


def correction(text: Narrator, fix: Corrected | Correction) -> str:
    say, changes = text.say, []
    if fix.life is not None:
        changes.append(say("{n} life", n=fix.life))
    if fix.mana is not None:
        changes.append(say("{n} mana", n=fix.mana))
    if fix.items is not None:
        changes += [text.card_name(item) for item in fix.items] or [say("no item")]
    if fix.cooldowns is not None:
        changes += [
            say("{card} cooling down until round {round}", card=text.card_name(card), round=ready)
            for card, ready in fix.cooldowns.items()
        ] or [say("no cooldown")]
    if fix.statuses is not None:
        changes += [_given(text, held, fix.hero) for held in fix.statuses] or [say("no status")]
    if fix.learned is not None:
        changes += [text.card_name(card) for card in fix.learned] or [say("no ability")]
    if fix.values is not None:
        values = [counter_now(text, *pair).removesuffix(".") for pair in fix.values.items()]
        changes += values or [say("no counter")]
    if fix.marked is not None:
        changes.append(say("marked") if fix.marked else say("not marked"))
    if fix.attacked is not None:
        changes.append(say("already attacked") if fix.attacked else say("not yet attacked"))
    if isinstance(fix, Correction) and fix.apply is not None:
        changes.append(text.lasting(text.status(fix.apply), fix.rounds))
    if not changes:
        return say("The referee leaves {hero} as it is.")
    return say("The referee corrects {hero}: {changes}.", changes=text.join(changes))
