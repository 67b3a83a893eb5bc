"""The Spanish guide, followed from top to bottom in an empty folder."""

import os
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

pytestmark = pytest.mark.slow

GUIDE = Path(__file__).parents[4] / "docs" / "disenar.md"


def test_every_step_of_the_guide_works(run):
    os.remove("farm.toml")
    Image.new("RGB", (4, 3)).save("sven.png")
    for language, block in re.findall(r"(?s)```(sh|toml)\n(.*?)```", GUIDE.read_text("utf-8")):
        if language == "toml":
            with open(block.split()[2], "a", encoding="utf-8") as file:
                file.write(block)
            continue
        for command in block.replace("--games 2000", "--games 2 --jobs 1").splitlines():
            result = run(*shlex.split(command)[1:])
            assert result.status == 0, (command, result.err)
    reprinted = Path("nuevas.html").read_text(encoding="utf-8")
    assert set(re.findall('"dotarules-name">(.*?)<', reprinted)) == {"Sven", "Granizo"}
    assert all(text in reprinted for text in ("<b>60</b> Vida", "Llegó sin", "data:image/png"))


def test_every_effect_in_the_guides_tables_can_go_on_an_item(run):
    tables = re.findall(
        r"(?ms)^\| (Efecto|Estado|Para decir) \|(.*?)\n\n", GUIDE.read_text("utf-8")
    )
    assert len(tables) == 3
    effects = [
        f"{{ apply = {word} }}" if heading == "Estado" else word
        for heading, rows in tables
        for word in re.findall(r'`([{"][^`]*)`', rows)
    ]
    item = '[[items]]\nid = "a"\nname = "A"\ntier = 1\nactive.target = "enemy"\nactive.effects = '
    Path("a.toml").write_text(f"{item}[{', '.join(effects)}]", encoding="utf-8")
    result = run("cards", "--packs", "a.toml", "--lang", "es")
    assert result.status == 0, result.err
