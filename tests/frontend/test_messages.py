"""Message files: Spanish is complete, and another language needs nothing but a file."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import attrs
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from frontend.sampler import CATALOG, KNIGHT, SAGE, Charge, specimens, started

import dotarules as dr
from dotarules import effects as fx

PACKAGE = Path(dr.__file__).parent
SPANISH = PACKAGE / "_text" / "locale" / "es.po"
HEADER = 'msgid ""\nmsgstr ""\n"Language: pl\\n"\n"Plural-Forms: nplurals=3; plural={};\\n"\n\n'
RULE = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
STUNNED = 'msgid "{hero} is stunned"\nmsgstr "{hero} traci ruch"\n'
ROUNDS = """
msgid "for {n} round"
msgid_plural "for {n} rounds"
msgstr[0] "na {n} rundę"
msgstr[1] "na {n} rundy"
"""
POLISH = f"""{HEADER.format(RULE)}{STUNNED}{ROUNDS}msgstr[2] "na {{n}} rund"

msgid "the target"
msgstr ""
"c"
"el"
"""


@pytest.fixture(scope="module")
def english():
    keywords = {"say": None, "N_": None, "Message": None, "plural": (1, 2)}
    found = extract_from_dir(PACKAGE, keywords=keywords, directory_filter=lambda folder: True)
    return {message for _, _, message, *_ in found if message}


@pytest.fixture(params=sorted(SPANISH.parent.glob("*.po")), ids=lambda path: path.name)
def shipped(request):
    with request.param.open("rb") as file:
        return [
            message
            for message in read_po(file, abort_invalid=True)
            if message.id and not message.context
        ]


@pytest.fixture
def po(tmp_path):
    def write(source):
        path = tmp_path / "pl.po"
        path.write_bytes(source.encode() if isinstance(source, str) else source)
        return path

    return write


def forms(text):
    return (text,) if isinstance(text, str) else text


def test_no_message_is_missing_or_unused(english, shipped):
    assert "{hero} needs {needed} mana and has {actual}." in english
    assert {message.id for message in shipped if not message.fuzzy} == english


def test_each_translation_has_the_placeholders_of_its_english(shipped):
    for message in shipped:
        assert all(forms(message.string)), message.id
        wanted, found = (
            set(re.findall(r"\{\w+\}", "".join(forms(x)))) for x in (message.id, message.string)
        )
        assert found == wanted, message.id


def test_no_english_bypasses_the_message_file(po):
    """With every message's words taken out, only names and numbers may be left."""
    with SPANISH.open("rb") as file:
        messages = read_po(file)
    for message in messages:
        if message.id:
            bare = ["# " + " ".join(re.findall(r"\{\w+\}", x)) for x in forms(message.id)]
            message.string = tuple(bare) if message.pluralizable else bare[0]
    with (path := po("")).open("wb") as file:
        write_po(file, messages)
    game, things = specimens()
    texts = [dr.describe(card, path) for card in CATALOG.cards.values()]
    texts += [game.describe(thing, path) for thing in things]
    names = {card.name_in("es") for card in game.catalog.cards.values()}
    assert set(re.findall("[A-Za-z]+", " ".join(texts))) <= names | {"Bolt", "Sage", "resuena"}


@pytest.mark.parametrize(("n", "rounds"), [(1, "rundę"), (3, "rundy"), (12, "rund"), (22, "rundy")])
def test_a_third_language_by_path_has_its_own_plurals(po, n, rounds):
    assert dr.describe(fx.Apply(fx.Stun(), n), po(POLISH)) == f"Cel traci ruch na {n} {rounds}."


