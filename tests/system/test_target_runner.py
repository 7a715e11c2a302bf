import json
import math
import re
import shutil
import subprocess

import pytest
from solomon_text import write_instance, write_instance_needing_two_vehicles

SHORT = ("--preset", "skd-moead-wg", "--iterations", 3)


@pytest.fixture
def answer(skd):
    def run(*arguments, seed=5, ids=("1", "1")):
        done = skd("target-runner", *ids, seed, *arguments)
        assert done.stderr == ""
        numbers = [float(word) for word in done.stdout.split()]
        assert all(map(math.isfinite, numbers))
        return numbers

    return run


@pytest.fixture
def instance(small_set):
    return small_set / "RLW01.txt"


def test_it_prints_what_the_solver_prints(skd, answer, tuning_set):
    call = (tuning_set / "RLW01.txt", *SHORT, "--delta=25%", "--p_x", "0.10")
    solved = float(skd("solve", *call, "--seed", 2147483647).stdout)
    assert answer(*call, seed=2147483647, ids=("testConfig1", "2t")) == [solved]
    assert answer(*call, seed=1) != [solved]


@pytest.mark.parametrize("flag, key", [("--warm-start", "warm_start"), ("--learn-from", "learned_from")])
def test_an_earlier_result_shapes_the_run_and_its_place_in_the_journal(skd, answer, tuning_set, tmp_path, flag, key):
    instance, earlier, result = tuning_set / "RLW01.txt", tmp_path / "earlier.json", tmp_path / "result.json"
    skd("solve", instance, *SHORT, "--output", earlier)
    solved = float(skd("solve", instance, *SHORT, "--seed", 5, flag, earlier).stdout)
    call = (instance, *SHORT, "--journal", tmp_path / "journal")
    assert answer(*call) != [solved]
    assert answer(*call, flag, earlier) == answer(*call, flag, earlier, "--output", result) == [solved]
    assert json.loads(result.read_text())[key] == str(earlier)


@pytest.mark.parametrize("flag", ["--cost=distance", "--objective=cost"])
def test_a_reference_that_would_have_no_effect_is_refused(skd, instance, tmp_path, flag):
    (tmp_path / "front.txt").write_text("1 0\n")
    done = skd("target-runner", 1, 1, 1, instance, flag, "--reference", tmp_path / "front.txt", code=2)
    assert "--reference has no effect" in done.stderr


def test_a_parameter_that_does_not_apply_is_passed_over_in_silence(answer, instance):
    call = (instance, "--preset", "moead", "--iterations", 2)
    assert answer(*call, "--s_p", 4) == answer(*call)


def test_a_bound_limits_the_run_wherever_it_stands(answer, instance, tmp_path):
    _, time = answer(instance, "--time-limit", 100_000, "--output", tmp_path / "result.json", 0.05, "--threads=1")
    assert 0 < time <= 0.05
    assert json.loads((tmp_path / "result.json").read_text())["parameters"]["time-limit"] == 0.05
    assert answer(instance, *SHORT, "--print-time")[1] > 0


def test_a_path_with_spaces_may_come_in_pieces(answer, instance, tmp_path):
    pieces = str(shutil.copy(instance, tmp_path / "my set 2")).split()
    assert answer(*pieces, *SHORT) == answer(instance, *SHORT) == answer(*pieces, 1000, *SHORT)[:1]


@pytest.mark.parametrize("cost", ["hypervolume", "anytime", "distance", "time-to-target"])
def test_no_solution_costs_more_than_any_solution(answer, tmp_path, cost):
    (tmp_path / "front.txt").write_text("1 0\n")
    call = (write_instance_needing_two_vehicles(tmp_path / "two.txt"), "--cost", cost, "--iterations", 20)
    call += ("--time-limit", 1000) + (() if cost == "distance" else ("--reference", tmp_path / "front.txt"))
    assert answer(*call, "--max-vehicles", 1) > answer(*call)


def test_the_anytime_cost_is_worse_than_the_final_one(answer, tuning_set):
    call = (tuning_set / "RLW01.txt", *SHORT)
    assert answer(*call) < answer(*call, "--cost", "anytime") < [0]


def test_a_run_stops_at_its_target_or_at_its_bound(answer, tmp_path):
    def to_distance(target, *bound):
        (tmp_path / "front.txt").write_text(f"{target} 0\n")
        call = ("--cost=time-to-target", "--objective=cost", "--target-gap=0", "--time-limit=1000")
        return answer(write_instance(tmp_path / "tiny.txt"), *bound, *call, "--reference", tmp_path / "front.txt")

    cost, time = to_distance(80, 999)
    assert 0 < cost == time < 999
    cost, time = to_distance(79, 0.02)
    assert time == 0.02 and 1000 < cost <= 2000


