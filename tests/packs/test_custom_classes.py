"""A stranger's effect, status and trigger need nothing from their author but the classes."""

import enum
import json
import pickle
import random
from fractions import Fraction
from typing import Literal

import attrs
import pytest
from packs.small_cards import ability, catalog_of, hero, item, pack, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

ME, FOE = dr.Slot(0, dr.Attribute.STRENGTH), dr.Slot(1, dr.Attribute.STRENGTH)


@attrs.frozen
class Gamble(fx.Effect):
    """Pure damage of ``stake`` on an odd face, and of twice that on an even one."""

    tag = "mine:gamble"
    stake: int

    def resolve(self, ctx, hero):
        ctx.run([fx.Damage(self.stake * (2 - ctx.roll() % 2), dr.DamageKind.PURE)], hero)

    def describe(self, text):
        return text.say("{hero} bets {n}", {"es": "{hero} apuesta {n}"}, n=self.stake)


@attrs.frozen
class Callus(fx.Status):
    """Each hit taken gives 1 defense, which counts against that hit too."""

    tag = "mine:callus"

    def take(self, ctx, hit):
        ctx.tally += 1
        return hit.amount

    def adds(self, memory):
        return dr.Bonus(defense=memory.tally)

    def describe(self, text):
        return text.say("{hero} hardens", {"es": "{hero} se endurece"})


@attrs.frozen
class Grudge(fx.Trigger[dr.Attacked]):
    """Counts the attacks on the bearer, and answers each."""

    tag = "mine:grudge"
    event = dr.Attacked
    answer: tuple[fx.Effect, ...] = attrs.field(converter=tuple)

    def matches(self, event, bearer):
        return event.hero == bearer

    def react(self, ctx, event, bearer):
        ctx.remember(bearer, "mine:grudges", ctx.recall(bearer, "mine:grudges", 0) + 1)
        ctx.run(self.answer, event.by)

    def describe(self, text):
        answer = text.effects(self.answer, text.say("the attacker"))
        return text.say("in revenge, {x}", {"es": "en venganza, {x}"}, x=answer)


CATALOG = catalog_of(
    effects=[Gamble, Callus, Grudge],
    heroes=[
        hero(kind, ability("bet", Gamble(3), fx.Apply(Callus(), rounds=2)), attribute=kind)
        for kind in dr.Attribute
    ],
    items=[item("hide", Callus()), item("diary", Grudge([Gamble(1)]))],
    runes=[rune("spite", fx.Apply(Grudge([Gamble(2)]), rounds=None))],
)
BET = dr.Cast(ME, "mine:strength/bet", FOE)


def casting():
    caster = Placed("mine:strength", learned=[BET.ability])
    return Scenario(CATALOG, [caster], phase=dr.Phase.ABILITIES).game


def attacking():
    victim = Placed("dummy:strength", items=["mine:diary", "mine:hide"])
    return Scenario(CATALOG, [], [victim], phase=dr.Phase.ATTACKS).game


def seen(game, slot):
    return game.view(None).hero(slot)


def test_real_dice_are_asked_for_on_behalf_of_the_card():
    game = casting()
    with pytest.raises(dr.NeedsRoll) as caught:
        game.apply(BET, rolls=[])
    assert (caught.value.player, caught.value.source) == (0, BET.ability)
    game.apply(BET, rolls=[4])
    assert seen(game, FOE).life == 100 - 2 * 3


def test_odds_merge_the_faces_that_the_effect_treats_alike():
    damage = {
        next(event.amount for event in branch.events if isinstance(event, dr.Damaged)): branch
        for branch in casting().odds(BET)
    }
    assert {amount: branch.probability for amount, branch in damage.items()} == {
        3: Fraction(1, 2),
        6: Fraction(1, 2),
    }


def test_odds_follow_a_trigger():
    branches = attacking().odds(dr.Attack(ME, FOE))
    # Three die bonuses, each with two answers.
    assert [branch.probability for branch in branches] == [Fraction(1, 6)] * 6


