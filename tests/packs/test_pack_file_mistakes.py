"""Each mistake in a file is named with its card and field, and all are reported together."""

import pickle
import tomllib
from pathlib import Path

import pytest
import tomli_w

import dotarules as dr

TEXT = (Path(__file__).parents[2] / "docs/examples/cards.toml").read_text(encoding="utf-8")
WITCH = "hero 'bog_witch'"
MIRE = f"{WITCH}, ability 'mire'"


def rune(effects, id="r"):
    return f'[[runes]]\nid = "{id}"\nname = "R"\ntarget = "any"\neffects = [{effects}]\n'


def line_of(words):
    return TEXT[: TEXT.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("right", "wrong", "place", "advice"),
    [
        ('"intelligence"', '"inteligence"', f"{WITCH}, attribute", "mean 'intelligence'?"),
        ("life = 66", "lief = 66", f"{WITCH}, stats", "unknown key 'lief'; did you mean 'life'?"),
        ("life = 66", "life = 66, hp = 1", f"{WITCH}, stats", "the keys here are life, attack,"),
        ("life = 66", "life = 66, Life = 9", f"{WITCH}, stats", "'life' is given twice"),
        ("life = 66, ", "", f"{WITCH}, stats.life", "is missing"),
        ("life = 66", "life = 0", f"{WITCH}, stats.life", "from 1 to 1,000,000, not 0"),
        ("life = 66", "life = 1_000_001", f"{WITCH}, stats.life", "from 1 to 1,000,000"),
        ("life = 66", 'life = "66"', f"{WITCH}, stats.life", "take the quotes off"),
        ("life = 66", "life = 66.5", f"{WITCH}, stats.life", "whole number, not 66.5"),
        ("life = 66", "life = nan", f"{WITCH}, stats.life", "whole number, not nan"),
        ("life = 66", "life = true", f"{WITCH}, stats.life", "whole number, not true"),
        ('"Bog Witch"', "7", f"{WITCH}, name", "expected a string, not 7"),
        ('"Bog Witch"', '"\\u001b[2J"', f"{WITCH}, name", "control characters, as '\\x1b[2J'"),
        ("{ es =", "{ spanish =", f"{WITCH}, names", "like 'es'"),
        ("{ es =", '{ ES = "Bruja", es =', f"{WITCH}, names", "'es' is given twice"),
        ('id = "bog_witch"', "", "hero 'Bog Witch', id", "is missing"),
        ('"bog_witch"', '"bog witch"', "hero 'bog witch', id", "write 'bog_witch'"),
        ('"bog_witch"', '"daño"', "hero 'daño', id", "'daño' holds 'ñ': write 'dano'"),
        ('"bog_witch"', '"_witch"', "hero '_witch', id", "must start with a letter or a digit"),
        ('"bog_witch"', f'"{"a" * 201}"', f"hero '{'a' * 77}...', id", "200 characters, not 201"),
        ("life = 66", "life = 66%", f"{WITCH}, stats.life", "not a percentage, so take the % off"),
        ('"bog_witch"', '"mine:witch"', "hero 'mine:witch', id", "must be local"),
        ("chance = 5", "chance = 50", f"{MIRE}, chance", "from 1 to 6, not 50"),
        ('target = "enemy"\nchance', "chance", MIRE, "target must be given"),
        ('"fog"', '"mire"', WITCH, "repeat the id 'mire'"),
        ("tier = 1", 'tier = 1\nrules = "Hi"', "item 'leech_jar'", "a story goes in flavor"),
        ("cost = 7", "cost = -7", f"{WITCH}, ultimate 'drown', cost", "from 0 to"),
        ("[heroes.ultimate]", "[[heroes.ultimate]]", f"{WITCH}, ultimate", "single brackets"),
        ("[{ evasion = 1 }]", "{ evasion = 1 }", f"{WITCH}, ability 'fog', passives", "[ list ]"),
        (
            "{ lifesteal = 25 }",
            "{ heal = 2 }",
            "item 'leech_jar', passives[1]",
            "heal is an effect",
        ),
        ("burn_mana = 3", "burn_mana = -3", "item 'reed_flute', active.effects[1].burn_mana", "-3"),
        ('"ally"\ncopies', '"self"\ncopies', "rune 'spring_water'", "a player plays a rune"),
        ('"peat_skin"', '"Leech_Jar"', "rune 'Leech_Jar', id", "duplicate id: an earlier item"),
        ("format = 1", "format = 0", "format", "expected 1, not 0"),
        ("format = 1", "format = 2\nspells = 3", "format", "upgrade dotarules"),
    ],
)
def test_one_mistake_gets_one_line(mistakes, right, wrong, place, advice):
    assert TEXT.count(right) == 1
    [line] = mistakes(TEXT.replace(right, wrong))
    assert line.startswith(f"{place}: ")
    assert advice in line


