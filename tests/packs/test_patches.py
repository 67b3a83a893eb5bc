"""A patch changes only what it names, in any loaded card, and the card keeps its id."""

import pickle
from pathlib import Path

import attrs
import pytest

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario, check_pack

BOG = dr.read_pack(Path(__file__).parents[2] / "docs/examples/cards.toml")
PLAIN = dr.load_catalog([], plugins={"bog": BOG})
WITCH, MIRE = "bog:bog_witch", "bog:bog_witch/mire"


@pytest.fixture
def patch(tmp_path):
    def patch(text, name="ours.toml"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return dr.read_patch(tmp_path / name)

    return patch


@pytest.fixture
def patched(patch):
    def patched(*texts, packs=(), **options):
        patches = [patch(text, f"{number}.toml") for number, text in enumerate(texts, 1)]
        return dr.load_catalog(packs, plugins={"bog": BOG}, patches=patches, **options)

    return patched


def changed(catalog):
    assert catalog.cards.keys() == PLAIN.cards.keys()
    return {id: card for id, card in catalog.cards.items() if card != PLAIN.cards[id]}


def test_only_what_is_named_changes(patched):
    catalog = patched(f'[patch."{WITCH}"]\nstats = {{ life = 60 }}\n[patch."{MIRE}"]\ncost = 5')
    old, mire = PLAIN.heroes[WITCH], attrs.evolve(PLAIN.abilities[MIRE], cost=5)
    witch = attrs.evolve(
        old, stats=attrs.evolve(old.stats, life=60), abilities=(mire, *old.abilities[1:])
    )
    assert changed(catalog) == {WITCH: witch, MIRE: mire}
    assert dr.load_catalog([], plugins={"bog": BOG}) == PLAIN


@pytest.mark.parametrize(
    ("id", "line", "field", "value"),
    [
        (WITCH, 'attribute = "Agility"', "attribute", dr.Attribute.AGILITY),
        (WITCH, 'names = { pt = "Bruxa", ES = false }', "names", {"pt": "Bruxa"}),
        (WITCH, 'flavors.es = "Huele."', "flavors", {"es": "Huele."}),
        (WITCH, 'image = "art/witch.png"', "image", "art/witch.png"),
        (MIRE, "effects = [{ heal = 1 }]", "effects", (fx.Heal(1),)),
        (MIRE, 'effects = [{ teach = "fog" }]', "effects", (fx.Teach(f"{WITCH}/fog"),)),
        ("bog:leech_jar", "tier = 3", "tier", 3),
        ("bog:leech_jar", "passives = []", "passives", ()),
        ("bog:reed_flute", "active = false", "active", None),
        (
            "bog:reed_flute",
            "active.chance = 2",
            "active",
            attrs.evolve(PLAIN.items["bog:reed_flute"].active, chance=2),
        ),
        (
            "bog:leech_jar",
            'active = { target = "self", effects = ["dispel"] }',
            "active",
            dr.Active(target=dr.Target.SELF, effects=[fx.Dispel()]),
        ),
        ("bog:peat_skin", "copies = 7", "copies", 7),
    ],
)
def test_any_field_of_any_kind_of_card(patched, id, line, field, value):
    card = patched(f'[patch."{id}"]\n{line}').cards[id]
    assert card == attrs.evolve(PLAIN.cards[id], **{field: value}) != PLAIN.cards[id]


def test_a_hero_can_have_other_abilities(patched):
    hero = patched(
        f"""
        [patch."{WITCH}"]
        ultimate = {{ cost = 1 }}
        abilities = [
          {{ id = "fog" }},
          {{ id = "mire", cost = 9 }},
          {{ id = "croak", name = "Croak", passives = ["invisible"] }},
        ]
        """
    ).heroes[WITCH]
    assert hero.ultimate == attrs.evolve(PLAIN.heroes[WITCH].ultimate, cost=1)
    assert hero.abilities == (
        PLAIN.abilities[f"{WITCH}/fog"],
        attrs.evolve(PLAIN.abilities[MIRE], cost=9),
        dr.Ability(id=f"{WITCH}/croak", name="Croak", passives=[fx.Invisible()]),
    )


def test_a_card_with_custom_classes_keeps_them(patch):
    plain = dr.load_catalog(["frostbite"])
    ours = patch("".join(f'[patch."{id}"]\nflavor = "Cold."\n' for id in plain.cards))
    catalog = dr.load_catalog(["frostbite"], patches=[ours])
    for id, card in {**plain.abilities, **plain.items, **plain.runes}.items():
        assert catalog.cards[id] == attrs.evolve(card, flavor="Cold.")


def test_patches_apply_in_the_order_given(patched):
    first, second = f'[patch."{MIRE}"]\ncost = 1\nchance = 2', f'[patch."{MIRE}"]\ncost = 2'
    for order, cost in (((first, second), 2), ((second, first), 1)):
        mire = patched(*order).abilities[MIRE]
        assert (mire.cost, mire.chance) == (cost, 2)


def test_a_patch_may_name_a_card_that_is_left_out(patched):
    catalog = patched('[patch."bog:peat_skin"]\ncopies = 7', exclude=["bog:peat_skin"])
    assert "bog:peat_skin" not in catalog.runes


def test_changes_are_played_and_travel_in_saves(patched):
    catalog = patched(
        f'[patch."{MIRE}"]\nchance = 6\neffects = [{{ damage = 40, kind = "physical" }}]'
    )
    scenario = Scenario(catalog, [Placed(WITCH, learned=[MIRE])], phase=dr.Phase.ABILITIES)
    game = dr.loads(dr.dumps(scenario.game), dr.Game, catalog=PLAIN)
    assert game.catalog.cards[MIRE] == pickle.loads(pickle.dumps(catalog)).cards[MIRE]
    victim = dr.Slot(1, dr.Attribute.STRENGTH)
    game.apply(dr.Cast(dr.Slot(0, dr.Attribute.INTELLIGENCE), MIRE, victim))
    assert game.view(None).heroes[3].life == 60


@pytest.mark.parametrize(
    "header", [f"[patch.{MIRE}]", f'[Patch."{MIRE.upper()}"]', f"[ patch . '{MIRE}' ]"]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_patch_loads_however_it_was_typed_and_saved(patched, header, encoding):
    text = f"format = 1\r\n{header}\r\nCost = 5\r\n".encode(encoding)
    assert patched(text).abilities[MIRE].cost == 5


@pytest.mark.parametrize(
    ("id", "line", "said"),
    [
        ("bog:bog_wich", "", f"there is no card 'bog:bog_wich'; did you mean '{WITCH}'?"),
        ("mire", "", f"there is no card 'mire'; did you mean '{MIRE}'?"),
        ("bog:mire", "", f"did you mean '{MIRE}'?"),
        ("bog:leech_jar/mire", "", f"did you mean '{MIRE}'?"),
        ("base:sven", "", "there is no card 'base:sven'; the pack 'base' is not loaded"),
        (MIRE, "cots = 1", f"card '{MIRE}': unknown key 'cots'; did you mean 'cost'?"),
        (WITCH, "stats.lief = 1", "stats: unknown key 'lief'; did you mean 'life'?"),
        (WITCH, "life = 1", "unknown key 'life'; it goes inside stats"),
        (WITCH, "vida = 1", "write stats.life = ..."),
        (BOG.heroes[0].names["es"], "", f"did you mean '{WITCH}'?"),
        (WITCH, "stats = 1", "stats: expected a { table }"),
        (WITCH, "stats.life = 0", "stats.life: must be from 1 to"),
        (WITCH, 'id = "hag"', "id: cannot change: a patched card keeps its id"),
        (WITCH, 'abilities = [{ id = "fog" }]', "abilities must be exactly 3, not 1"),
        (MIRE, "target = false", "target must be given"),
        (MIRE, "cost = false", "cost: expected a whole number, not false"),
        (MIRE, 'effects = [{ teach = "fgo" }]', "no ability 'fgo'; did you mean 'fog'?"),
        (MIRE, 'effects = [{ teach = "base:sven/warcry" }]', "there is no ability 'base:sven/"),
    ],
)
def test_a_mistake_names_the_patch_file_and_the_cure(patched, tmp_path, id, line, said):
    with pytest.raises(dr.PackError) as caught:
        patched(f'[patch."{id}"]\n{line}')
    [mistake] = caught.value.mistakes
    assert str(mistake).startswith(f"{tmp_path / '1.toml'}: ")
    assert said in str(mistake)


def test_every_mistake_is_reported_at_once_with_its_card(patched):
    with pytest.raises(dr.PackError) as caught:
        patched(f'[patch."{MIRE}"]\ncost = -1\nchance = 9\n[patch."bog:peat_skin"]\ncopies = 0')
    assert [each.card for each in caught.value.mistakes] == [MIRE, MIRE, "bog:peat_skin"]
    assert caught.value.pack == "bog"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "there is no change"),
        ("[patch]\ncost = 1", "start each change with a header"),
        ('[[patch."a:b"]]\ncost = 1', "start each change with a header"),
        ('[pacth."a:b"]', "did you mean 'patch'"),
        ('[patch."a:b"]\n[patch."A:B"]', "given twice"),
        ('[patch."a:b"]\n[patch."a:b"]', "given twice"),
        ("[[runes]]", "put new cards in a pack file"),
        ("format = 2", "upgrade dotarules"),
    ],
)
def test_a_file_that_is_no_patch(patch, text, said):
    with pytest.raises(dr.PackError, match=said):
        patch(text)


def test_a_patch_given_in_the_wrong_way(patch, tmp_path):
    ours = patch(f'[patch."{MIRE}"]\ncost = 1')
    with pytest.raises(dr.PackError, match="this file has a patch"):
        dr.read_pack(ours.path)
    with pytest.raises(dr.PackError, match="a patch is one file"):
        dr.read_patch(tmp_path)
    for wrong in (ours, ours.path, [ours.path]):
        with pytest.raises(TypeError, match="results of read_patch"):
            dr.load_catalog([], patches=wrong)


def test_check_pack_judges_the_patched_cards(patch):
    ours = patch(
        '[patch."bog:leech_jar"]\npassives = ["invisible"]\n[patch."base:sven"]\nname = "S"'
    )
    assert check_pack("bog", BOG, patches=[ours]).warnings == (
        "bog:leech_jar can keep a hero invisible for ever",
    )