def test_views_show_what_the_classes_keep():
    game = attacking()
    game.apply(dr.Attack(ME, FOE), rolls=[3, 2])
    assert seen(game, ME).life == 100 - 2
    for player in (0, 1, None):
        view = game.view(player)
        victim = view.hero(FOE)
        assert (victim.life, victim.defense) == (100 - (5 + 3 - 1), 1)
        assert victim.values == {"mine:grudges": 1}
        assert [(held.status, held.tally) for held in victim.passives] == [
            (Grudge([Gamble(1)]), 0),
            (Callus(), 1),
        ]
        assert dr.loads(dr.dumps(view), dr.View, catalog=CATALOG) == view


def test_copies_and_undo_keep_their_own_tallies_and_values():
    game = attacking()
    before, twin = game.view(0), game.copy()
    events = game.apply(dr.Attack(ME, FOE))
    assert game.view(0) != before
    assert twin.view(0) == before
    game.undo()
    assert game.view(0) == before
    assert game.apply(dr.Attack(ME, FOE)) == events


@pytest.mark.parametrize("seed", range(3))
def test_saves_pickles_views_and_replays_agree_through_a_whole_game(seed):
    game, chooser = dr.Game(CATALOG, seed=seed), random.Random(seed)
    loaded, unpickled = game.copy(), game.copy()
    while game.outcome is None:
        player = game.to_act[0]
        if len(game.history) % 20 == 0:
            loaded = dr.loads(dr.dumps(loaded), dr.Game, catalog=CATALOG)
            unpickled = pickle.loads(pickle.dumps(unpickled))
            view = game.view(player)
            assert dr.Game.from_view(CATALOG, view, seed=1).view(player) == view
        action = chooser.choice(game.legal_actions(player))
        assert game.apply(action) == loaded.apply(action) == unpickled.apply(action)
    assert any(isinstance(event, dr.ValueChanged) for event in game.events(None))
    replay = dr.Game(CATALOG, seed=seed)
    for move in game.history:
        replay.apply(move.action, move.rolls)
    assert replay.view(0) == loaded.view(0) == game.view(0)


def test_json_tags_the_class_with_its_pack():
    assert json.loads(dr.dumps(Grudge([Gamble(1)]))) == {
        "type": "mine:grudge",
        "answer": [{"type": "mine:gamble", "stake": 1}],
    }
    with pytest.raises(dr.FormatError, match="pack 'mine'"):
        dr.loads(dr.dumps(casting()), dr.Game)


@pytest.mark.parametrize(
    ("lang", "effect", "status", "trigger"),
    [
        ("en", "bets 3", "hardens", "In revenge, the attacker bets 1"),
        ("es", "apuesta 3", "se endurece", "En venganza, el atacante apuesta 1"),
    ],
)
def test_both_languages(lang, effect, status, trigger):
    assert effect in dr.describe(CATALOG.abilities[BET.ability], lang)
    assert status in dr.describe(CATALOG.items["mine:hide"], lang)
    assert trigger in dr.describe(CATALOG.items["mine:diary"], lang)
    game = casting()
    [applied] = [event for event in game.apply(BET) if isinstance(event, dr.StatusApplied)]
    assert status in game.describe(applied, lang)


def test_a_card_may_use_the_class_of_another_pack_that_is_loaded():
    theirs = pack(runes=[rune("bet", Gamble(1))])
    both = dr.load_catalog([], plugins={"theirs": theirs, "mine": pack(effects=[Gamble])})
    assert dict(both.effects) == {"mine:gamble": Gamble}
    with pytest.raises(dr.PackError, match=r"pack 'theirs'.*load the pack 'mine' too"):
        dr.load_catalog([], plugins={"theirs": theirs})


