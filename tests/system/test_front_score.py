"""skd-front score, against R's eaf."""

import csv
import io
import subprocess
from pathlib import Path

import pytest

INDICATORS = ["hv", "hv_gap%", "uhv", "igd", "igd+", "epsilon", "coverage"]
ODD_FRONTS = {
    "one-point": "110 20\n",
    "tied": "100 40\n100 30\n100 30\n110 30\n120 5\n130 5\n",
    "dominated": "105 45\n140 50\n125 10\n126 11\n",
    "partly-beyond": "90 900\n115 15\n900 0\n",
    "all-beyond": "500 700\n600 650\n",
    "better": "50 0\n",
    "on-the-corner": "100 60\n160 0\n",
}


def score(skd, *arguments):
    return list(csv.DictReader(io.StringIO(skd("front", "score", "--csv", *arguments).stdout)))


def write_fronts(folder, texts):
    for name, text in texts.items():
        (folder / name).write_text(text)
    return [folder / name for name in texts]


def assert_eaf_agrees(skd, reference, bounds, fronts, *flags):
    command = ["Rscript", Path(__file__).with_name("indicators.R"), reference, *map(str, bounds), *fronts]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    for expected, units in ((lines[0::2], ["--raw"]), (lines[1::2], [])):
        rows = score(skd, *fronts, "--reference", reference, *flags, *units)
        for row, line in zip(rows, expected, strict=True):
            ours = [float(row[name]) for name in INDICATORS]
            assert ours == pytest.approx([float(word) for word in line.split()], rel=1e-12, abs=1e-9), row["file"]


@pytest.mark.parametrize("reference", ["100 40\n110 20\n120 10\n150 0\n", "100 0\n"])
def test_odd_fronts_agree_with_eaf(skd, tmp_path, reference):
    reference, *fronts = write_fronts(tmp_path, {"reference": reference, **ODD_FRONTS})
    assert_eaf_agrees(skd, reference, [100, 0, 160, 60], fronts, "--bounds", "100,0,160,60")


@pytest.mark.parametrize("name", ["R101", "R2_2_1"])
def test_real_fronts_agree_with_eaf(skd, public, tmp_path, name):
    reference = public(f"fronts/best-known/{name}.tsv")
    exported = tmp_path / "exported.txt"
    skd("front", "export", public(f"thesis-solutions/{name}.json"), "--output", exported)
    costs, waits = zip(*(map(float, line.split()) for line in reference.read_text().splitlines()))
    corner = [
        max(costs) + max(0.1 * (max(costs) - min(costs)), 0.05 * min(costs)),
        max(waits) + max(0.1 * (max(waits) - min(waits)), 0.01 * min(costs)),
    ]
    assert_eaf_agrees(skd, reference, [min(costs), min(waits), *corner], [exported])


def test_the_thesis_fronts_score_the_uhv_that_its_formula_gives_them(skd, public):
    for name, uhv in {"R101": 0.9264, "R201": 0.8963, "C101": 1.002}.items():
        (row,) = score(skd, public(f"fronts/thesis/{name}.tsv"))
        assert float(row["uhv"]) == pytest.approx(uhv, abs=5e-5)


def test_without_a_reference_the_files_share_their_union(skd, tmp_path):
    *fronts, union = write_fronts(tmp_path, {"a": "1 9\n5 5\n", "b": "5 5\n6 6\n9 1\n50 0.5\n", "u": "1 9\n5 5\n9 1\n50 0.5\n"})
    assert score(skd, *fronts) == score(skd, *fronts, "--reference", union)
    assert [row["points"] for row in score(skd, *fronts)] == ["2", "3"]
    assert [row["beyond"] for row in score(skd, *fronts, "--bounds", "0,0,10,10")] == ["0", "1"]
    pairs = [[float(row[str(front)]) for front in fronts] for row in score(skd, *fronts, "--pairs")]
    assert pairs == [[1, 1 / 3], [1 / 2, 1]]


def test_a_run_without_a_solution_scores_nothing(skd, tmp_path):
    empty, _ = score(skd, *write_fronts(tmp_path, {"none.json": '{"solutions": []}', "one": "1 1\n"}))
    assert [empty[name] for name in ["points", *INDICATORS]] == ["0", "0", "100", "0", "", "", "", "0"]


def test_runs_in_one_file_are_scored_apart_as_eaf_reads_them(skd, tmp_path):
    texts = ["# a run\n1 9\n5 5\n", "# a run\n2 9\n6 4\n", "\n7 7\n"]
    *runs, joined = write_fronts(tmp_path, {**dict(zip("abc", texts)), "joined": "".join(texts)})
    rows = score(skd, joined)
    assert [row["file"] for row in rows] == [f"{joined}:{run}" for run in (1, 2, 3)]
    assert [row["hv"] for row in rows] == [row["hv"] for row in score(skd, *runs)]
    sizes = ["Rscript", "-e", "cat(table(eaf::read_datasets(commandArgs(TRUE))[, 3]))", joined]
    assert subprocess.run(sizes, capture_output=True, text=True, check=True).stdout.split() == [row["points"] for row in rows]
