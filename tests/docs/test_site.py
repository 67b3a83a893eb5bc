"""The built site: no warning, every public name, and no private one."""

import importlib
import os
import pkgutil
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import attrs
import pytest

import dotarules as dr

pytestmark = pytest.mark.slow
for requirement in ("furo", "hypothesis", "myst_parser", "dotarules_frostbite", "dotarules_lab"):
    pytest.importorskip(requirement, reason="the site needs the docs dependency group")

DOCS = Path(__file__).parents[2] / "docs"
HOOKS = {f"dotarules_{kind}" for kind in ("heroes", "items", "runes", "keywords", "effects")}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.text, self.ids, self.loads = "", set(), []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        self.ids.add(found.get("id"))
        if "src" in found or found.get("rel") == "stylesheet":
            self.loads.append(found.get("src") or found["href"])

    def handle_data(self, data):
        self.text += data


def public_modules(name):
    module = importlib.import_module(name)
    yield module
    for found in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if not found.name.startswith("_"):
            yield from public_modules(f"{name}.{found.name}")


def public_names():
    packages = ("dotarules", "dotarules_bots", "dotarules_lab")
    modules = [module for package in packages for module in public_modules(package)]
    names = {f"{module.__name__}.{name}" for module in modules for name in module.__all__}
    # The lab offers some of the bots' names again. They are documented once.
    again = {f"dotarules_lab.{name}" for name in importlib.import_module("dotarules_bots").__all__}
    return names - again - {module.__name__ for module in modules}


def undocumented_members(ids):
    """Yield each method or property that a public class brings in, and that has no entry."""
    for path in sorted(public_names()):
        module, _, name = path.rpartition(".")
        kind = getattr(importlib.import_module(module), name)
        for member, value in vars(kind).items() if isinstance(kind, type) else ():
            # attrs turns a cached property into a slot. A field shows in the class's signature.
            is_field = attrs.has(kind) and member in attrs.fields_dict(kind)
            is_code = hasattr(type(value), "__get__") and not is_field
            is_new = not any(hasattr(base, member) for base in kind.__bases__)
            is_hook = member in HOOKS
            if is_code and is_new and member[0] != "_" and not is_hook:
                yield from {f"{path}.{member}"} - ids


# One test, because the build is slow and xdist would repeat a shared fixture in each worker.
def test_the_site_builds_and_is_complete(tmp_path):
    command = [sys.executable, "-m", "sphinx", "-q", "-n", "-W", DOCS, tmp_path]
    # It must build without Node.js. tests/browser has the site that is built with it.
    built = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PATH": ""})
    assert built.returncode == 0, built.stderr
    pages = {
        path.relative_to(tmp_path).with_suffix("").as_posix(): Page(path)
        for path in tmp_path.rglob("*.html")
    }
    reference = {n: page for n, page in pages.items() if n.startswith("api/") or n == "effects"}
    ids = set().union(*(page.ids for page in reference.values()))

    assert sorted((public_names() | HOOKS) - ids) == [], "add these to a page in docs/api/"
    assert list(undocumented_members(ids)) == [], "these need a docstring"
    for name, page in reference.items():
        internals = re.findall(
            r"(?<!\w)_[A-Za-z]\w*|attr_dict|NOTHING|immutabledict|<function|Limit\(low=|Names\(kinds=",
            page.text,
        )
        assert internals == [], name

    for card in dr.load_catalog(["base", "frostbite"]).cards.values():
        assert card.name in pages["cards"].text
        assert card.name_in("es") in pages["cartas"].text

    shown = set(re.findall(r'"type": "(\w+)"', pages["json"].text))
    for name in dr.__all__:
        kind = getattr(dr, name)
        if isinstance(kind, type) and issubclass(kind, dr.Action | dr.Event):
            tag = re.sub(r"\B([A-Z])", r"_\1", name).lower()
            assert tag in shown or kind in (dr.Action, dr.Event)

    assert [url for page in pages.values() for url in page.loads if "//" in url] == []
    for name in ("play", "workshop"):
        assert "built without Node.js" in pages[name].text
        assert [url for url in pages[name].loads if "/live/" in url] == []
