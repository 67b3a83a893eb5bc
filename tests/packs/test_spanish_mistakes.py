"""Whatever a designer can be told about a card can be told in Spanish."""

import ast
from pathlib import Path

import pytest

import dotarules as dr
from dotarules.testing import check_pack

PACKAGE = Path(dr.__file__).parent
#: Where a plain ValueError is about a card, and so may reach someone who wrote a file.
CARD_CODE = ("effects/", "_model/cards.py", "_formats/short_form.py", "_formats/pack_files.py")


def test_a_mistake_in_a_card_is_never_an_untranslated_string():
    plain = [
        (path.name, node.lineno)
        for path in PACKAGE.rglob("*.py")
        if path.relative_to(PACKAGE).as_posix().startswith(CARD_CODE)
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "ValueError"
        if isinstance(node.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert plain == []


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
        "(enemy, ally, any, self, all_enemies, all_allies, other_ally), no 'enemi'; "
        "¿quisiste decir 'enemy'?",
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
