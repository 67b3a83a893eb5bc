"""The pages' sources keep up with the code."""

import doctest
import json
import re
from pathlib import Path

import pytest

import dotarules as dr
from dotarules._model import limits as _limits

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
OURS = [page for page in DOCS.rglob("*.md") if "node_modules" not in page.parts]
PAGES = sorted([*ROOT.glob("*.md"), *OURS, *ROOT.glob("plugins/*/README.md")])
FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})(.*)\n((?:.*\n)*?)[ \t]*\1[ \t]*$", re.MULTILINE)
#: A block in any other language, or in none, could hide Python.
NOT_PYTHON = {"sh", "bash", "shell", "console", "text", "toml", "json", "yaml", "markdown", "po"}
CODE_DIRECTIVES = ("{code-block}", "{code}", "{sourcecode}")


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def idle_blocks(text):
    """List the first lines of the blocks that are or may be Python, and that doctest passes by."""
    idle = []
    for _, info, body in FENCE.findall(text):
        words = [word for word in info.split() if word not in CODE_DIRECTIVES] or [""]
        if words[0] == "pycon":
            is_run = body.lstrip().startswith(">>>") and "+SKIP" not in body
            # Text after a blank line is neither a statement nor its output.
            between = doctest.DocTestParser().parse(body)[::2]
            is_run = is_run and not "".join(between).strip()
        elif words[0] == "{eval-rst}":
            is_run = not re.search(r"\.\. (code|code-block|sourcecode)::|::$", body, re.MULTILINE)
        else:
            is_run = words[0] in NOT_PYTHON or words[0].startswith("{")
        if not is_run:
            idle.append(body.partition("\n")[0])
    return idle


@pytest.mark.parametrize(
    "block",
    [
        "```python\nx\n```",
        "```\nx\n```",
        "~~~py\nx\n~~~",
        "  ```python\n  x\n  ```",
        "```{code-block} python\nx\n```",
        "```pycon\nx\n```",
        "```pycon\n>>> x\n\ny\n```",
        "```pycon\n>>> x  # doctest: +SKIP\n```",
    ],
)
def test_a_block_that_nothing_runs_is_found(block):
    assert len(idle_blocks(f"```sh\nls\n```\n\n{block}\n\n```pycon\n>>> 1\n1\n\n```\n")) == 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_all_python_in_a_page_is_a_doctest(page):
    assert idle_blocks(read(page)) == [], "write these as pycon, or name their language"


def test_pytest_collects_every_page_that_has_a_doctest(pytestconfig):
    roots = [ROOT / path for path in pytestconfig.getini("testpaths")]
    for page in PAGES:
        if ">>>" in read(page):
            assert any(page.is_relative_to(root) for root in roots), page
            assert any(page.match(glob) for glob in pytestconfig.getoption("doctestglob")), page


def test_each_example_program_is_named_by_a_test_or_a_doctest():
    tests = "".join(map(read, (ROOT / "tests").rglob("test_*.py")))
    doctests = "".join(map(read, PAGES))
    for program in (DOCS / "examples").glob("*.py"):
        assert f'"{program.name}"' in tests or f">>> from {program.stem} import" in doctests


def rule_numbers(page, word):
    return re.findall(rf"^\({word}-(\d)-(\d+)\)=\n\*\*\1\.\2\*\*", read(page), re.MULTILINE)


def test_both_languages_have_the_same_rules():
    assert rule_numbers("rules.md", "rule") == rule_numbers("reglas.md", "regla")


def test_each_rule_that_the_code_cites_exists():
    sources = "".join(map(read, [*ROOT.glob("src/**/*.py"), *ROOT.glob("tests/rules/*.py")]))
    cited = {*re.findall(r"\b[Rr]ules? (\d)\.(\d+)", sources)}
    cited |= {*re.findall(r"def test_(\d)_(\d+)_", sources)}
    assert ("9", "6") in cited
    assert cited - set(rule_numbers("rules.md", "rule")) == set()


@pytest.mark.parametrize(("page", "lang"), [("rules.md", "en"), ("reglas.md", "es")])
def test_the_diagram_has_the_steps_in_order(page, lang):
    steps = re.findall(r"^\d\. \*\*(.+?)\*\*", read(page), re.MULTILINE)
    assert steps == [dr.describe(phase, lang) for phase in dr.rules.ROUND_PHASES]


def test_each_house_rule_has_a_ruling():
    names = json.loads(dr.dumps(dr.HouseRules()))
    assert [name for name in names if f"`{name}" not in read("rulings.md")] == []


def test_the_refusal_codes_are_explained_in_their_order():
    explained = re.findall(r"^\| `(\w+)` \|", read("api/actions.md"), re.MULTILINE)
    assert explained == list(dr.RefusalCode)


def test_each_limit_is_stated():
    names = [name for name in vars(_limits) if name.startswith("MAX_")]
    assert [name for name in names if f"limit.{name} " not in read("limits.md")] == []


def test_each_key_of_a_save_is_explained():
    definitions = dr.json_schema(dr.Game)["$defs"]
    objects = {
        "The save format": "Save",
        "`position`": "PositionInSave",
        "A hero": "HeroPositionInSave",
        "A side": "SidePositionInSave",
        "An entry of `log`": "SavedEntryInSave",
    }
    sections = dict(re.findall(r"^#+ (.+)\n((?:(?!#).*\n)*)", read("saves.md"), re.MULTILINE))
    for heading, name in objects.items():
        found = definitions[name]["properties"]
        first_column = "".join(re.findall(r"^\|(.+?)\|", sections[heading], re.MULTILINE))
        assert set(re.findall(r"`(\w+)`", first_column)) == set(found), heading
