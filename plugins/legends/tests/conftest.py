"""``duel(card)`` puts one card in play, in round 4, among the plain heroes of ``partners.toml``.

A partner has 100 life, 8 attack, 2 defense and 1 magic defense, and can cast Zap (11 magic damage),
Bash (6 and a stun), Mend (10 life), Smite (200 pure), Hush (a silence) and Purge (a dispel).
Player 0's heroes start at 30 life. Everyone has 20 mana.

A test takes a card's numbers from its file, with ``n`` and ``stats``, and works the result out by
the rules. So it still holds after the numbers are tuned.
"""

import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest

import dotarules as dr
from dotarules.testing import Placed, Scenario

PARTNERS = dict(zip(dr.Attribute, ("brute", "rogue", "sage"), strict=True))
SPELLS = ("zap", "bash", "mend", "smite", "hush", "purge")


def partner(attribute, *abilities, **options):
    learned = [f"partner:brute/{name}" for name in (*SPELLS, *abilities)]
    return Placed(f"partner:{PARTNERS[attribute]}", learned=learned, **options)


@cache
def typed(card):
    """Give the table of an ability, an item or a rune, as its file has it."""
    owner, _, ability = card.partition("/")
    names = [f"heroes/{owner}"] if ability else ["items", "runes"]
    folder = files("dotarules_legends") / "cards"
    texts = [(folder / f"{name}.toml").read_text("utf-8") for name in names]
    sections = tomllib.loads("".join(texts))
    if not ability:
        return next(x for x in sections["items"] + sections["runes"] if x["id"] == owner)
    (hero,) = sections["heroes"]
    abilities = [*hero["abilities"], hero["ultimate"], *hero.get("spare", [])]
    return next(x for x in abilities if x["id"] == ability)


def numbers(data, wanted, key=None):
    if type(data) is int:
        return [data] * (key == wanted)
    if type(data) is list:
        return [n for member in data for n in numbers(member, wanted, key)]
    pairs = data.items() if type(data) is dict else ()
    return [n for name, value in pairs for n in numbers(value, wanted, name)]


class Duel(Scenario):
    """``me`` has the card, ``friend`` is an ally of its, and ``foe`` is the first enemy."""

    def __init__(self, catalog, card, *others, life=30, mana=20, foes=(), foe=None, **options):
        self.card, *others = (f"legends:{each}" for each in (card, *others))
        cards = [self.card, *others]
        mine = {"life": life, "mana": mana, "items": [x for x in cards if x in catalog.items]}
        if self.card in catalog.abilities:
            hero = catalog.heroes[self.card.partition("/")[0]]
            learned = [x for x in cards if x in catalog.abilities]
            me = Placed(hero.id, learned=[*learned, "partner:brute/zap"], **mine)
            attribute, self.stats = hero.attribute, hero.stats
        else:
            attribute = dr.Attribute.STRENGTH
            me = partner(attribute, **mine)
        allies = [me if x is attribute else partner(x, life=30) for x in dr.Attribute]
        first, *rest = dr.Attribute
        enemies = [partner(first, *foes, **foe or {}), *(partner(x, *foes) for x in rest)]
        super().__init__(catalog, allies, enemies, **options)
        self.me, self.foe = dr.Slot(0, attribute), self.enemies[0]
        self.friend = next(slot for slot in self.allies if slot != self.me)

    def n(self, key, index=0, card=None):
        """Read a number of the card, by the key before it: ``n("damage", 1)`` is the second."""
        return numbers(typed(card or self.card.removeprefix("legends:")), key)[index]

    def pure(self, amount):
        """Work out what a partner loses to this much pure damage from a cast of ``me``'s."""
        return amount + self.stats.magic_attack

    def magic(self, amount):
        return self.pure(amount) - 1

    def hit(self, bonus=1):
        """Work out what a partner loses to an attack of ``me``'s, with a bonus to it."""
        return max(self.stats.attack + bonus - 2, 0)

    def physical(self, amount):
        return max(amount - 2, 0)

    def uncast(self, amount):
        """Work out what a partner loses to magic damage that adds no magic attack."""
        return max(amount - 1, 0)

    def blow(self, bonus=1):
        """Work out what ``me`` loses to a partner's attack, with a bonus to it."""
        return max(8 + bonus - self.stats.defense, 0)

    def use(self, target=None, *rolls, card=None, mode=None):
        """Cast or activate the card, or another of ``me``'s."""
        card = f"legends:{card}" if card else self.card
        action = dr.UseItem if card in self.game.catalog.items else dr.Cast
        return self.play(action(self.me, card, target, mode), rolls)

    def cast(self, by, spell, target, *rolls):
        return self.play(dr.Cast(by, f"partner:brute/{spell}", target), rolls)

    def attack(self, *rolls, by=None, victim=None):
        return self.play(dr.Attack(by or self.me, victim or self.foe), rolls)

    def suffer(self, *rolls):
        return self.attack(*rolls, by=self.foe, victim=self.me)

    def wait(self, rounds=1):
        """Go on to the first decision after the mana of a later round."""
        self.skip_to(dr.Phase.RUNE, round=self.game.round + rounds)

    def lives(self, player=1):
        return [self[slot].life for slot in (self.enemies if player else self.allies)]

    def lost(self):
        """Give how far each enemy is below 100 life."""
        return [100 - life for life in self.lives()]

    def to_attacks(self, rounds=0):
        """Go on to the Attacks step, of this round or a later one."""
        self.skip_to(dr.Phase.ATTACKS, round=self.game.round + rounds)

    def faces(self):
        """List the dice rolled so far, for those that fell while a test was skipping ahead."""
        return [x.face for x in self.game.events(None) if isinstance(x, dr.DieRolled)]

    def forbidden(self, slot):
        return {block.value for block in self[slot].blocks}

    def has(self, slot):
        """Give the keywords applied to a hero, each with its number or ``None``."""
        statuses = [held.status for held in self[slot].statuses]
        return {
            status.keyword.removeprefix("legends:"): status.x
            for status in statuses
            if isinstance(status, dr.effects.KeywordStatus)
        }

    def stunned(self):
        return [dr.effects.Block.ITEMS in self[slot].blocks for slot in self.enemies]


@pytest.fixture(scope="session")
def duel():
    partners = dr.read_pack(Path(__file__).with_name("partners.toml"))
    catalog = dr.load_catalog(["legends"], plugins={"partner": partners})
    return lambda *cards, **options: Duel(catalog, *cards, **options)
