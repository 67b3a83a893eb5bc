"""A pack's own class can do all that a built-in word can."""

import pytest
from attrs import frozen
from rules.table import A, B, Unwritten, X, ability, cast, hero, pure, scene, spell, statuses

import dotarules as dr
from dotarules import effects as fx


@frozen
class Ward(Unwritten, fx.Status):
    tag = "t:ward"

    def cancels_card(self, ctx, card):
        ctx.tally += 1
        return ctx.tally == 1

    def effects_after(self):
        return [fx.To(fx.Who.OTHER, [pure(1)])]


@frozen
class Thrift(Unwritten, fx.Status):
    tag = "t:thrift"

    def stats_changed(self):
        return {fx.Stat.COST: fx.Change.LOWER, fx.Stat.HEALING: fx.Change.RAISE}

    def change_by(self, ctx, stat, amount):
        return amount // 2


@frozen
class Stubborn(Unwritten, fx.Status):
    tag = "t:stubborn"

    def kinds_refused(self):
        return [fx.Kind.STUNS, fx.Kind.POISONS]


@frozen
class Venom(Unwritten, fx.Status):
    tag = "t:venom"

    def each_round(self, ctx, hero):
        ctx.damage(hero, 2, dr.DamageKind.PURE)

    def status_kinds(self):
        return [fx.Kind.POISONS]


@frozen
class Cheat(Unwritten, fx.Status):
    tag = "t:cheat"

    def stats_changed(self):
        return {fx.Stat.COST: fx.Change.LOWER}

    def change_by(self, ctx, stat, amount):
        ctx.heal(ctx.bearer, 1)


def test_it_can_cancel_a_spell_and_go_on():
    s = scene({A: hero(spell(pure(9))), B: hero(spell(pure(5))), X: hero(Ward())})
    s.play(cast(A, X))
    assert (s[X].life, s[A].life) == (100, 99)
    s.skip_to(dr.Phase.ABILITIES, round=5)
    s.play(cast(B, X))
    assert s[X].life == 95


def test_it_can_change_a_cost_and_healing():
    s = scene({A: hero(spell(fx.Heal(6), cost=5, target=dr.Target.SELF), Thrift(), life=50)})
    assert s[A].costs[ability(A)] == 3
    s.play(cast(A))
    assert (s[A].mana, s[A].life) == (17, 59)


def test_it_can_refuse_a_kind_of_status_and_be_of_one():
    harms = [fx.Apply(status) for status in (fx.Stun(), Venom(), fx.Mute())]
    s = scene({A: hero(spell(*harms)), X: hero(Stubborn())})
    s.play(cast(A, X))
    assert statuses(s, X) == [fx.Mute()]


def test_a_cost_cannot_change_the_game():
    with pytest.raises(dr.PackError, match="cannot roll a die or change anything"):
        scene({A: hero(spell(), Cheat())}).skip_to(dr.Phase.ABILITIES)
