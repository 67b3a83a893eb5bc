"""A text comes back from a pack file as it was typed, whatever it looks like."""

import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kit.tiny_packs import pack
from properties.playing import examples

import dotarules as dr
from dotarules import effects as fx
from dotarules._model.checks import UNPRINTABLE

#: What the reader mends, or counts, when it is outside a string.
LOOKALIKES = [
    *["[Old Proverb]", "[[Heroes]]", "[[runes]]", "[Patch.Base:Sven]", "[items.Active] # no"],
    *["format = 1", "format=1 # no", "Magic Attack = 3", "daño = 2", 'id = "other"', "# no"],
    *["25%", "-5 %", "percent = 50%", "```", "```toml", "{ a = 1, }", "[" * 33, "a." * 33],
    *['"', '""', '"""', "'", "''", "'''", "\\", "\\n", '\\"', "\\u0041", "“curly”"],
    *["no\u00a0break", "\ufeff", "\ufeff[[Runes]]", "\u3000", "e\u0301", "1" * 101, "{hero}", " "],
]
QUOTES = ['"', "'", '"""', "'''"]
FILE = """
[[runes]]
id = "first"
name = {0}
names = {{ es = {0} }}
flavor = {0}
flavors.es = {0}
image = {1}
target = "enemy"
effects = [{{ by_hand = {0}, texts = {{ es = {0} }} }}]
copies = 2

[[Runes]]
id = "second"
name = {0} # A slip after the text is still mended.
target = "enemy"
effects = [{{ damage = {{ percent = 50%, of = "life" }} }}]
"""


def quoted(text, quote):
    """Write a text in one kind of quotes, with the fewest escapes, if they can hold it."""
    if "\n" in text and len(quote) == 1:
        return None
    if "'" in quote:
        return None if quote in text else quote + text + quote
    return quote + text.replace("\\", "\\\\").replace(quote, '\\"' * len(quote)) + quote


def as_documented(text):
    """Join a text's lines, and compose its accents."""
    text = text.removeprefix("\n")  # TOML drops a line break after the opening quotes.
    if "\n" in text:
        text = " ".join(line.strip() for line in text.split("\n") if line.strip())
    return unicodedata.normalize("NFC", text)


def assert_comes_back(typed, path, newline="\n"):
    text = as_documented(typed)
    is_path = not re.search(r"[\n\\:]|^/|(^|/)\.\.(/|$)", typed)
    first = dr.Rune(
        id="first",
        name=text,
        names={"es": text},
        flavor=text,
        flavors={"es": text},
        image=text if is_path else "a.png",
        target=dr.Target.ENEMY,
        effects=[fx.ByHand(text, {"es": text})],
        copies=2,
    )
    half = fx.Damage(fx.Percent(50, fx.Stat.LIFE))
    second = dr.Rune(id="second", name=text, target=dr.Target.ENEMY, effects=[half])
    expected = dr.load_catalog([], plugins={"mine": pack(first, second)})
    for string in filter(None, [quoted(typed, quote) for quote in QUOTES]):
        source = FILE.format(string, string if is_path else '"a.png"')
        path.write_text(source, encoding="utf-8", newline=newline)
        read = dr.load_catalog([], plugins={"mine": dr.read_pack(path)})
        assert read.runes == expected.runes, string


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("strings") / "cards.toml"


@pytest.mark.parametrize("shape", ["{}", "Before\n{}\nafter"], ids=["alone", "on its own line"])
def test_each_text_that_looks_like_syntax(shape, path):
    for lookalike in filter(str.strip, LOOKALIKES):
        assert_comes_back(shape.format(lookalike), path)


letters = st.text(max_size=4).map(lambda text: re.sub(UNPRINTABLE, "", text))
pieces = st.one_of(st.sampled_from(LOOKALIKES), st.just("\n"), letters)
texts = st.lists(pieces, min_size=1, max_size=8).map("".join)


@examples(50)
@given(
    typed=texts.filter(lambda text: text.strip() and len(as_documented(text)) <= 200),
    newline=st.sampled_from(["\n", "\r\n"]),
)
def test_any_valid_text(typed, newline, path):
    assert_comes_back(typed, path, newline)
