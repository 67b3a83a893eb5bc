"""The bots, in positions whose best action follows from the rules."""

from collections import Counter
from types import SimpleNamespace

import attrs
import pytest
from dotarules_bots import BOTS, ExpertBot, SearchBot
from dotarules_bots._asking import decide
from dotarules_bots._estimates import estimates_for
from golden.recording import plugin_of
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario, strategies

PURE = dr.DamageKind.PURE
ME, FRIEND, _ = Scenario.allies
FOE, OTHER_FOE, THIRD_FOE = Scenario.enemies
A, B = "t:me/a", "t:me/b"
IDLE = {"passives": [fx.Modify(dr.Bonus())]}


@attrs.frozen
class Strange(fx.Effect):
    """A pack's own effect, of which the bots know nothing."""

    tag = "t:strange"
    effect: fx.Effect

    def resolve(self, ctx, hero):
        ctx.run([self.effect], hero)

    def describe(self, text):
        return text.effects([self.effect])


@attrs.frozen
class Tangled(fx.Status):
    tag = "t:tangled"

    def blocks(self):
        return (fx.Block.ATTACKS,)

    def describe(self, text):
        return text.say("{hero} is tangled")


class Wordless:
    """The bots read no text."""

    __slots__ = ()

    def describe(self, text):
        return text.say("{hero} changes")


@attrs.frozen
class Rooted(Wordless, fx.Status):
    """A pack's own short form, which has nothing but its expansion."""

    tag = "t:rooted"

    def expanded(self):
        return fx.Cannot([fx.Block.ATTACKS])


@attrs.frozen
class Skin(Wordless, fx.Status):
    tag = "t:skin"
    percent: int

    def take(self, ctx, hit):
        return hit.amount * self.percent // 100


@attrs.frozen
class Temper(Wordless, fx.Status):
    tag = "t:temper"
    extra: int

    def deal(self, ctx, hit):
        return max(hit.amount + self.extra, 0)


@attrs.frozen
class Slippery(Wordless, fx.Status):
    tag = "t:slippery"
    chance: int

    def evade(self, ctx, hit):
        return ctx.roll() <= self.chance


@attrs.frozen
class Amulet(Wordless, fx.Status):
    tag = "t:amulet"

    def rescue(self, ctx):
        ctx.end_status()
        return 10


@attrs.frozen
class Fuse(Wordless, fx.Trigger[dr.RoundStarted]):
    """Does nothing until its second new round."""

    tag = "t:fuse"
    event = dr.RoundStarted
    effect: fx.Effect

    def react(self, ctx, event, bearer):
        ctx.tally += 1
        if ctx.tally == 2:
            ctx.run([self.effect], bearer)


@attrs.frozen
class Scar(Wordless, fx.Trigger[dr.Attacked]):
    """Adds nothing until its bearer has been attacked."""

    tag = "t:scar"
    event = dr.Attacked
    bearer_is = "hero"
    attack: int

    def react(self, ctx, event, bearer):
        ctx.tally += 1

    def adds(self, memory):
        return dr.Bonus(attack=self.attack * memory.tally)


@attrs.frozen
class Brew(Wordless, fx.Effect):
    """Applies a status that no card holds."""

    tag = "t:brew"
    percent: int

    def resolve(self, ctx, hero):
        ctx.run([fx.Apply(Skin(self.percent))], hero)


@attrs.frozen
class Homesick(Wordless, fx.Status):
    """Fails on any card but its own."""

    tag = "t:homesick"

    def deal(self, ctx, hit):
        return hit.amount + {A: 1}[ctx.card]


CLASSES = [Strange, Tangled, Rooted, Skin, Temper, Slippery, Amulet, Fuse, Scar, Brew, Homesick]
KEYWORDS = [
    dr.Keyword(id="rot", name="Rot", statuses=[fx.EachRound([fx.Damage(fx.X(), PURE)])]),
    dr.Keyword(id="bound", name="Bound", statuses=[fx.Disarm()]),
    dr.Keyword(id="sparks", name="Sparks"),
]


def spell(*effects, target=dr.Target.ENEMY, **fields):
    return {"effects": effects, "target": target, **fields}


