"""Keywords in files, in other packs and in patches, and a pack's own classes in its files."""

import pickle

import attrs
import pytest
from golden.recording import PACKS
from packs.small_cards import pack, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

NAMED = dr.read_pack(PACKS / "named.toml")
SLOW = '[[keywords]]\nid = "slow"\nname = "Slow"\nstatuses = [{ less = "attack", by = "x" }]\n'
SOULS = '[[keywords]]\nid = "souls"\nname = "Souls"\n'


def keyword(id, **lists):
    fields = "".join(f"{key} = [{words}]\n" for key, words in lists.items())
    return f'[[keywords]]\nid = "{id}"\nname = "K"\n{fields}'


def card(effects):
    return f'[[runes]]\nid = "r"\nname = "R"\ntarget = "enemy"\neffects = [{effects}]\n'


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="cards.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return saved


def victim_of(catalog, card):
    s = Scenario(catalog, decks=([card], []))
    s.play(dr.PlayRune(0, card, s.enemies[0]))
    return s[s.enemies[0]]


@pytest.mark.parametrize(
    "typed", ["{ slow = 2 }", "{ Slow = 2 }", '{ keyword_status = "slow", x = 2 }']
)
def test_a_file_and_python_give_the_same_cards(read, typed):
    slow = dr.Keyword(id="slow", name="Slow", statuses=[fx.Less(fx.Stat.ATTACK, fx.X())])
    effects = [fx.Apply(fx.KeywordStatus("slow", 2)), fx.Gain(fx.Counters("souls"))]
    in_python = pack(
        keywords=[slow, dr.Keyword(id="souls", name="Souls")],
        runes=[dr.Rune(id="r", name="R", target=dr.Target.ENEMY, effects=effects)],
    )
    from_file = read(card(f'{{ apply = {typed} }}, {{ gain = "souls" }}') + SLOW + SOULS)
    assert from_file == dr.load_catalog([], plugins={"mine": in_python})
    assert victim_of(pickle.loads(pickle.dumps(from_file)), "mine:r").attack == 5 - 2


def test_another_pack_uses_a_keyword_by_its_full_id(saved):
    mine = dr.read_pack(saved(card('{ apply = { "named:slow" = 4 } }, { gain = "named:souls" }')))
    catalog = dr.load_catalog([], plugins={"mine": mine, "named": NAMED})
    victim = victim_of(catalog, "mine:r")
    assert (victim.attack, victim.values) == (5 - 4, {"named:souls": 1})
    assert dr.describe(catalog.runes["mine:r"], "es").endswith(
        "(Lentitud X: El portador tiene X menos de Ataque.)"
    )


@pytest.mark.parametrize("pickled", [False, True])
def test_what_is_cast_is_the_catalogs_card_with_its_full_ids(pickled):
    catalog = dr.load_catalog([], plugins={"named": NAMED})
    catalog = pickle.loads(pickle.dumps(catalog)) if pickled else catalog
    guard, quake = (catalog.abilities[f"named:warden/{id}"] for id in ("guard", "quake"))
    assert guard.uses["blows"] is guard.modes[0]
    assert quake.uses[None] is quake
    s = Scenario(catalog, [Placed("named:warden", learned=[quake.id])])
    s.play(dr.Cast(s.allies[0], quake.id))
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert [(s[foe].life, s[foe].attack) for foe in s.enemies] == [(100 - 5, 5 - 2)] * 3


def test_a_save_opens_with_the_keywords_of_both_packs_and_no_pack_installed(saved):
    deep = keyword("deep", statuses='{ "named:slow" = "x" }, "mute"')
    mine = dr.read_pack(saved(deep + card("{ apply = { deep = 3 } }")))
    s = Scenario(
        dr.load_catalog([], plugins={"mine": mine, "named": NAMED}), decks=(["mine:r"], [])
    )
    loaded = dr.loads(dr.dumps(s.game), dr.Game)
    loaded.apply(dr.PlayRune(0, "mine:r", s.enemies[0]))
    assert loaded.view(0).hero(s.enemies[0]).attack == 5 - 3


