"""The news in brief: a line for each deed, with what it did to each hero."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rich.text import Text

import dotarules as dr

from .._words import Words
from .journal import heading_style, paragraphs
from .statuses import gist

#: The board shows what these come to, and the history tells them.
_DETAILS = (
    dr.Altered,
    dr.DeckRefilled,
    dr.DieRolled,
    dr.LifeCapped,
    dr.MaxLifeChanged,
    dr.Passed,
    dr.StatusEnded,
    dr.ValueChanged,
)


def digest(
    game: dr.Game, events: Sequence[dr.Event], words: Words, reader: int | None
) -> Iterator[Text]:
    """Write the news, less what its reader has just chosen to learn or equip."""
    news = [x for x in events if not ((choice := _revealed(x)) and choice[0].player == reader)]
    for paragraph in paragraphs(news):
        told = [event for event in paragraph if not isinstance(event, _DETAILS)]
        if told and heading_style(told[0]) and _revealed(told[0]):
            yield _reveals(game, told, words)
        elif told:
            # A deed that came to nothing is explained by its dice.
            yield _deed(game, told if told[1:] or not heading_style(told[0]) else paragraph, words)


def _revealed(event: dr.Event) -> tuple[dr.Slot, str] | None:
    match event:
        case dr.AbilityLearned(hero, card, None) | dr.ItemEquipped(hero, card):
            return hero, card
    return None


def _reveals(game: dr.Game, events: list[dr.Event], words: Words) -> Text:
    cards, heroes = game.catalog.cards, {x.slot: x.card for x in game.view(None).heroes}
    choices = [
        f"{words.name(cards[card])} ({words.name(cards[heroes[hero]])})"
        for hero, card in filter(None, map(_revealed, events))
    ]
    step = dr.Phase.LEARN if isinstance(events[0], dr.AbilityLearned) else dr.Phase.EQUIP
    line = Text(f"{words.describe(step)}: {', '.join(choices)}.", heading_style(events[0]))
    others = [event for event in events if not _revealed(event)]
    return Text.assemble(line, " ", _deed(game, others, words)) if others else line


def _deed(game: dr.Game, events: list[dr.Event], words: Words) -> Text:
    style = heading_style(events[0])
    heading, results = (events[0], events[1:]) if style else (None, events)
    changes, others = _by_hero(game, results, words)
    parts = list(_parts(game, changes, _subject(heading), words))
    line = Text()
    if heading:
        sentence = game.describe(heading, words.lang)
        # A round's heading has a colon already.
        colon = parts and not isinstance(heading, dr.RoundStarted)
        line.append(sentence.removesuffix(".") + ":" if colon else sentence, style)
    if parts:
        cards = ", ".join(_other_cards(game, heading, results, words))
        line = Text.assemble(line, " " * bool(line), Text("; ").join(parts))
        line.append(f" ({cards})." if cards else ".")
    sentences = [Text(game.describe(event, words.lang)) for event in others]
    return Text(" ").join([line, *sentences] if line else sentences)


def _subject(heading: dr.Event | None) -> dr.Slot | None:
    """Give the hero whom a deed's results are taken to be about, unless they name another."""
    target: dr.Slot | None = getattr(heading, "target", None)
    return target or getattr(heading, "hero", None)


def _parts(
    game: dr.Game, changes: dict[dr.Slot, list[Text]], subject: dr.Slot | None, words: Words
) -> Iterator[Text]:
    """Tell each result once, after the names of all the heroes that it befell."""
    alike: dict[str, list[dr.Slot]] = defaultdict(list)
    for hero, notes in changes.items():
        alike[Text(", ").join(notes).plain].append(hero)
    for place, heroes in enumerate(alike.values()):
        notes = changes[heroes[0]]
        names = ", ".join(game.describe(hero, words.lang) for hero in heroes)
        understood = heroes == [subject] and not place
        yield Text("" if understood else f"{names} ") + Text(", ").join(notes)


def _by_hero(
    game: dr.Game, events: list[dr.Event], words: Words
) -> tuple[dict[dr.Slot, list[Text]], list[dr.Event]]:
    """Sum up the usual results for each hero, and give the events that need a sentence."""
    life: Counter[tuple[dr.Slot, str]] = Counter()
    mana: Counter[dr.Slot] = Counter()
    notes: dict[dr.Slot, list[Text]] = defaultdict(list)
    others = []
    for event in events:
        match event:
            case dr.Damaged(hero=hero, amount=amount):
                life[hero, "-"] += amount
            case dr.Healed(hero=hero, amount=amount) | dr.LifeChanged(hero=hero, amount=amount):
                life[hero, "-" if amount < 0 else "+"] += abs(amount)
            case dr.ManaChanged(hero=hero, amount=amount):
                mana[hero] += amount
            case dr.StatusApplied(hero=hero, status=held):
                notes[hero].append(Text(gist(game, held, words)))
            case dr.Defeated(hero=hero):
                notes[hero].append(Text(words.say("defeated"), "bold red"))
            case dr.Evaded(hero=hero, hit_source=None):
                notes[hero].append(Text(words.say("evaded")))
            case _:
                others.append(event)
    changes: dict[dr.Slot, list[Text]] = defaultdict(list)
    # A hit for nothing is worth telling only if that is all that happened.
    for (hero, sign), amount in (+life or life).items():
        changes[hero].append(Text(words.say("{n} life", n=f"{sign}{amount}" if amount else 0)))
    for hero, amount in mana.items():
        changes[hero].append(Text(words.say("{n} mana", n=format(amount, "+"))))
    for hero, theirs in notes.items():
        changes[hero] += theirs
    return changes, others


def _other_cards(
    game: dr.Game, heading: dr.Event | None, events: list[dr.Event], words: Words
) -> list[str]:
    """Name the cards that had a part in a deed, but for the one that was used."""
    used = {getattr(heading, field, None) for field in ("ability", "item", "rune")}
    sources = [getattr(getattr(event, "status", event), "source", "") for event in events]
    cards = dict.fromkeys(
        card for card in sources if card in game.catalog.cards and card not in used
    )
    return [words.name(game.catalog.cards[card]) for card in cards]
