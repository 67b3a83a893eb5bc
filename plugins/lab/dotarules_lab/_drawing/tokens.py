"""The counters and markers that a table needs besides the cards."""

from __future__ import annotations

from typing import NamedTuple

from .._words import Words

_HEROES = 6


class Token(NamedTuple):
    """A square of paper. ``style`` chooses its colour, and ``sign`` is in large type."""

    style: str
    label: str
    sign: str = ""
    note: str = ""


def all_tokens(words: Words) -> list[Token]:
    """List enough of each token for six heroes."""
    say = words.say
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
    counts = {
        **{Token("harm", label, note=until): _HEROES for label in harms},
        **{Token("boon", label, note=until): _HEROES for label in boons},
        Token("plain", "________", note=until): _HEROES,
        Token("mana", mana, "1"): 24,
        Token("mana", mana, "5"): 12,
        Token("mana", mana, "10"): _HEROES,
        **{Token("learned", learned, sign): _HEROES for sign in ("1", "2", "3")},
        Token("learned", learned, say("Ult.")): _HEROES,
        # A card is ready two rounds after its use, so a marker never needs turning over.
        Token("cooldown", cooldown, note=say("ready in the next odd round")): 2 * _HEROES,
        Token("cooldown", cooldown, note=say("ready in the next even round")): 2 * _HEROES,
        Token("mark", say("Marked"), note=say("this round")): _HEROES,
        Token("mark", say("Attacked"), note=say("this round")): _HEROES,
        # Written on in pencil, because a card may count as high as a hero's life.
        Token("plain", say("Counters"), "___"): _HEROES,
        Token("harm", say("Red counters"), "___"): _HEROES,
        Token("boon", say("Green counters"), "___"): 4,
        Token("turn", say("Round"), note=say("on the life sheet")): 1,
        Token("turn", say("Starter"), note=say("swaps each round")): 1,
    }
    return [token for token, count in counts.items() for _ in range(count)]