@pytest.mark.parametrize(
    ("change", "attack"),
    [
        ('[patch."named:mire"]\neffects = [{ apply = { slow = 1 } }]', 5 - 1),
        ('[patch."named:slow"]\nstatuses = [{ more = "attack", by = "x" }]', 5 + 3),
        ('[patch."named:mire"]\neffects = [{ apply = { "mine:slow" = 4 } }]', 5 - 4),
    ],
)
def test_a_patch_uses_or_changes_a_keyword(saved, change, attack):
    plugins = {"named": NAMED, "mine": dr.read_pack(saved(SLOW))}
    patches = [dr.read_patch(saved(change, "patch.toml"))]
    patched = dr.load_catalog([], plugins=plugins, patches=patches)
    plain = dr.load_catalog([], plugins=plugins)
    assert [victim_of(x, "named:mire").attack for x in (patched, plain)] == [attack, 5 - 3]


def test_a_patch_that_breaks_a_keywords_users_names_one(saved):
    patch = dr.read_patch(saved('[patch."named:toll"]\neffects = [{ heal = 1 }]', "patch.toml"))
    with pytest.raises(dr.PackError, match=r"patch\.toml: .*warden/quake.*takes no number"):
        dr.load_catalog([], plugins={"named": NAMED}, patches=[patch])


def test_a_patch_replaces_modes_and_drops_text_that_is_no_longer_true(saved):
    changes = (
        '[patch."named:hook"]\npassives = ["mute"]\n[patch."named:warden/guard"]\n'
        'modes = []\ntarget = "self"\neffects = [{ heal = 2 }]'
    )
    patches = [dr.read_patch(saved(changes))]
    cards = dr.load_catalog([], plugins={"named": NAMED}, patches=patches).cards
    assert dr.describe(cards["named:hook"]) == "Tier 1. Passive. This hero cannot use items."
    assert list(cards["named:warden/guard"].uses) == [None]


CHAIN = "".join(keyword(f"k{n}", statuses=f'"k{n + 1}"') for n in range(900))
DOUBLING = "".join(
    keyword(
        f"k{n}",
        statuses=", ".join(
            f'{{ while = "{x}", statuses = [{{ k{n + 1} = "x" }}] }}' for x in fx.Quality
        ),
    )
    for n in range(8)
)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (
            SLOW + card("{ apply = { slwo = 2 } }"),
            "there is no status 'slwo'; did you mean 'slow'?",
        ),
        (SOULS + card('{ gain = "soul" }'), "did you mean 'souls'?"),
        (SLOW + card('{ if = { under = "slwo" }, then = ["dispel"] }'), "did you mean 'slow'?"),
        (SLOW + card('{ apply = "slow" }'), "'slow' needs a number"),
        (SLOW + card("{ slow = 2 }"), "'slow' is a status, not an effect"),
        (SOULS + card("{ souls = 2 }"), "'souls' has no effects"),
        (SOULS + card("{ gain = { souls = 2 } }"), 'souls takes no value: write just "souls"'),
        (SLOW + card("{ apply = { slow = 0 } }"), "effects[1].apply.slow: must be from 1"),
        (SLOW + card("{ apply = { slow = 2, rounds = 2 } }"), "the keys here are slow, effects"),
        (SLOW + card('{ if = "slow", then = ["dispel"] }'), 'write { under = "slow" }'),
        (SLOW + card('{ if = { has = "slow" }, then = ["dispel"] }'), 'write { under = "slow" }'),
        (card('{ apply = { modify.attack = "mana" } }'), 'like { more = "attack", by = ... }'),
        (SLOW + card('{ gain = "slow" }'), "expected one of life, mana, counters, not 'slow'"),
        (SOULS + card('{ dispel = "souls" }'), "'souls' has no statuses"),
        (SOULS + card('{ apply = { immune_to = "souls" } }'), "'souls' has no statuses"),
        (card('{ dispel = "stun" }'), "did you mean 'stuns'?"),
        (card('{ damage = "x" }'), "only in the definition of a keyword"),
        (keyword("k", effects='"these"') + card('"k"'), "'k' needs effects"),
        (keyword("k", effects='"dispel"') + card("{ k = 2 }"), "'k' takes no number"),
        (
            keyword("k", statuses='{ evasion = "x" }') + card("{ apply = { k = 7 } }"),
            "'k' takes a number up to 6, not 7",
        ),
        (keyword("k", effects='"extra_attack"') + card('"k"'), "a rune has no hero"),
        (keyword("k", effects='"k"') + card('"k"'), "'k' refers to itself"),
        (
            keyword("a", effects='"b"') + keyword("b", effects='{ if_ally = ["a"] }') + card('"a"'),
            "'a' refers to itself",
        ),
        (
            keyword("k", effects='{ repeat = 20, effects = ["these"] }')
            + card("{ k = [{ k = [{ k = [{ heal = 1 }] }] }] }"),
            "effects at once, and the limit is 2,000",
        ),
        (
            card("{ apply = { k0 = 1 } }") + DOUBLING + keyword("k8", statuses='{ shield = "x" }'),
            "'k0' stands for more than 600 words",
        ),
        (
            card('{ apply = "k0" }') + CHAIN + keyword("k900", statuses='"stun"'),
            "'k0' nests keywords more than 10 deep",
        ),
    ],
    ids=lambda value: value if len(value) < 60 and "[[" not in value else "",
)
def test_a_keywords_mistake_names_the_file_and_the_card(mistakes, text, line):
    [found] = [each for each in mistakes(text) if each.startswith("rune 'r', effects")]
    assert line in found


