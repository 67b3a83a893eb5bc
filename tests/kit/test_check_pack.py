import itertools
import pickle
import random
import subprocess
import sys
from types import ModuleType

import attrs
import pytest
from kit.tiny_packs import ability, hero, item, pack, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import CheckFailed, check_pack


def bilingual(self, text):
    return text.say("{hero} is hexed", {"es": "{hero} sufre un maleficio"})


def custom(base, name="hex", **methods):
    """Make a pack's own class out of its methods."""
    body = {"tag": f"mine:{name}", "describe": bilingual, **methods}
    return attrs.frozen(type(name.title(), (base,), body))


def dealing(amount):
    return custom(fx.Effect, resolve=lambda _, ctx, slot: ctx.run([fx.Damage(amount(ctx))], slot))


#: Custom code that is in force all game, and must never be blamed.
Sharp = custom(fx.Status, "sharp", deal=lambda _, ctx, hit: hit.amount + 1)
BYSTANDERS = (Sharp, item(id="whetstone", passives=[Sharp()]), rune(fx.Damage(1), id="spark"))


def failure(*offers, **arguments):
    with pytest.raises(CheckFailed) as caught:
        check_pack("mine", pack(*offers, *BYSTANDERS), **arguments)
    return caught.value


def assert_blames(error, card, reason):
    assert error.cards == (card,)
    assert str(error).startswith(f"{card} failed in the game with seed {error.seed},")
    assert reason in str(error)


