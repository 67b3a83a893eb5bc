"""Whatever a designer can be told about a card can be told in Spanish."""

import ast
import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import dotarules as dr
from dotarules.testing import check_pack

PACKAGE = Path(dr.__file__).parent
#: Where a plain ValueError is about a card, and so may reach someone who wrote a file.
CARD_CODE = ("effects/", "_cards/cards.py", "_toml/")


def templates():
    for path in sorted(PACKAGE.rglob("*.py")):
        about_cards = path.relative_to(PACKAGE).as_posix().startswith(CARD_CODE)
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("Message"), [ast.Constant(template)]):
                    yield template
                case ast.Call(ast.Name("ValueError"), [ast.Constant(text)]) if about_cards:
                    yield text.replace("{", "{{").replace("}", "}}")
                case ast.Call(ast.Name("ValueError"), [ast.JoinedStr()]) if about_cards:
                    yield f"an f-string in {path.name}, line {node.lineno}: use a Message"


def spanish():
    with (PACKAGE / "_cards" / "locale" / "es.po").open("rb") as file:
        return {entry.id: entry.string for entry in read_po(file) if entry.id}


def test_every_message_is_translated_with_the_same_placeholders():
    assert set(spanish()) == set(templates())
    for english, translation in spanish().items():
        assert translation
        assert set(re.findall(r"\{\w+\}", translation)) == set(re.findall(r"\{\w+\}", english))
        assert translation.count("{{") == english.count("{{")


@pytest.mark.parametrize("lang", ["es", "es-PE"])
def test_a_files_mistakes(read, tmp_path, lang):
    text = """
        [[runes]]
        id = "daño"
        name = "{card}"
        target = "enemi"
        effects = [{ damge = 3 }, { heal = -1 }, { chance = 2, then = [] }]
        [[items]]
        name = Vara
    """
    with pytest.raises(dr.PackError) as caught:
        read(text)
    said = dr.describe(caught.value, lang).replace(f"{tmp_path / 'cards.toml'}: ", "")
    assert said.split("\n") == [
        "6 errores",
        "runa 'daño', id: solo admite minúsculas de la a a la z, cifras, '_' y '-', "
        "pero 'daño' lleva 'ñ': escribe 'dano'",
        "runa 'daño', target: se esperaba una de estas palabras "
        "(enemy, ally, any, self, all_enemies, all_allies), no 'enemi'; ¿quisiste decir 'enemy'?",
        "runa 'daño', effects[1]: no existe el efecto 'damge'; ¿quisiste decir 'damage'?",
        "runa 'daño', effects[2].heal: debe estar entre 0 y 1000000, no -1",
        "runa 'daño', effects[3]: then y otherwise no pueden estar vacíos los dos",
        "línea 8, columna 16: no se entiende 'name = Vara': "
        'las palabras van entre "comillas", y true y false en minúsculas',
    ]
    assert dr.describe(caught.value) == str(caught.value)


def test_a_checks_report(tmp_path):
    (tmp_path / "a.toml").write_text('[[items]]\nid = "palo"\nname = "Palo"\ntier = 1\n')
    report = check_pack("mio", dr.read_pack(tmp_path / "a.toml"))
    assert report.describe("es").split("\n") == [
        f"mio: 1 carta superó {report.games} partidas",
        "aviso: mio:palo no hace nada: dale bonus, passives o active",
    ]
