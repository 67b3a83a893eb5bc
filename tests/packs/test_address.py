"""The repository's address comes from one setting, or from Read the Docs, or is not given."""

import re
import shutil
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
ADDRESS = "https://example.invalid/fans/dotarules"
README = "[Rules](docs/rules.md#a), ![A game](docs/game.png) [TOML](https://toml.io) [up](#top)"


@pytest.fixture
def metadata(tmp_path, monkeypatch):
    def metadata(setting, cloned=""):
        text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
        text = re.sub(r"(?m)^repository = .*", f'repository = "{setting}"', text)
        (tmp_path / "pyproject.toml").write_text(text, encoding="utf-8")
        (tmp_path / "README.md").write_text(README)
        shutil.copytree(ROOT / "docs/_ext", tmp_path / "docs/_ext", dirs_exist_ok=True)
        monkeypatch.setenv("READTHEDOCS_GIT_CLONE_URL", cloned)
        return WheelBuilder(str(tmp_path)).metadata.core

    return metadata


@pytest.mark.parametrize(
    ("setting", "cloned"),
    [
        (ADDRESS, "https://example.invalid/a/fork"),
        ("", f"{ADDRESS}.git"),
        ("", "git@example.invalid:fans/dotarules.git"),
        ("", "https://user:token@example.invalid/fans/dotarules/"),
    ],
)
def test_with_an_address_the_readmes_links_lead_there(metadata, setting, cloned):
    core = metadata(setting, cloned)
    assert core.urls == {"Repository": ADDRESS}
    assert core.readme == (
        f"[Rules]({ADDRESS}/blob/HEAD/docs/rules.md#a), "
        f"![A game]({ADDRESS}/raw/HEAD/docs/game.png) [TOML](https://toml.io) [up](#top)"
    )


def test_with_none_no_address_is_made_up_and_no_link_is_dead(metadata):
    core = metadata("")
    assert core.urls == {}
    assert core.readme == "Rules (`docs/rules.md#a`),  [TOML](https://toml.io) [up](#top)"
