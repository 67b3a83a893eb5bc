"""Each way of installing gives a library that plays a game outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
BUILD = ("--no-build-isolation", "--python", sys.executable)
LIBRARIES = ["attrs", "cattrs", "immutabledict", "pluggy", "polib", "tomli"]

PLAY = """
import json, random, sys
import dotarules as dr

catalog = dr.load_catalog()
game, chooser = dr.Game(catalog, seed=7), random.Random(7)
while game.outcome is None:
    game.apply(chooser.choice(game.legal_actions(game.to_act[0])))
print(json.dumps({
    "file": dr.__file__,
    "cards": list(catalog.cards),
    "packs": catalog.packs,
    "reloaded": dr.loads(dr.dumps(game), dr.Game, catalog=catalog).outcome == game.outcome,
    "spanish": dr.describe(dr.Attribute.STRENGTH, lang="es"),
    "toml": len(dr.load_catalog([], plugins={"mine": dr.read_pack(sys.argv[1])}).heroes),
}))
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the project, so that no build writes into the real one."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    for name in ("src", "plugins", "docs/_ext"):
        shutil.copytree(
            ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    return copy


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    """Play in a Python that sees one installation and its dependencies, and no more."""
    dependencies = tmp_path_factory.mktemp("dependencies")
    for name in (*LIBRARIES, "typing_extensions"):  # cattrs needs the last.
        for file in metadata.files(name):
            if file.suffix == ".py":
                (dependencies / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), dependencies / file)

    def play(site):
        output = subprocess.check_output(
            [sys.executable, "-S", "-c", PLAY, ROOT / "docs" / "examples" / "cards.toml"],
            cwd=site.parent,
            env={**os.environ, "PYTHONPATH": f"{site}{os.pathsep}{dependencies}"},
        )
        played = json.loads(output)
        assert Path(played["file"]).is_relative_to(site)
        assert (played["reloaded"], played["spanish"], played["toml"]) == (True, "Fuerza", 1)
        return played

    return play


@pytest.fixture
def install(uv, tmp_path):
    def install(requirement, cwd=None):
        site = tmp_path / "site"
        uv("pip", "install", "--no-deps", *BUILD, "--target", site, requirement, cwd=cwd)
        return site

    return install


@pytest.fixture(scope="module")
def wheel(uv, checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", *BUILD, "--out-dir", folder, checkout)
    return next(folder.glob("*.whl"))


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_wheel_holds_the_engine_the_base_pack_and_their_data(wheel):
    files = contents(wheel)
    info = f"dotarules-{metadata.version('dotarules')}.dist-info"
    assert {name.split("/")[0] for name in files} == {"dotarules", "dotarules_base", info}
    assert {"dotarules/py.typed", "dotarules_base/py.typed"} <= files.keys()
    assert "dotarules/_text/locale/es.po" in files
    assert files[f"{info}/licenses/LICENSE"].startswith(b"MIT License")


def test_the_engine_requires_six_libraries(install, wheel):
    [installed] = metadata.distributions(path=[str(install(wheel))])
    required = [line.partition(">")[0] for line in installed.requires if "extra ==" not in line]
    assert sorted(required) == LIBRARIES


def test_the_sdist_builds_the_same_wheel(uv, checkout, wheel, tmp_path):
    uv("build", "--sdist", *BUILD, "--out-dir", tmp_path, checkout)
    uv("build", "--wheel", *BUILD, "--out-dir", tmp_path, next(tmp_path.glob("*.tar.gz")))
    assert contents(tmp_path / wheel.name) == contents(wheel)


def test_the_sdist_holds_nothing_that_work_leaves_in_a_checkout(uv, checkout, tmp_path):
    used = shutil.copytree(checkout, tmp_path / "used")
    app = (ROOT / "docs/_app/.gitignore").read_text(encoding="utf-8").split()
    folders = [f"docs/_app/{name}" for name in app] + ["docs/_build", "venv", "report", "."]
    left = [f"{folder}/left" for folder in folders]
    for name in [*left, "docs/examples/games.sqlite-left", "plugins/dotarules-game-left.json"]:
        (used / name).parent.mkdir(parents=True, exist_ok=True)
        (used / name).touch()
    uv("build", "--sdist", *BUILD, "--out-dir", tmp_path, used)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        names = [name.partition("/")[2] for name in archive.getnames()]
    assert [name for name in names if re.search(r"\bleft\b", name)] == []
    assert {"LICENSE", "README.md", "plugins/lab/pyproject.toml"} <= set(names)


def test_installing_a_checkout(install, play, checkout):
    assert play(install(".", cwd=checkout))["packs"] == ["base"]


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_installing_a_git_url(install, play, checkout, tmp_path, monkeypatch):
    # Under a git hook these would point every command at the real repository.
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    (tmp_path / "config").write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    repository = shutil.copytree(checkout, tmp_path / "repository")
    for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
        subprocess.run(["git", *command], cwd=repository, check=True, capture_output=True)
    assert play(install(f"dotarules @ git+{repository.as_uri()}"))["packs"] == ["base"]


def test_a_wheel_plays_and_frostbite_comes_and_goes(uv, install, play, checkout, wheel):
    site = install(wheel)
    alone = play(site)
    assert alone["packs"] == ["base"]

    install(checkout / "plugins" / "frostbite")
    together = play(site)
    assert together["packs"] == ["base", "frostbite"]
    added = [card for card in together["cards"] if card.startswith("frostbite:")]
    assert added
    assert together["cards"] == alone["cards"] + added

    uv("pip", "uninstall", "--python", sys.executable, "--target", site, "dotarules-frostbite")
    assert play(site) == alone
