"""A folder of TOML files is one pack."""

import zipfile

import pytest

import dotarules as dr
from dotarules import effects as fx

WAND = '[[items]]\nid = "wand"\nname = "Wand"\ntier = 1\nbonus = { life = 1 }\n'


def rune(id, effect='"dispel"'):
    return f'[[runes]]\nid = "{id}"\nname = "R"\ntarget = "any"\neffects = [{effect}]\n'


@pytest.fixture
def folder(tmp_path):
    def folder(files):
        for name, content in files.items():
            path = tmp_path / "pack" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "pack"

    return folder


def mistakes(path):
    with pytest.raises(dr.PackError) as caught:
        dr.read_pack(path)
    return [str(each).replace(str(path), "").replace("\\", "/") for each in caught.value.mistakes]


def test_files_are_read_in_the_order_of_their_paths(folder):
    files = {"z.toml": rune("a"), "m/b.TOML": rune("b"), "m/a.toml": rune("c"), "a.toml": rune("d")}
    assert [card.id for card in dr.read_pack(folder(files)).runes] == ["d", "c", "b", "a"]


def test_what_tools_leave_in_a_folder_is_skipped(folder):
    litter = ["._a.toml", ".git/x.toml", "__MACOSX/a.toml", "a.toml~", "a.png", "__init__.py"]
    path = folder({"a.toml": rune("a"), "soon.toml": "# Soon.", **dict.fromkeys(litter, b"\xff")})
    assert [card.id for card in dr.read_pack(path).runes] == ["a"]


def test_a_card_may_name_one_in_a_later_file(folder):
    pack = dr.read_pack(folder({"a.toml": rune("a", '{ refresh = "wand" }'), "b.toml": WAND}))
    catalog = dr.load_catalog([], plugins={"mine": pack})
    assert catalog.runes["mine:a"].effects == (fx.Refresh("mine:wand"),)


def test_each_mistake_names_its_file(folder):
    path = folder(
        {
            "a.toml": rune("a", '{ refresh = "wnad" }'),
            "b/c.toml": rune("a") + WAND.replace("tier = 1", "tier = 4"),
        }
    )
    assert mistakes(path) == [
        "/a.toml: rune 'a', effects[1].refresh: "
        "this pack has no ability or item 'wnad'; did you mean 'wand'?",
        "/b/c.toml: rune 'a', id: duplicate id: an earlier rune has it too, in /a.toml",
        "/b/c.toml: item 'wand', tier: must be from 1 to 3, not 4",
    ]


def test_a_file_that_cannot_be_read_hides_no_other_and_causes_no_false_mistake(folder):
    files = {
        "a.toml": rune("a", '{ refresh = "wand" }'),
        "b.toml": WAND.replace("Wand", "Bastón").encode("cp1252"),
        "c.toml": rune("c", "{ heal = -1 }"),
    }
    assert [line.partition(":")[0] for line in mistakes(folder(files))] == ["/b.toml", "/c.toml"]


def test_a_python_project_is_not_taken_for_a_pack(folder):
    [line] = mistakes(folder({"pyproject.toml": "[project]", "mine/cards.toml": rune("a")}))
    assert "holds a Python project" in line


def test_a_folder_past_a_limit(folder):
    path = folder({f"{number}.toml": "#" * 2**20 for number in range(9)})
    assert mistakes(path) == [": the folder is too large: the limit is 8,388,608 bytes"]
    for number in range(10_000):
        (path / f"{number}.png").touch()
    assert mistakes(path) == [": the folder holds more than 10,000 files"]


def test_a_folder_inside_a_zip_file(tmp_path):
    with zipfile.ZipFile(tmp_path / "app.zip", "w") as archive:
        archive.writestr("cards/a.toml", rune("a"))
        archive.writestr("cards/more/b.toml", WAND)
    with zipfile.ZipFile(tmp_path / "app.zip") as archive:
        pack = dr.read_pack(zipfile.Path(archive, "cards/"))
    assert [card.id for card in (*pack.runes, *pack.items)] == ["a", "wand"]