@pytest.mark.parametrize(
    ("effect", "field", "advice"),
    [
        ("{ damge = 3 }", "", "there is no effect 'damge'; did you mean 'damage'?"),
        ('{ kind = "pure", damge = 3 }', "", "there is no effect 'damge'; did you mean 'damage'?"),
        ('{ type = "damage", amount = 3 }', "", "choose from apply, burn_mana,"),
        ('{ damage = 3, kind = "puer" }', ".kind", "did you mean 'pure'?"),
        ("{ damage = 3, heal = 2 }", "", "damage and heal share one { table }"),
        ('"damage"', "", "write { damage = ... }"),
        ("{ apply = { stun = 1 } }", ".apply", 'write just "stun"'),
        ("{ stun = 1 }", "", "stun is a status, not an effect"),
        ("3", "", "expected an effect, such as { damage = 3 }, not 3"),
        ("{}", "", "expected an effect"),
        ('"Swap two of your heroes."', "", 'write { by_hand = "..." }'),
        ("{ Daño = 3 }", "", "did you mean 'damage'?"),
        ('{ apply = "aturdido" }', ".apply", "did you mean 'stun'?"),
        ('{ apply = "stun", turnos = 2 }', "", "did you mean 'rounds'?"),
        ('{ damage = 3, kind = "físico" }', ".kind", "did you mean 'physical'?"),
        ("{ heal = true }", ".heal", "a whole number, not true"),
        ('{ apply = "poison" }', ".apply", "like { each_round = [{ damage = 2 }] }"),
        ('"Poison"', "", "like { apply = { each_round = [{ damage = 2 }] } }"),
        ('{ apply = "stunn" }', ".apply", "did you mean 'stun'?"),
        (
            '{ apply = "stun", rounds = "always" }',
            ".rounds",
            'a whole number, an amount or "forever"',
        ),
        ('{ apply = "stun", rounds = 0 }', ".rounds", "from 1 to 1,000, not 0"),
        ("{ apply = { critical = 2 } }", ".apply.extra", "is missing"),
        ('{ apply = { cheat_death = 1, once = "no" } }', ".apply.once", "true or false"),
        ("{ chance = 2, then = [] }", "", "must not both be empty"),
        ('{ chance = 2, then = ["dispel", { heal = -1 }] }', ".then[2].heal", "not -1"),
        ('{ teach = "nothing" }', ".teach", "another pack needs its full id"),
    ],
)
def test_a_wrong_effect_says_how_to_write_it(mistakes, effect, field, advice):
    [line] = mistakes(rune(effect))
    assert line.startswith(f"rune 'r', effects[1]{field}: ")
    assert advice in line


def test_every_mistake_is_reported_at_once(mistakes):
    text = TEXT
    for right, wrong in [
        ("life = 66, attack = 4", "life = 0, attack = -4"),
        ("chance = 5", "chanse = 7"),
        ("{ damage = 2 }, {", '{ teach = "mier" }, {'),
        ('[[heroes.abilities]]\nid = "fog"\nname = "Fog"\npassives = [{ evasion = 1 }]', ""),
        ('name = "Leech Jar"\ntier = 1', 'name = ""\ntier = 4'),
        ("reed_flute", "leech_jar"),
    ]:
        text = text.replace(right, wrong)
    assert [line.partition(": ")[0] for line in mistakes(text)] == [
        f"{WITCH}, stats.life",
        f"{WITCH}, stats.attack",
        MIRE,
        f"{MIRE}, chance",
        f"{MIRE}, effects[1].teach",
        WITCH,
        "item 'leech_jar', name",
        "item 'leech_jar', tier",
        "item 'leech_jar', id",
    ]


def test_a_syntax_error_does_not_hide_the_other_cards_mistakes(mistakes):
    text = TEXT.replace('"Mire"', "Mire").replace("tier = 1", "tier = 9")
    text = text.replace('"Spring Water"', '"Spring').replace('"dispel"', '{ teach = "mire" }')
    assert [line.partition(",")[0] for line in mistakes(text + rune('{ teach = "mire" }'))] == [
        f"line {line_of('Mire')}",
        "item 'leech_jar'",
        f"line {line_of('Spring Water')}",
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ('"Mire"', "Mire", 'words go in "quotes"'),
        ('"Mire"', "\u201cMire\u201d", "straight quotes"),
        ("attack = 1", "attack = \u22121", "plain minus"),
        ("tier = 2", "tier =\u200b2", "special space"),
        ('name = "Fog"', 'id = "Fog"', "a key is given twice"),
        ('"forever" }]', '"forever" }', "lacks its closing ]"),
        ('"Mire"', '"Mire\u201d', "straight quotes"),
        ('"Mire"', "'Mire\u2019", "straight quotes"),
        ('"Mire"', '"Mire', "lacks its closing quote"),
        ('"Mire"', '"The "Mire""', "in one pair of quotes"),
        ('"Mire"', '"art\\mire"', "write / in place of"),
        ('"Mire"', "", "a value must come here"),
        ('name = "Mire"', 'name: "Mire"', "write key = value"),
        ('name = "Mire"', "// Mire", "start a comment with #"),
        ("[heroes.ultimate]", "[ñu]", "with no accent"),
        ("tier = 2", "tier = 2,5", "no comma or space"),
        ("life = 66,", "life = 66", "a comma between entries"),
        ("[heroes.ultimate]", "[heroes.ultimate", "a header goes on a line of its own"),
    ],
)
def test_a_syntax_error_names_its_line_and_likely_cause(mistakes, right, wrong, advice):
    [line] = mistakes(TEXT.replace(right, wrong))
    assert line.startswith(f"line {line_of(right)}, column ")
    assert advice in line


