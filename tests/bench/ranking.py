#!/usr/bin/env python3
"""How well the scalar cost ranks 30 short runs: its Spearman correlation with their hypervolume gap.

    ranking.py FRONTS 'SOLVER FLAGS' INSTANCE...
"""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import correlation

from gaps import BIN, hypervolume_gap


def ranks(values: list[float]) -> list[float]:
    return [sum(other < value for other in values) + (values.count(value) - 1) / 2 for value in values]


def spearman(instance: Path, reference: Path, flags: list[str | Path]) -> float:
    costs, gaps = [], []
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(scratch, "result.json")
        for seed in range(30):
            command = [BIN / "skd-solve", instance, "--seed", str(seed), "--output", result, *flags]
            costs.append(float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))
            gaps.append(hypervolume_gap(result, reference))
    return correlation(ranks(costs), ranks(gaps))


if __name__ == "__main__":
    fronts, solver_flags, *instances = sys.argv[1:]
    for path in map(Path, instances):
        front = Path(fronts, f"{path.stem}.tsv")
        alone, referred = (spearman(path, front, [*shlex.split(solver_flags), *more]) for more in ([], ["--reference", front]))
        print(f"{path.stem}\t{alone:.3f}\twith --reference {referred:.3f}", flush=True)
