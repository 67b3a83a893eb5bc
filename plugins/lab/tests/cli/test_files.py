"""A command replaces its own untouched output, and nothing else unless it is told to."""

import os
import stat
from pathlib import Path

import pytest

PRINT = ["cards", "--packs", "farm.toml", "--kind", "runes", "--print", "out.html"]
SCHEMA = ["schema", "out.html"]
OUT = Path("out.html")
POSIX = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.mark.parametrize("command", [PRINT, SCHEMA], ids=["sheets", "schema"])
def test_any_edit_makes_the_output_the_users(run, refused, command):
    assert [run(*command, "--lang", "es").status, run(*command).status] == [0, 0]
    ours = OUT.read_bytes()
    middle = len(ours) // 2
    for edited in (b"mine", b" " + ours, ours[:middle] + b"~" + ours[middle + 1 :], ours + b"\n"):
        OUT.write_bytes(edited)
        assert "out.html already exists" in refused(*command)
        assert OUT.read_bytes() == edited
    assert "out.html ya existe" in refused(*command, "--lang", "es")
    assert run(*command, "--force").status == 0
    assert OUT.read_bytes() == ours


def test_one_command_does_not_replace_anothers_output(run, refused):
    run(*PRINT)
    assert "already exists" in refused(*SCHEMA)


@POSIX
def test_a_link_and_its_files_mode_are_kept(run):
    Path("real.html").touch(0o640)
    OUT.symlink_to("real.html")
    run(*PRINT)
    assert OUT.is_symlink()
    assert (OUT.stat().st_size > 0, stat.S_IMODE(OUT.stat().st_mode)) == (True, 0o640)


@POSIX
def test_a_new_file_has_the_usual_mode(run):
    run(*PRINT)
    Path("usual").touch()
    assert OUT.stat().st_mode == Path("usual").stat().st_mode
