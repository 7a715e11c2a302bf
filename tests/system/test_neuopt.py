import csv
import json
import math
import signal
import struct
import subprocess
import time

import pytest

TINY = ("--width", 16, "--layers", 1, "--threads", 1, "--validation-instances", 2, "--validation-steps", 10)


@pytest.fixture(scope="module")
def uniform(skd, tmp_path_factory):
    """uniform("tsp", 20) gives a folder with the first 40 instances of that test set."""
    base = tmp_path_factory.mktemp("uniform")

    def folder(problem, size):
        path = base / f"{problem}{size}"
        skd("generate", "uniform", "--problem", problem, "--size", size, "--count", 40, "--output", path)
        return path

    return folder


def rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def mean_gaps(skd, folder, tmp_path, *flags):
    skd("neuopt", "evaluate", folder, "--reference-effort", 1, "--csv", tmp_path / "runs.csv", *flags)
    gaps = {}
    for row in rows(tmp_path / "runs.csv"):
        gaps.setdefault(row["solver"], []).append(float(row["gap"]))
    return {solver: sum(each) / len(each) for solver, each in gaps.items()}


def about(weights):
    data = weights.read_bytes()
    (size,) = struct.unpack("<Q", data[:8])
    return json.loads(json.loads(data[8 : 8 + size])["__metadata__"]["skd"])


def test_solve_prints_the_length_of_feasible_routes_as_skd_solve_does(skd, uniform, tmp_path):
    file = uniform("cvrp", 20) / "cvrp20-0003.vrp"
    done = skd("neuopt", "solve", file, "--steps", 100, "--augment", 2, "--output", tmp_path / "r.json")
    assert done.stderr == ""
    assert done.stdout == skd("solve", file, "--preset", "neuopt", "--steps", 100, "--D2A", 2).stdout

    lines = [line.split() for line in file.read_text().splitlines()]
    places = [(float(x), float(y)) for _, x, y in lines[6:27]]
    demands = [int(demand) for _, demand in lines[28:49]]
    result = json.loads((tmp_path / "r.json").read_text())
    (solution,) = result["solutions"]
    assert sorted(sum(solution["routes"], [])) == list(range(1, 21))
    assert max(sum(demands[stop] for stop in route) for route in solution["routes"]) <= 30
    edges = [edge for route in solution["routes"] for edge in zip([0, *route], [*route, 0])]
    assert float(done.stdout) == pytest.approx(sum(math.dist(places[a], places[b]) for a, b in edges), abs=1e-6)
    assert len(result["parameters"]["weights"]) == 16


def test_a_fleet_limit_holds_even_if_the_first_cycle_is_overloaded(skd, tmp_path):
    file = tmp_path / "tight.csv"
    file.write_text("x,y,demand\n0,0,0\n1,5,4\n2,6,4\n-3,1,6\n-4,2,6\n")
    flags = ("--preset", "neuopt", "--capacity", 10, "--steps", 50, "--output", tmp_path / "r.json")
    skd("solve", file, *flags, "--max-vehicles", 2)
    routes = json.loads((tmp_path / "r.json").read_text())["solutions"][0]["routes"]
    assert [sorted(stop > 2 for stop in route) for route in routes] == [[False, True]] * 2


def test_a_warm_start_is_never_made_worse(skd, uniform, tmp_path):
    file = uniform("cvrp", 20) / "cvrp20-0000.vrp"
    good = skd("solve", file, "--objective", "cost", "--iterations", 5, "--output", tmp_path / "good.json").stdout
    again = skd("solve", file, "--preset", "neuopt", "--steps", 5, "--warm-start", tmp_path / "good.json").stdout
    assert float(again) <= float(good)


