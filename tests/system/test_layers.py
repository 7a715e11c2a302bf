"""The check that each folder includes only those that it declares."""

import subprocess
import sys

import pytest


def check(root, tree, file, header):
    (tree / file).parent.mkdir(parents=True)
    (tree / file).write_text(f"#pragma once\n#include {header}\n")
    return subprocess.run([sys.executable, root / "tests" / "layers.py", tree], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("file", "header"),
    [
        ("solver/search/ruin/a.cpp", '"solver/model/b.hpp"'),
        ("solver/neuopt/train/a.cpp", "<torch/torch.h>"),
        ("solver/algorithms/new/a.cpp", '"solver/algorithms/thesis/b.hpp"'),
        ("irace/a.cpp", '"generator/b.hpp"'),
    ],
)
def test_an_include_of_a_declared_folder_passes(root, tmp_path, file, header):
    assert check(root, tmp_path, file, header).returncode == 0


@pytest.mark.parametrize(
    ("file", "header", "message"),
    [
        ("solver/model/a.hpp", '"solver/formats/b.hpp"', ":2: model may not include"),
        ("solver/pareto/a.hpp", "<solver/model/b.hpp>", ":2: pareto may not include"),
        ("solver/search/ruin/a.cpp", '"solver/formats/results/b.hpp"', ":2: search may not include"),
        ("solver/algorithms/new/a.cpp", '"solver/algorithms/moead/b.hpp"', ":2: algorithms/new may not include"),
        ("solver/algorithms/a.cpp", '"solver/algorithms/anneal/b.hpp"', ":2: algorithms may not include"),
        ("slurm/a.cpp", '"irace/b.hpp"', ":2: slurm may not include"),
        ("slurm/a.cpp", '"tests/helpers/b.hpp"', ":2: slurm may not include"),
        ("solver/neuopt/search/a.cpp", "<ATen/ATen.h>", ":2: only solver/neuopt/train"),
        ("tests/api/a.cpp", '"solver/neuopt/train/b.hpp"', ":2: only solver/neuopt/train"),
        ("solver/model/a.cpp", '"../formats/b.hpp"', ":2: name ../formats/b.hpp by its path"),
        ("solver/new/a.cpp", "<vector>", ": list its folder"),
    ],
)
def test_any_other_include_fails_with_its_place(root, tmp_path, file, header, message):
    done = check(root, tmp_path, file, header)
    assert done.returncode == 1
    assert file + message in done.stderr
