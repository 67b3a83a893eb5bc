"""Small cards, and games laid out with them, for the tests in this directory.

Player 0's heroes are A, B and C and player 1's are X, Y and Z: Strength, Agility, Intelligence.
Unless a test says otherwise, a hero has 100 life, 5 attack, 20 mana and 0 for every other stat.
"""

from functools import cache
from types import SimpleNamespace

import attrs

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

EVERYONE = tuple(dr.Slot(player, attribute) for player in (0, 1) for attribute in dr.Attribute)
A, B, C, X, Y, Z = EVERYONE
IDS = {slot: f"t:{letter}" for slot, letter in zip(EVERYONE, "abcxyz", strict=True)}
TEAMS = (("t:a", "t:b", "t:c"), ("t:x", "t:y", "t:z"))

PHYSICAL, MAGIC, PURE = dr.DamageKind
ENEMY, ALLY, ANY, SELF, ALL_ENEMIES, ALL_ALLIES, OTHER_ALLY = dr.Target
NOTHING = fx.Heal(0)


def pure(amount):
    return fx.Damage(amount, PURE)


def modify(**bonus):
    return fx.Modify(dr.Bonus(**bonus))


def each_round(*effects):
    return fx.EachRound(effects)


class Unwritten:
    """For classes whose rules text no test reads."""

    __slots__ = ()

    def describe(self, text):
        return "something happens"


@cache
def _trigger_class(kind):
    @attrs.frozen
    class On(Unwritten, fx.Trigger):
        tag = f"t:on_{kind.__name__.lower()}"
        event = kind
        effects: tuple[fx.Effect, ...]

        def matches(self, event, bearer):
            return getattr(event, "hero", bearer) == bearer

        def react(self, ctx, event, bearer):
            ctx.run(self.effects, bearer)

    return On


def on(kind, *effects):
    """Make a trigger that runs effects on its bearer, after any such event not about another."""
    return _trigger_class(kind)(effects)


def spell(*effects, id="spell", target=ENEMY, **fields):
    return dr.Ability(id=id, name=id, target=target, effects=effects or [NOTHING], **fields)


def passive(*statuses, id="passive"):
    return dr.Ability(id=id, name=id, passives=statuses)


def item(id, *passives, tier=1, **bonus):
    return dr.Item(id=id, name=id, tier=tier, passives=passives, bonus=dr.Bonus(**bonus))


def wand(*effects, id="wand", target=ENEMY, chance=6, tier=1):
    active = dr.Active(target=target, effects=effects or [NOTHING], chance=chance)
    return dr.Item(id=id, name=id, tier=tier, active=active)


def rune(*effects, id="rune", target=ANY, **fields):
    return dr.Rune(id=id, name=id, target=target, effects=effects or [NOTHING], **fields)


def hero(*cards, life=None, max_life=100, attack=5, mana=20, **stats):
    """Sketch a hero from its abilities and items. Loose statuses make one more ability."""
    abilities = [card for card in cards if isinstance(card, dr.Ability)]
    if statuses := [card for card in cards if isinstance(card, fx.Status)]:
        abilities.append(passive(*statuses))
    return SimpleNamespace(
        abilities=abilities,
        items=[card for card in cards if isinstance(card, dr.Item)],
        life=life,
        stats=dr.Stats(life=max_life, attack=attack, mana=mana, **stats),
    )


FALLEN = hero(life=0)
_PLAIN = hero()
_FILLERS = [passive(modify(), id=id) for id in ("first", "second", "third", "ultimate")]


def card(slot, sketch=_PLAIN):
    """Make a sketch's card. Abilities that do nothing fill the places that it leaves."""
    *basics, ultimate = sketch.abilities + _FILLERS[len(sketch.abilities) :]
    return dr.Hero(
        id=IDS[slot][2:],
        name=IDS[slot][2:].upper(),
        attribute=slot.attribute,
        stats=sketch.stats,
        abilities=basics,
        ultimate=ultimate,
    )


def _custom_classes(value):
    if isinstance(value, Unwritten):
        yield type(value)
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    if isinstance(value, tuple | list):
        for member in value:
            yield from _custom_classes(member)