def test_what_neuopt_cannot_solve_is_refused_by_cause(skd, root, uniform, small_set, tmp_path):
    def refusal(*arguments, code=3):
        return skd("solve", *arguments, "--preset", "neuopt", "--steps", 1, code=code).stderr

    matrix = "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n"
    (tmp_path / "one-way.atsp").write_text(matrix + "0 1 2\n5 0 3\n2 3 0\n")
    (tmp_path / "no-places.tsp").write_text(matrix + "0 1 2\n1 0 3\n2 3 0\n")
    assert "time windows" in refusal(small_set / "MLW02.txt")
    assert "symmetric" in refusal(tmp_path / "one-way.atsp")
    assert "needs coordinates" in refusal(tmp_path / "no-places.tsp")
    assert refusal(tmp_path / "no-places.tsp", "--policy", "teacher", code=0) == ""
    assert "at most 1000 customers" in refusal(uniform("tsp", 1002) / "tsp1002-0000.tsp")

    tour = uniform("tsp", 20) / "tsp20-0000.tsp"
    weights = root / "solver" / "neuopt" / "weights"
    whole = (weights / "tsp.safetensors").read_bytes()
    (tmp_path / "short").write_bytes(whole[:-1])
    (tmp_path / "changed").write_bytes(whole[:-4] + bytes(4))
    assert "for the CVRP" in refusal(tour, "--weights", weights / "cvrp.safetensors")
    assert "cut short" in refusal(tour, "--weights", tmp_path / "short")
    assert "checksum" in refusal(tour, "--weights", tmp_path / "changed")
    assert "no safetensors" in refusal(tour, "--weights", tour)
    assert "--preset neuopt" in skd("solve", tour, "--weights", weights / "tsp.safetensors", code=2).stderr


def test_evaluate_ranks_the_policies_and_keeps_its_references(skd, uniform, tmp_path):
    flags = ("--first", 4, "--steps", 200, "--references", tmp_path / "kept")
    gaps = mean_gaps(skd, uniform("tsp", 20), tmp_path, *flags, "--baselines")
    assert list(gaps) == ["learned", "teacher", "random", "default, equal time"]
    assert max(gaps["learned"], gaps["teacher"]) < 0.5 and gaps["random"] > 50
    kept = {path: path.stat().st_mtime_ns for path in (tmp_path / "kept").iterdir()}
    assert len(kept) == 4
    assert mean_gaps(skd, uniform("tsp", 20), tmp_path, *flags) == {"learned": gaps["learned"]}
    assert {path: path.stat().st_mtime_ns for path in kept} == kept


def test_evaluate_tests_each_baseline_against_the_chosen_policy(skd, uniform):
    flags = ("--first", 8, "--steps", 100, "--reference-effort", 1, "--policy", "random")
    lines = skd("neuopt", "evaluate", uniform("tsp", 20), *flags, "--baselines").stdout.splitlines()
    table = {line.split()[0]: line.split() for line in lines}
    assert table["solver"][-5:] == ["change", "better", "worse", "p", "differs"]
    assert table["random"][-5:] == ["-"] * 5
    change, better, worse, p, differs = table["teacher"][-5:]
    assert float(change) == pytest.approx(float(table["teacher"][2]) - float(table["random"][2]), abs=1e-3)
    # Eight wins of eight have an exact p of 2 / 256, which Holm's correction for three tests triples.
    assert (better, worse, float(p), differs) == ("8", "0", pytest.approx(6 / 256, abs=1e-4), "yes")
    assert "differs" not in skd("neuopt", "evaluate", uniform("tsp", 20), *flags).stdout


def test_evaluate_finds_a_bad_file_before_it_solves_any(skd, uniform, tmp_path):
    (tmp_path / "z.vrp").write_text("junk")
    done = skd("neuopt", "evaluate", uniform("tsp", 20), tmp_path, "--steps", 10**12, code=3, timeout=60)
    assert "z.vrp" in done.stderr


def test_an_interrupt_ends_a_long_warm_up_and_keeps_the_checkpoint(bin_dir, tmp_path):
    call = ("train", "--problem", "tsp", "--method", "ppo", "--epochs", 2, "--batches", 1, "--walk-steps", 1, *TINY)
    call += ("--sizes", 100, "--curriculum", 10000, "--validations", 2, "--batch", 256, "--output", tmp_path)
    with subprocess.Popen([bin_dir / "skd-neuopt", *map(str, call)], stdout=subprocess.PIPE, text=True) as training:
        next(line for line in training.stdout if line.split()[:2] == ["update", "1"])
        time.sleep(0.3)
        training.send_signal(signal.SIGINT)
        assert "Stopped" in training.communicate(timeout=60)[0]
    assert about(tmp_path / "last.safetensors")["commands"][0].endswith("update 1 of 2")


