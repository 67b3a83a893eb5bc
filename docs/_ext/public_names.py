"""Make autodoc show each name under its public path, though it is defined in a private module."""

import ast
import enum
import importlib
import inspect
import re
import textwrap
import typing
from functools import cache
from pathlib import Path

import attrs
from docutils import nodes
from sphinx import addnodes
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import stringify_annotation

import dotarules as dr
from dotarules import effects as fx
from dotarules._model.limits import MAX_PRINTED
from dotarules._packs import hooks as _hooks

#: In order of precedence, for a name that two of them export.
MODULES = ("dotarules", "dotarules.effects", "dotarules.testing", "dotarules_bots", "dotarules_lab")
PUBLIC = {
    name: f"{module}.{name}"
    for module in reversed(MODULES)
    for name in importlib.import_module(module).__all__
}
_OWN_PREFIX = r"~?\b(?:dotarules\w*(?:\.[a-z_]\w*)*|dr|fx)\.(?=_?[A-Z])"
_TYPE_VARIABLE = "T"
#: What an author builds, and so needs the limits of.
_WRITTEN = (fx.Word, dr.Ability, dr.Active, dr.Item, dr.Rune, dr.HouseRules)


@cache
def _private_types(path):
    """Map a source file's type aliases and type variables to what a reader should see."""
    found = {}
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.AnnAssign(target=ast.Name(id=name), annotation=ast.Name(id="TypeAlias")):
                found[name] = ast.unparse(node.value)
            case ast.Assign([ast.Name(id=name)], ast.Call(func=ast.Name(id="TypeVar"))):
                found[name] = _TYPE_VARIABLE
    return {name: shown for name, shown in found.items() if name not in PUBLIC}


def _unmarked(text):
    """Write each ``Annotated[X, ...]`` as ``X``. A class's entry gives its limits in words."""
    while found := re.search(r"[~\w.]*\bAnnotated\[", text):
        depth, ends = 0, []
        for mark in re.finditer(r"[][(),]", inner := text[found.end() :]):
            depth += (mark[0] in "[(") - (mark[0] in "])")
            if depth < 0 or (depth == 0 and mark[0] == ","):
                ends.append(mark.start())
            if depth < 0:
                break
        text = text[: found.start()] + inner[: ends[0]] + inner[ends[-1] + 1 :]
    return text


def _plain(text):
    """Drop from annotations their marks, and the enums that the role beside them includes."""
    text = re.sub(_OWN_PREFIX, "", _unmarked(text))
    return text.replace("Quality | Cause | Condition", "Condition").replace(
        "Who | Selector", "Selector"
    )


def _limits(annotation):
    """Say what an annotation allows, if that is less than any number on a card or any name."""
    if isinstance(annotation, fx.Limit) and annotation.choices:
        yield "one of " + ", ".join(f"``{choice.name}``" for choice in annotation.choices)
    inner = typing.get_args(annotation)
    if typing.get_origin(annotation) is typing.Annotated and inner[0] is int:
        limits = [x for x in inner if isinstance(x, fx.Limit) and x.high < MAX_PRINTED]
        yield from (f"from {limit.low:,} to {limit.high:,}" for limit in limits)
    for member in inner:
        yield from _limits(member)


def _spelt_out(annotation, obj):
    """Drop our modules from an annotation, and expand the aliases that a user cannot import."""
    module = inspect.getmodule(obj)
    package = importlib.import_module(module.__name__.partition(".")[0])
    types = {}
    for path in [*sorted(Path(package.__file__).parent.rglob("*.py")), Path(module.__file__)]:
        types |= _private_types(path)
    for _ in range(2):  # An alias may name a module.
        annotation = re.sub(_OWN_PREFIX, "", annotation)
        annotation = re.sub(r"(?<![\w.])\w+", lambda word: types.get(word[0], word[0]), annotation)
    return _plain(annotation)