def hero(id, attribute, a=IDLE, b=IDLE, **stats):
    kit = [
        dr.Ability(id=name, name=name, **fields)
        for name, fields in zip("abcd", (a, b, IDLE, IDLE), strict=True)
    ]
    stats = dr.Stats(**{"life": 100, "attack": 5, **stats})
    return dr.Hero(
        id=id, name=id, attribute=attribute, stats=stats, abilities=kit[:3], ultimate=kit[3]
    )


def catalog(a=IDLE, b=IDLE, *, items=(), runes=(), foe=None):
    heroes = [
        hero("me", dr.Attribute.STRENGTH, a, b),
        hero("foe", dr.Attribute.AGILITY, **foe or {}),
    ]
    pack = SimpleNamespace(
        dotarules_heroes=dr.hookimpl(lambda: heroes),
        dotarules_items=dr.hookimpl(lambda: list(items)),
        dotarules_runes=dr.hookimpl(lambda: list(runes)),
        dotarules_keywords=dr.hookimpl(lambda: KEYWORDS),
        dotarules_effects=dr.hookimpl(lambda: CLASSES),
    )
    return dr.load_catalog([], plugins={"t": pack})


def choice(cards, allies=(), enemies=("t:foe",), *, bot="greedy", **setup):
    allies = [Placed("t:me", learned=[A, B], mana=5), *allies]
    game = Scenario(cards, allies, enemies, **{"phase": dr.Phase.ABILITIES, **setup}).game
    return BOTS[bot](game.catalog, 0).choose(game.view(0))


def test_greedy_finishes_a_hero_off():
    cards = catalog(spell(fx.Damage(6)))
    assert choice(cards, enemies=[Placed("t:foe", life=6)]) == dr.Cast(ME, A, OTHER_FOE)


def test_greedy_takes_pure_damage_against_a_high_magic_defense():
    cards = catalog(spell(fx.Damage(9)), spell(fx.Damage(7, PURE)), foe={"magic_defense": 8})
    assert choice(cards, enemies=[Placed("t:foe", life=7)]) == dr.Cast(ME, B, OTHER_FOE)


def test_greedy_weighs_a_card_by_its_chance():
    cards = catalog(spell(fx.Damage(12), chance=1), spell(fx.Damage(6)))
    assert choice(cards).ability == B


def test_greedy_counts_every_hero_that_a_card_reaches():
    cards = catalog(spell(fx.Damage(6)), spell(fx.Damage(4), target=dr.Target.ALL_ENEMIES))
    assert choice(cards) == dr.Cast(ME, B)


def test_greedy_heals_the_wounded_and_otherwise_keeps_its_mana():
    cards = catalog(spell(fx.Heal(8), target=dr.Target.ANY, cost=3))
    enemies = [Placed("t:foe", life=5)]
    assert choice(cards, [Placed("dummy:agility", life=20)], enemies) == dr.Cast(ME, A, FRIEND)
    assert choice(cards, [], enemies) == dr.Pass(0)


@pytest.mark.parametrize("status", [fx.Stun(), fx.Disarm(), Tangled(), Rooted()])
def test_greedy_disables_the_hardest_hitter(status):
    cards = catalog(spell(fx.Apply(status), target=dr.Target.ANY), foe={"attack": 20})
    assert choice(cards) == dr.Cast(ME, A, OTHER_FOE)


@pytest.mark.parametrize("status", [Rooted(), fx.Stun(), fx.Lifesteal(50), fx.OnHit([fx.Heal(1)])])
def test_a_short_form_is_judged_as_its_expansion_is(status):
    profile = estimates_for(catalog(), dr.HouseRules()).profile
    assert profile(status, True, None) == profile(status.expanded(), True, None)
    assert not profile(status, True, None).obscure


