import os
import subprocess

import pytest
from uv import find_uv_bin

import dotarules as dr

# The manual's pack. It gets its cards.toml when a test builds it.
collect_ignore = ["bog"]


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as ``cards.toml``, and load that as the pack "mine"."""

    def read(content):
        path = tmp_path / "cards.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return dr.load_catalog([], plugins={"mine": dr.read_pack(path)})

    return read


@pytest.fixture
def mistakes(read, tmp_path):
    """Give the lines of a bad file's error, less the heading and the path that starts each."""

    def mistakes(content):
        with pytest.raises(dr.PackError) as caught:
            read(content)
        prefix, lines = f"{tmp_path / 'cards.toml'}: ", str(caught.value).split("\n")
        assert all(line.startswith(prefix) for line in lines)
        return [line.removeprefix(prefix) for line in lines[len(lines) > 1 :]]

    return mistakes


@pytest.fixture(scope="session")
def uv(tmp_path_factory):
    """Run uv with no network, none of the user's settings, and a cache of its own."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("UV_")}
    environment["UV_CACHE_DIR"] = str(tmp_path_factory.mktemp("uv_cache"))

    def uv(*arguments, cwd=None):
        command = [find_uv_bin(), "--offline", "--no-config", *map(str, arguments)]
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    return uv
