"""skd-front check, merge, export and similarity."""

import csv
import io
import json
import os
import pty
import subprocess
import xml.etree.ElementTree as ET

import pytest
from solomon_text import write_instance

CHEAPEST = {"cost": 100, "waiting": 15, "routes": [[1, 2], [3]]}
PATIENT = {"cost": 80, "waiting": 0, "routes": [[1], [2, 3]]}
ALONE = {"cost": 120, "waiting": 0, "routes": [[1], [2], [3]]}


def write_result(path, *solutions, **keys):
    path.write_text(json.dumps({**keys, "solutions": solutions}))
    return path


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def points_in(path):
    return [(solution["cost"], solution["waiting"]) for solution in json.loads(path.read_text())["solutions"]]


@pytest.fixture
def tiny(tmp_path):
    return write_instance(tmp_path / "tiny.txt")


@pytest.fixture(scope="module")
def instance(tuning_set):
    return tuning_set / "MLT01.txt"


@pytest.fixture(scope="module")
def runs(skd, instance, tmp_path_factory):
    paths = [tmp_path_factory.mktemp("runs") / f"seed{seed}.json" for seed in range(3)]
    for seed, path in enumerate(paths):
        skd("solve", instance, "--preset", "moead", "--seed", seed, "--iterations", 5, "--output", path)
    return paths


def test_check_reproduces_the_cost_of_every_solomon_solution(skd, public):
    solutions = sorted(public("solomon").glob("*.sol"))
    assert len(solutions) == 56
    for solution in solutions:
        cost = float(solution.read_text().split()[-1])
        assert f"valid, cost {cost:g}, " in skd("front", "check", solution.with_suffix(".txt"), solution).stdout


@pytest.mark.parametrize("name", ["C104", "R101", "R201", "R2_2_1"])
def test_both_objectives_of_the_thesis_solutions_are_reproduced(skd, public, name):
    file = public(f"homberger-200/{name}.TXT" if "_" in name else f"solomon/{name}.txt")
    result = public(f"thesis-solutions/{name}.json")
    assert "valid" in skd("front", "check", file, result).stdout
    recomputed = rows_of(skd("front", "export", result, "--instance", file, "--format", "csv").stdout)
    assert [(float(row["cost"]), float(row["waiting"])) for row in recomputed] == sorted(points_in(result))


def test_check_accepts_the_published_solutions_of_the_other_families(skd, public):
    solutions = [path for folder in ("cvrp", "real-world") for path in public(folder).glob("*.sol")]
    assert len(solutions) > 8
    for solution in solutions:
        (file,) = set(solution.parent.glob(f"{solution.stem}.*")) - {solution}
        assert "valid" in skd("front", "check", file, solution).stdout


def test_rounding_decides_feasibility(skd, public):
    files = [public("solomon/R102.txt"), public("solomon/R102.sol")]
    assert "after it closes" in skd("front", "check", *files, "--rounding", "none", code=3).stderr


def test_check_goes_through_every_file_and_names_each_first_violation(skd, tiny, tmp_path):
    late = write_result(tmp_path / "late.json", CHEAPEST, {**CHEAPEST, "routes": [[2, 1], [3]]})
    boast = write_result(tmp_path / "boast.json", {**CHEAPEST, "waiting": 0})
    good = write_result(tmp_path / "good.json", CHEAPEST, PATIENT)
    done = skd("front", "check", tiny, late, good, boast, write_result(tmp_path / "none.json"), code=3)
    assert "good.json: valid, 2 solutions (1 dominated or repeated)" in done.stdout
    assert "3 of 4 files failed" in done.stderr
    assert "late.json, solution 2: route 1 reaches customer 1 at 65 at the earliest, after it closes at 20" in done.stderr
    assert "boast.json, solution 1: the waiting is stated as 0, but the routes give 15" in done.stderr


def test_results_of_another_instance_are_refused(skd, runs, tuning_set, tmp_path):
    other = tuning_set / "MLT02.txt"
    assert "another instance" in skd("front", "check", other, runs[0], code=3).stderr
    foreign = tmp_path / "foreign.json"
    skd("solve", other, "--preset", "moead", "--iterations", 1, "--output", foreign)
    for arguments in (["score", foreign], ["score", "--reference", foreign], ["merge", foreign]):
        message = skd("front", *arguments, runs[0], code=3).stderr
        assert "MLT01" in message and "MLT02" in message


@pytest.mark.parametrize("command", ["score", "merge", "export"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no point"),
        ('{"solutions": []}', "no "),
        ('{"solutions": [{"cost": 1, "waiting": 2, "routes": [[1]]}', "cut short"),
        ('{"format": 2, "solutions": []}', "format 2 is newer"),
        ('{"name": "package"}', "no result"),
        ("100.0 15.0\n120.0", "line 2: expected 2 values"),
        ("100.0 15.0\n120.0 1", "cut short"),
        ("R101\n\nVEHICLE\n", "line 1: expected 2 values"),
    ],
)
def test_a_file_that_is_no_whole_front_is_refused(skd, tmp_path, command, text, cause):
    (tmp_path / "front").write_text(text)
    done = skd("front", command, tmp_path / "front", code=3)
    assert cause in done.stderr
    assert done.stdout == ""


