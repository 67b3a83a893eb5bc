"""The layers in docs/_static/architecture.svg are those of the engine's real imports."""

import ast
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
ENGINE = ROOT / "src" / "dotarules"


def depths():
    """Map each module in the picture to its layer, counted from the top."""
    picture = ElementTree.parse(ROOT / "docs" / "_static" / "architecture.svg")
    return {
        label.text: depth
        for depth, layer in enumerate(picture.iterfind("{*}g"))
        for label in layer.iterfind("{*}text")
        if "module" in label.get("class")
    }


def imports(node, package):
    """Yield the engine's top-level modules that a file imports, other than for type checking."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ImportFrom) and child.level == len(package) + 1:
            names = [child.module] if child.module else [name.name for name in child.names]
            yield from (name.partition(".")[0] for name in names)
        elif not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from imports(child, package)


def edges():
    for path in ENGINE.rglob("*.py"):
        parts = path.relative_to(ENGINE).with_suffix("").parts
        for imported in imports(ast.parse(path.read_text(encoding="utf-8")), parts[:-1]):
            yield parts[0], imported


def test_the_picture_has_every_module_and_no_other():
    modules = {Path(path.relative_to(ENGINE).parts[0]).stem for path in ENGINE.rglob("*.py")}
    plugins = {path.parent.name for path in ROOT.glob("plugins/*/dotarules_*/__init__.py")}
    assert set(depths()) == modules | plugins


def test_no_import_points_up():
    depth, found = depths(), set(edges())
    assert ("_steps", "_state") in found
    assert [(user, used) for user, used in found if depth[used] < depth[user]] == []