class TestBadPacks:
    def test_hidden_state_in_an_effect(self):
        calls = itertools.count()
        Growing = dealing(lambda ctx: next(calls) % 7)
        error = failure(Growing, hero(ability(Growing())))
        assert_blames(error, "mine:knight/spell", "hidden state")

    def test_hidden_state_that_changes_an_attack(self):
        calls = itertools.count()
        Fury = custom(fx.Status, deal=lambda _, ctx, hit: hit.amount + 5 + next(calls) % 7)
        error = failure(Fury, item(passives=[Fury()]))
        # An attack has no source, so any card whose code ran in it may be the cause.
        assert {"mine:charm"} <= set(error.cards) <= {"mine:charm", "mine:whetstone"}

    def test_hidden_state_in_a_bonus(self):
        calls = itertools.count()
        Drift = custom(fx.Status, adds=lambda _, memory: dr.Bonus(attack=next(calls)))
        error = failure(Drift, item(passives=[Drift()]))
        assert (error.cards, error.seed) == (("mine:charm",), None)
        assert "hidden state" in str(error)

    def test_the_random_module_even_if_it_never_changes_the_result(self):
        Lucky = dealing(lambda ctx: 1 + (random.random() > 1))
        assert_blames(failure(Lucky, rune(Lucky())), "mine:glyph", "random module")

    def test_the_random_module_in_a_passive(self):
        Wild = custom(fx.Status, deal=lambda _, ctx, hit: hit.amount + random.randrange(3))
        assert_blames(failure(Wild, item(passives=[Wild()])), "mine:charm", "random module")

    def test_a_generator_of_its_own(self):
        own = random.Random(1)
        Lucky = dealing(lambda ctx: own.randrange(20))
        assert_blames(failure(Lucky, item(Lucky())), "mine:charm", "randomness")

    def test_triggers_that_loop(self):
        def react(self, ctx, event, bearer):
            ctx.run([fx.BurnMana(1) if event.amount > 0 else fx.GainMana(1)], event.hero)

        Echo = custom(fx.Trigger, event=dr.ManaChanged, react=react)
        error = failure(Echo, item(passives=[Echo()]))
        assert_blames(error, "mine:charm", "set each other off")

    def test_an_effect_that_raises(self):
        Broken = dealing(lambda ctx: 1 // 0)
        assert_blames(failure(Broken, item(Broken(), tier=3)), "mine:charm", "ZeroDivisionError")

    def test_an_effect_that_calls_itself(self):
        Endless = custom(fx.Effect, resolve=lambda self, ctx, slot: ctx.run([self], slot))
        assert_blames(failure(Endless, rune(Endless())), "mine:glyph", "RecursionError")

    def test_an_effect_that_no_ordinary_game_can_afford(self):
        Broken = dealing(lambda ctx: 1 // 0)
        error = failure(Broken, hero(ability(Broken(), cost=5_000)))
        assert_blames(error, "mine:knight/spell", "ZeroDivisionError")

    @pytest.mark.parametrize(
        "describe",
        [
            lambda self, text: None,
            lambda self, text: " ",
            lambda self, text: text.say("{hero} waits", {"es": "{heroe} espera"}),
        ],
    )
    def test_text_that_cannot_be_written(self, describe):
        Mumble = custom(fx.Status, describe=describe)
        error = failure(Mumble, hero(ability(fx.Apply(Mumble()))))
        assert (error.cards, error.seed) == (("mine:knight/spell",), None)

    def test_a_placeholder_that_is_not_filled_in(self):
        Raw = custom(fx.Status, describe=lambda _, text: "{hero} is hexed")
        assert "with text.say" in str(failure(Raw, hero(ability(fx.Apply(Raw())))))

    def test_a_failure_holds_the_game_and_the_move_that_repeat_it(self):
        Broken = dealing(lambda ctx: 1 // 0)
        error = failure(Broken, rune(Broken()), seed=500)
        assert 500 <= error.seed == error.game.seed < 510
        with pytest.raises(dr.PackError, match="ZeroDivisionError"):
            error.game.apply(error.action)
        assert str(failure(Broken, rune(Broken()), seed=500)) == str(error)

    def test_a_failure_survives_pickling(self):
        error = pickle.loads(pickle.dumps(CheckFailed("it broke", ("mine:charm",), 3)))
        assert (str(error), error.cards, error.seed) == ("it broke", ("mine:charm",), 3)


class TestGoodPacks:
    def test_state_and_dice_kept_by_the_engine(self):
        def amount(ctx):
            ctx.remember(ctx.owner, "mine:uses", ctx.recall(ctx.owner, "mine:uses", 0) + 1)
            return ctx.roll() + ctx.recall(ctx.owner, "mine:uses", 0)

        Fair = dealing(amount)
        report = check_pack("mine", pack(Fair, hero(ability(Fair())), *BYSTANDERS))
        # A hero, its four abilities, an item and a rune.
        assert (report.pack, report.cards, report.warnings) == ("mine", 7, ())
        assert str(report) == f"mine: 7 cards passed in {report.games} games"

    @pytest.mark.slow
    def test_every_card_of_a_large_pack_is_used(self):
        ran = set()
        Noted = dealing(lambda ctx: ran.add(ctx.card) or 0)
        cards = [item(Noted(), id=f"item_{n}", tier=n % 3 + 1) for n in range(45)]
        cards += [rune(Noted(), id=f"rune_{n}") for n in range(70)]
        assert check_pack("mine", pack(Noted, *cards)).warnings == ()
        assert ran == {f"mine:{card.id}" for card in cards}

    def test_a_module(self):
        module = ModuleType("mine")
        module.dotarules_runes = pack(rune(fx.Heal(1))).dotarules_runes
        assert check_pack("mine", module).cards == 1

    def test_a_file(self, tmp_path):
        path = tmp_path / "cards.toml"
        path.write_text(
            '[[runes]]\nid = "zap"\nname = "Zap"\ntarget = "enemy"\neffects = [{ damage = 3 }]\n'
        )
        assert check_pack("mine", dr.read_pack(path)).cards == 1

    def test_a_pack_that_names_another_packs_card_is_played_with_it(self):
        lesson = fx.Teach(next(iter(dr.load_catalog(["base"]).abilities)))
        assert check_pack("mine", pack(rune(lesson, target=dr.Target.ALLY))).cards == 1

    def test_alongside_brings_in_other_cards(self):
        seen = set()
        Look = dealing(lambda ctx: seen.update(ctx.catalog.packs) or 0)
        check_pack("mine", pack(Look, rune(Look())), alongside=["base"])
        assert "base" in seen

    def test_it_imports_no_other_pack_and_needs_no_hypothesis(self):
        program = """
import sys, types
sys.modules["hypothesis"] = None
import dotarules as dr
from dotarules.testing import check_pack
rune = dr.Rune(id="zap", name="Zap", target=dr.Target.ENEMY, effects=[dr.effects.Damage(1)])
print(check_pack("mine", types.SimpleNamespace(dotarules_runes=dr.hookimpl(lambda: [rune]))).cards)
print([name for name in sys.modules if name.startswith("dotarules_")])
try:
    from dotarules.testing import strategies
except ImportError as error:
    print(error)
"""
        done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
        assert done.stderr == ""
        cards, imported, message = done.stdout.splitlines()
        assert (cards, imported) == ("1", "[]")
        assert "'testing' extra" in message


class TestWarnings:
    def test_a_card_that_no_game_used(self):
        report = check_pack("mine", pack(hero(ability(fx.Damage(1), cost=5_000))))
        (warning,) = report.warnings
        assert warning.startswith("mine:knight/spell was never used")
        assert str(report).endswith(f"\nwarning: {warning}")

    def test_a_lock(self):
        (warning,) = check_pack("mine", pack(item(fx.Apply(fx.Stun(), rounds=2)))).warnings
        assert warning == "mine:charm can keep a hero disabled for ever"

    def test_classes_with_no_spanish_text(self):
        texts = {
            "english": lambda _, text: text.say("{hero} is hexed"),
            "french": lambda _, text: text.say("{hero} is hexed", {"fr": "{hero} est maudit"}),
            "formatted": lambda _, text: f"{text.hero} is hexed",
            "half": lambda _, text: bilingual(_, text) + text.say(" and slow"),
            "translated": bilingual,
            "by_hand": lambda _, text: "nada pasa" if text.lang == "es" else "nothing happens",
            "borrowed": lambda _, text: text.say("{it}", it=text.status(fx.Stun())),
        }
        kinds = [custom(fx.Status, name, describe=text) for name, text in texts.items()]
        report = check_pack("mine", pack(*kinds, item(passives=[kind() for kind in kinds])))
        lacking = [warning.partition(" has no Spanish text")[0] for warning in report.warnings]
        assert lacking == ["mine:english", "mine:french", "mine:formatted", "mine:half"]

    def test_a_status_with_no_spanish_text_that_only_code_applies(self):
        Hidden = custom(fx.Status, "hidden", describe=lambda _, text: text.say("{hero} waits"))
        Curse = custom(fx.Effect, resolve=lambda _, ctx, slot: ctx.run([fx.Apply(Hidden())], slot))
        (warning,) = check_pack("mine", pack(Hidden, Curse, rune(Curse()))).warnings
        assert warning.startswith("mine:hidden has no Spanish text")


HIT, NEVER = [fx.Damage(1)], fx.Compare(fx.Stat.LIFE, at_least=9_000)


def never_ran(*offers, **arguments):
    report = check_pack("mine", pack(*offers), **arguments)
    return [(branch.card.removeprefix("mine:"), branch.place) for branch in report.never_ran]


class TestBranches:
    @pytest.fixture(autouse=True)
    def _give_up_sooner(self, request, monkeypatch):
        if "rare" not in request.node.name:
            monkeypatch.setattr("dotarules.testing._games._TRIES", 3)

    def test_each_sort_of_dead_branch_is_named_but_not_those_inside_it(self):
        nested = fx.If(NEVER, [fx.Chance(3, HIT, [fx.Heal(1)])], otherwise=HIT)
        passives = [
            fx.When(fx.Moment.ATTACKS, HIT, only_if=NEVER),
            fx.While(NEVER, [fx.Stun()]),
            fx.Cancel(fx.Cause.ITEM, only_if=NEVER),
        ]
        spell = ability(nested, fx.Apply(fx.Shield(1), until=NEVER), passives=passives)
        places = ["if.then", "apply.until", "when.effects", "while.condition", "cancel.only_if"]
        assert never_ran(hero(spell)) == [("knight/spell", place) for place in places]

    def test_the_report_quotes_the_branch_in_its_language(self):
        report = check_pack("mine", pack(rune(fx.If(NEVER, [fx.Heal(7)], HIT))))
        assert report.warnings == ()
        assert str(report).endswith("never ran: mine:glyph, if.then: The target heals 7 life.")
        assert "nunca ocurrió: mine:glyph, if.then: El objetivo" in report.describe("es")

    def test_rare_branches_get_a_fair_chance(self):
        doubly = fx.AllOf([fx.Quality.SILENCED, fx.Compare(fx.Stat.LIFE, at_most=10)])
        revenge = fx.When(fx.Moment.IS_DEFEATED, [fx.To(fx.Who.OTHER, HIT)])
        armed = fx.To(fx.Who.SELF, [fx.If(fx.Has("charm"), [fx.Heal(1)])])
        spell = ability(fx.If(doubly, HIT), armed, passives=[revenge])
        assert never_ran(hero(spell, life=900), item(*HIT, tier=3), only=["knight"]) == []

    def test_a_fault_in_a_rare_branch_is_found(self):
        Broken = dealing(lambda ctx: 1 // 0)
        last_words = fx.When(fx.Moment.IS_DEFEATED, [fx.To(fx.Who.OTHER, [Broken()])])
        error = failure(Broken, hero(ability(*HIT, passives=[last_words]), life=900))
        assert_blames(error, "mine:knight/spell", "ZeroDivisionError")

    def test_only_the_meaning_of_a_keyword_that_is_used(self):
        idle = fx.If(NEVER, HIT)
        curse = dr.Keyword(id="k", name="K", effects=[idle], statuses=[fx.EachRound([idle])])
        assert never_ran(curse, rune(fx.KeywordEffect("k"))) == [("k", "if.then")]

    def test_a_mode_that_nobody_can_choose(self):
        modes = [dr.Mode(id=x, name=x, target=dr.Target.ENEMY, effects=HIT) for x in "ab"]
        spell = dr.Ability(id="spell", name="Spell", modes=modes)
        assert never_ran(hero(spell)) == []
        stunned = attrs.evolve(spell, passives=[fx.Stun()])
        assert never_ran(hero(stunned))[:2] == [("knight/spell", f"modes.{x}") for x in "ab"]

    def test_only_some_cards(self):
        dead = fx.If(NEVER, HIT)
        assert never_ran(rune(dead), item(dead), only=["mine:charm"]) == [("charm", "if.then")]

    def test_a_card_with_no_room_for_probes_is_still_checked(self):
        report = check_pack("mine", pack(rune(*[fx.If(NEVER, HIT)] * 100)))
        assert report.warnings == ("mine has a card too large to follow its branches",)


def test_typed_text_is_shown_beside_the_generated_one():
    typed = attrs.evolve(rune(fx.Heal(2)), texts={"es": "Cura un poco."})
    assert str(check_pack("mine", pack(typed))).splitlines()[1:] == [
        "typed text: mine:glyph (es)",
        "  typed:     Cura un poco.",
        f"  generated: {dr.describe(rune(fx.Heal(2)), 'es')}",
    ]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"name": "bsae"}, dr.PackError, "did you mean 'base'"),
        ({"name": pack()}, TypeError, r"check_pack\('its_name', pack\)"),
        ({"name": "mine", "plugin": pack()}, dr.PackError, "offers nothing"),
        ({"name": "mine", "plugin": pack(rune(fx.Teach("no:such/one")))}, dr.PackError, "no:such"),
        ({"name": "base", "alongside": "base"}, TypeError, "alongside must be a list"),
        ({"name": "base", "only": "sven"}, TypeError, "only must be a list"),
        ({"name": "base", "only": ["svne"]}, dr.PackError, "did you mean 'sven'"),
        ({"name": "base", "seed": "1"}, TypeError, "seed must be a whole number"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        check_pack(**arguments)
