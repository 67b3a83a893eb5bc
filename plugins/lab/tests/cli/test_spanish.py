import ast
import re
from pathlib import Path

import dotarules_lab
import pytest
from babel.messages.pofile import read_po
from jinja2 import Environment, nodes

PACKAGE = Path(dotarules_lab.__file__).parent


def said():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Attribute(ast.Name("text"), "say")):
                    pass  # The engine's Wording, in a describe method.
                case ast.Call(ast.Name("say") | ast.Attribute(attr="say"), [message, *_]):
                    yield ast.literal_eval(message)
                case ast.Call(ast.Name("BadInput"), [ast.Constant(message)]):
                    yield message
    for path in (*PACKAGE.rglob("*.html"), *PACKAGE.rglob("*.html.jinja")):
        for call in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            if getattr(call.node, "name", "") == "say":
                yield call.args[0].as_const()


def test_every_message_is_translated_with_the_same_placeholders():
    with (PACKAGE / "locale" / "es.po").open("rb") as file:
        spanish = {entry.id: entry.string for entry in read_po(file) if entry.id}
    assert set(spanish) == set(said())
    for english, translation in spanish.items():
        assert translation
        assert set(re.findall("{.*?}", translation)) == set(re.findall("{.*?}", english))


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("check", "falta PACK_OR_TOML_FILE"),
        ("balance", "falta --out"),
        ("cards --paper carta", "--paper debe ser uno de estos valores: letter, a4"),
        ("cards --kind héroes", "--kind debe ser uno de estos valores: heroes, items, "),
        ("cards --item-copies dos", "--item-copies debe ser un número entero entre 1 y 6"),
        ("balance --out a --games 0", "--games debe ser un número entero "),
        ("cards --prnt a.html", "no existe la opción --prnt; ¿quisiste decir --print?"),
        ("cards --packs farm --print no/a.html", "no/a.html: No existe el archivo o la carpeta"),
        ("balance --packs farm --out a --bot listo", "no existe el bot 'listo': "),
        ("balance --packs farm --out a --exclude fox", "no se puede formar un equipo, porque "),
    ],
)
def test_a_designers_usual_slips(refused, command, said):
    assert refused(*command.split(), "--lang", "es").startswith(f"dotarules: {said}")


def test_a_card_may_be_chosen_by_its_spanish_name(run):
    assert "farm:owl" in run("cards", "--packs", "farm", "--only", "Buho").out
