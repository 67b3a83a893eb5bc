"""The extension interface, used as a pack would use it."""

from inspect import isfunction

import pytest
from attrs import frozen
from rules.table import (
    EVERYONE,
    FALLEN,
    MAGIC,
    PHYSICAL,
    A,
    B,
    C,
    Unwritten,
    X,
    Y,
    Z,
    cast,
    choices,
    hero,
    lives,
    modify,
    of,
    play,
    pure,
    rune,
    scene,
    spell,
    statuses,
    use,
    wand,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx


def effect(act):
    """Make an effect of a function of the context and the hero."""

    @frozen
    class Custom(Unwritten, fx.Effect):
        tag = "t:effect"

        def resolve(self, ctx, hero):
            act(ctx, hero)

    return Custom()


def status(base=fx.Status, **members):
    """Make a status whose methods are these functions, which take no ``self``."""
    methods = {k: staticmethod(v) if isfunction(v) else v for k, v in members.items()}
    return frozen(type(base)("Custom", (Unwritten, base), {"tag": "t:status", **methods}))()


def resolved(act, heroes=(), rolls=None, **options):
    """Give the scenario after B has cast a function on X."""
    s = scene({B: hero(spell(effect(act))), **dict(heroes)}, **options)
    s.play(cast(B, X), rolls)
    return s


def who(ctx):
    return ctx.card, ctx.player, ctx.owner, ctx.bearer, ctx.round


@pytest.mark.parametrize(
    ("action", "card", "owner"),
    [(cast(Y, A), "t:y/spell", Y), (use(Y, A), "t:wand", Y), (play(1, A), "t:rune", None)],
)
def test_an_effects_context_says_whose_card_it_is(action, card, owner):
    seen = []
    spy = effect(lambda ctx, hero: seen.append((*who(ctx), hero, ctx.catalog.cards[card].id)))
    scene({Y: hero(spell(spy), wand(spy))}, hands=([], [rune(spy)])).play(action)
    assert seen == [(card, 1, owner, None, 4, A, card)]


def test_a_statuss_context_names_its_bearer_and_the_card_that_applied_it():
    seen = []
    spy = status(each_round=lambda ctx, hero: seen.append((*who(ctx), hero)))
    s = scene({B: hero(spell(fx.Apply(spy)))})
    s.play(cast(B, X))
    s.skip_to(Phase.ATTACKS, round=5)
    assert seen == [("t:b/spell", 0, B, X, 5, X)]


def test_hero_reads_a_hero_as_it_is_now():
    def overkill(ctx, hero):
        ctx.run([pure(103)], hero)
        ctx.run([fx.GainMana(-ctx.hero(hero).life)], ctx.owner)

    assert resolved(overkill)[B].mana == 23


def test_living_lists_heroes_in_the_order_of_rule_9_6():
    seen = []
    resolved(lambda ctx, _: seen.extend(map(ctx.living, (None, 0, 1))), {A: FALLEN}, starter=1)
    assert seen == [(X, Y, Z, B, C), (B, C), (X, Y, Z)]


def test_run_resolves_each_effect_on_all_the_living_heroes_given():
    s = resolved(lambda ctx, _: ctx.run([pure(1), pure(2)], Z, Y, A), {Y: FALLEN})
    hits = [(event.hero, event.amount) for event in of(dr.Damaged, s.game.events(None))]
    assert hits == [(Z, 1), (A, 1), (Z, 2), (A, 2)]


def test_roll_and_chance_use_the_games_dice():
    seen = []
    s = resolved(
        lambda ctx, _: seen.extend([ctx.roll(), *map(ctx.chance, (2, 2, 6))]), rolls=[5, 2, 3]
    )
    assert seen == [5, True, False, True]
    first = dr.DieRolled(0, dr.RollPurpose.EFFECT, B, "t:b/spell", None, 5, X)
    assert of(dr.DieRolled, s.game.events(None))[0] == first


def test_remembered_values_are_public_typed_and_can_be_dropped():
    seen = []

    def note(ctx, hero):
        for name, value in [("n", 1), ("n", 1), ("word", "ice"), ("n", 2), ("word", None)]:
            ctx.remember(hero, name, value)
        seen.extend([ctx.recall(hero, "n", 0), ctx.recall(hero, "n", "?"), ctx.recall(A, "n", 7)])

    s = resolved(note)
    assert (seen, s[X].values) == ([2, "?", 7], {"n": 2})
    changes = [(e.name, e.value) for e in of(dr.ValueChanged, s.game.events(None))]
    assert changes == [("n", 1), ("word", "ice"), ("n", 2), ("word", None)]


def test_a_bonus_follows_its_tally_and_its_bearers_values():
    def grow(ctx, hero):
        ctx.tally += 1
        ctx.remember(hero, "souls", 10 * ctx.tally)

    growing = status(
        each_round=grow,
        adds=lambda memory: dr.Bonus(attack=memory.tally, defense=memory.recall("souls", 0)),
    )
    s = scene({A: hero(growing)})
    s.skip_to(Phase.ATTACKS, round=6)
    assert (s[A].attack, s[A].defense, s[A].passives[0].tally) == (7, 20, 2)


def test_end_status_ends_a_status_but_not_a_passive():
    fleeting = status(each_round=lambda ctx, hero: (ctx.run([pure(1)], hero), ctx.end_status()))
    s = scene({A: hero(spell(fx.Apply(fleeting, rounds=None)), fleeting)})
    s.play(cast(A, X))
    s.skip_to(Phase.ATTACKS, round=7)
    assert (lives(s, A, X), statuses(s, X)) == ([97, 99], [])


def test_blocks_can_be_combined():
    s = scene({X: hero(spell(), status(blocks=lambda: {fx.Block.CASTS, fx.Block.BEING_CHOSEN}))})
    assert (s.game.phase, choices(s.game, A)) == (Phase.ATTACKS, {Y, Z})


def test_an_aura_may_give_each_side_its_own_status():
    s = scene({X: hero(status(aura=lambda ally: modify(attack=1 if ally else -1)))})
    assert [s[slot].attack for slot in EVERYONE] == [4, 4, 4, 6, 6, 6]


@pytest.mark.parametrize(
    ("action", "source", "kind", "amounts"),
    [
        (dr.Attack(A, X), None, PHYSICAL, [5 + 1, 6, 12, 12 - 1 - 2]),
        (cast(A, X), "t:a/spell", MAGIC, [4 + 5, 9, 18, 18 - 1 - 3]),
    ],
)
def test_a_hit_passes_through_evade_deal_take_the_formula_and_absorb(action, source, kind, amounts):
    seen = []

    def hook(name, answer):
        return lambda ctx, hit: seen.append((name, hit)) or answer(hit.amount)

    both = status(
        evade=hook("evade", lambda amount: False),
        deal=hook("deal", lambda amount: amount * 2),
        take=hook("take", lambda amount: amount - 1),
        absorb=hook("absorb", lambda amount: 1),
    )
    attacker = hero(spell(fx.Damage(5)), both, magic_attack=4)
    s = scene({A: attacker, X: hero(both, defense=2, magic_defense=3)})
    s.play(action, rolls=[] if source else [1])
    hits = [fx.Hit(X, A, source, kind, amount) for amount in amounts]
    assert seen == list(zip(["evade", "deal", "take", "absorb"], hits, strict=True))
    assert (s[X].life, hits[0].is_attack) == (100 - amounts[-1] + 1, source is None)


@pytest.mark.parametrize(
    ("hook", "answer", "life"),
    [("take", 0, 50), ("take", -9, 50), ("absorb", 99, 50), ("absorb", -9, 42)],
)
def test_a_hook_cannot_turn_a_hit_into_a_heal_or_a_shield_into_a_wound(hook, answer, life):
    s = scene({X: hero(status(**{hook: lambda ctx, hit: answer}), life=50)})
    s.play(dr.Attack(A, X), rolls=[3])
    assert s[X].life == life


def test_a_rescue_may_hurt_others_who_then_fall_at_the_same_checkpoint():
    vengeful = status(rescue=lambda ctx: ctx.run([pure(100)], A) or 4)
    s = scene({X: hero(vengeful, life=1)})
    s.play(dr.Attack(A, X))
    assert (s[X].life, s[A].alive) == (4, False)


def test_a_trigger_reacts_to_every_event_of_its_kind_unless_it_says_otherwise():
    seen = []
    spy = status(fx.Trigger, event=dr.Passed, react=lambda ctx, *rest: seen.append(rest))
    game = scene({Z: hero(spy)}, hands=([rune()], [rune()])).game
    game.apply(dr.Pass(0))
    game.apply(dr.Pass(1))
    assert seen == [(dr.Passed(0), Z), (dr.Passed(1), Z)]


@pytest.mark.parametrize(("field", "heard"), [("hero", [X]), ("by", [A]), (None, [A, B, X])])
def test_bearer_is_lets_a_trigger_hear_only_of_its_bearer(field, heard):
    seen = []
    spy = status(
        fx.Trigger,
        event=dr.Attacked,
        bearer_is=field,
        react=lambda ctx, event, bearer: seen.append(bearer),
    )
    scene(dict.fromkeys((A, B, X), hero(spy))).play(dr.Attack(A, X))
    assert seen == heard


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda ctx, hero: 1 // 0, "ZeroDivisionError"),
        (lambda ctx, hero: ctx.chance(0), "chance must be from 1 to 6, not 0"),
        (lambda ctx, hero: ctx.tally, "only a status has a tally"),
        (lambda ctx, hero: ctx.end_status(), "only a status"),
        (lambda ctx, hero: ctx.remember(hero, "n", 1.5), "n must be a whole number, not 1.5"),
        (lambda ctx, hero: ctx.remember(hero, "", 1), "name must have 1 to 200 characters"),
        (lambda ctx, hero: [ctx.remember(hero, f"n{n}", n) for n in range(65)], "at most 64"),
        (lambda ctx, hero: ctx.run([fx.Teach("t:a/thrid")], hero), "did you mean 't:a/third'"),
        (lambda ctx, hero: ctx.run([fx.Apply(status())], hero), "Custom is not registered"),
        (lambda ctx, hero: ctx.run([pure(1)], ctx.living(1)), "each hero as a Slot of its own"),
        (lambda ctx, hero: ctx.run([pure(1)], ctx.bearer), "a Slot of its own, not None"),
        (lambda ctx, hero: ctx.run(pure(1), hero), "takes a list of effects"),
    ],
)
def test_a_mistake_in_an_effect_names_the_card_and_changes_nothing(mistake, message):
    game = scene({A: hero(spell(pure(5), effect(mistake), cost=3))}).game
    before = game.view(0), game.events(0)
    with pytest.raises(dr.PackError, match=f"^card 't:a/spell' failed in play: .*{message}"):
        game.apply(cast(A, X))
    assert (game.view(0), game.events(0)) == before


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"adds": lambda memory: 3}, r"adds\(\) must be of type Bonus"),
        ({"blocks": lambda: ["casts"]}, r"blocks\(\) must be of type Block"),
        ({"aura": lambda ally: pure(1)}, r"aura\(\) must be of type Status"),
        ({"take": lambda ctx, hit: None}, r"take\(\) must return a whole number"),
        ({"absorb": lambda ctx, hit: 0.5}, r"absorb\(\) must return a whole number"),
    ],
)
def test_a_wrong_answer_from_a_status_names_the_card_and_the_method(members, message):
    s = scene(hands=([rune(fx.Apply(status(**members)), pure(1))], []))
    with pytest.raises(dr.PackError, match=f"^card 't:rune' failed in play: .*{message}"):
        s.play(play(0, X))


def test_a_mistake_in_step_1_names_the_card():
    with pytest.raises(dr.PackError, match=r"^card 't:a/passive' failed in play: ZeroDivision"):
        scene({A: hero(status(each_round=lambda ctx, hero: 1 // 0))}, phase=Phase.PASSIVES)
