import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from dotarules_lab._cli import main

import dotarules as dr

FARM = Path(__file__).with_name("farm.toml")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Work in a new folder that holds farm.toml, as if on a plain terminal of 80 columns."""
    shutil.copy(FARM, tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def farm():
    return dr.load_catalog([], plugins={"farm": dr.read_pack(FARM)})


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command in this process. ``typed`` is a list of lines, or a stream."""

    def run(*arguments, typed=()):
        if isinstance(typed, list | tuple):
            typed = io.StringIO("".join(f"{line}\n" for line in typed))
        monkeypatch.setattr(sys, "stdin", typed)
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, text=" ".join(out.split()))

    return run


@pytest.fixture
def refused(run):
    """Run a command that must fail with one line, and give that line."""

    def refused(*arguments):
        result = run(*arguments)
        assert (result.out, result.status != 0) == ("", True)
        (line,) = result.err.splitlines()
        assert line.startswith("dotarules: ")
        assert line.isprintable()
        return line

    return refused


@pytest.fixture
def browser():
    """Open an address in headless Chromium with further flags, and give what it writes."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("needs Chromium")

    def browser(address, *flags):
        quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
        flags += ("headless", "no-first-run", f"user-data-dir={Path('profile').absolute()}")
        flags += tuple(f"disable-{feature}" for feature in quiet)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags += ("no-sandbox",)
        command = [chromium, *(f"--{flag}" for flag in flags), address]
        done = subprocess.run(command, capture_output=True, check=True, timeout=300)
        return done.stdout.decode()

    return browser


@pytest.fixture
def marked_up():
    """Write a copy of the farm in which every name is markup, and give that markup."""
    name = "[/red]<script>&:smile:{x}"
    text = FARM.read_text(encoding="utf-8").replace(' name = "', f' name = "{name}')
    Path("odd.toml").write_text(text.replace('\nname = "', f'\nname = "{name}'), encoding="utf-8")
    return name
