import ast
import re
from pathlib import Path

import dotarules_lab
from babel.messages.pofile import read_po

PACKAGE = Path(dotarules_lab.__file__).parent


def said():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("say") | ast.Attribute(attr="say"), [message, *_]):
                    yield ast.literal_eval(message)


def test_every_message_is_translated_with_the_same_placeholders():
    with (PACKAGE / "locale" / "es.po").open("rb") as file:
        spanish = {entry.id: entry.string for entry in read_po(file) if entry.id}
    assert set(spanish) == set(said())
    for english, translation in spanish.items():
        assert translation
        assert set(re.findall("{.*?}", translation)) == set(re.findall("{.*?}", english))
