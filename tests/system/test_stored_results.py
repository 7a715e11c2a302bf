"""What skd 0.2.0 wrote into tests/stored/results opens whole. Those files are never to be made again."""

import csv
import json
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

STORED = Path(__file__).resolve().parents[1] / "stored" / "results"
INSTANCE = STORED / "instance.txt"
RUNS = ["default.json", "learning.json", "distance.json"]
RESULTS = [*RUNS, "merged.json"]
FRONTS = ["default.json", "learning.json", "merged.json", "front.txt", "front.csv"]


def content(path):
    return json.loads(path.read_text())


@pytest.mark.parametrize("name", RESULTS)
def test_merge_keeps_every_solution_and_the_instance(skd, tmp_path, name):
    stored = content(STORED / name)
    for flags in ([], ["--instance", INSTANCE]):
        skd("front", "merge", STORED / name, *flags, "--output", tmp_path / "merged.json")
        merged = content(tmp_path / "merged.json")
        assert (merged["instance"], merged["solutions"]) == (stored["instance"], stored["solutions"])


def test_check_accepts_all_that_has_routes(skd):
    verdicts = skd("front", "check", INSTANCE, *RESULTS, "cheapest.sol", cwd=STORED).stdout
    assert verdicts.count("valid, 12 solutions, from cost 6322.9, waiting 2614.4, vehicles 7 to cost 7123.1") == 3
    assert "distance.json: valid, cost 7638, " in verdicts
    assert "cheapest.sol: valid, cost 6322.9, waiting 2614.4" in verdicts


def test_every_form_of_the_front_has_the_same_points_and_score(skd):
    for name in FRONTS:
        assert skd("front", "export", STORED / name).stdout == (STORED / "front.txt").read_text()
    rows = csv.DictReader(skd("front", "score", "--csv", *FRONTS, cwd=STORED).stdout.splitlines())
    assert [float(row["hv"]) for row in rows] == pytest.approx([0.6707438691633137] * len(FRONTS))


def test_export_writes_what_it_did(skd):
    for form, name in {"csv": "front.csv", "sol": "cheapest.sol"}.items():
        assert skd("front", "export", STORED / "merged.json", "--format", form).stdout == (STORED / name).read_text()
    timetable = skd("front", "export", STORED / "default.json", "--format", "timetable", "--instance", INSTANCE)
    assert timetable.stdout.startswith("STORED, point 1 of 12: cost 6322.9, waiting 2614.4, vehicles 7\n")


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["fronts", *FRONTS], "STORED"),
        (["anytime", *RUNS, "--cheapest", "--by", "preset"], "skd-moead-wg"),
        (["routes", INSTANCE, "learning.json"], "Cost 7123.1, waiting 0, 8 vehicles"),
    ],
)
def test_plots(skd, tmp_path, arguments, text):
    skd("front", "plot", *arguments, "--output", tmp_path / "figure.svg", cwd=STORED)
    assert text in ET.parse(tmp_path / "figure.svg").getroot().itertext()


def test_the_page_holds_every_point(skd, tmp_path):
    skd("front", "plot", "page", INSTANCE, STORED / "merged.json", "--output", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert all(f"[{point['cost']},{point['waiting']},[" in page for point in content(STORED / "merged.json")["solutions"])


@pytest.mark.parametrize("reference", ["merged.json", "front.txt"])
def test_a_search_starts_from_them(skd, tmp_path, reference):
    files = ["--warm-start", "learning.json", "--learn-from", "merged.json", "--reference", reference]
    flags = ["--preset", "skd-moead-wg", "--M", 4, "--iterations", 1, "--output", tmp_path / "new.json"]
    skd("solve", INSTANCE, *files, *flags, cwd=STORED)
    new, stored = content(tmp_path / "new.json"), content(STORED / "learning.json")
    assert (new["instance"], new["solutions"]) == (stored["instance"], stored["solutions"])
    assert new["bounds"]["ideal"] == {"cost": 6322.9, "waiting": 0}


@pytest.mark.parametrize(
    "command",
    [
        ["front", "check", INSTANCE],
        ["front", "score"],
        ["front", "merge"],
        ["front", "export"],
        ["front", "plot", "anytime", "--output", "figure.svg"],
        ["solve", INSTANCE, "--warm-start"],
        ["solve", INSTANCE, "--reference"],
    ],
)
def test_a_newer_format_is_refused_by_name(skd, tmp_path, command):
    (tmp_path / "newer.json").write_text((STORED / "default.json").read_text().replace('"format":1', '"format":99'))
    assert "newer.json: result format 99 is newer" in skd(*command, "newer.json", code=3, cwd=tmp_path).stderr
