"""Campaigns that are opened later, or elsewhere.

tests/stored/campaign was made on Slurm by skd 0.2.0. Its copy of the program and its scripts are left out, its report is
cut down to the CSV files, and its path is changed to /cluster/study. No later build may need it changed.
"""

import json
import os
import shutil

import pytest
from campaign_folder import OUTSIDE, campaign, with_programs


@pytest.fixture
def stored(campaign, root, tmp_path):
    shutil.rmtree(campaign.folder)
    shutil.copytree(root / "tests/stored/campaign", campaign.folder)
    campaign.env = with_programs(os.environ, tmp_path, squeue=f"touch {tmp_path}/asked; exit 1")
    yield campaign
    assert not (tmp_path / "asked").exists()


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("name", ["runs.csv", "summary.csv", "pairs.csv"])
def test_a_stored_campaign_gives_the_same_report(stored, name):
    status = stored.status()
    assert (status["total"], status["done"], status["failed"]) == (8, 6, 2)
    before = stored.table(name)
    stored("report")
    for old, new in zip(before, stored.table(name), strict=True):
        for key, text in old.items():
            assert new[key] == text or float(new[key]) == pytest.approx(float(text), abs=1e-12)


def test_a_stored_campaign_is_read_without_its_instances_and_config(stored):
    shutil.rmtree(stored.folder / "instances")
    (stored.folder / "tuned.yaml").unlink()
    assert "Report on 6 of 8 runs" in stored("report").stdout


def test_a_stored_campaign_takes_a_new_algorithm(stored):
    before = stored.results()
    edit(stored.file, "s_p: [3]", "s_p: [3, 4]")
    assert "10 done, 0 running, 0 queued, 2 failed" in stored("run", code=6).stdout
    assert before.items() <= stored.results().items()
    assert {row["cause"] for row in stored.table("runs.csv")} == {"", "exit code 9: no licence"}


def test_a_stored_algorithm_does_not_go_on_with_another_build(stored):
    edit(stored.file, "seeds: 2", "seeds: 3")
    assert "the build that it began with is gone" in stored("run", code=3).stderr


@pytest.mark.parametrize("name", ["manifest.json", "inputs.json", "batches/*/batch.json"])
def test_a_newer_format_is_refused_by_name(stored, name):
    (path,) = stored.output.glob(name)
    path.write_text(json.dumps({"format": 2}))
    assert f"{path.name} has format 2, newer than this program's 1" in stored("status", code=3).stderr


def test_the_campaign_file_and_its_results_are_enough_to_report(campaign, tmp_path):
    cluster = tmp_path / "cluster"
    shutil.move(campaign.folder / "instances", cluster)
    (cluster / "CLT01.sol").write_text("".join(f"Route #{c}: {c}\n" for c in range(1, 13)))
    for folder in ("references", "site", "tuning"):
        (cluster / folder).mkdir()
    (cluster / "references/RSW01.txt").write_text("100 100\n200 0\n")
    (cluster / "tuning/elite.yaml").write_text("preset: moead\nM: 4\n")
    campaign.set(
        instances=[f"{cluster}/*.txt"],
        algorithms={"tuned": {"config": f"{cluster}/tuning/elite.yaml"}, "outside": OUTSIDE},
        slurm={"templates": f"{cluster}/site"},
        report={"references": f"{cluster}/references"},
    )
    campaign("run")
    report = campaign.output / "report"
    before = {path: path.read_bytes() for path in report.rglob("*.*")}
    assert campaign.table("runs.csv")[2]["cost_gap"] == "0"

    for folder in (cluster, report, campaign.output / "builds"):
        shutil.rmtree(folder)
    (campaign.folder / "solver.sh").unlink()
    assert campaign.status()["done"] == 8
    campaign("report")
    assert {path: path.read_bytes() for path in report.rglob("*.*")} == before

    campaign.set(rounding="up")
    assert "CLT01.txt" in campaign("report", code=3).stderr
    campaign.set(rounding=None, slurm=None)
    assert "elite.yaml" in campaign("run", code=3).stderr
