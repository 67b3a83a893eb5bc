"""The counters and markers that a table needs besides the cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import dotarules as dr
from dotarules import effects as fx

from .faces import Artist, Printable
from .keywords import is_counter, keywords_of, title_of
from .wrapping import lines, widest_word

_HEROES = 6
#: The room for a token's label, and the sizes of its type, in millimetres.
_LABEL_WIDTH, _LABEL_HEIGHT = 18.6, 10.5
_LABEL_SIZES = (3.0, 2.7, 2.4, 2.1, 1.8, 1.5)


class Token(NamedTuple):
    """A square of paper. ``style`` chooses its colour, and ``sign`` is in large type."""

    style: str
    label: str
    sign: str = ""
    note: str = ""

    @property
    def size(self) -> float:
        """The largest type in which the label fits with no word broken."""
        for size in _LABEL_SIZES:
            width = _LABEL_WIDTH / size
            height = lines(["", self.label], width) * size * 1.15
            if widest_word(self.label) <= width and height <= _LABEL_HEIGHT:
                break
        return size


def all_tokens(cards: Iterable[Printable], artist: Artist) -> list[Token]:
    """List enough of each token for six heroes, with one for each keyword that the cards use."""
    say = artist.words.say
    until = say("until round ___")
    harms = [
        say("Stunned"),
        say("Silenced"),
        say("No items"),
        say("Disarmed"),
        say("Taunted"),
        say("Hurt each round"),
        say("Weakened"),
    ]
    boons = [say("Invisible"), say("Shield"), say("Immune"), say("Boosted")]
    learned, cooldown, mana = say("Learned"), say("Cooldown"), say("Mana")
    ready = [say("ready in round ___")]
    if artist.words.house_rules.cooldown == 2:
        # Then a marker needs neither writing on nor turning over.
        ready = [say("ready in the next odd round"), say("ready in the next even round")]
    counts = {
        **{Token("harm", label, note=until): _HEROES for label in harms},
        **{Token("boon", label, note=until): _HEROES for label in boons},
        **dict.fromkeys(sorted(set(_named_by(cards, artist, until))), _HEROES),
        Token("plain", "________", note=until): _HEROES,
        Token("mana", mana, "1"): 24,
        Token("mana", mana, "5"): 12,
        Token("mana", mana, "10"): _HEROES,
        **{Token("learned", learned, sign): _HEROES for sign in ("1", "2", "3")},
        Token("learned", learned, say("Ult.")): _HEROES,
        **{Token("cooldown", cooldown, note=x): 4 * _HEROES // len(ready) for x in ready},
        Token("mark", say("Marked"), note=say("this round")): _HEROES,
        Token("mark", say("Attacked"), note=say("this round")): _HEROES,
        Token("turn", say("Round"), note=say("on the life sheet")): 1,
        Token("turn", say("Starter"), note=say("swaps each round")): 1,
    }
    return [token for token, count in counts.items() for _ in range(count)]


def _named_by(cards: Iterable[Printable], artist: Artist, until: str) -> Iterator[Token]:
    """A counter's number is written in pencil, because it may be as high as a hero's life."""
    words = artist.words
    used: dict[str, dr.Keyword] = {}
    for card in cards:
        if any(word is fx.Stat.COUNTERS for word in fx.walk(card)):
            yield Token("plain", words.say("Counters"), "___")
        for face in (card, *getattr(card, "spare", ())):
            used |= {each.id: each for each in keywords_of(face, artist.catalog, words)}
    for keyword in used.values():
        title = title_of(keyword, words, "__")
        if is_counter(keyword):
            yield Token("harm" if keyword.harmful else "plain", title, "___")
        elif any(isinstance(word, fx.Status) for word in fx.walk(keyword)):
            yield Token("harm" if keyword.harmful else "boon", title, note=until)
