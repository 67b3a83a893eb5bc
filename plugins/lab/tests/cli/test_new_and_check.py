import errno
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from uv import find_uv_bin


@pytest.mark.slow
def test_a_new_pack_installs_offline_and_passes_its_own_tests(run, tmp_path):
    assert run("new", "deep-swamp", "packs/mine").status == 0
    site = tmp_path / "site"
    install = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", site]
    install += ["--offline", "--no-deps", "--no-build-isolation", "--no-cache", "./packs/mine"]
    subprocess.run(install, check=True, capture_output=True)
    # Without its source, only the installed copy can pass.
    os.rename("packs/mine/dotarules_deep_swamp", "source")

    def python(*arguments):
        env = {**os.environ, "PYTHONPATH": str(site), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        env.pop("PYTEST_ADDOPTS", None)
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(command, env=env, capture_output=True, encoding="utf-8")

    tests = python("pytest", "-W", "error", "packs/mine")
    assert (tests.returncode, "10 passed" in tests.stdout) == (0, True), tests.stdout
    listed = python("dotarules_lab", "cards", "--packs", "deep-swamp").stdout
    assert "deep-swamp:warden" in listed
    assert "heals 1 life for each mana" in listed


@pytest.mark.parametrize(
    "name", ["", "Swamp", "my pack", "../up", "9lives", "a--b", "a_", "ñu", "a\n", "a" * 41]
)
def test_a_bad_name_is_refused(refused, name):
    assert "cannot name a pack" in refused("new", name)
    assert os.listdir() == ["farm.toml"]


@pytest.mark.parametrize("name", ["base", "lab", "dummy"])
def test_a_taken_name_is_refused(refused, name):
    assert "taken" in refused("new", name)


def test_existing_work_is_left_alone(run, refused):
    Path("dotarules-swamp/.git").mkdir(parents=True)
    assert run("new", "swamp").status == 0
    cards = Path("dotarules-swamp/dotarules_swamp/cards.toml")
    cards.write_text("mine")
    assert "not empty" in refused("new", "swamp")
    assert "farm.toml" in refused("new", "swamp", "farm.toml")
    assert cards.read_text() == "mine"


def test_a_failure_leaves_no_half_of_a_pack(refused, monkeypatch):
    write_text = Path.write_text

    def fail_late(path, *arguments, **options):
        if path.name.startswith("test_"):
            raise OSError(errno.ENOSPC, "No space left on device")
        write_text(path, *arguments, **options)

    monkeypatch.setattr(Path, "write_text", fail_late)
    assert "No space left" in refused("new", "swamp", "a/b")
    assert os.listdir() == ["farm.toml"]


def test_check_passes_a_file_and_shows_its_warnings(run):
    Path("My Cards.toml").write_text(
        '[[items]]\nid = "gong"\nname = "Gong"\ntier = 1\n'
        'active = { target = "enemy", effects = [{ apply = "stun", rounds = "forever" }] }\n'
    )
    result = run("check", "My Cards.toml")
    assert result.status == 0
    assert result.out.startswith("my_cards: 1 card passed")
    assert "warning: my_cards:gong" in result.out


def test_check_tells_of_text_that_overflows_in_one_language(run):
    long = 'texts.es = "' + "palabra " * 49 + '."'
    ability = 'name = "A"\ntarget = "enemy"\neffects = [{ damage = 1 }]\n' + long
    tables = ["[[heroes.abilities]]"] * 3 + ["[heroes.ultimate]"]
    Path("wordy.toml").write_text(
        Path("farm.toml").read_text(encoding="utf-8")
        + '\n[[heroes]]\nid = "bard"\nname = "Bard"\nattribute = "agility"\n'
        + "stats = { life = 30, attack = 3 }\n"
        + "".join(f'{table}\nid = "a{n}"\n{ability}\n' for n, table in enumerate(tables)),
        encoding="utf-8",
    )
    lines = run("check", "wordy.toml", "--only", "bard", "BARD").out.splitlines()
    assert lines[0].startswith("wordy: 5 cards passed")
    assert lines[1:3] == [
        "warning: wordy:bard overflows a printed card (es)",
        "typed text: wordy:bard/a0 (es)",
    ]


def test_check_lists_each_mistake_on_a_line(run):
    text = Path("farm.toml").read_text(encoding="utf-8")
    text = text.replace("tier = 2", "tier = 7", 1).replace("heal = 2", "hael = 2")
    Path("farm.toml").write_text(text, encoding="utf-8")
    result = run("check", "farm.toml")
    count, item, rune = result.err.splitlines()
    assert count.endswith("2 mistakes")
    assert (result.status, result.out) == (1, "")
    assert all(word in item for word in ("farm.toml", "sword", "tier"))
    assert all(word in rune for word in ("farm.toml", "balm", "hael"))


@pytest.mark.parametrize("word", ["Mis Héroes", "Mis Héroes/", "./Mis Héroes/.", "Mis Héroes.toml"])
def test_a_folder_or_a_file_names_its_pack_without_accents(run, word):
    Path("Mis Héroes").mkdir()
    shutil.copy("farm.toml", "Mis Héroes")
    shutil.copy("farm.toml", "Mis Héroes.toml")
    assert "mis_heroes:ox" in run("cards", "--packs", word).out


def test_check_takes_a_folder(run):
    Path("barn").mkdir()
    shutil.move("farm.toml", "barn")
    assert run("check", "barn").out.startswith("barn: ")


def test_the_next_steps_are_quoted_for_the_systems_shell(run, monkeypatch):
    assert "pytest 'my swamp'" in run("new", "swamp", "my swamp").out
    monkeypatch.setattr(
        "dotarules_lab._terminal.sys", SimpleNamespace(**{**vars(sys), "platform": "win32"})
    )
    out = run("new", "marsh", "my marsh").out
    assert 'pytest "my marsh"' in out
    assert f'pip install -e "{Path("my marsh").absolute()}[test]"' in out


@pytest.mark.parametrize(
    ("lang", "passed"), [("en", "7 cards passed"), ("es", "7 cartas superaron")]
)
def test_a_new_file_works_as_its_next_steps_say(run, lang, passed):
    _, check, sheets = run("new", "Mis Héroes.toml", "--lang", lang).out.splitlines()
    assert sorted(os.listdir()) == ["Mis Héroes.toml", "farm.toml"]
    [line] = run(*shlex.split(check)[1:]).out.splitlines()
    assert line.startswith(f"mis_heroes: {passed}")
    assert run(*shlex.split(sheets)[1:]).status == 0
    assert f'lang="{lang}"' in Path("mis_heroes.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "command", [["check"], ["cards", "--packs"], ["balance", "--out=a", "--packs"]]
)
def test_a_files_mistakes_in_spanish(run, command):
    text = Path("farm.toml").read_text(encoding="utf-8")
    text = text.replace("tier = 2", "tier = 7", 1).replace("heal = 2", "hael = 2")
    Path("farm.toml").write_text(text, encoding="utf-8")
    assert run(*command, "farm.toml", "--lang=ES").err.splitlines() == [
        "dotarules: 2 errores",
        "dotarules: farm.toml: objeto 'sword', tier: debe estar entre 1 y 3, no 7",
        "dotarules: farm.toml: runa 'balm', effects[1]: "
        "no existe el efecto 'hael'; ¿quisiste decir 'heal'?",
    ]