def test_greedy_does_not_disarm_a_hero_twice_under_two_names():
    disarm = spell(fx.Apply(fx.Disarm(), rounds=2))
    root = dr.Rune(
        id="root", name="Root", **spell(fx.Apply(Rooted(), rounds=3), target=dr.Target.ALL_ENEMIES)
    )
    cards = catalog(disarm, runes=[root], foe={"attack": 20})
    scenario = Scenario(
        cards, [Placed("t:me", learned=[A], mana=5)], ["t:foe"], decks=(["t:root"], [])
    )
    scenario.play(dr.PlayRune(0, "t:root"))
    scenario.skip_to(dr.Phase.ABILITIES, player=0)
    game = scenario.game
    assert BOTS["greedy"](game.catalog, 0).choose(game.view(0)) == dr.Pass(0)


@pytest.mark.parametrize(
    ("status", "side"),
    [
        (fx.Aura(fx.Modify(dr.Bonus(attack=1))), 0),
        (fx.Aura(fx.Modify(dr.Bonus(attack=-1)), dr.Target.ALL_ENEMIES), 0),
        (fx.Cleave(50), 0),
        (fx.Critical(3, 4), 0),
        (fx.EachRound([fx.Heal(2)]), 0),
        (fx.Evasion(3), 0),
        (fx.Invisible(), 0),
        (fx.Lifesteal(50), 0),
        (fx.Modify(dr.Bonus(defense=2)), 0),
        (fx.OnAttacked([fx.Damage(2)]), 0),
        (fx.OnHit([fx.Damage(2)]), 0),
        (fx.OnKill([fx.Heal(5)]), 0),
        (fx.Reflect(50), 0),
        (fx.Shield(5), 0),
        (fx.EachRound([fx.Damage(2)]), 1),
        (fx.Modify(dr.Bonus(attack=-2)), 1),
        (fx.OnDamaged([fx.Damage(2)]), 1),
        (fx.Taunt(), 1),
        (fx.Cancel(fx.Cause.ABILITY), 0),
        (fx.ImmuneTo(fx.Kind.DISABLES), 0),
        (fx.Less(fx.Stat.COST, 1), 0),
        (fx.Less(fx.Stat.DAMAGE_TAKEN, 2), 0),
        (fx.More(fx.Stat.DAMAGE_DEALT), 0),
        (fx.Less(fx.Stat.HEALING), 1),
        (fx.More(fx.Stat.DAMAGE_TAKEN, 2), 1),
        (fx.SwitchOff(fx.Kind.PASSIVE_ABILITIES), 1),
        (fx.When(fx.Moment.ACTS, [fx.Lose(fx.Stat.LIFE, 2)]), 1),
        (fx.When(fx.Moment.RUNS_OUT, [fx.Damage(9)]), 1),
    ],
)
def test_greedy_gives_boons_to_allies_and_banes_to_enemies(status, side):
    cards = catalog(spell(fx.Apply(status), target=dr.Target.ANY))
    assert choice(cards).target.player == side


def test_greedy_counts_life_that_is_lost_without_damage():
    cards = catalog(spell(fx.Lose(fx.Stat.LIFE, 6), target=dr.Target.ANY))
    assert choice(cards, enemies=[Placed("t:foe", life=6)]) == dr.Cast(ME, A, OTHER_FOE)


def test_greedy_counts_what_a_status_leaves_behind():
    # The stun comes with an attack in this round, and costs the attacker its next one.
    gaze = spell(fx.Apply(fx.OnAttacked([fx.Apply(fx.Stun())])), target=dr.Target.SELF)
    assert choice(catalog(gaze, spell(fx.Damage(1)))).ability == A


def test_greedy_tries_a_whole_card_whose_status_does_nothing_alone():
    charge = fx.Gain(fx.Stat.COUNTERS, 20)
    bomb = fx.Apply(fx.When(fx.Moment.RUNS_OUT, [fx.Damage(fx.Stat.COUNTERS, PURE)]))
    cast = choice(catalog(spell(charge, bomb, target=dr.Target.ANY), spell(fx.Damage(10, PURE))))
    assert (cast.ability, cast.target.player) == (A, 1)


def test_greedy_counts_stacks():
    def poison(damage, stacks):
        return fx.Apply(fx.EachRound([fx.Damage(damage, PURE)]), stacks=stacks)

    # Three stacks of 2 beat one poison of 5, which beats 2 that is only renewed.
    assert choice(catalog(spell(*[poison(2, 3)] * 3), spell(poison(5, 1)))).ability == A
    assert choice(catalog(spell(*[poison(2, 1)] * 3), spell(poison(5, 1)))).ability == B


