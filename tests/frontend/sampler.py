"""Two small packs: one uses every built-in effect, and the other has classes of its own."""

import random
from functools import cache
from types import SimpleNamespace

from attrs import frozen

import dotarules as dr
from dotarules import effects as fx

T, PURE = dr.Target, dr.DamageKind.PURE
KNIGHT, ROGUE, SAGE = (dr.Slot(0, attribute) for attribute in dr.Attribute)
FOE_KNIGHT, FOE_ROGUE, FOE_SAGE = (dr.Slot(1, attribute) for attribute in dr.Attribute)
TEAM = ["sampler:knight", "sampler:rogue", "sampler:sage"]


def card(kind, local_id, **fields):
    return kind(id=local_id, name=local_id.title(), **fields)


def spell(local_id, cost, target, *effects, **fields):
    return card(dr.Ability, local_id, cost=cost, target=target, effects=effects, **fields)


def passive(local_id, *statuses):
    return card(dr.Ability, local_id, passives=statuses)


def hero(local_id, attribute, *abilities, **fields):
    stats = dr.Stats(life=40, attack=6, defense=2, magic_attack=1, magic_defense=1, mana=4)
    fields.update(stats=stats, abilities=abilities[:3], ultimate=abilities[3])
    return card(dr.Hero, local_id, attribute=attribute, **fields)


def pack(heroes=(), items=(), runes=(), effects=()):
    return SimpleNamespace(
        dotarules_heroes=dr.hookimpl(lambda: list(heroes)),
        dotarules_items=dr.hookimpl(lambda: list(items)),
        dotarules_runes=dr.hookimpl(lambda: list(runes)),
        dotarules_effects=dr.hookimpl(lambda: list(effects)),
    )


POISON = fx.Apply(fx.EachRound([fx.Damage(1, PURE)]), rounds=2)
FINISH = fx.IfLife(10, [fx.Damage(9, PURE)], [fx.Damage(fx.Percent(50, fx.Stat.MISSING_LIFE))])
HARM = fx.If(fx.Bears(fx.Stun()), [fx.Damage(5)], [fx.Damage(1)])
HEROES = [
    hero(
        "knight",
        dr.Attribute.STRENGTH,
        spell("bash", 4, T.ENEMY, fx.Damage(3), fx.Apply(fx.Stun()), chance=3),
        spell("guard", 1, T.SELF, fx.Apply(fx.Shield(9), 2), fx.Apply(fx.Modify(dr.Bonus(life=3)))),
        spell("roar", 2, T.ALL_ENEMIES, fx.Apply(fx.Taunt())),
        passive("rebirth", fx.CheatDeath(10), fx.Aura(fx.Modify(dr.Bonus(defense=1)))),
    ),
    hero(
        "rogue",
        dr.Attribute.AGILITY,
        passive("blur", fx.Evasion(2)),
        passive("fangs", fx.Critical(2, 4), fx.OnHit([POISON])),
        spell("vanish", 2, T.SELF, fx.Apply(fx.Invisible()), fx.Apply(fx.MagicImmunity())),
        spell("reap", 5, T.ENEMY, FINISH, passives=[fx.OnKill([fx.Heal(4)])]),
    ),
    hero(
        "sage",
        dr.Attribute.INTELLIGENCE,
        spell("bolt", 6, T.ENEMY, fx.Damage(4), fx.BurnMana(6), names={"es": "Rayo"}),
        spell("hex", 3, T.ENEMY, *map(fx.Apply, [fx.Silence(), fx.Mute(), fx.Disarm()])),
        spell("touch", 1, T.ANY, fx.IfAlly([fx.Heal(3), fx.Dispel()], [HARM])),
        spell(
            "storm",
            4,
            T.ALL_ENEMIES,
            fx.Chance(3, [fx.Damage(2)]),
            passives=[fx.OnCast([fx.GainMana(1)])],
        ),
        names={"es": "Sabia"},
    ),
]
SMITE = fx.To(fx.Who.WEAKEST_ENEMY, [fx.Damage(2, PURE)])
ITEMS = [
    card(dr.Item, "ring", tier=1, passives=[fx.EachRound([fx.Heal(2)])]),
    card(dr.Item, "thorns", tier=1, passives=[fx.OnAttacked([fx.BurnMana(1)]), fx.Reflect(25)]),
    card(
        dr.Item, "wand", tier=1, active=dr.Active(target=T.ENEMY, effects=[fx.Damage(3)], chance=4)
    ),
    card(dr.Item, "axe", tier=2, passives=[fx.Cleave(25), fx.Lifesteal(25)]),
    card(
        dr.Item, "belt", tier=2, bonus=dr.Bonus(life=4), passives=[fx.OnDamaged([fx.GainMana(1)])]
    ),
    card(dr.Item, "orb", tier=3, active=dr.Active(target=T.SELF, effects=[fx.Refresh()])),
    card(dr.Item, "crown", tier=3, active=dr.Active(target=T.SELF, effects=[SMITE])),
]
RUNES = [
    card(dr.Rune, "lesson", target=T.ALLY, effects=[fx.Teach("sampler:sage/bolt")]),
    card(dr.Rune, "amnesia", target=T.ALL_ENEMIES, effects=[fx.Forget("sampler:sage/bolt")]),
    card(dr.Rune, "water", target=T.ALLY, effects=[fx.Heal(3), fx.GainMana(2)], copies=3),
]