@pytest.mark.parametrize(
    ("slip", "right"),
    [
        ("{ apply = { lifesteal = 25% } }", "{ apply = { lifesteal = 25 } }"),
        ('{ apply = { cleave = "25 %" } }', "{ apply = { cleave = 25 } }"),
        ("{ heal\u00a0=\u20091 }", "{ heal = 1 }"),
        ("{ heal = 1, }", "{ heal = 1 }"),
        ('{\n  damage = 1,\n  kind = "pure",\n}', '{ damage = 1, kind = "pure" }'),
        ("{ gain mana = 1 }", "{ gain_mana = 1 }"),
        (
            "{ apply = { modify = {life=1,Magic Attack=2,}}}",
            "{apply.modify={life=1,magic_attack=2}}",
        ),
    ],
)
def test_a_slip_whose_meaning_is_plain_is_read(read, slip, right):
    assert read(rune(slip)) == read(rune(right))


def test_a_card_pasted_with_its_markdown_fence_is_read(read):
    assert read(f"```toml\n{TEXT}```\n") == read(TEXT)


def test_what_looks_like_a_slip_in_a_name_is_kept(read):
    name = "5%, } {a b = c"
    assert read(rune('"dispel"').replace('"R"', f'"{name}"')).runes["mine:r"].name == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_two_files_joined_into_one(read, encoding, end):
    files = [f"format = 1\n{rune('{ heal = 1 }', id).strip()}{end}" for id in "ab"]
    assert list(read(b"".join(text.encode(encoding) for text in files)).runes) == [
        "mine:a",
        "mine:b",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,name,cost\nzap,Zap,3\n", "cards are typed in TOML"),
        ('{\n  "runes": [{"id": "zap"}]\n}', "cards are typed in TOML"),
        ("runes:\n  - id: zap\n", "cards are typed in TOML"),
        ("{\\rtf1 [[runes]]}", "cards are typed in TOML"),
        (b"PK\x03\x04\xff\xfe", "not valid UTF-8"),
    ],
)
def test_a_file_of_another_kind(mistakes, content, cause):
    [line] = mistakes(content)
    assert cause in line


def test_each_mistake_carries_its_card(read):
    with pytest.raises(dr.PackError) as caught:
        read(
            "spells = 1\n"
            + TEXT.replace("chance = 5", "chance = 7").replace("tier = 1", "tier = 4")
        )
    assert caught.value.card is None
    assert [each.card for each in caught.value.mistakes] == [None, "bog_witch/mire", "leech_jar"]
    assert [str(each) for each in caught.value.mistakes] == str(caught.value).split("\n")[1:]
    copy = pickle.loads(pickle.dumps(caught.value))
    assert [(str(x), x.card) for x in copy.mistakes] == [
        (str(x), x.card) for x in caught.value.mistakes
    ]


def test_headers_that_clash_across_cards(mistakes):
    [line] = mistakes("runes = []\n" + rune('"dispel"'))
    assert line.startswith("line 2, ")


def test_wrong_headers(mistakes):
    assert mistakes(rune('"dispel"').replace("runes", "rune")) == [
        "unknown key 'rune'; did you mean 'runes'?"
    ]
    assert mistakes(rune('"dispel"').replace("[[runes]]", "[runes]")) == [
        "runes: start each card with [[runes]], in double brackets"
    ]


def test_an_old_encoding_is_refused_and_not_guessed(mistakes):
    assert mistakes(TEXT.encode("cp1252")) == [
        f"line {line_of('Bruja')}: the text is not valid UTF-8: save the file as UTF-8"
    ]
    assert "not valid UTF-16" in mistakes(TEXT.encode("utf-16")[:-1])[0]