def test_greedy_knows_that_a_status_may_end_early():
    sleep = fx.Apply(fx.Stun(), 3, until=fx.It(fx.Moment.TAKES_DAMAGE))
    assert choice(catalog(spell(sleep), spell(fx.Apply(fx.Stun(), 2)))).ability == B


def test_greedy_keeps_a_rescue_for_a_hero_that_is_about_to_fall():
    cards = catalog(spell(fx.Apply(fx.CheatDeath(10)), target=dr.Target.ALLY))
    assert choice(cards) == dr.Pass(0)
    assert choice(cards, [Placed("dummy:agility", life=3)]) == dr.Cast(ME, A, FRIEND)


def test_greedy_dispels_the_ally_that_is_poisoned():
    poison = spell(fx.Apply(fx.EachRound([fx.Damage(5, PURE)]), rounds=3))
    cards = catalog(spell(fx.Dispel(), target=dr.Target.ALLY), foe={"a": poison})
    sides = [Placed("t:me", learned=[A])], [Placed("t:foe", learned=["t:foe/a"])]
    game = Scenario(cards, *sides, phase=dr.Phase.ABILITIES, starter=1).game
    game.apply(dr.Cast(OTHER_FOE, "t:foe/a", FRIEND))
    assert BOTS["greedy"](game.catalog, 0).choose(game.view(0)) == dr.Cast(ME, A, FRIEND)


@pytest.mark.parametrize("bot", ["greedy", "search", "expert"])
def test_a_bot_finds_out_what_an_unknown_effect_does(bot):
    allies, enemies = [Placed("dummy:agility", life=5)], [Placed("t:foe", life=30)]
    harm = catalog(spell(Strange(fx.Damage(30)), target=dr.Target.ANY))
    assert choice(harm, allies, enemies, bot=bot) == dr.Cast(ME, A, OTHER_FOE)
    cure = catalog(spell(Strange(fx.Heal(30)), target=dr.Target.ANY))
    assert choice(cure, allies, enemies, bot=bot) == dr.Cast(ME, A, FRIEND)


#: Of each class that the bots have never seen: a bane, a small boon and a great one.
UNSEEN = {
    "damage taken": (Skin(200), Skin(80), Skin(30)),
    "damage dealt": (Temper(-3), Temper(1), Temper(4)),
    "a die": (fx.Aura(Slippery(3), dr.Target.ALL_ENEMIES), Slippery(1), Slippery(4)),
    "a delay": (Fuse(fx.Damage(20)), Fuse(fx.Heal(5)), Fuse(fx.Heal(15))),
    "growing stats": (Scar(-2), Scar(1), Scar(4)),
    "an aura": tuple(fx.Aura(Skin(percent)) for percent in (200, 80, 30)),
}
each_unseen = pytest.mark.parametrize(("bane", "small", "great"), UNSEEN.values(), ids=UNSEEN)


@each_unseen
def test_greedy_finds_out_whom_an_unseen_status_helps_and_how_much(bane, small, great):
    def cast(status):
        return spell(fx.Apply(status, rounds=3), target=dr.Target.ANY)

    assert choice(catalog(cast(bane))).target.player == 1
    assert choice(catalog(cast(small))).target.player == 0
    assert choice(catalog(cast(small), cast(great))).ability == B
    assert choice(catalog(cast(great), cast(small))).ability == A


@each_unseen
@pytest.mark.parametrize("order", [1, -1])
def test_greedy_equips_and_learns_the_best_unseen_passive(bane, small, great, order):
    statuses = [bane, small, great][::order]
    items = [dr.Item(id=f"i{n}", name="I", tier=1, passives=[x]) for n, x in enumerate(statuses)]
    chosen = choice(catalog(items=items), phase=dr.Phase.EQUIP).item
    assert chosen == f"t:i{statuses.index(great)}"

    cards = catalog(*[{"passives": [status]} for status in (small, great)[::order]])
    game = Scenario(cards, ["t:me"], phase=dr.Phase.LEARN, round=1).game
    assert BOTS["greedy"](game.catalog, 0).choose(game.view(0)).ability == (B if order == 1 else A)


