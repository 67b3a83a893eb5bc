"""This checkout beside the last release, which is taken from the git history."""

import contextlib
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from functools import partial
from pathlib import Path

from timing import Race, new_process, table

ROOT = Path(__file__).parents[2]
RELEASE = "834cbf8"
FOLDERS = ["src", "plugins/base", "plugins/frostbite", "plugins/legends"]
ROWS = {
    "decision": "A decision",
    "decision_with_frostbite": "A decision, with Frostbite",
    "reading": "Reading the last release's Legends from TOML",
    "message": "Load, move and save, with base and Legends",
    "saving": "Saving after every move",
    "new_sentences": "An event's sentence",
    "new_guesses": "`from_view`",
    "view_as_json": "A view, made and written as JSON",
    "screen": "A whole screen and a save",
}
START = "import dotarules as dr; dr.Game(dr.load_catalog(['base'])).legal_actions(0)"


def environment(root, released):
    folders = [*(str(root / folder) for folder in FOLDERS), str(ROOT / "tests")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(folders), "RELEASED": str(released)}


@contextlib.contextmanager
def worker(root, released):
    """Run ``tasks.py`` on the library in a folder, and give a function that measures one task."""
    with subprocess.Popen(
        [sys.executable, str(Path(__file__).with_name("tasks.py"))],
        env=environment(root, released),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        assert process.stdout.readline().startswith(str(root)), "it imported another release"

        def measure(task, heat):
            print(task, heat, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield measure


def release(heats):
    archive = subprocess.check_output(["git", "archive", RELEASE, *FOLDERS], cwd=ROOT)
    heats, races = max(heats // 4, 1), {}
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")
        roots = {"then": Path(folder), "now": ROOT}
        with worker(Path(folder), folder) as old, worker(ROOT, folder) as new:
            for task, label in {**ROWS, "save_size": "size"}.items():
                races[label] = Race({"then": partial(old, task), "now": partial(new, task)}, heats)
        starts = {
            name: new_process(START, Path(folder, "bytecode"), environment(root, folder))
            for name, root in roots.items()
        }
        races["A new process, to its first legal action"] = Race(starts, 2 * heats)

    def row(label, race, unit, scale):
        figures = [f"{race.seconds(name) * scale:,.1f} {unit}" for name in roots]
        return [label, *figures, f"{race.ratio('then', 'now'):.2f}"]

    size = row("A finished game's save, with base and Legends", races.pop("size"), "KB", 1e-3)
    rows = [row(label, race, "µs", 1e6) for label, race in races.items()]
    table(["Task", "The last release", "Now", "Times as good"], [*rows, size])