def mechanic(base=fx.Status, fields=None, decorate=attrs.frozen, **body):
    """Make a fit class, but for what is given. A name given as ``...`` is left out."""
    body = {"tag": "mine:odd", "describe": lambda self, text: "{hero} is odd", **body}
    body = {name: value for name, value in body.items() if value is not ...}
    return decorate(type("Odd", (base,), {"__annotations__": fields or {}, **body}))


def fail(*_):
    raise KeyError("newt")


def do_nothing(*_):
    return None


FAILING = {
    "effect": mechanic(fx.Effect, resolve=fail),
    "adds": mechanic(adds=fail),
    "blocks": mechanic(blocks=fail),
    "aura": mechanic(aura=fail),
    "evade": mechanic(evade=fail),
    "deal": mechanic(deal=fail),
    "take": mechanic(take=fail),
    "absorb": mechanic(absorb=fail),
    "rescue": mechanic(rescue=fail),
    "each_round": mechanic(each_round=fail),
    "matches": mechanic(fx.Trigger, event=dr.Damaged, matches=fail, react=do_nothing),
    "react": mechanic(fx.Trigger, event=dr.Damaged, react=fail),
    "no bonus": mechanic(adds=do_nothing),
    "no amount": mechanic(take=do_nothing),
    "no block": mechanic(blocks=lambda self: ["casts"]),
    "no hero": mechanic(fx.Effect, resolve=lambda self, ctx, hero: ctx.run([fx.Heal(1)], None)),
    "unsaveable value": mechanic(each_round=lambda self, ctx, hero: ctx.remember(hero, "x", 0.5)),
    "unregistered status": mechanic(
        fx.Effect, resolve=lambda self, ctx, hero: ctx.run([fx.Apply(Callus())], hero)
    ),
    "endless": mechanic(fx.Effect, resolve=lambda self, ctx, hero: ctx.run([self], hero)),
}


@pytest.mark.parametrize("fault", FAILING)
def test_failing_code_names_its_card_and_leaves_the_game_as_it_was(fault):
    kind = FAILING[fault]
    effect = kind() if issubclass(kind, fx.Effect) else fx.Apply(kind(), rounds=None)
    catalog = catalog_of(
        effects=[kind],
        heroes=[hero(attribute, attribute=attribute) for attribute in dr.Attribute],
        runes=[rune("hex", fx.Damage(1), fx.To(fx.Who.ALL_ALLIES, [effect]))],
    )
    game, failure = dr.Game(catalog, seed=1), None
    while failure is None:
        twin, action = game.copy(), game.legal_actions(game.to_act[0])[0]
        try:
            game.apply(action)
        except dr.PackError as error:
            failure = error
    assert str(failure).startswith("card 'mine:hex' failed in play: ")
    assert failure.__cause__ is not None
    assert dr.dumps(game) == dr.dumps(twin)
    assert game.apply(dr.Resign(0)) == twin.apply(dr.Resign(0))


class Mood(enum.Enum):
    CALM = 1


@attrs.frozen
class Recipe:
    mood: Mood
    steps: tuple[fx.Effect, ...]


@attrs.define
class Notebook:
    pages: int


@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (bool, True),
        ("str | None", None),
        (int | str, "3"),
        (Literal["a", "b"], "b"),
        (dr.Bonus | None, dr.Bonus(life=1)),
        (dr.Slot, FOE),
        (tuple[int, dr.DamageKind], (1, dr.DamageKind.PURE)),
        (tuple[Recipe, ...], (Recipe(Mood.CALM, (fx.Heal(1),)),)),
        (fx.Status, fx.Lifesteal(5)),
        (fx.Damage, fx.Damage(2)),
        (fx.Effect | None, fx.Heal(1)),
    ],
)
def test_every_kind_of_field_that_loads_comes_back_from_json(annotation, value):
    kind = mechanic(fields={"x": annotation}, __module__=__name__)
    catalog = catalog_of(effects=[kind], items=[item("odd", kind(value))])
    card = catalog.items["mine:odd"]
    assert dr.loads(dr.dumps(card), dr.Item, catalog=catalog) == card