def _signature(app, what, name, obj, options, signature, returns):
    if signature is None:
        return None
    if what == "class" and (issubclass(obj, enum.Enum) or re.match(r"\((_|\*args)", signature)):
        return "", None  # Users are given these, and do not build them.
    if what == "exception":
        return "", None
    # Defaults come as reprs.
    signature = re.sub(r"\b(HouseRules|Bonus)\([^()]*\)", r"\1()", signature)
    signature = re.sub(r"<(\w+\.\w+): '\w+'>", r"\1", signature).replace("immutabledict({})", "{}")
    signature = re.sub(r"\bNOTHING\b", "...", signature)
    return _spelt_out(signature, obj), returns and _spelt_out(returns, obj)


def _docstring(app, what, name, obj, options, lines):
    if what == "class" and issubclass(obj, enum.Enum):
        lines += ["", ":Members: " + ", ".join(f"``{member.name}``" for member in obj), ""]
    if what == "class" and attrs.has(obj) and issubclass(obj, _WRITTEN):
        fields = attrs.fields(attrs.resolve_types(obj))
        limits = [f"``{x.name}`` {words}" for x in fields for words in _limits(x.type)]
        lines += ["", f":Limits: {'; '.join(limits)}", ""] * bool(limits)
    lines[:] = [
        re.sub(r"\b([Rr]ule) (\d)\.(\d+)", r":ref:`\1 \2.\3 <rule-\2-\3>`", line) for line in lines
    ]


def _inline_types(app, what, name, obj, options, lines):
    """Move the type that Napoleon writes below an attribute up to its name."""
    entry = r"(\.\. attribute:: \w+\n)((?:\n|   .*\n)*?)(   :type: .*\n)"
    text = re.sub(entry, r"\1\3\2", "\n".join(lines) + "\n")
    text = re.sub(r"(?m)^   :type: .*", lambda line: _plain(line[0]), text)
    lines[:] = text.replace("collections.abc.", "").splitlines()


def _skip(app, what, name, obj, skip, options):
    """Leave out a named tuple's fields, which its own docstring explains."""
    return True if (inspect.getdoc(obj) or "").startswith("Alias for field number") else None


def _no_type(app, what, name, obj, options, lines):
    """Napoleon takes a property's words before a colon for its type, so give it an empty one."""
    if what == "property" and lines:
        lines[0] = f": {lines[0]}"


def _retarget(app, doctree):
    """Point each reference at a public path, wherever the docstring's own module is."""
    for reference in list(doctree.findall(addnodes.pending_xref)):
        if reference.get("refdomain") != "py":
            continue
        target = reference["reftarget"]
        name, dot, member = re.sub(_OWN_PREFIX, "", target).partition(".")
        if target == _TYPE_VARIABLE:
            reference.replace_self(nodes.Text(target))
        elif name in PUBLIC and (dot or reference["reftype"] not in ("meth", "attr", "mod")):
            reference["reftarget"] = PUBLIC[name] + dot + member


class Hook(SphinxDirective):
    """Document a hook under its bare name: a pack defines it, and does not import it."""

    required_arguments = 1

    def run(self):
        hook = getattr(_hooks, self.arguments[0])
        returns = _spelt_out(stringify_annotation(hook.__annotations__["return"], "smart"), hook)
        body = textwrap.indent(inspect.getdoc(hook), "   ")
        return self.parse_text_to_nodes(f".. function:: {hook.__name__}() -> {returns}\n\n{body}")


def setup(app):
    app.add_directive("autohook", Hook)
    app.connect("autodoc-process-signature", _signature)
    app.connect("autodoc-process-docstring", _docstring)
    app.connect("autodoc-process-docstring", _no_type, priority=0)
    app.connect("autodoc-process-docstring", _inline_types)
    app.connect("autodoc-skip-member", _skip)
    app.connect("doctree-read", _retarget)
    return {"parallel_read_safe": True}
