#!/usr/bin/env python3
"""Runs solvers in turn on each instance and seed, and prints their gaps to the best-known results.

    gaps.py --solver 'skd=build/bin/skd-solve' --solver 'peer=python peer.py' --seconds 10 FILE...

A solver is a command that takes `INSTANCE --seed S --time-limit T --output RESULT.json`. `NAME@0.1=...` gives it a
tenth of the time. Every result is checked by `skd-front check`. Fronts are compared with FRONTS/NAME.tsv; without
--fronts, the cheapest solution is compared with the instance's .sol file or its line in optima.tsv.
"""

import argparse
import csv
import io
import json
import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

BIN = Path(os.environ.get("SKD_BIN", Path(__file__).resolve().parents[2] / "build" / "bin"))


class Solver(NamedTuple):
    name: str
    time_share: float
    command: list[str]


def solver(text: str) -> Solver:
    name, command = text.split("=", 1)
    return Solver(name, float(name.partition("@")[2] or 1), shlex.split(command))


def skd_front(*arguments: str | Path) -> str:
    return subprocess.run([BIN / "skd-front", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def hypervolume_gap(result: Path, reference: Path) -> float:
    """The share of the reference's area that the result misses. The rim of the scalar cost plays no part."""
    table = skd_front("score", "--csv", "--reference", reference, result, reference)
    found, best = (float(row["hv"]) for row in csv.DictReader(io.StringIO(table)))
    return 100 * (1 - found / best)


def known_cost(instance: Path) -> float:
    if instance.with_suffix(".sol").exists():
        return float(re.findall(r"Cost:? +([\d.]+)", instance.with_suffix(".sol").read_text())[0])
    return float(dict(map(str.split, instance.with_name("optima.tsv").read_text().splitlines()))[instance.stem])


def measure(entrant: Solver, instance: Path, seed: int, options: argparse.Namespace, folder: Path) -> dict[str, float]:
    result = folder / f"{entrant.name}-{instance.stem}-{seed}.json"
    seconds = options.seconds * entrant.time_share
    run = [*entrant.command, instance, "--seed", str(seed), "--time-limit", f"{seconds:g}", "--output", result]
    with tempfile.NamedTemporaryFile("r") as usage:
        subprocess.run(["/usr/bin/time", "-o", usage.name, "-f", "%M", *run], check=True, stdout=subprocess.DEVNULL)
        megabytes = int(usage.read()) / 1024
    skd_front("check", instance, result)
    cheapest = min(solution["cost"] for solution in json.loads(result.read_text())["solutions"])
    if not options.fronts:
        return {"cost gap %": 100 * (cheapest / known_cost(instance) - 1), "MB": megabytes}
    reference = options.fronts / f"{instance.stem}.tsv"
    least_cost = min(float(line.split()[0]) for line in reference.read_text().splitlines())
    return {"hv gap %": hypervolume_gap(result, reference), "cost gap %": 100 * (cheapest / least_cost - 1), "MB": megabytes}


def show(label: str, name: str, rows: list[dict[str, float]]) -> None:
    cells = (f"{key} {(max if key == 'MB' else fmean)(row[key] for row in rows):.3f}" for key in rows[0])
    print(label, name, *cells, sep="\t", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--solver", type=solver, action="append", required=True, metavar="NAME=COMMAND")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--fronts", type=Path, help="folder of reference fronts")
    parser.add_argument("--keep", type=Path, help="existing folder to leave the results in")
    parser.add_argument("instances", type=Path, nargs="+")
    options = parser.parse_args()
    everything: dict[str, list[dict[str, float]]] = {entrant.name: [] for entrant in options.solver}
    with tempfile.TemporaryDirectory() as scratch:
        for instance in options.instances:
            for entrant in options.solver:
                rows = [measure(entrant, instance, seed, options, options.keep or Path(scratch)) for seed in options.seeds]
                everything[entrant.name] += rows
                show(instance.stem, entrant.name, rows)
    for name, rows in everything.items():
        show("mean", name, rows)


if __name__ == "__main__":
    main()
