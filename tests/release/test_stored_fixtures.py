"""The files that stand for what users have stored must stay as they were."""

from pathlib import Path

import pytest
from golden.recording import checksum

TESTS = Path(__file__).parents[1]
#: Each line holds a file's checksum and its path from the folder ``tests``.
LINES = (TESTS / "release" / "frozen.txt").read_text(encoding="utf-8").splitlines()
FROZEN = {path: digest for digest, path in map(str.split, LINES)}


@pytest.mark.parametrize("path", FROZEN)
def test_a_frozen_file_is_as_it_was_released(path):
    assert checksum(TESTS / path) == FROZEN[path]


def test_every_stored_file_is_frozen():
    found = [*TESTS.glob("packs/stored/*/*"), *TESTS.glob("saves/v*/*.json")]
    assert {path.relative_to(TESTS).as_posix() for path in found} - set(FROZEN) == set()