@pytest.mark.parametrize("text", ["", "# Soon.", "format = 1", "runes = []"])
def test_a_file_with_no_card(mistakes, text):
    assert mistakes(text) == ["there is no card: add [[heroes]], [[items]] or [[runes]]"]


def test_a_path_that_is_no_file(tmp_path):
    with pytest.raises(dr.PackError, match=r"lost\.toml: cannot read the file: No such file"):
        dr.read_pack(tmp_path / "lost.toml")
    with pytest.raises(dr.PackError, match="holds no file whose name ends in"):
        dr.read_pack(tmp_path)
    with pytest.raises(dr.PackError, match=r"'a\\x00b': cannot read"):
        dr.read_pack("a\0b")
    (tmp_path / "lost.toml.txt").touch()
    with pytest.raises(dr.PackError, match="rename it"):
        dr.read_pack(tmp_path / "lost.toml")
    with pytest.raises(dr.PackError, match="the name of the file is empty"):
        dr.read_pack("")
    with pytest.raises(TypeError, match="path must be"):
        dr.read_pack(0)


PAST_A_LIMIT = {
    "size": ("#" * (2**20 + 1), "the limit is 1,048,576 bytes"),
    "lists": ("a = " + "[" * 100_000, "line 1: lists and tables are nested more than 32 deep"),
    "tables": ("\na = " + "{a=" * 100_000, "line 2: lists and tables are nested more than 32"),
    "dotted key": ("a" + ".a" * 400_000 + " = 1", "nested more than 32 deep"),
    "dotted header": ("[a" + '."a"' * 200_000 + "]", "nested more than 32 deep"),
    "digits": ("format = " + "9" * 5_000, "line 1: a number has more than 100 digits"),
    "hex digits": ("format = 0x" + "f" * 5_000, "a number has more than 100 digits"),
    "number": (rune(f"{{ heal = {'9' * 99} }}"), "too large"),
    "effects": (rune('"dispel",' * 201), "at most 200 effects"),
    "nesting": (
        rune("{ if_ally = [" * 10 + '"dispel"' + "] }" * 10),
        "must nest effects and statuses at most 10 deep",
    ),
    "name": (TEXT.replace("Mire", "e" + "\u0301\u0323" * 200_000), "1 to 200 characters"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_limits(mistakes, limit):
    text, message = PAST_A_LIMIT[limit]
    [line] = mistakes(text)
    assert message in line
    assert len(line) < 300


def test_a_card_that_asks_for_too_much_work_is_refused_with_its_place(mistakes):
    effects = '{ to = "all_allies", effects = [' * 9 + "{ gain_mana = 1 }," * 10 + "] }" * 9
    [line] = mistakes(rune(effects))
    assert line.startswith("rune 'r', effects: it would resolve ")


def test_a_spare_ability_is_named_like_any_other(mistakes):
    spare = '[[heroes.spare]]\nid = "hex"\nname = "Hex"\npassives = [3]\n[heroes.ultimate]'
    [line] = mistakes(TEXT.replace("[heroes.ultimate]", spare))
    assert line.startswith(f"{WITCH}, ability 'hex', passives[1]: ")


def test_a_file_at_the_limits_loads(read):
    text = rune('"dispel",' * 200) + rune("{ heal = 1_000_000 }", id="s")
    assert len(read(text.ljust(2**20, "#")).runes) == 2


def test_the_list_of_mistakes_is_cut_at_a_hundred(read):
    with pytest.raises(dr.PackError, match="more than 100 mistakes") as caught:
        read(rune("1," * 5_000))
    assert str(caught.value).count("\n") == 100


def values_in(data):
    for key in list(data if isinstance(data, dict) else range(len(data))):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from values_in(data[key])


@pytest.mark.parametrize("misfit", [1.5, [[]], {"?": {}}])
def test_any_value_of_the_wrong_type_is_reported(mistakes, misfit):
    document = tomllib.loads(TEXT)
    for holder, key in values_in(document):
        right, holder[key] = holder[key], misfit
        assert mistakes(tomli_w.dumps(document))
        holder[key] = right


def test_a_mistake_gives_a_program_its_keys_or_its_line(tmp_path):
    def mistakes(text):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        with pytest.raises(dr.PackError) as caught:
            dr.read_pack(tmp_path / "mine.toml")
        return [
            (each.line, each.keys) for each in pickle.loads(pickle.dumps(caught.value)).mistakes
        ]

    ring = '[[items]]\nid = "ring"\nname = "Ring"\ntier = 1\n'
    cap = '[[items]]\nid = "cap"\nname = "Cap"\nteir = 1\npassives = ["stun", { evasion = 9 }]'
    assert mistakes(ring + cap) == [
        (None, ("items", 1, "teir")),
        (None, ("items", 1, "passives", 1, "evasion")),
    ]
    assert mistakes(ring + "bonus = {") == [(5, ())]
