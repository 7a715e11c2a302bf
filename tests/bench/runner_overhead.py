#!/usr/bin/env python3
"""What a call of a tuning's target-runner adds to a search of 0.1 s. Takes about 20 s."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

LIMIT = 0.1
BIN = Path(os.environ.get("SKD_BIN", Path(__file__).resolve().parents[2] / "build" / "bin")).resolve()


def call_seconds(folder, entry, program="./target-runner"):
    started = time.perf_counter()
    subprocess.run([program, "1", "1", "1", *entry.split()], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - started


for name, flags in (("default", []), ("skd-moead-wg", ["--preset", "skd-moead-wg"])):
    with tempfile.TemporaryDirectory() as scratch:
        init = [BIN / "skd-tune", "init", scratch, "--layout", "R", "--time-limit", str(LIMIT), *flags]
        subprocess.run(init, check=True, capture_output=True)
        entries = [line for part in ("train", "test") for line in Path(scratch, f"{part}.txt").read_text().splitlines()]
        fresh = statistics.mean(call_seconds(scratch, entry) for entry in entries)
        repeated = statistics.mean(call_seconds(scratch, entry) for entry in entries)
        idle = statistics.mean(call_seconds(scratch, entry, "/bin/true") for entry in entries)
    print(
        f"{name}: {100 * (fresh / LIMIT - 1):.1f}% over the limit, of which starting any program takes "
        f"{100 * idle / LIMIT:.1f}; an answer from the journal takes {1000 * repeated:.1f} ms"
    )