def test_ppo_from_random_weights_beats_the_random_policy(skd, uniform, tmp_path):
    skd("neuopt", "train", "--problem", "tsp", "--network", "paper", "--sizes", 10, "--K", 2, *TINY, "--method", "ppo",
        "--epochs", 1, "--batches", 30, "--batch", 32, "--walk-steps", 8, "--rate", 1e-3, "--critic-rate", 3e-3,
        "--validations", 1, "--output", tmp_path / "ppo")  # fmt: skip
    weights = ("--weights", tmp_path / "ppo" / "last.safetensors")
    gaps = mean_gaps(skd, uniform("tsp", 10), tmp_path, *weights, "--steps", 10, "--K", 2, "--baselines")
    assert gaps["learned"] < 0.85 * gaps["random"]


def test_ppo_with_gire_goes_on_from_earlier_weights_and_records_both_commands(skd, root, tmp_path):
    skd("neuopt", "train", "--problem", "cvrp", "--from", "built-in", "--method", "ppo", "--epochs", 2, "--batches", 1,
        "--critic-batches", 1, "--batch", 4, "--walk-steps", 30, "--validations", 1, *TINY[6:], "--threads", 2,
        "--output", tmp_path)  # fmt: skip
    before, after = about(root / "solver/neuopt/weights/cvrp.safetensors"), about(tmp_path / "last.safetensors")
    assert after["commands"][:-1] == before["commands"] and "--method ppo" in after["commands"][-1]
    assert after["checksum"] != before["checksum"]


def test_imitation_learns_and_resumes_after_a_kill(skd, bin_dir, tmp_path):
    folder = tmp_path / "run"
    call = ("train", "--problem", "cvrp", "--sizes", 12, "--updates", 300, "--batch", 8, "--validations", 6, *TINY)
    call += ("--output", folder)
    with subprocess.Popen([bin_dir / "skd-neuopt", *map(str, call)], stdout=subprocess.PIPE, text=True) as training:
        next(line for line in training.stdout if line.split()[:2] == ["update", "100"])
        training.send_signal(signal.SIGKILL)
    before = rows(folder / "curve.csv")[:3]

    assert "another training" in skd("neuopt", *call, "--rate", 0.01, code=3).stderr
    first_line = skd("neuopt", *call).stdout.splitlines()[0]
    assert int(first_line.split()[-3]) >= 100
    curve = rows(folder / "curve.csv")
    assert curve[:3] == before and [int(row["updates"]) for row in curve] == list(range(0, 301, 50))
    # A resumed training that had lost its weights would begin with the first loss again.
    assert max(float(row["loss"]) for row in curve[3:]) < 0.7 * float(curve[1]["loss"])
    assert (folder / "curve.svg").read_text().count("<svg") == 1

    last = (folder / "last.safetensors").read_bytes()
    (folder / "checkpoint.pt").write_bytes((folder / "checkpoint.pt").read_bytes()[:-100])
    assert "is damaged" in skd("neuopt", *call, code=3).stderr
    (folder / "checkpoint.pt").unlink()
    assert "choose another --output" in skd("neuopt", *call, code=5).stderr
    assert (folder / "last.safetensors").read_bytes() == last


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--epochs", 3), "--epochs has no effect without --method ppo"),
        (("--from", "built-in", "--width", 64), "--width has no effect with --from"),
        (("--width", 40), "multiple of 16"),
        (("--sizes", "20,x"), "not 'x'"),
    ],
)
def test_train_refuses_flags_that_it_cannot_follow(skd, tmp_path, flags, cause):
    assert cause in skd("neuopt", "train", "--problem", "tsp", "--output", tmp_path / "new", *flags, code=2).stderr
    assert not (tmp_path / "new").exists()