def test_a_journal_repeats_only_the_same_run_and_survives_damage(skd, answer, instance, tmp_path):
    call = (instance, *SHORT, "--print-time", "--journal", tmp_path / "journal")
    first = answer(*call)
    assert answer(*call, ids=("9", "9")) == first
    assert answer(*call, "--p_x=0.2")[1] != first[1]
    journal = tmp_path / "journal" / "5.txt"
    journal.write_text(journal.read_text()[:20])
    again = answer(*call)
    assert again[0] == first[0] and again[1] != first[1]
    assert answer(*call) == again
    journal.write_text(journal.read_text().replace(" v2", " v3"))
    assert "journal format 3" in skd("target-runner", 1, 1, 5, *call, code=3).stderr


def test_a_journal_tells_runs_apart_by_any_algorithm_s_parameter(skd, answer, tmp_path):
    skd("generate", "uniform", "--problem", "tsp", "--size", 12, "--count", 1, "--output", tmp_path / "set")
    call = (*(tmp_path / "set").iterdir(), "--preset", "neuopt", "--iterations", 1, "--journal", tmp_path / "journal")
    for flags in ((), ("--sharpness=2",), ("--sharpness=3",), ("--sharpness=2",)):
        answer(*call, *flags)
    assert (tmp_path / "journal" / "5.txt").read_text().count("v2") == 3


def test_a_journal_knows_one_run_in_any_spelling(answer, instance, tmp_path):
    call = (instance, "--iterations", 1, "--print-time", "--journal", tmp_path / "journal")
    first = answer(*call, "--preset=skd-moead-wg", "--M=20")
    for flags in (("--M=20.0", "--threads=1"), ("--M=20", "--m=5", "--sharpness=2"), ("--M=20", "--p_x=0.50")):
        assert answer(*call, "--algorithm=moead", *flags) == first
    assert (tmp_path / "journal" / "5.txt").read_text().count("v2") == 1


def test_the_instance_is_never_the_output(skd, instance, tmp_path):
    copy = shutil.copy(instance, tmp_path / "copy.txt")
    skd("target-runner", 1, 1, 1, copy, *SHORT, "--output", copy, code=5)
    assert copy.read_text() == instance.read_text()


@pytest.mark.parametrize(
    "flags, code, words",
    [
        ("--seed 3", 2, "third argument"),
        ("0", 2, "positive"),
        ("--p_x 0.5", 2, "pass --preset"),
        ("--cost time-to-target", 2, "--reference"),
        ("--cost anytime --objective cost", 2, "both objectives"),
        ("--cost distance --objective both", 2, "distance alone"),
        ("--reference absent.txt", 3, "absent.txt"),
    ],
)
def test_a_bad_call_prints_no_cost(skd, instance, flags, code, words):
    done = skd("target-runner", 1, 1, 1, instance, *flags.split(), code=code)
    assert done.stdout == "" and words in done.stderr


def test_irace_finishes_the_shipped_scenario_and_names_its_elites(skd, irace_env, root, bin_dir, small_set, tmp_path):
    checkout = tmp_path / "a checkout"
    shutil.copytree(root / "irace", checkout / "irace")
    shutil.copytree(small_set, checkout / "instances" / "tuning")
    shutil.copytree(bin_dir, checkout / "build" / "bin", ignore=lambda _, names: set(names) - {"skd-target-runner"})
    parameters = checkout / "irace" / "parameters.txt"
    parameters.write_text(parameters.read_text().replace("--time-limit=", "--iterations="))

    command = "--scenario irace/scenario.txt --max-experiments 130 --iterations 2 --min-survival 2 --test-num-elites 1"
    done = subprocess.run(
        ["Rscript", "-e", "irace::irace.cmdline()", *command.split(), "--seed", "1"],
        cwd=checkout, env=irace_env, capture_output=True, text=True, check=False,
    )  # fmt: skip
    assert done.returncode == 0, done.stdout + done.stderr
    best = re.search(r"# Best configurations as commandlines.*\n *\d+ +(.*)", done.stdout)[1].split()
    assert {"--m=25%", "--N_f=500%"} <= set(best)
    assert float(skd("solve", small_set / "RLW06.txt", *best).stdout) < 0
    assert "Testing results" in done.stdout
