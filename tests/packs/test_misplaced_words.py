"""A word in the wrong place is refused with its file, card and field, in both languages."""

import pytest

import dotarules as dr

RUNE = '[[runes]]\nid = "r"\nname = "R"\ntarget = "enemy"\neffects = [{{ heal = 1 }}, {}]\n'
ITEM = '[[items]]\nid = "i"\nname = "I"\ntier = 1\n'
NO_HERO = ("a rune has no hero", "una runa no es de ningún héroe")


def did_you_mean(word):
    return f"did you mean '{word}'?", f"¿quisiste decir '{word}'?"


def write(form):
    return f"write {form}", f"escribe {form}"


@pytest.mark.parametrize(
    ("effect", "field", "endings"),
    [
        ('{ to = "attacker", effects = ["dispel"] }', ".to", write('"other"')),
        ('{ to = "Víctima", effects = ["dispel"] }', ".to", write('"other"')),
        ('{ to = "other", effects = ["dispel"] }', "", ("a hit does", "o en un golpe")),
        ('{ to = "target", effects = ["dispel"] }', ".to", did_you_mean("chosen")),
        ('{ if = "life", then = ["dispel"] }', ".if", ("at_most = 10 }",) * 2),
        ('{ if = 3, then = ["dispel"] }', ".if", ("}, not 3", "}, no 3")),
        ('{ if = "stun", then = ["dispel"] }', ".if", did_you_mean("stunned")),
        ('{ if = "aturdido", then = ["dispel"] }', ".if", did_you_mean("stunned")),
        ('{ if = "ally", then = ["dispel"], else = ["refresh"] }', "", did_you_mean("otherwise")),
        ('{ si = "ally", then = ["dispel"] }', "", did_you_mean("if")),
        ('{ damage = "misssing_life" }', ".damage", did_you_mean("missing_life")),
        ('{ damage = "stunned" }', ".damage", ('of = "mana" }',) * 2),
        ('{ damage = "3" }', ".damage", ("take the quotes off", "quita las comillas")),
        ("{ damage = 25% }", ".damage", ('{ percent = 25, of = "life" }',) * 2),
        ('{ damage = { the = "attack", of = "self" } }', "", NO_HERO),
        ('{ chance = 2, then = [{ to = "self", effects = ["dispel"] }] }', "", NO_HERO),
    ],
)
def test_it_is_named_with_its_place_and_its_cure(read, tmp_path, effect, field, endings):
    with pytest.raises(dr.PackError) as caught:
        read(RUNE.format(effect))
    for lang, rune, ending in zip(["en", "es"], ["rune", "runa"], endings, strict=True):
        [line] = dr.describe(caught.value, lang).split("\n")
        assert line.startswith(f"{tmp_path / 'cards.toml'}: {rune} 'r', effects[2]{field}: ")
        assert line.endswith(ending)


def test_every_entry_at_fault_is_reported_beside_other_mistakes(mistakes):
    lines = mistakes(
        RUNE.format('{ damage = "that_much" }, { damge = 1 }, "extra_attack"')
        + ITEM
        + 'passives = ["invisible", { more = "attack", by = "defense" }]\n'
        + 'active = { target = "self", effects = [{ to = "actor", effects = ["dispel"] }] }'
    )
    assert [line.partition(": ")[0] for line in lines] == [
        "rune 'r', effects[3]",
        "rune 'r', effects[2]",
        "rune 'r', effects[4]",
        "item 'i', active.effects[1]",
        "item 'i', passives[2]",
    ]


def test_a_patch_is_held_to_the_same(tmp_path):
    (tmp_path / "mine.toml").write_text(RUNE.format('"dispel"'))
    (tmp_path / "ours.toml").write_text('[patch."mine:r"]\neffects = ["dispel", "extra_attack"]')
    plugins = {"mine": dr.read_pack(tmp_path / "mine.toml")}
    with pytest.raises(dr.PackError, match=r"ours.toml: card 'mine:r', effects\[2\]: .*no hero"):
        dr.load_catalog([], plugins=plugins, patches=[dr.read_patch(tmp_path / "ours.toml")])
