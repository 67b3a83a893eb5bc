"""Interleaved timing on CPU time, so that a busy machine slows every contestant alike."""

import os
import resource
import statistics
import subprocess
import sys
import time


def per_unit(work, *arguments):
    """Give the CPU seconds for each unit of a piece of work, which says how many it did."""
    start = time.process_time()
    units = work(*arguments)
    return (time.process_time() - start) / units


def repeated(call, times):
    """Make a contestant that times one call."""

    def work():
        for _ in range(times):
            call()
        return times

    return lambda _: per_unit(work)


def new_process(code, bytecode, env=os.environ):
    """Make a contestant that times a whole Python process. It has bytecode, as after an install."""
    env = {**env, "PYTHONPYCACHEPREFIX": str(bytecode), "PYTHONDONTWRITEBYTECODE": ""}

    def run(_):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, "-c", code], env=env, check=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    run(0)
    return run


class Race:
    """Contestants, each a function from a heat's number to seconds, run in turns."""

    def __init__(self, contestants, heats):
        self.times = {name: [] for name in contestants}
        for heat in range(heats):
            for name, contestant in contestants.items():
                self.times[name].append(contestant(heat))

    def seconds(self, name):
        return statistics.median(self.times[name])

    def ratio(self, name, other):
        """Give the median, over the heats, of one contestant's time over another's."""
        pairs = zip(self.times[name], self.times[other], strict=True)
        return statistics.median(mine / theirs for mine, theirs in pairs)


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    print("\n".join("| " + " | ".join(line) + " |" for line in lines), end="\n\n", flush=True)