def test_greedy_judges_a_status_that_is_made_up_in_play():
    assert choice(catalog(spell(Brew(200), target=dr.Target.ANY))).target.player == 1
    assert choice(catalog(spell(Brew(50), target=dr.Target.ANY))).target.player == 0


def test_greedy_keeps_an_unseen_rescue_for_a_hero_that_is_about_to_fall():
    cards = catalog(spell(fx.Apply(Amulet()), target=dr.Target.ALLY))
    assert choice(cards) == dr.Pass(0)
    assert choice(cards, [Placed("dummy:agility", life=3)]) == dr.Cast(ME, A, FRIEND)


def test_greedy_sees_what_an_unseen_status_does_to_its_spell_and_its_attack():
    cards = catalog(spell(fx.Damage(6)), foe={"a": {"passives": [Skin(0)]}})
    enemies = [Placed("t:foe", life=1, learned=["t:foe/a"]), Placed("dummy:strength", life=50)]
    assert choice(cards, enemies=enemies).target == FOE
    assert choice(cards, enemies=enemies, phase=dr.Phase.ATTACKS).target == FOE


def test_greedy_judges_a_status_that_names_another_card():
    unteach = fx.EachRound([fx.Forget("t:foe/a"), fx.Heal(3)])
    assert choice(catalog(spell(fx.Apply(unteach), target=dr.Target.ANY))).target.player == 0


def test_greedy_trusts_a_status_that_fails_away_from_its_card():
    cards = catalog(spell(fx.Apply(Homesick()), target=dr.Target.SELF))
    assert choice(cards) == dr.Cast(ME, A)


def test_greedy_judges_a_card_with_too_many_dice_for_its_odds():
    # Twelve rolls for 3 damage each: 4,096 ways to fall, and 18 damage on average.
    volley = spell(*[fx.Chance(3, [fx.Damage(3, PURE)])] * 12, target=dr.Target.ANY)
    cast = choice(catalog(volley, spell(fx.Damage(12, PURE))))
    assert (cast.ability, cast.target.player) == (A, 1)
    assert choice(catalog(volley, spell(fx.Damage(30, PURE)))).ability == B


@pytest.mark.parametrize(("name", "pack"), [(x, plugin_of(x)) for x in ("base", "veteran")])
@pytest.mark.parametrize("seed", range(3))
def test_greedy_plays_from_its_view_alone_as_it_does_with_the_games_odds(name, pack, seed):
    cards = dr.load_catalog([], plugins={name: pack})
    game = dr.Game(cards, seed=seed)
    asked, shown = BOTS["greedy"](cards, seed), BOTS["greedy"](cards, seed)
    while game.outcome is None:
        player = game.to_act[0]
        action = decide(game, player, asked)
        assert shown.choose(game.view(player)) == action
        game.apply(action)


@pytest.mark.parametrize("bot", ["greedy", "search", "expert"])
def test_a_bot_takes_the_mode_that_suits_the_position(bot):
    modes = [
        dr.Mode(id="hurt", name="Hurt", **spell(fx.Damage(6, PURE))),
        dr.Mode(id="mend", name="Mend", **spell(fx.Heal(25), target=dr.Target.OTHER_ALLY)),
    ]
    cards = catalog({"modes": modes})
    assert choice(cards, bot=bot).mode == "hurt"
    wounded = [Placed("dummy:agility", life=20)]
    assert choice(cards, wounded, bot=bot) == dr.Cast(ME, A, FRIEND, "mend")


def test_greedy_learns_and_equips_cards_that_have_only_modes():
    modes = [dr.Mode(id=x, name=x, **spell(fx.Damage(n))) for x, n in (("weak", 1), ("strong", 20))]
    items = [
        dr.Item(id="knife", name="Knife", tier=1, bonus=dr.Bonus(attack=1)),
        dr.Item(id="wand", name="Wand", tier=1, active=dr.Active(modes=modes)),
    ]
    cards = catalog(spell(fx.Damage(5)), {"modes": modes}, items=items)
    assert choice(cards, phase=dr.Phase.EQUIP).item == "t:wand"
    game = Scenario(cards, ["t:me"], phase=dr.Phase.LEARN, round=1).game
    assert BOTS["greedy"](game.catalog, 0).choose(game.view(0)).ability == B