def test_merge_keeps_exactly_the_non_dominated_solutions_with_their_routes(skd, instance, runs, tmp_path):
    merged = tmp_path / "merged.json"
    skd("front", "merge", *runs[:2], "--output", merged)
    skd("front", "merge", merged, runs[2], "--output", merged)
    points = {point for run in runs for point in points_in(run)}
    best = sorted(p for p in points if not any(q != p and q[0] <= p[0] and q[1] <= p[1] for q in points))
    assert points_in(merged) == best
    assert json.loads(merged.read_text())["instance"] == json.loads(runs[0].read_text())["instance"]
    assert f"valid, {len(best)} solutions, " in skd("front", "check", instance, merged).stdout
    assert [tuple(map(float, line.split())) for line in skd("front", "merge", *runs).stdout.splitlines()] == best

    text = tmp_path / "merged.txt"
    skd("front", "export", merged, "--output", text)
    solve = ["solve", instance, "--preset", "moead", "--iterations", 1, "--reference"]
    assert skd(*solve, merged).stdout == skd(*solve, text).stdout


def test_merge_takes_sol_files_and_never_drops_routes_silently(skd, tiny, tmp_path):
    (tmp_path / "a.sol").write_text("Route #1: 1\nRoute #2: 2 3\n")
    (tmp_path / "front.txt").write_text("100 15\n")
    result, merged = write_result(tmp_path / "r.json", CHEAPEST), tmp_path / "merged.json"
    skd("front", "merge", tmp_path / "front.txt", result, "--output", merged)
    assert json.loads(merged.read_text())["solutions"] == [CHEAPEST]
    assert "no routes" in skd("front", "merge", tmp_path / "front.txt", "--output", merged, code=3).stderr
    assert "--instance" in skd("front", "merge", tmp_path / "a.sol", code=2).stderr
    skd("front", "merge", result, tmp_path / "a.sol", "--instance", tiny, "--output", merged)
    assert json.loads(merged.read_text())["solutions"] == [PATIENT]


def test_no_command_writes_over_its_input_or_a_run(skd, runs, tmp_path):
    before = runs[0].read_bytes()
    assert "result of a run" in skd("front", "merge", "--output", *runs, code=5).stderr
    assert runs[0].read_bytes() == before
    front = tmp_path / "front.txt"
    front.write_text("1 2\n")
    assert "reads" in skd("front", "score", front, "--output", front, code=5).stderr
    assert front.read_text() == "1 2\n"


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("merge", "peer.json", json.dumps({"solutions": [CHEAPEST]})),
        ("merge", "newer.json", '{"format": 2}'),
        ("merge", "merged", json.dumps({"format": 1, "solutions": [CHEAPEST]})),
        ("export", "merged", json.dumps({"format": 1, "solutions": [CHEAPEST]})),
        ("score", "front.txt", "1 2\n"),
    ],
)
def test_no_command_writes_over_what_it_could_not_make_again(skd, runs, tmp_path, command, name, text):
    (tmp_path / name).write_text(text)
    assert "will not write over" in skd("front", command, "--output", tmp_path / name, runs[0], code=5).stderr
    assert (tmp_path / name).read_text() == text


def test_an_output_of_dev_stdout_adds_to_a_log(bin_dir, tmp_path):
    log, result = tmp_path / "log", write_result(tmp_path / "r.json", CHEAPEST)
    log.write_text("earlier\n")
    with log.open("a") as stream:
        subprocess.run([bin_dir / "skd-front", "export", result, "--output", "/dev/stdout"], stdout=stream, check=True)
    assert log.read_text() == "earlier\n100.0 15.0\n"


def test_a_terminal_shows_progress_while_a_file_is_slow_to_come(bin_dir, tmp_path):
    screen, terminal = pty.openpty()
    command = [bin_dir / "skd-front", "merge", "/dev/stdin"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=terminal) as merge:
        os.close(terminal)
        assert b"reading /dev/stdin" in os.read(screen, 1000)
        assert merge.communicate(b"1 2\n")[0] == b"1.0 2.0\n"
    os.close(screen)


def test_a_cost_with_an_exponent_must_agree_to_its_digits(skd, tiny, tmp_path):
    for cost, code in {"1.2e+02": 0, "1e+02": 0, "1.0e+02": 3}.items():
        (tmp_path / "a.sol").write_text(f"Route #1: 1\nRoute #2: 2\nRoute #3: 3\nCost {cost}\n")
        skd("front", "check", tiny, tmp_path / "a.sol", code=code)


