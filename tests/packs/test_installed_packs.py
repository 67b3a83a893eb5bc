"""Packs as distributions: each is built as a wheel and installed into a directory of its own."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import dotarules as dr

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
EXAMPLE = HERE.parents[1] / "docs" / "examples" / "cards.toml"

PYPROJECT = """
[project]
name = "{distribution}"
version = "1.0"
entry-points.dotarules."{pack}" = "{target}"
"""
PRELUDE = """
import attrs
import dotarules as dr
from dotarules import effects as fx

def rune(id, effect=fx.Heal(1)):
    return dr.Rune(id=id, name="Rune", target=dr.Target.ANY, effects=[effect])

@attrs.frozen
class Curse(fx.Effect):
    tag = "shaky:curse"
    def resolve(self, ctx, hero):
        ctx.run([fx.Damage(1)], hero)
        raise RuntimeError("out of newts")
    def describe(self, text):
        return text.say("{hero} is cursed")
"""


def hook(body, name="dotarules_runes"):
    return f"@dr.hookimpl\ndef {name}():\n    {body}\n"


SOUND = hook("return [rune('dew')]")


@pytest.fixture
def install(uv, tmp_path, monkeypatch):
    """Build and install a project, and put it first on the path. Give where it went."""

    def install(project):
        wheel = next(WheelBuilder(str(project)).build(directory=str(project / "dist")))
        site = tmp_path / f"site_{project.name}"
        uv("pip", "install", "--no-deps", "--python", sys.executable, "--target", site, wheel)
        monkeypatch.syspath_prepend(site)
        return site

    yield install
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def publish(install, tmp_path):
    def publish(code, pack="shaky", distribution="shaky_cards", target=None):
        project = tmp_path / distribution
        (project / distribution).mkdir(parents=True)
        (project / distribution / "__init__.py").write_text(PRELUDE + code)
        metadata = {"distribution": distribution, "pack": pack, "target": target or distribution}
        (project / "pyproject.toml").write_text(PYPROJECT.format_map(metadata))
        return install(project)

    return publish


def refusal(pack, before):
    """Give the error of an installed broken pack, which must stop only those who ask for it."""
    assert dr.load_catalog(exclude=[pack]) == before
    assert dr.load_catalog(before.packs) == before
    with pytest.raises(dr.PackError) as everything:
        dr.load_catalog()
    with pytest.raises(dr.PackError) as alone:
        dr.load_catalog([pack])
    message = str(everything.value)
    assert message == str(alone.value)
    assert message.startswith(f"pack {pack!r}: ")
    assert everything.value.pack == pack
    assert f"load_catalog(exclude=[{pack!r}])" in message
    return everything.value


@pytest.fixture(scope="module")
def before():
    return dr.load_catalog()


BROKEN = {
    "import error": ("import no_such_module", "No module named 'no_such_module'"),
    "syntax error": ("def (", "importing shaky_cards failed: SyntaxError"),
    "exit on import": ("raise SystemExit(3)", "SystemExit: 3"),
    "bad card": ("rune('Dew Drop')", "id must be lower-case"),
    "misspelt hook": (
        SOUND + hook("return []", "dotarules_heros"),
        "no hook 'dotarules_heros'; did you mean 'dotarules_heroes'?",
    ),
    "unmarked hook": (SOUND + "def dotarules_items(): ...", "dotarules_items is not marked"),
    "hook with an argument": (SOUND.replace("()", "(catalog)"), "'catalog'"),
    "raising hook": (hook("return 1 / 0"), "dotarules_runes failed: ZeroDivisionError"),
    "no hook": ("", "it offers nothing"),
    "empty hook": (hook("return []"), "it offers nothing"),
    "forgotten return": (hook("[rune('dew')]"), "must return a list of Rune cards, not None"),
    "one card": (hook("return rune('dew')"), "dotarules_runes must return a list of Rune cards"),
    "wrong kind": (hook("return [rune('dew')]", "dotarules_items"), "must return only Item cards"),
    "duplicate id": (hook("return [rune('dew'), rune('dew')]"), "duplicate id 'dew'"),
    "unregistered class": (
        hook("return [rune('dew', fx.Chance(3, [Curse()]))]"),
        "card 'shaky:dew', effects: the class Curse is not registered",
    ),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_pack_is_named_with_its_cause_and_stops_nobody_else(before, publish, fault):
    code, cause = BROKEN[fault]
    publish(code)
    assert cause in str(refusal("shaky", before))


def test_an_entry_point_that_leads_nowhere(before, publish):
    publish(SOUND, target="shaky_cards:gone")
    error = refusal("shaky", before)
    assert "importing shaky_cards:gone failed" in str(error)
    assert isinstance(error.__cause__, AttributeError)


def test_a_name_that_cannot_start_an_id(before, publish):
    publish(SOUND, pack="Shaky.Pack")
    assert "name must be lower-case" in str(refusal("Shaky.Pack", before))


@pytest.mark.parametrize("order", [("one", "two"), ("two", "one")])
def test_two_distributions_with_one_pack_name(before, publish, order):
    for distribution in order:
        publish(SOUND, distribution=distribution)
    assert "the distributions one and two share this name" in str(refusal("shaky", before))


def test_several_broken_packs_get_one_way_out(before, publish):
    publish("", "yew", "yew_cards")
    publish("1 / 0", "ash", "ash_cards")
    with pytest.raises(dr.PackError) as caught:
        dr.load_catalog(exclude=["base"])
    first, second, way_out = str(caught.value).split("\n")
    assert first.startswith("pack 'ash': importing")
    assert second.startswith("pack 'yew': it offers nothing")
    assert "load_catalog(exclude=['ash', 'base', 'yew'])" in way_out
    assert caught.value.pack is None
    assert [(x.pack, str(x)) for x in caught.value.mistakes] == [("ash", first), ("yew", second)]


def test_an_unfit_card_is_a_field_of_the_error(before, publish):
    publish(BROKEN["unregistered class"][0])
    assert refusal("shaky", before).card == "shaky:dew"


def metadata(name, version):
    return f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"


DAMAGE = {
    "failed upgrade": ("~haky_cards-0.9", metadata("shaky_cards", 0.9), "shaky = shaky_cards"),
    "failed upgrade, moved": ("~haky_cards-0.9", metadata("shaky_cards", 0.9), "shaky = old"),
    "failed removal": ("~one-0.9", metadata("gone", 0.9), "gone = gone"),
    "older record": ("shaky_cards-0.9", metadata("shaky_cards", 0.9), "shaky = old"),
    "former name": ("wobbly-0.9", metadata("wobbly", 0.9), "shaky = shaky_cards"),
    "no metadata": ("shaky_cards-0.9", None, "shaky = shaky_cards"),
    "garbled entry points": ("other-1", metadata("other", 1), "[console_scripts]\nnonsense"),
    "binary entry points": ("other-1", metadata("other", 1), "\xff\xfe"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_elsewhere_never_stops_a_sound_pack(publish, damage):
    site = publish(SOUND)
    sound = dr.load_catalog()
    folder, headers, entry_points = DAMAGE[damage]
    (info := site / f"{folder}.dist-info").mkdir()
    if headers:
        (info / "METADATA").write_text(headers)
    (info / "entry_points.txt").write_text(f"[dotarules]\n{entry_points}\n", "latin-1")
    os.utime(site, (1, 1))  # importlib lists a folder again only if its time has changed.
    assert dr.load_catalog() == sound
    assert tuple(dr.installed_packs()) == sound.packs


DEW = "def dotarules_runes(): return [rune('dew')]\n"
PLUGGY_ACCEPTS = {
    "marked over a cache": f"@dr.hookimpl\n@functools.cache\n{DEW}",
    "marked under a cache": f"@functools.cache\n@dr.hookimpl\n{DEW}",
    "partial": "dotarules_runes = dr.hookimpl(functools.partial(list, [rune('dew')]))",
    "specname": f"@dr.hookimpl(specname='dotarules_runes')\n{DEW.replace('runes', 'runes_2')}",
    "optional hook": SOUND + "@dr.hookimpl(optionalhook=True)\ndef dotarules_maps(): ...",
    "function of its own": SOUND + "def dotarules_version(): ...",
}


@pytest.mark.parametrize("way", PLUGGY_ACCEPTS)
def test_other_ways_to_write_a_hook(publish, way):
    publish("import functools\n" + PLUGGY_ACCEPTS[way])
    assert list(dr.load_catalog(["shaky"]).runes) == ["shaky:dew"]


def test_a_pack_that_is_not_asked_for_is_not_imported(publish):
    publish(SOUND)
    dr.load_catalog(["base"])
    dr.load_catalog(exclude=["shaky", "shaky:dew"])
    assert "shaky_cards" not in sys.modules
    assert "shaky:dew" in dr.load_catalog().runes


def test_the_order_of_installation_changes_nothing(publish, monkeypatch):
    def game():
        game = dr.Game(dr.load_catalog(), seed=3)
        for _ in range(60):
            game.apply(game.legal_actions(game.to_act[0])[-1])
        return dr.dumps(game)

    first = publish(SOUND, "ash", "ash_cards")
    publish(SOUND, "yew", "yew_cards")
    saved = game()
    assert '"ash:dew"' in saved
    assert '"yew:dew"' in saved
    monkeypatch.syspath_prepend(first)
    assert game() == saved


def test_an_installed_effect_that_raises_is_named_and_changes_nothing(publish):
    publish(hook("return [rune('hex', Curse())]") + hook("return [Curse]", "dotarules_effects"))
    game = dr.Game(dr.load_catalog(["base", "shaky"]), decks=[["shaky:hex"]] * 2, seed=1)
    while game.phase is not dr.Phase.RUNE:
        game.apply(game.legal_actions(game.to_act[0])[0])
    saved = dr.dumps(game)
    with pytest.raises(dr.PackError, match=r"'shaky:hex'.*RuntimeError: out of newts"):
        game.apply(dr.PlayRune(game.starter, "shaky:hex", dr.Slot(0, dr.Attribute.AGILITY)))
    assert dr.dumps(game) == saved


@pytest.fixture
def bog(tmp_path):
    project = shutil.copytree(HERE / "bog", tmp_path / "bog")
    shutil.copy(EXAMPLE, project / "dotarules_bog")
    return project


def test_a_pack_of_one_toml_file(install, bog):
    install(bog)
    assert dr.load_catalog(["bog"]) == dr.load_catalog([], plugins={"bog": dr.read_pack(EXAMPLE)})


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [
        ("dotarules_bog/cards.toml", "tier = 1", "tier = 4", "cards.toml: item 'leech_jar', tier"),
        ("pyproject.toml", ":cards", "", "end its entry point with ':cards'"),
    ],
)
def test_a_broken_pack_of_one_toml_file(before, install, bog, file, right, wrong, cause):
    (bog / file).write_text((bog / file).read_text("utf-8").replace(right, wrong), "utf-8")
    install(bog)
    assert cause in str(refusal("bog", before))
