"""Pictures come only from a pack's own folder, and are embedded so that nothing in them runs."""

import io
import re
import shutil
from base64 import b64decode
from html import escape
from pathlib import Path

import pytest
from PIL import Image

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" onload="go()"><script>go()</script></svg>'
PRINT = ["cards", "--packs", "barn", "--print", "cards.html"]


@pytest.fixture
def hat():
    """Make the pack "barn", a folder, in which the hat has a picture."""

    def hat(image, content=None):
        Path("barn/art").mkdir(parents=True)
        text = Path("farm.toml").read_text(encoding="utf-8")
        text = text.replace('id = "hat"', f'id = "hat"\nimage = "{image}"')
        Path("barn/cards.toml").write_text(text, encoding="utf-8")
        if content is not None:
            Path("barn", image).write_bytes(content)

    return hat


def raster(format, size=(30, 20), mode="RGB", **options):
    Image.new(mode, size).save(buffer := io.BytesIO(), format, **options)
    return buffer.getvalue()


def embedded(run, *arguments):
    result = run(*arguments)
    assert result.status == 0, result.err
    page = Path("cards.html").read_text(encoding="utf-8")
    assert "<script" not in page
    found = re.findall(r"background-image: url\(data:image/([\w+]+);base64,(.*?)\)", page)
    return [(kind, b64decode(data)) for kind, data in found]


@pytest.mark.parametrize(
    ("kind", "content"),
    [*((kind, raster(kind)) for kind in ("png", "jpeg", "webp")), ("svg+xml", SVG)],
    ids=range(4),
)
def test_a_picture_is_embedded_once_by_what_it_holds(run, hat, kind, content):
    hat("art/sombrero ñ.png", content)
    assert embedded(run, *PRINT) == [(kind, content)]
    assert Path("cards.html").read_text(encoding="utf-8").count('"dotarules-art ') == 6


def test_a_phones_photo_is_made_small_and_upright(run, hat):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    hat("photo.jpg", raster("jpeg", (2_400, 1_200), exif=sideways))
    [(_, data)] = embedded(run, *PRINT)
    assert Image.open(io.BytesIO(data)).size == (600, 1_200)


REFUSED = {
    "missing": (None, "no such file"),
    "gif": (raster("gif"), "not a PNG, JPEG, WebP or SVG"),
    "web page": (b"<html><script>go()</script></html>", "not a PNG, JPEG, WebP or SVG"),
    "empty": (b"", "not a PNG, JPEG, WebP or SVG"),
    "cut short": (raster("png", (300, 300))[:100], "damaged"),
    "too heavy": (raster("png").ljust(10 * 2**20 + 1), "over 10 MiB"),
    "too many pixels": (raster("png", (8_000, 7_000), "1"), "over 50 million pixels"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_picture_is_refused_with_its_card_and_nothing_is_written(refused, hat, fault):
    content, cause = REFUSED[fault]
    hat("hat.png", content)
    line = refused(*PRINT)
    assert line.startswith("dotarules: card 'barn:hat', image 'hat.png': ")
    assert cause in line
    assert not Path("cards.html").exists()


def test_a_link_out_of_the_folder_is_refused(refused, hat):
    hat("hat.png")
    Path("private.png").write_bytes(raster("png"))
    Path("barn/hat.png").symlink_to("../private.png")
    assert "outside the pack's folder" in refused(*PRINT)


def test_check_finds_a_missing_picture_but_a_list_needs_none(run, hat):
    hat("hat.png")
    Path("barn/hat.jpg").write_bytes(raster("jpeg"))
    result = run("check", "barn", "--lang", "es")
    assert result.status == 1
    assert result.err.startswith(
        "dotarules: carta 'barn:hat', image 'hat.png': ese archivo no está"
    )
    assert result.err.endswith("¿quisiste decir 'hat.jpg'?\n")
    assert run("cards", "--packs", "barn").status == 0


def test_a_patchs_picture_is_beside_the_patch(run, hat):
    hat("hat.png", raster("png"))
    Path("ours").mkdir()
    Path("ours/hat.png").write_bytes(SVG)
    Path("ours/a.toml").write_text('[patch."barn:ox"]\nultimate.image = "hat.png"')
    found = embedded(run, *PRINT, "--patch", "ours/a.toml")
    assert sorted(kind for kind, _ in found) == ["png", "svg+xml"]


@pytest.mark.parametrize(
    ("target", "code", "folder"),
    [
        ("barn_a:pack", "pack = dr.read_pack(Path(__file__).parent / 'barn')", "barn_a/barn"),
        (
            "barn_b",
            "dotarules_items = dr.read_pack(Path(__file__).parent).dotarules_items",
            "barn_b",
        ),
    ],
)
def test_an_installed_packs_picture(run, hat, monkeypatch, tmp_path, target, code, folder):
    hat("hat.svg", SVG)
    site, module = tmp_path / "site", target.partition(":")[0]
    shutil.move("barn", site / folder)
    (site / module / "__init__.py").write_text(
        f"from pathlib import Path\nimport dotarules as dr\n{code}"
    )
    (site / "barn-1.dist-info").mkdir()
    (site / "barn-1.dist-info/entry_points.txt").write_text(f"[dotarules]\nbarn = {target}\n")
    monkeypatch.syspath_prepend(site)
    assert embedded(run, *PRINT) == [("svg+xml", SVG)]


@pytest.mark.parametrize(("lang", "flavor"), [("en", "<i>Warm</i> & [/b]"), ("es", "Abriga.")])
def test_flavour_is_shown_as_text_in_each_language(run, lang, flavor):
    Path("a.toml").write_text(
        '[patch."farm:hat"]\nflavor = "<i>Warm</i> & [/b]"\nflavors.es = "Abriga."'
    )
    options = ["cards", "--packs", "farm.toml", "--patch", "a.toml", "--lang", lang]
    assert flavor in run(*options).out
    assert embedded(run, *options, "--print", "cards.html") == []
    assert escape(flavor) in Path("cards.html").read_text(encoding="utf-8")
