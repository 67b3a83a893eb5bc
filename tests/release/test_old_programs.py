"""What users wrote for earlier releases still runs. Never edit one of these files: add another."""

from pathlib import Path

import pytest
from golden.recording import checksum

pytest.register_assert_rewrite("release.v1.program")
from release.v1 import program  # noqa: E402

TESTS = Path(__file__).parents[1]
#: Each line holds a SHA-256 and a path, as ``sha256sum`` prints them in the folder ``tests``.
LINES = (TESTS / "release" / "frozen.txt").read_text(encoding="utf-8").splitlines()
FROZEN = {path: digest for digest, path in map(str.split, LINES)}


@pytest.mark.parametrize("part", program.PARTS)
def test_a_program_written_for_1_0_runs(part):
    part()


@pytest.mark.parametrize("path", FROZEN)
def test_a_frozen_file_is_as_it_was_released(path):
    assert checksum(TESTS / path) == FROZEN[path]


def test_every_old_program_and_save_is_frozen():
    found = [*TESTS.glob("release/v*/*.py"), *TESTS.glob("saves/v*/*.json")]
    assert {path.relative_to(TESTS).as_posix() for path in found} - set(FROZEN) == set()