def catalog(heroes=None, cards=()):
    heroes = heroes or {}
    held = [each for sketch in heroes.values() for each in sketch.items]
    cards = list(dict.fromkeys([*held, *cards]))
    cards += [card(slot, heroes.get(slot, _PLAIN)) for slot in EVERYONE]

    def hook(kind):
        return dr.hookimpl(lambda: [each for each in cards if isinstance(each, kind)])

    pack = SimpleNamespace(
        dotarules_heroes=hook(dr.Hero),
        dotarules_items=hook(dr.Item),
        dotarules_runes=hook(dr.Rune),
        dotarules_keywords=hook(dr.Keyword),
        dotarules_effects=dr.hookimpl(lambda: list(dict.fromkeys(_custom_classes(cards)))),
    )
    return dr.load_catalog(packs=[], plugins={"t": pack})


def _house_rules(options):
    """Take the house rules out of a mixed set of keyword arguments."""
    names = options.keys() & attrs.fields_dict(dr.HouseRules).keys()
    return dr.HouseRules(**{name: options.pop(name) for name in names})


def scene(heroes=None, *, hands=((), ()), cards=(), **options):
    """Start a scenario, by default at step 5 of round 4, with player 0 as the starter."""
    heroes = {slot: (heroes or {}).get(slot, _PLAIN) for slot in EVERYONE}
    placed = [
        Placed(
            IDS[slot],
            life=sketch.life,
            mana=sketch.stats.mana,
            learned=[ability(slot, each.id) for each in sketch.abilities],
            items=[f"t:{each.id}" for each in sketch.items],
        )
        for slot, sketch in heroes.items()
    ]
    house_rules = _house_rules(options)
    return Scenario(
        catalog(heroes, [*cards, *hands[0], *hands[1]]),
        placed[:3],
        placed[3:],
        decks=tuple([f"t:{each.id}" for each in hand] for hand in hands),
        house_rules=house_rules,
        **options,
    )


def new_game(heroes=None, *, cards=(), **options):
    """Start a real game, by default with the teams given and player 0 as the first starter."""
    house_rules = _house_rules(options)
    options = {"teams": TEAMS, "seed": 0, "first_player": 0, **options}
    return dr.Game(catalog(heroes, cards), house_rules=house_rules, **options)


def idle(game):
    """Make the next move: a pass if that is legal, or else the first legal action."""
    player = game.to_act[0]
    legal = game.legal_actions(player)
    return game.apply(dr.Pass(player) if dr.Pass(player) in legal else legal[0])


def advance(game, phase, round=None):
    """Play idle moves up to a phase, which must be one that asks somebody to act."""
    while game.phase is not phase or round not in (None, game.round):
        assert game.round <= (round or 10), f"nobody was asked in {phase}"
        idle(game)
    return game


def ability(slot, id="spell"):
    return f"{IDS[slot]}/{id}"


def learn(slot, id):
    return dr.Learn(slot, ability(slot, id))


def equip(slot, id, replacing=None):
    return dr.Equip(slot, f"t:{id}", replacing and f"t:{replacing}")


def play(player, target=None, id="rune"):
    return dr.PlayRune(player, f"t:{id}", target)


def use(slot, target=None, id="wand"):
    return dr.UseItem(slot, f"t:{id}", target)


def cast(slot, target=None, id="spell"):
    return dr.Cast(slot, ability(slot, id), target)


def look(game, slot):
    return game.view(None).hero(slot)


def lives(scenario, *slots):
    return [scenario[slot].life for slot in slots]


def statuses(scenario, slot):
    return [held.status for held in scenario[slot].statuses]


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def code(game, action):
    """Give an action's refusal code or None, and make sure that the legal actions agree."""
    refusal = game.check(action)
    assert (refusal is None) == (action in game.legal_actions(action.player))
    return refusal and refusal.code


def choices(game, slot):
    """Give the heroes that a hero's legal actions can choose."""
    legal = game.legal_actions(slot.player)
    return {action.target for action in legal if getattr(action, "hero", None) == slot}
