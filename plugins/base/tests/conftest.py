"""``bout(card)`` puts one card in play among five or six sparring partners.

A partner has 100 life, 8 attack, 2 defense and 1 magic defense, so each kind of damage gives its
own number. Player 0's heroes start at 30 life, so that healing shows. Everyone has 20 mana.
"""

import pytest

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

SPELLS = {
    "zap": (dr.Target.ENEMY, fx.Damage(10)),
    "curse": (dr.Target.ENEMY, fx.Apply(fx.Modify(dr.Bonus(attack=-3)), rounds=None)),
    "rally": (dr.Target.SELF, fx.Apply(fx.Modify(dr.Bonus(attack=3)), rounds=None)),
    "smite": (dr.Target.ENEMY, fx.Damage(100, dr.DamageKind.PURE)),
}


class Partners:
    @dr.hookimpl
    def dotarules_heroes(self):
        *basics, ultimate = (
            dr.Ability(id=name, name=name, target=target, effects=[effect])
            for name, (target, effect) in SPELLS.items()
        )
        stats = dr.Stats(life=100, attack=8, defense=2, magic_defense=1, mana=6)
        return [
            dr.Hero(
                id=f"{x}",
                name=f"{x}",
                attribute=x,
                stats=stats,
                abilities=basics,
                ultimate=ultimate,
            )
            for x in dr.Attribute
        ]


def partner(attribute, **options):
    hero = f"partner:{attribute}"
    return Placed(hero, learned=[f"{hero}/{name}" for name in SPELLS], **options)


class Bout(Scenario):
    """Round 4, before the runes. ``me`` has the card, and ``foe`` is the first enemy."""

    def __init__(self, catalog, card, *, holder="strength", foe_life=100, enemy_items=()):
        self.card = card = f"base:{card}"
        self.kind = type(catalog.cards[card])
        allies = {attribute: partner(attribute, life=30) for attribute in dr.Attribute}
        if self.kind is dr.Ability:
            hero = catalog.heroes[card.partition("/")[0]]
            holder = hero.attribute
            allies[holder] = Placed(hero.id, life=30, learned=[card, "partner:strength/zap"])
        elif self.kind is dr.Item:
            allies[holder] = partner(holder, life=30, items=[card])
        lives = zip(dr.Attribute, (foe_life, 100, 100), strict=True)
        enemies = [partner(attribute, life=life, items=enemy_items) for attribute, life in lives]
        deck = [card] if self.kind is dr.Rune else []
        super().__init__(catalog, allies.values(), enemies, decks=(deck, []))
        self.me, self.foe = dr.Slot(0, dr.Attribute(holder)), self.enemies[0]

    def use(self, target=None, rolls=()):
        """Cast, activate or play the card."""
        if self.kind is dr.Rune:
            self.play(dr.PlayRune(0, self.card, target), rolls)
        else:
            action = dr.Cast if self.kind is dr.Ability else dr.UseItem
            self.play(action(self.me, self.card, target), rolls)

    def cast(self, spell, by, target=None):
        """Cast one of the partners' spells."""
        known = next(card for card in self[by].learned if card.endswith(f"/{spell}"))
        self.play(dr.Cast(by, known, target), [])

    def attack(self, *rolls):
        """``me`` attacks ``foe``. The first roll is the attack die."""
        self.play(dr.Attack(self.me, self.foe), rolls)

    def suffer(self, *rolls):
        """``foe`` attacks ``me``."""
        self.play(dr.Attack(self.foe, self.me), rolls)

    def wait(self, rounds):
        """Go on to just before the runes of a later round."""
        self.skip_to(dr.Phase.RUNE, round=self.game.round + rounds)

    def foe_can(self, action):
        """Tell whether ``foe`` may take this kind of action at its next chance."""
        return any(legal.hero == self.foe for legal in self._enemy_options(action))

    def foe_victims(self):
        return {each.target for each in self._enemy_options(dr.Attack) if each.hero == self.foe}

    def ours(self, stat):
        return [getattr(self[slot], stat) for slot in self.allies]

    def theirs(self, stat):
        return [getattr(self[slot], stat) for slot in self.enemies]

    def _enemy_options(self, action):
        phases = {dr.UseItem: "items", dr.Cast: "abilities", dr.Attack: "attacks"}
        self.skip_to(dr.Phase(phases[action]), player=1)
        return [legal for legal in self.game.legal_actions(1) if isinstance(legal, action)]


@pytest.fixture(scope="session")
def bout():
    catalog = dr.load_catalog(["base"], plugins={"partner": Partners()})
    return lambda card, **options: Bout(catalog, card, **options)