def test_greedy_sees_what_a_keyword_means_and_its_number():
    def rot(x):
        return spell(fx.Apply(fx.KeywordStatus("rot", x), 2), target=dr.Target.ANY)

    cast = choice(catalog(rot(2), rot(5)))
    assert (cast.ability, cast.target.player) == (B, 1)
    bind = spell(fx.Apply(fx.KeywordStatus("bound")), target=dr.Target.ANY)
    assert choice(catalog(bind, foe={"attack": 20})) == dr.Cast(ME, A, OTHER_FOE)


def test_greedy_values_counters_by_what_they_do_later():
    sparks = fx.Counters("sparks")
    store = spell(fx.Gain(sparks, 15), target=dr.Target.SELF)
    store["passives"] = [fx.OnHit([fx.Damage(fx.The(fx.Spent(sparks), fx.Who.SELF), PURE)])]
    assert choice(catalog(store, spell(fx.Damage(8, PURE)))).ability == A
    assert choice(catalog(store, spell(fx.Damage(25, PURE)))).ability == B


def test_greedy_looks_again_at_a_cast_that_its_last_one_has_spoiled():
    # Either cure would fill the one wound, so the second would only waste mana.
    cure = spell(fx.Heal(30), target=dr.Target.ALL_ALLIES, cost=1)
    allies = [Placed("t:me", learned=[A]), Placed("t:foe", life=70, learned=["t:foe/a"])]
    game = Scenario(catalog(cure, foe={"a": cure}), allies, phase=dr.Phase.ABILITIES).game
    bot = BOTS["greedy"](game.catalog, 0)
    game.apply(bot.choose(game.view(0)))
    assert bot.choose(game.view(0)) == dr.Pass(0)
    game.undo()
    assert isinstance(bot.choose(game.view(0)), dr.Cast)


def test_greedy_prices_an_active_by_the_house_cooldown():
    # Against 1 attack in every round, 12 damage wins every other round and loses every twentieth.
    burst = dr.Active(**spell(fx.Damage(4, PURE), target=dr.Target.ALL_ENEMIES))
    items = [
        dr.Item(id="knife", name="Knife", tier=1, bonus=dr.Bonus(attack=1)),
        dr.Item(id="wand", name="Wand", tier=1, active=burst),
    ]
    for cooldown, item in ((2, "t:wand"), (20, "t:knife")):
        rules = dr.HouseRules(cooldown=cooldown)
        assert choice(catalog(items=items), phase=dr.Phase.EQUIP, house_rules=rules).item == item


def test_greedy_follows_the_house_rules():
    # 5 - 0 beats nothing, unless no damage can be less than 9: then three victims beat one.
    cards = catalog(spell(fx.Damage(5)), spell(fx.Damage(0), target=dr.Target.ALL_ENEMIES))
    assert choice(cards).ability == A
    assert choice(cards, house_rules=dr.HouseRules(min_damage=9)).ability == B


def test_greedy_gives_a_hero_the_item_of_its_attribute():
    items = [dr.Item(id=one, name=one, tier=1, bonus=dr.Bonus(**{one: 3})) for one in dr.Attribute]
    game = Scenario(catalog(items=items), phase=dr.Phase.EQUIP).game
    bot = BOTS["greedy"](game.catalog, 0)
    while 0 in game.to_act:
        game.apply(bot.choose(game.view(0)))
    assert {action.hero.attribute: action.item for action in game.view(0).sealed} == {
        one: f"t:{one}" for one in dr.Attribute
    }


def test_greedy_prefers_a_small_bonus_to_an_item_that_shows_nothing():
    items = [
        dr.Item(id="idle", name="Idle", tier=1, **IDLE),
        dr.Item(id="knife", name="Knife", tier=1, bonus=dr.Bonus(attack=1)),
    ]
    assert choice(catalog(items=items), phase=dr.Phase.EQUIP).item == "t:knife"


