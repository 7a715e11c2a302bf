#!/usr/bin/env python3
"""Time and peak memory at 100, 1,000 and 10,000 customers. Exits with 1 if a run overruns its time limit.

"Read" is `skd-front check` with a route per customer; "solve" is `skd-solve --time-limit 1`, set-up included.
The largest matrix takes 500 MB of temporary disk, and is only read.
"""

import math
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BIN = Path(os.environ.get("SKD_BIN", Path(__file__).resolve().parents[2] / "build" / "bin"))
TIME_LIMIT, ALLOWED_OVERRUN = 1, 0.05


def solomon(sites):
    yield "BENCH\nVEHICLE\n1 200\nCUSTOMER\n0 500 500 0 0 9000 0\n"
    yield from (f"{n} {x} {y} {load} {3 * ready} {3 * ready + 800} 10\n" for n, x, y, load, ready in sites)


def demands(sites):
    yield "CAPACITY: 200\nDEMAND_SECTION\n1 0\n"
    yield from (f"{n + 1} {load}\n" for n, _, _, load, _ in sites)


def keyword(sites):
    yield f"TYPE: CVRP\nDIMENSION: {len(sites) + 1}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 500 500\n"
    yield from (f"{n + 1} {x} {y}\n" for n, x, y, _, _ in sites)
    yield from demands(sites)


def spreadsheet(sites):
    yield "name,lat,lon,demand,window,service\nDepot,52.5,13.5,0,6:00-22:00,0\n"
    for n, x, y, load, ready in sites:
        hour = 8 + ready // 100
        yield f"Stop {n},{52.25 + y / 2000:.4f},{13.25 + x / 2000:.4f},{load},{hour}:00-{hour + 2}:30,5\n"


def matrix(sites):
    points = [(500, 500), *(site[1:3] for site in sites)]
    yield f"TYPE: CVRP\nDIMENSION: {len(points)}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\n"
    yield "EDGE_WEIGHT_SECTION\n"
    yield from (" ".join([str(int(10 * math.dist(a, b))) for b in points]) + "\n" for a in points)
    yield from demands(sites)


def measure(program, *arguments):
    """Seconds and peak megabytes."""
    started = time.perf_counter()
    command = ["time", "--format=%M", BIN / program, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return time.perf_counter() - started, int(done.stderr) / 1000


def main(folder):
    instance, routes, overran = folder / "instance", folder / "routes.sol", False
    print("format       customers   read s      MB  solve s      MB")
    for layout in (solomon, keyword, spreadsheet, matrix):
        flags = ["--capacity=200", "--speed=40"] if layout is spreadsheet else []
        for customers in (100, 1000, 10_000):
            draw = random.Random(1)
            sites = [(n, *(draw.randint(1, top) for top in (1000, 1000, 30, 999))) for n in range(1, customers + 1)]
            with instance.open("w") as file:
                file.writelines(layout(sites))
            routes.write_text("".join(f"Route #{n}: {n}\n" for n in range(1, customers + 1)))
            figures = [measure("skd-front", "check", instance, routes, *flags)]
            if figures[0][0] < TIME_LIMIT:
                figures.append(measure("skd-solve", instance, f"--time-limit={TIME_LIMIT}", *flags))
                overran |= figures[1][0] > TIME_LIMIT + ALLOWED_OVERRUN
            print(f"{layout.__name__:12} {customers:9}", *(f"{s:8.3f} {mb:7.0f}" for s, mb in figures), flush=True)
    return int(overran)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