def test_a_third_language_dropped_into_the_package(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "dotarules")
    (tmp_path / "dotarules/_text/locale/pl.po").write_text(POLISH, encoding="utf-8")
    code = "import dotarules as dr; print(dr.describe(dr.effects.Stun(), 'pl'))"
    env = {**os.environ, "PYTHONPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert output == "This hero traci ruch.\n"


def test_the_language_header_chooses_the_names_of_cards(po):
    path = po(HEADER.format(RULE).replace("pl\\n", "es\\n"))
    sage = dr.Slot(0, dr.Attribute.INTELLIGENCE)
    assert started().describe(sage, str(path)) == "Sabia (Player 1)"


@pytest.mark.parametrize(
    "source",
    [
        "\ufeff" + POLISH,
        POLISH.replace("\n", "\r\n"),
        POLISH.rstrip(),
        '#, fuzzy\n#~ msgid "old"\n#~ msgstr "stary"\n\n' + STUNNED,
        STUNNED + 'msgctxt "other"\nmsgid "{hero} is stunned"\nmsgstr "inny"\n',
    ],
    ids=[
        "bom",
        "crlf",
        "no last newline",
        "obsolete entry",
        "context",
    ],
)
def test_what_editors_write_is_read(po, source):
    assert dr.describe(fx.Stun(), po(source)) == "This hero traci ruch."


@pytest.mark.parametrize("entry", ["#, fuzzy\n" + STUNNED, 'msgid "{hero} is stunned"\nmsgstr ""'])
def test_an_unfinished_entry_stays_in_english(po, entry):
    assert dr.describe(fx.Stun(), po(HEADER.format(RULE) + entry)) == "This hero is stunned."


def test_an_empty_plural_form_leaves_the_others_translated(po):
    path = po(POLISH.replace("na {n} rundy", ""))
    texts = [dr.describe(fx.Apply(fx.Stun(), n), path) for n in (1, 3, 12)]
    assert texts == [f"Cel traci ruch {x}." for x in ("na 1 rundę", "for 3 rounds", "na 12 rund")]


def test_bidi_isolates_are_kept(po):
    path = po(STUNNED.replace('"{hero} traci', '"\u2068{hero}\u2069 traci'))
    assert dr.describe(fx.Stun(), path) == "\u2068this hero\u2069 traci ruch."


@pytest.mark.parametrize("tag", ["es-MX", "es_mx", "ES", "es-419"])
def test_a_regional_code_falls_back_on_its_language(tag):
    assert dr.describe(Charge(2), tag) == "El objetivo gana 2 charges."
    assert started().describe(SAGE, tag) == "Sabia (Jugador 1)"
    assert dr.describe(fx.Stun(), "en-US") == "This hero is stunned."


def test_a_regional_file_needs_only_what_differs(po):
    source = 'msgid ""\nmsgstr "Language: es_MX\\n"\nmsgid "the target"\nmsgstr "el blanco"'
    assert dr.describe(fx.Apply(fx.Stun(), 2), po(source)) == (
        "El blanco sufre aturdimiento durante 2 Rondas."
    )
    assert dr.describe(Charge(2), po(source)) == "El blanco gana 2 charges."


def test_a_name_is_found_with_either_separator_and_the_nearest_wins(po):
    hero = CATALOG.heroes["sampler:sage"]
    names = {"pt": "Tempestade", "pt-BR": "Temporal"}
    hero = attrs.evolve(hero, ultimate=attrs.evolve(hero.ultimate, names=names))
    for tag, name in [("pt_BR", "Temporal"), ("PT-br", "Temporal"), ("pt_PT", "Tempestade")]:
        path = po(f'msgid ""\nmsgstr "Language: {tag}\\n"')
        assert dr.describe(hero, path).splitlines()[-1].startswith(f"{name} (ultimate)")


def test_spanish_is_found_in_a_zip_file(tmp_path):
    archive = shutil.make_archive(tmp_path / "library", "zip", PACKAGE.parent, PACKAGE.name)
    code = "import dotarules as dr; print(dr.__file__, dr.describe(dr.effects.Stun(), 'es'))"
    env = {**os.environ, "PYTHONPATH": archive, "PYTHONUTF8": "1"}
    output = subprocess.check_output([sys.executable, "-c", code], env=env, encoding="utf-8")
    assert output.startswith(archive)
    assert output.endswith("Este Héroe sufre aturdimiento.\n")


def test_an_edited_file_is_read_again(po):
    assert dr.describe(fx.Stun(), po(STUNNED)) == "This hero traci ruch."
    assert dr.describe(fx.Stun(), po(STUNNED.replace("traci ruch", "stoi"))) == "This hero stoi."


BAD = {
    "divides by zero": HEADER.format("1 / (n - 7)"),
    "Plural-Forms: invalid token": HEADER.format("__import__('os')"),
    "Plural-Forms: the rule must give a form from 0 to 9": HEADER.format("n"),
    "line 7: the plural rule needs 3 forms": HEADER.format(RULE) + ROUNDS,
    "line 1: '{heroe} traci ruch' has a placeholder": STUNNED.replace("{hero} t", "{heroe} t"),
    "'{hero.x} traci ruch' has a placeholder": STUNNED.replace("{hero} t", "{hero.x} t"),
    "'{hero traci ruch' has a placeholder": STUNNED.replace("{hero} t", "{hero t"),
    "holds a control character": STUNNED.replace("ruch", "\x1b[2J"),
    "ruch' holds a control character": STUNNED.replace("traci", "\u2067"),
    "line 2: cannot read 'msgstr": STUNNED.replace("ruch", r"\377"),
    "line 3: '{hero} is stunned' is translated twice": STUNNED * 2,
    "line 2: cannot read": STUNNED[:-3],
    "line 2: save the file as UTF-8": STUNNED.replace("ruch", "ñ").encode("latin-1"),
    "there are no messages": "",
    "at most 1 MiB": "#" * (2**20 + 1),
}


@pytest.mark.parametrize("reason", BAD)
def test_a_bad_file_is_refused_by_name(po, reason):
    with pytest.raises(dr.FormatError, match=f"pl.po: .*{re.escape(reason)}"):
        started().describe(KNIGHT, po(BAD[reason]))


def test_a_language_that_does_not_exist(tmp_path):
    with pytest.raises(ValueError, match=r"one of 'en', 'es'.* not '\.\./fr'"):
        dr.describe(fx.Stun(), "../fr")
    with pytest.raises(dr.FormatError, match=r"fr\.po: No such file"):
        dr.describe(fx.Stun(), tmp_path / "fr.po")
    with pytest.raises(TypeError, match="lang must be"):
        dr.describe(fx.Stun(), None)
