"""Run the pages' samples as a reader would: from the root of the checkout."""

from pathlib import Path

import pytest

DOCS = Path(__file__).parent

collect_ignore = ["_app", "_build", "_ext", "conf.py", "examples"]


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(DOCS.parent)
    monkeypatch.syspath_prepend(DOCS / "examples")
