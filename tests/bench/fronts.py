#!/usr/bin/python3
"""Times skd-front on 1,000 fronts, and the page of a 5,000-point front in Chromium. Exits with 1 if a target is missed."""

import contextlib
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests" / "system"))

import chromium  # noqa: E402

BIN = Path(os.environ.get("SKD_BIN", ROOT / "build" / "bin"))
FILES, TEXT_POINTS, RESULT_POINTS, PAGE_POINTS = 1000, 2000, 500, 5000
PAIRS, CUSTOMERS = 13, 200
TARGET_SECONDS = 2


def seconds_of(*arguments):
    start = time.perf_counter()
    subprocess.run([BIN / "skd-front", *map(str, arguments)], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def random_front(size):
    """Near a common convex curve, so that the fronts cross each other."""
    costs = sorted(random.sample(range(40_000, 60_000), size))
    waits = sorted(((60_000 - cost) ** 2 // 8000 + 3 * (60_000 - cost) + random.randrange(40) for cost in costs), reverse=True)
    return [(cost / 10, wait / 10) for cost, wait in zip(costs, waits)]


def write_texts(folder):
    paths = [folder / f"{run}.txt" for run in range(FILES)]
    for path in paths:
        path.write_text("".join(f"{cost} {waiting}\n" for cost, waiting in random_front(TEXT_POINTS)))
    return paths


def write_results(folder):
    routes = json.dumps([list(range(first, 101, 10)) for first in range(1, 11)], separators=(",", ":"))
    paths = [folder / f"{run}.json" for run in range(FILES)]
    for path in paths:
        lines = (f'{{"cost":{c},"waiting":{w},"routes":{routes}}}' for c, w in random_front(RESULT_POINTS))
        path.write_text('{"solutions":[' + ",\n".join(lines) + "]}")
    return paths


def write_large_front(instance, result):
    """Pair k of customers costs 2^(k+1) more apart than together, and together waits 2^k, so no choice dominates
    another. The other customers live at the depot and are shuffled, so that solutions share few routes."""
    sites = [(0, 0, 99_999)]
    for pair in range(PAIRS):
        sites += [(2**pair, 5000, 5000), (2**pair, 5000 + 2**pair, 5000 + 2**pair)]
    rest = list(range(len(sites), CUSTOMERS + 1))
    sites += [sites[0]] * len(rest)
    rows = "".join(f"{number} {x} 0 0 {ready} {due} 0\n" for number, (x, ready, due) in enumerate(sites))
    instance.write_text(f"PAIRS\nVEHICLE\nNUMBER CAPACITY\n200 1\nCUSTOMER\nNO. X Y DEMAND READY DUE SERVICE\n{rows}")

    solutions = []
    for together in range(PAGE_POINTS):
        random.shuffle(rest)
        routes = [rest[first::10] for first in range(10)]
        for pair in range(PAIRS):
            first, second = 2 * pair + 1, 2 * pair + 2
            routes += [[first, second]] if together >> pair & 1 else [[first], [second]]
        solutions.append({"cost": 4 * (2**PAIRS - 1) - 2 * together, "waiting": together, "routes": routes})
    result.write_text(json.dumps({"solutions": solutions}))


def seconds_to_open(page):
    """Until the first frame after the script has drawn."""
    with contextlib.contextmanager(chromium.browser.__wrapped__)() as browser:
        browser.get("about:blank")
        start = time.perf_counter()
        browser.get(page.as_uri())
        shown = browser.execute_async_script(
            "requestAnimationFrame(() => setTimeout(() => arguments[0](document.getElementById('point').textContent)))"
        )
        assert shown.endswith(f"of {PAGE_POINTS}"), shown
        return time.perf_counter() - start


def main():
    random.seed(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        texts, results = write_texts(folder), write_results(folder)
        instance, front, page = folder / "pairs", folder / "large", folder / "page.html"
        write_large_front(instance, front)
        untargeted = {
            f"score, {FILES} results of {RESULT_POINTS} solutions": seconds_of("score", *results),
            "merge them, with routes": seconds_of("merge", *results, "--output", folder / "merged.json"),
            f"check, {PAGE_POINTS} solutions of {CUSTOMERS} customers": seconds_of("check", instance, front),
            "write their page": seconds_of("plot", "page", instance, front, "--output", page),
        }
        targeted = {
            f"open the page, {page.stat().st_size / 1e6:.0f} MB": seconds_to_open(page),
            f"score, {FILES} front texts of {TEXT_POINTS} points": seconds_of("score", *texts),
            "merge them": seconds_of("merge", *texts),
        }
    for label, seconds in {**untargeted, **targeted}.items():
        print(f"{label:48} {seconds:5.2f} s", f"(target {TARGET_SECONDS} s)" * (label in targeted))
    return int(max(targeted.values()) > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
