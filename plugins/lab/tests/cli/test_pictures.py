"""Pictures come only from a pack's own folder, and are embedded so that nothing in them runs."""

import io
import re
import shutil
from base64 import b64decode, b64encode
from html import escape
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageCms, PngImagePlugin

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" onload="go()"><script>go()</script></svg>'
PRINT = ["cards", "--packs", "barn", "--print", "cards.html", "--kind", "items", "heroes"]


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
    assert [found for found, _ in embedded(run, *PRINT)] == [kind]
    assert Path("cards.html").read_text(encoding="utf-8").count('"dotarules-art ') == 6


def test_a_phones_photo_is_made_small_and_upright(run, hat):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    hat("photo.jpg", raster("jpeg", (2_400, 1_200), exif=sideways))
    [(_, data)] = embedded(run, *PRINT)
    assert Image.open(io.BytesIO(data)).size == (600, 1_200)


def shown(run):
    [(_, data)] = embedded(run, *PRINT)
    return data


def with_secrets(format, size=(30, 20)):
    """Make a picture with the word SECRET in every place that its format has for notes."""
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = "SECRET"
    exif.get_ifd(0x8825)[0x001B] = "SECRET"  # GPS
    notes.add_text("Author", "SECRET")
    notes.add(b"prVt", b"SECRET")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    options = {"exif": exif, "xmp": b"SECRET", "comment": b"SECRET", "pnginfo": notes}
    if format == "mpo":
        options |= {"save_all": True, "append_images": [Image.new("RGB", size)]}
    return raster(format, size, icc_profile=profile + b"SECRET", **options) + b"SECRET"


def assert_only_pixels(data):
    image = Image.open(io.BytesIO(data))
    assert b"SECRET" not in data
    assert not image.getexif()
    assert not image.info.keys() & {"icc_profile", "xmp", "comment", "mp"}


@pytest.mark.parametrize("size", [(30, 20), (1_300, 2)])
@pytest.mark.parametrize("format", ["png", "jpeg", "mpo", "webp"])
def test_only_the_pixels_are_embedded(run, hat, format, size):
    hat("hat.jpg", with_secrets(format, size))
    assert_only_pixels(shown(run))


def test_only_what_an_svg_draws_is_embedded(run, hat):
    photo = f"data:img/any;base64,{b64encode(with_secrets('jpeg')).decode()}"
    drawing = f"""<?note SECRET?><!-- SECRET -->
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"
      xmlns:editor="urn:SECRET" editor:file="/home/SECRET" content="SECRET" viewBox="0 0 9 9">
    <metadata>SECRET</metadata><desc>SECRET</desc><editor:view>SECRET</editor:view>
    <style>/* SECRET */ a {{ fill: url(#ink); mask: url('{photo}'), url(/home/SECRET) }}</style>
    <text data-name="SECRET"><title>SECRET</title>Big <tspan>red</tspan><desc/> hat</text>
    <image x:href="{photo}"/><image href="file:///home/SECRET.png"/><use x:href="#hat"/></svg>"""
    hat("hat.svg", drawing.encode())
    data = shown(run)
    assert b"SECRET" not in data
    assert all(kept in data for kept in (b'viewBox="0 0 9 9"', b"#ink", b'href="#hat"'))
    assert "".join(ElementTree.fromstring(data).find("{*}text").itertext()) == "Big red hat"
    first, second = re.findall(rb"base64,([\w+/=]+)", data)
    assert first == second
    assert_only_pixels(b64decode(first))


@pytest.mark.parametrize("width", [8, 1_600])
@pytest.mark.parametrize(
    ("format", "mode", "colour", "options", "seen"),
    [
        ("png", "I;16", 0x4000, {}, (64, 64, 64, 255)),
        ("png", "I;16", 0x4000, {"transparency": 0x4001}, (64, 64, 64, 255)),
        ("png", "I;16", 0x0001, {"transparency": 0x0001}, (0, 0, 0, 0)),
        ("png", "P", (0, 0, 0), {"transparency": 0}, (0, 0, 0, 0)),
        ("png", "LA", (64, 128), {"icc_profile": b"damaged"}, (64, 64, 64, 128)),
        ("jpeg", "CMYK", (0, 255, 255, 0), {}, (255, 0, 0, 255)),
    ],
)
def test_a_picture_keeps_its_colour(run, hat, width, format, mode, colour, options, seen):
    Image.new(mode, (width, 8), colour).save(buffer := io.BytesIO(), format, **options)
    hat("hat.png", buffer.getvalue())
    pixel = Image.open(io.BytesIO(shown(run))).convert("RGBA").getpixel((0, 0))
    assert pixel == pytest.approx(seen, abs=2)


def test_a_colour_profile_is_applied(run, hat):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = re.sub(b"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", profile)
    Image.new("RGBA", (8, 8), "#ff000080").save(buffer := io.BytesIO(), "png", icc_profile=swapped)
    hat("hat.png", buffer.getvalue())
    pixel = Image.open(io.BytesIO(shown(run))).getpixel((0, 0))
    assert pixel == pytest.approx((0, 0, 255, 128), abs=2)


REFUSED = {
    "missing": (None, "no such file"),
    "gif": (raster("gif"), "not a PNG, JPEG, WebP or SVG"),
    "web page": (b"<html><script>go()</script></html>", "not a PNG, JPEG, WebP or SVG"),
    "endless drawing": (
        SVG.replace(b"<script>go()</script>", b"<g>" * 5_000 + b"</g>" * 5_000),
        "damaged",
    ),
    "unknown inside": (
        SVG.replace(b"<script>", b'<image href="data:,II"/><script>'),
        "unknown kind",
    ),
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


def test_a_copy_of_a_card_gets_its_picture_but_replaces_no_other(run, refused, hat):
    hat("art/hat.png", raster("png"))
    export = ["cards", "--packs", "barn", "--toml"]
    assert [run(*export, name).status for name in ("a.toml", "b.toml")] == [0, 0]
    assert Path("art/hat.png").read_bytes() == raster("png")
    Path("art/hat.png").write_text("mine")
    assert "hat.png already exists" in refused(*export, "c.toml")
    assert (Path("art/hat.png").read_text(), Path("c.toml").exists()) == ("mine", False)


@pytest.mark.parametrize(("name", "content"), [("hat.py", SVG), ("hat.png", b"no picture")])
def test_nothing_but_a_picture_is_copied(run, hat, name, content):
    hat(name, content)
    assert run("cards", "--packs", "barn", "--toml", "a.toml").status == 0
    assert not Path(name).exists()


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
    assert [kind for kind, _ in embedded(run, *PRINT)] == ["svg+xml"]


@pytest.mark.parametrize(("lang", "flavor"), [("en", "<i>Warm</i> & [/b]"), ("es", "Abriga.")])
def test_flavour_is_shown_as_text_in_each_language(run, lang, flavor):
    Path("a.toml").write_text(
        '[patch."farm:hat"]\nflavor = "<i>Warm</i> & [/b]"\nflavors.es = "Abriga."'
    )
    options = ["cards", "--packs", "farm.toml", "--patch", "a.toml", "--lang", lang]
    assert flavor in run(*options).out
    assert embedded(run, *options, "--print", "cards.html") == []
    assert escape(flavor) in Path("cards.html").read_text(encoding="utf-8")