def test_export_chooses_among_the_non_dominated_points(skd, tmp_path):
    front = tmp_path / "front.txt"
    front.write_text("10 0\n0 10\n2 2\n5 5\n1 6\n")
    for point, line in {"cheapest": "0.0 10.0", "least-waiting": "10.0 0.0", "knee": "2.0 2.0", 2: "1.0 6.0"}.items():
        assert skd("front", "export", front, "--point", point).stdout == line + "\n"
    assert "from 1 to 4" in skd("front", "export", front, "--point", 5, code=2).stderr
    assert "no routes" in skd("front", "export", front, "--format", "sol", code=3).stderr
    skd("front", "export", front, "--output", tmp_path / "front.csv")
    assert skd("front", "export", tmp_path / "front.csv").stdout == skd("front", "export", front).stdout


def test_an_exported_sol_and_timetable_have_the_points_objectives(skd, instance, runs, tmp_path):
    cost, waiting = points_in(runs[0])[1]
    skd("front", "export", runs[0], "--point", 2, "--output", tmp_path / "2.sol")
    assert f"cost {cost:.10g}, waiting {waiting:.10g}," in skd("front", "check", instance, tmp_path / "2.sol").stdout
    flags = ["--instance", instance, "--format", "timetable-csv", "--point", "all"]
    rows = [row for row in rows_of(skd("front", "export", runs[0], *flags).stdout) if row["point"] == "2"]
    assert sum(float(row["waiting"]) for row in rows) == pytest.approx(waiting)
    assert sum(float(row["distance"]) for row in rows if row["site"] == "0") == pytest.approx(cost)


def test_a_timetable_by_hand(skd, tiny, tmp_path):
    result = write_result(tmp_path / "r.json", CHEAPEST, ALONE)
    assert skd("front", "export", result, "--format", "timetable", "--instance", tiny).stdout.startswith(
        "TINY, point 1 of 2: cost 100, waiting 15, vehicles 2\n\nVehicle 1\n"
        "stop  site  distance  delivered  arrival  waiting  start  departure  opens  closes\n"
        "   0  0            0          0       10        0     10         10      0     200\n"
        "   1  1           10          4       20        0     20         25     10      20\n"
        "   2  2           20          8       35       15     50         55     50      60\n"
        "   3  0           40          8       75        0     75         75      0     200\n"
    )


def test_a_timetable_has_the_users_names_as_text_and_clock_times(skd, tmp_path):
    stops = tmp_path / "stops.csv"
    stops.write_text('name,x,y,ready,due\nYard,0,0,08:00,18:00\n"=SUM(1,2)",30,0,09:00,10:00\n')
    (tmp_path / "a.sol").write_text("Route #1: 1\n")
    flags = ["--instance", stops, "--speed", 60, "--format", "timetable", "--output", tmp_path / "t.csv"]
    skd("front", "export", tmp_path / "a.sol", *flags)
    calls = [(row["site"], row["arrival"]) for row in rows_of((tmp_path / "t.csv").read_text())]
    assert calls == [("Yard", "08:30"), ("'=SUM(1,2)", "09:00"), ("Yard", "09:30")]
    skd("front", "export", tmp_path / "a.sol", *flags, "--no-clock")
    assert [row["arrival"] for row in rows_of((tmp_path / "t.csv").read_text())] == ["510", "540", "570"]


def test_names_in_a_windows_code_page_are_solved_for_but_not_shown(skd, tmp_path):
    stops, result, text = tmp_path / "stops.csv", tmp_path / "r.json", "name,x,y\nYard,0,0\nCafé,3,4\n"
    stops.write_text(text, encoding="cp1252")
    skd("solve", stops, "--iterations", 1, "--output", result)
    timetable = ["export", result, "--instance", stops, "--format", "timetable"]
    for arguments in (timetable, ["plot", "page", stops, result, "--output", tmp_path / "page.html"]):
        assert "stop 1 is not UTF-8" in skd("front", *arguments, code=3).stderr
    stops.write_text(text, encoding="utf-8")
    assert "Café" in skd("front", *timetable).stdout


def test_close_solutions_share_more_arcs_than_any_two(skd, instance, tmp_path):
    study = ["front", "similarity", instance, "--preset", "moead", "--iterations", 15, "--sample", 300, "--csv"]
    table = skd(*study, "--output", tmp_path / "study.svg").stdout
    rows = rows_of(table)
    assert [row["region"] for row in rows] == ["r0", "r1", "r2", "r3", "r4"]
    assert sum(float(row["share"]) for row in rows) == pytest.approx(1)
    assert 1 > float(rows[0]["R=1"]) > float(rows[0]["R=100"]) > float(rows[0]["any"]) > 0
    assert "r4" in ET.parse(tmp_path / "study.svg").getroot().itertext()
    assert skd(*study).stdout == table
    assert skd(*study, "--runs", 2).stdout != table


def test_similarity_needs_enough_solutions(skd, tiny):
    assert "needs 101 distinct" in skd("front", "similarity", tiny, "--preset", "moead", "--iterations", 2, code=6).stderr
