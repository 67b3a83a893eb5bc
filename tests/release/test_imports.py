"""Who may import whom."""

import ast
import importlib
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
#: PyInstaller runs its hook while it builds a program. The engine never imports it.
ENGINE = sorted(path for path in (ROOT / "src").rglob("*.py") if path.name != "hook-dotarules.py")
USERS = sorted([*(ROOT / "plugins").rglob("*.py"), *(ROOT / "docs" / "examples").rglob("*.py")])
PUBLIC = {
    "dotarules",
    "dotarules.effects",
    "dotarules.rules",
    "dotarules.testing",
    "dotarules.testing.strategies",
}


def imports(tree):
    """Give each absolute import as a module, and the name taken from it if there is one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from ((node.module, alias.name) for alias in node.names)


def private_uses(source):
    tree = ast.parse(source)
    for module, name in imports(tree):
        if module.partition(".")[0] != "dotarules" or f"{module}.{name}" in PUBLIC:
            continue
        if module not in PUBLIC or (name and name not in importlib.import_module(module).__all__):
            yield f"{module}:{name}"
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr.startswith("_"):
            own = isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")
            own = own or ast.unparse(node.value) == "super()"
            if (
                not own
                and not node.attr.startswith("__")
                and node.attr not in ("_replace", "_asdict")
            ):
                yield node.attr


def test_the_engine_imports_only_its_dependencies():
    outside = {
        (module.partition(".")[0], path.parent.name == "testing")
        for path in ENGINE
        if not path.name.startswith("hook-")  # Only PyInstaller runs this, and nothing imports it.
        for module, _ in imports(ast.parse(path.read_text(encoding="utf-8")))
    }
    allowed = {*sys.stdlib_module_names, "attrs", "cattrs", "pluggy"}
    allowed |= {"immutabledict", "polib", "tomli"}
    # The kit takes the public names as a pack's tests do.
    others = {pair for pair in outside if pair[0] not in allowed}
    assert others == {("hypothesis", True), ("dotarules", True)}


#: Constants, annotations and marks for translators, which a pack would write for itself.
PLAIN = {"N_", "Message", "EMPTY", "IN_PLAY", "COMBAT", "CHOOSING_TARGETS"}
PLAIN |= {"Face", "KeywordId", "Number", "Positive", "Translations", "TypedText"}


@pytest.mark.parametrize("path", sorted((ROOT / "src/dotarules/effects").glob("*.py")), ids=str)
def test_the_built_in_words_use_only_what_a_pack_can(path):
    source = path.read_text(encoding="utf-8")
    public = {
        name for x in PUBLIC if "test" not in x for name in importlib.import_module(x).__all__
    }
    taken = {
        alias.name
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and node.level == 2
        for alias in node.names
        if not alias.name.startswith("MAX_")
    }
    assert taken - public - PLAIN - {"ev", "events"} == set()
    assert list(private_uses(source)) == []


def test_plugins_and_examples_use_nothing_private():
    uses = {str(path): list(private_uses(path.read_text(encoding="utf-8"))) for path in USERS}
    assert len(uses) > 20
    assert {path: found for path, found in uses.items() if found} == {}


@pytest.mark.parametrize(
    "source",
    [
        "import dotarules._game",
        "from dotarules import _log",
        "from dotarules.rules import shown",
        "game._state",
    ],
)
def test_a_private_use_would_be_noticed(source):
    assert len(list(private_uses(source))) == 1


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from dotarules import rules", ["dotarules._game", "pluggy", "cattrs"]),
        ("import dotarules as dr; dr.Game(dr.load_catalog(['base']))", ["cattrs", "hypothesis"]),
        ("from dotarules import *", ["dotarules_base", "dotarules_lab", "dotarules_frostbite"]),
    ],
)
def test_a_program_loads_only_what_it_uses(code, unwanted):
    report = f"{code}; import sys; print([name for name in {unwanted} if name in sys.modules])"
    run = subprocess.run([sys.executable, "-c", report], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "[]"