def test_a_mistake_inside_an_unused_keyword_is_found(mistakes):
    [line] = mistakes(keyword("k", statuses='"k"'))
    assert line.startswith("keyword 'k', statuses")


def test_a_packs_keyword_comes_before_a_word_of_the_library(read):
    """So a file keeps its meaning when a later release adds a word of that name."""
    catalog = read(keyword("stun", statuses='"mute"') + card('{ apply = "stun" }'))
    assert victim_of(catalog, "mine:r").blocks == (fx.Block.ITEMS,)


@pytest.mark.parametrize(
    ("typed", "end"),
    [
        ("named:slwo", "there is no keyword 'named:slwo'; did you mean 'named:slow'?"),
        ("nmaed:slow", "there is no keyword 'nmaed:slow'; did you mean 'named:slow'?"),
        ("other:chill", "there is no keyword 'other:chill'; the pack 'other' is not loaded"),
    ],
)
def test_an_unknown_keyword_of_another_pack_is_refused(saved, typed, end):
    path = saved(card(f'{{ apply = {{ "{typed}" = 2 }} }}'))
    with pytest.raises(dr.PackError) as caught:
        dr.load_catalog([], plugins={"mine": dr.read_pack(path), "named": NAMED})
    assert f"{path}: card 'mine:r', effects: {end}\n" in str(caught.value)


def test_a_question_about_a_misspelt_pack_is_refused(saved):
    mine = dr.read_pack(saved(card('{ if = { has = "nmaed:jar" }, then = ["dispel"] }')))
    assert dr.load_catalog([], plugins={"mine": mine}).runes
    with pytest.raises(dr.PackError, match="did you mean 'named:jar'"):
        dr.load_catalog([], plugins={"mine": mine, "named": NAMED})


def test_a_loop_through_two_packs_is_refused(saved):
    plugins = {
        name: dr.read_pack(saved(keyword("k", effects=f'"{other}:k"'), f"{name}.toml"))
        for name, other in ("ab", "ba")
    }
    with pytest.raises(dr.PackError, match=r"a\.toml: card 'a:k', effects: 'b:k' refers to itself"):
        dr.load_catalog([], plugins=plugins)


def test_coloured_counters_still_read_and_each_card_keeps_its_own(read):
    catalog = read(card('{ gain = "red_counters", amount = 2 }, { damage = "red_counters" }'))
    victim = victim_of(catalog, "mine:r")
    assert (victim.life, victim.values) == (98, {"mine:r red_counters": 2})
    assert "gana 2 contadores rojos" in dr.describe(catalog.runes["mine:r"], "es")


@attrs.frozen
class Echo(fx.Effect):
    tag = "mine:echo"
    effects: tuple[fx.Effect, ...]
    times: int = 2

    def resolve(self, ctx, hero):
        ctx.run(self.effects * self.times, hero)

    def describe(self, text):
        return text.say("{n} echoes: {effects}", n=self.times, effects=text.effects(self.effects))


@pytest.mark.parametrize("name", ["mine", "yours"])
def test_a_file_uses_a_packs_own_class_by_its_tag(saved, name):
    text = keyword("k", effects='{ "mine:echo" = [{ damage = "x" }], times = 3 }')
    cards = dr.read_pack(saved(text + card("{ k = 4 }")), effects=[Echo])
    plugins = {"mine": pack(effects=[Echo], runes=[rune("own")]), name: cards}
    assert victim_of(dr.load_catalog([], plugins=plugins), f"{name}:r").life == 100 - 3 * 4


def test_a_class_that_was_not_given_is_named(saved):
    path = saved(card('{ "mine:echo" = [{ damage = 1 }] }'))
    with pytest.raises(dr.PackError, match="'mine:echo'"):
        dr.load_catalog([], plugins={"mine": dr.read_pack(path)})