# Committed saves hold the next two classes' tags and fields, and depend on what they do.
@frozen
class Charge(fx.Effect):
    tag = "custom:charge"
    by: int
    label: str = "charges"

    def resolve(self, ctx, hero):
        ctx.remember(hero, self.label, ctx.recall(hero, self.label, 0) + self.by)
        ctx.remember(hero, "charged_by", ctx.card)

    def describe(self, text):
        english, spanish = "{hero} gains {n} {label}", "{hero} gana {n} {label}"
        return text.say(english, {"es": spanish}, n=self.by, label=self.label)


@frozen
class Echo(fx.Trigger):
    """Sets itself off without end."""

    tag = "custom:echo"
    event = dr.ValueChanged

    def matches(self, event, bearer):
        return event.hero == bearer and event.name == "echoes"

    def react(self, ctx, event, bearer):
        ctx.run([Charge(1, "echoes")], bearer)

    def describe(self, text):
        return text.say("{hero} echoes", {"es": "{hero} resuena"})


CUSTOM = pack(
    runes=[
        card(dr.Rune, "spark", target=T.ALL_ALLIES, effects=[Charge(2)]),
        card(dr.Rune, "cave", target=T.ALLY, effects=[fx.Apply(Echo()), Charge(1, "echoes")]),
    ],
    effects=[Charge, Echo],
)


def catalog_with(**plugins):
    return dr.load_catalog([], plugins={"sampler": pack(HEROES, ITEMS, RUNES), **plugins})


CATALOG = catalog_with()
CUSTOM_CATALOG = catalog_with(custom=CUSTOM)


def play(game, until=lambda game: False, seed=0):
    """Play at random, by the one method of ``random`` that is the same on every Python."""
    chooser = random.Random(seed)
    while game.outcome is None and not until(game):
        options = game.legal_actions(game.to_act[0])
        game.apply(options[int(chooser.random() * len(options))])
    return game


def started(catalog=CATALOG, seed=1, **options):
    return dr.Game(catalog, (TEAM, TEAM), seed=seed, first_player=0, **options)


def midgame(catalog=CATALOG):
    return play(started(catalog), lambda game: (game.round, game.phase) == (3, "attacks"))


def table(phase=dr.Phase.LEARN, changes=None, catalog=CATALOG, **options):
    """Start in round 5. But for ``changes``, each hero is unhurt, with 9 mana and no item."""
    heroes = []
    for slot in (KNIGHT, ROGUE, SAGE, FOE_KNIGHT, FOE_ROGUE, FOE_SAGE):
        card = catalog.heroes[TEAM[len(heroes) % 3]]
        learned = [ability.id for ability in (*card.abilities, card.ultimate)]
        usual = {"card": card.id, "life": 40, "mana": 9, "learned": learned}
        heroes.append(dr.HeroPosition(**usual | (changes or {}).get(slot, {})))
    options = {"round": 5, "starter": 0, "seed": 1, "phase": phase} | options
    return dr.Game.from_position(catalog, [heroes[:3], heroes[3:]], **options)


def seen(game):
    """All that the two players and a spectator can see."""
    return [(game.view(player), game.events(player)) for player in (0, 1, None)]


def public(base):
    return {
        kind
        for module in (dr, fx)
        for kind in (getattr(module, name) for name in module.__all__)
        if isinstance(kind, type) and issubclass(kind, base)
    } - {dr.Action, dr.Event, fx.Effect, fx.Status, fx.Trigger}


@cache
def specimens():
    """Give a finished game, and every different action and event of a few like it."""
    games = [play(dr.Game(CUSTOM_CATALOG, seed=seed), seed=seed) for seed in range(4)]
    things = [dr.Resign(0), dr.LifeCapped(KNIGHT, 40)]
    refereed = started(CUSTOM_CATALOG)
    play(refereed, lambda game: game.to_act == (1,)).retract(0)
    held = dr.ActiveStatus(fx.Stun(), "sampler:wand", 1, FOE_SAGE)
    refereed.adjust(KNIGHT, life=9, mana=0, cooldowns={}, items=["sampler:ring"], statuses=[held])
    refereed.end(None)
    things += refereed.events(0)
    for game in games:
        things += [*game.events(0), *(move.action for move in game.history)]
    return games[0], list(dict.fromkeys(things))