UNFIT = {
    "must subclass fx.Effect": Recipe,
    "must be decorated with @attrs.frozen": mechanic(decorate=lambda kind: kind),
    "@attrs.frozen": mechanic(decorate=attrs.define),
    "must compare and hash by value": mechanic(decorate=attrs.frozen(eq=False)),
    "must define describe and resolve": mechanic(fx.Effect, describe=...),
    'must set tag = "mine:some_name"': mechanic(tag=...),
    'tag = "mine:': mechanic(tag="base:odd"),
    "must set tag": mechanic(fx.Stun, tag=...),
    "with no annotation": mechanic(fields={"tag": str}),
    "must set event": mechanic(fx.Trigger, react=do_nothing),
    "one of the library's event": mechanic(fx.Trigger, react=do_nothing, event=dr.Event),
    "cannot wait for DieRolled": mechanic(fx.Trigger, react=do_nothing, event=dr.DieRolled),
    "cannot have a field named 'type'": mechanic(fields={"type": int}),
    "cannot have a field named 'adds'": mechanic(fields={"adds": dr.Bonus}),
    "'x': it needs an annotation": mechanic(x=attrs.field()),
    "no leading '_'": mechanic(fields={"_x": int}),
    "init and eq left on": mechanic(fields={"x": int}, x=attrs.field(eq=False)),
    "name 'Nowhere' is not defined": mechanic(fields={"x": "Nowhere"}),
    "x: float; use int, str": mechanic(fields={"x": float}),
    "x: object": mechanic(fields={"x": object}),
    "x: list[int]": mechanic(fields={"x": list[int]}),
    "x: tuple;": mechanic(fields={"x": tuple}),
    "x: int | Bonus": mechanic(fields={"x": int | dr.Bonus}),
    "x: Notebook": mechanic(fields={"x": Notebook}),
}


@pytest.mark.parametrize("cause", UNFIT)
def test_an_unfit_class_is_refused_with_its_cause(cause):
    with pytest.raises(
        dr.PackError, match=f"pack 'mine': class {UNFIT[cause].__name__} "
    ) as caught:
        catalog_of(effects=[UNFIT[cause]])
    assert cause in str(caught.value)


def test_a_tag_is_registered_once_and_as_a_class():
    with pytest.raises(dr.PackError, match="repeats the tag 'mine:odd'"):
        catalog_of(effects=[mechanic(), mechanic()])
    with pytest.raises(dr.PackError, match="must return only classes, not Gamble"):
        catalog_of(effects=[Gamble(1)])


@pytest.mark.parametrize(
    ("annotation", "value", "cause"),
    [
        (int, 0.5, "x must be a whole number, not 0.5"),
        (int, True, "x must be a whole number, not True"),
        (int, 10**16, "x must be from"),
        (int | None, "3", "x must be a whole number, not '3'"),
        (Literal["a"], "b", "x must be 'a', not 'b'"),
        (dr.DamageKind, "pure", "x must be of type DamageKind"),
        (tuple[fx.Effect, ...], (fx.Stun(),), "x[0] must be of type Effect"),
        (Recipe, Recipe(1, ()), "x.mood must be of type Mood"),
    ],
)
def test_a_value_that_a_save_could_not_hold_is_refused(annotation, value, cause):
    with pytest.raises((TypeError, ValueError)) as at_once:
        mechanic(fields={"x": annotation})(value)
    assert cause in str(at_once.value)
    # A class with its own check after ``__init__`` is held to its annotations when it loads.
    kind = mechanic(fields={"x": annotation})
    kind.__attrs_post_init__ = lambda self: None
    with pytest.raises(dr.PackError, match="card 'mine:odd', passives: ") as caught:
        catalog_of(effects=[kind], items=[item("odd", kind(value))])
    assert cause in str(caught.value)