def test_greedy_attacks_the_hero_that_it_can_hit():
    cards = catalog(foe={"a": {"passives": [fx.Evasion(6)]}})
    enemies = [Placed("t:foe", life=1, learned=["t:foe/a"]), Placed("dummy:strength", life=50)]
    assert choice(cards, enemies=enemies, phase=dr.Phase.ATTACKS).target == FOE


def test_search_sees_that_a_rune_would_mark_the_victim_of_its_spell():
    # The spell defeats the foe, but only if the rune has not chosen it first (rule 6.1).
    dart = dr.Rune(id="dart", name="Dart", target=dr.Target.ENEMY, effects=[fx.Damage(6)])
    cards = catalog(spell(fx.Damage(40)), runes=[dart], foe={"attack": 20})
    position = {"enemies": [Placed("t:foe", life=40)], "decks": (["t:dart"], [])}
    assert choice(cards, phase=dr.Phase.RUNE, **position).target == OTHER_FOE
    assert choice(cards, phase=dr.Phase.RUNE, bot="search", **position).target in (FOE, THIRD_FOE)


@pytest.mark.parametrize("budget", [4, 9, 40])
def test_search_spends_its_budget_and_no_more(budget, monkeypatch):
    copies, copy = [], dr.Game.copy
    game = Scenario(catalog(), phase=dr.Phase.ATTACKS).game
    monkeypatch.setattr(dr.Game, "copy", lambda self: copies.append(self) or copy(self))
    SearchBot(game.catalog, 0, simulations=budget).choose(game.view(0))
    assert budget - 4 < len(copies) <= budget


def test_search_refuses_a_budget_too_small_to_compare_actions():
    with pytest.raises(ValueError, match="simulations must be from 4"):
        SearchBot(catalog(), 0, simulations=3)


def test_random_takes_each_action_about_as_often():
    game = Scenario(catalog(), phase=dr.Phase.ATTACKS).game
    bot, view = BOTS["random"](game.catalog, 1), game.view(0)
    counts = Counter(bot.choose(view) for _ in range(900))
    # Nine attacks: 100 each, with a standard deviation under 10.
    assert len(counts) == 9
    assert all(60 < count < 140 for count in counts.values())


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_refuses_a_view_with_nothing_to_do(name):
    game = Scenario(catalog(), phase=dr.Phase.ATTACKS).game
    with pytest.raises(ValueError, match="not to act"):
        BOTS[name](game.catalog, 0).choose(game.view(1))


@pytest.mark.slow
@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("track_hands", [True, False])
def test_a_seed_decides_a_bots_play(name, track_hands):
    def history(seed):
        rules = dr.HouseRules(max_rounds=2)
        game = dr.Game(cards, seed=1, house_rules=rules, track_hands=track_hands)
        bot = ExpertBot(cards, seed, 12) if name == "expert" else BOTS[name](cards, seed)
        while game.outcome is None:
            game.apply(bot.choose(game.view(game.to_act[0])))
        return game.history

    cards = dr.load_catalog(["base"])
    assert history(5) == history(5) != history(-5)


@pytest.mark.slow
def test_greedy_beats_random():
    cards, wins = dr.load_catalog(["base"]), 0
    for seed in range(20):
        game = dr.Game(cards, seed=seed)
        players = BOTS["greedy"](cards, seed), BOTS["random"](cards, seed)
        while game.outcome is None:
            game.apply(decide(game, game.to_act[0], players[game.to_act[0]]))
        wins += game.outcome.winner == 0
    assert wins >= 17


@pytest.mark.slow
@settings(
    max_examples=12,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(strategies.catalogs(), strategies.house_rules(), st.integers(0, 99))
def test_the_bots_play_legally_with_any_cards_and_house_rules(cards, house_rules, seed):
    house_rules = attrs.evolve(house_rules, max_rounds=min(house_rules.max_rounds, 7))
    game = dr.Game(cards, seed=seed, house_rules=house_rules)
    bots = BOTS["greedy"](cards, seed), SearchBot(cards, seed, simulations=4)
    while game.outcome is None:
        view = game.view(game.to_act[0])
        action = bots[view.player].choose(view)
        assert action in view.legal_actions
        game.apply(action)
