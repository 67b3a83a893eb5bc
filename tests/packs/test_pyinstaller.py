"""A program frozen by plain PyInstaller has the installed packs, and Spanish."""

import json
import subprocess
import sys

import pytest

import dotarules as dr

pytestmark = pytest.mark.slow

APP = """
import json
import dotarules as dr

print(json.dumps([list(dr.load_catalog().cards), dr.describe(dr.Attribute.STRENGTH, "es")]))
"""


def test_a_frozen_program(tmp_path):
    pytest.importorskip("PyInstaller")
    (tmp_path / "app.py").write_text(APP)
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "app.py"]
    subprocess.run(freeze, cwd=tmp_path, check=True)
    printed = subprocess.check_output([tmp_path / "dist" / "app" / "app"], cwd=tmp_path)
    assert json.loads(printed) == [list(dr.load_catalog().cards), "Fuerza"]
