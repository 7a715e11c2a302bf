"""skd-campaign on this machine: the file, resuming, and keeping results apart."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys

import pytest
from campaign_folder import OUTSIDE, SOLVER, campaign, with_programs
from private_slurm import wait_until


def test_a_run_is_the_one_that_skd_solve_does(campaign, skd):
    (campaign.folder / "tuned.yaml").write_text("preset: skd-moead-wg\nM: 6\nseed: 99\ntime-limit: 500\n")
    campaign.set(algorithms={"tuned": {"config": "tuned.yaml", "s_p": [3, 4]}, "default": None}, rounding="nearest")
    assert "12 runs: 2 instances x 3 algorithms x 2 seeds" in campaign("plan").stdout
    assert not campaign.output.exists()
    campaign("run")
    alone = campaign.folder / "alone.json"
    flags = "--preset skd-moead-wg --M 6 --s_p 4 --seed 10 --iterations 2 --rounding nearest".split()
    skd("solve", campaign.folder / "instances/RSW01.txt", *flags, "--output", alone)
    ours = json.loads(campaign.results()["tuned s_p=4/RSW01/10.json"])
    for key in ("instance", "parameters", "solutions"):
        assert ours[key] == json.loads(alone.read_text())[key]
    assert [row["status"] for row in campaign.table("runs.csv")] == ["done"] * 12


def test_time_per_customer_on_the_first_customers(campaign):
    campaign.set(instances=["instances", {"files": "instances/C*", "first-customers": 5}], time_limit="100 per customer")
    campaign("run", "--no-report")
    results = {name: json.loads(text) for name, text in campaign.results().items()}
    assert results["base/CLT01/0.json"]["parameters"]["time-limit"] == 1200
    assert results["base/CLT01-5/0.json"]["parameters"]["time-limit"] == 500
    assert sorted(sum(results["base/CLT01-5/0.json"]["solutions"][0]["routes"], [])) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "settings, message",
    [
        ({"seed": 3}, "unknown key 'seed'; did you mean seeds?"),
        ({"seeds": [1, 1]}, "seed 1 is given twice"),
        ({"format": 2}, "format 2 is newer"),
        ({"iterations": None}, "base has no budget"),
        ({"time_limit": "10 min"}, "time-limit is in seconds"),
        ({"instances": ["nowhere/*.txt"]}, "no instance file matches"),
        ({"instances": ["solver.sh"]}, "solver.sh"),
        ({"instances": ["instances", {"files": "instances", "rounding": "up"}]}, "give one of them a 'suffix'"),
        ({"algorithms": {"a": {"p_x": [0.5, 2]}}}, "crossover-rate"),
        ({"algorithms": {"a": {"warm-start": "{name}.json"}}}, "CLT01.json"),
        ({"algorithms": {"a": {"command": ["./absent", "{output}"]}}}, "cannot find the program './absent'"),
        ({"algorithms": {"a": {"command": ["./solver.sh"]}}}, "the command lacks {output}"),
        ({"algorithms": {"a": {**OUTSIDE, "rate": 1}}}, "the command has no {rate}"),
        ({"algorithms": {"a": {"command": ["sh", "absent.sh", "{output}"]}}}, "cannot find the script"),
        ({"algorithms": {"a": {"weights": "solver.sh"}}}, "a does not use weights"),
        ({"steps": 2}, "steps is another name for iterations"),
        ({"output": "$SCRATCH/results"}, "without a variable"),
        ({"slurm": {"qos": "a\nb"}}, "must be one line"),
    ],
)
def test_a_fault_is_named_before_anything_runs(campaign, bin_dir, settings, message):
    campaign.set(**settings)
    done = subprocess.run([bin_dir / "skd-campaign", "plan", campaign.file], capture_output=True, text=True, check=False)
    assert done.returncode in (2, 3)
    assert message in done.stderr


def test_an_algorithm_that_cannot_take_an_instance_is_noted_and_the_others_run(campaign):
    campaign.set(seeds=1, algorithms={"base": {"preset": "moead"}, "neural": {"preset": "neuopt"}})
    (note,) = campaign("plan").stderr.splitlines()
    assert note.startswith("Note: neural will fail on CLT01")
    assert "time windows" in note
    assert "2 done, 0 running, 0 queued, 2 failed" in campaign("run", code=6).stdout


def test_each_algorithm_of_a_grid_is_asked_whether_it_takes_the_instances(campaign):
    campaign.set(seeds=1, algorithms={"grid": {"preset": ["moead", "neuopt"]}})
    (note,) = campaign("plan").stderr.splitlines()
    assert note.startswith("Note: grid preset=neuopt will fail on CLT01")


def test_advice_names_keys_and_not_flags(campaign):
    (campaign.folder / "stops.csv").write_text("x,y,demand\n0,0,0\n1,1,1\n")
    campaign.set(instances=["stops.csv"])
    assert "; set capacity: X" in campaign("plan", code=3).stderr

    campaign.set(instances=["instances/C*"], seeds=1)
    campaign("run", "--no-report")
    campaign.set(algorithms={"late": {"preset": "moead", "learn-from": "results/runs/base/{name}/0.json"}})
    assert "nsga2; set preset: skd-moead" in campaign("run", "--no-report", code=6).stdout


def test_yaml_as_people_write_it(campaign):
    campaign.env = {**os.environ, "HOME": str(campaign.folder)}
    campaign.file.write_text(
        "instances: [~/instances/CLT01.txt]\n"
        "algorithms:\n"
        "  a: &a {preset: moead, M: 3, m: 2}\n"
        "  b: *a\n"
        "seeds: 1\n"
        "iterations: 1\n"
        "output: ~/results\n"
    )
    campaign("run", "--no-report")
    parameters = json.loads(campaign.results()["b/CLT01/0.json"])["parameters"]
    assert (parameters["algorithm"], parameters["subproblems"], parameters["neighbourhood"]) == ("moead", 3, 2)
    campaign.file.write_text("seeds: &endless [*endless]")
    assert "nested too deeply" in campaign("plan", code=3).stderr


def test_without_a_slurm_key_only_submit_calls_slurm(campaign, tmp_path):
    clients = dict.fromkeys(("scontrol", "squeue", "sinfo", "sbatch", "scancel"), f"touch {tmp_path}/called; exit 1")
    campaign.env = with_programs(os.environ, tmp_path, **clients)
    for command in ("plan", "run", "status", "cancel", "report"):
        campaign(command)
    assert not (tmp_path / "called").exists()
    campaign("submit", code=3)
    assert (tmp_path / "called").exists()


def test_an_outside_commands_weights_and_steps_are_its_own(campaign):
    command = ["./solver.sh", "{weights} {steps} {iterations}", "{seed}", "{output}"]
    campaign.set(instances=["instances/C*"], seeds=1, algorithms={"a": {"command": command, "weights": "1,2", "steps": "few"}})
    campaign("run", "--no-report")
    assert campaign.calls() == ["1,2 few 2 0"]


@pytest.mark.parametrize("time_limit, calls", [(100, 2), (None, 1)])
def test_a_run_whose_time_went_by_in_suspension_is_done_again(campaign, time_limit, calls):
    (campaign.folder / "solver.sh").write_text(SOLVER + '[ -e woken ] || { touch woken; kill -CONT "$PPID"; sleep 0.1; }\n')
    campaign.set(instances=["instances/C*"], seeds=1, algorithms={"outside": OUTSIDE}, time_limit=time_limit)
    assert "1 done" in campaign("run", "--no-report").stdout
    assert len(campaign.calls()) == calls


def test_growing_a_campaign_keeps_its_runs_and_redoes_a_torn_one(campaign):
    campaign.set(instances=["instances/C*"], seeds=3)
    campaign("run", "--no-report")
    before = campaign.results()
    torn = campaign.output / "runs/base/CLT01/20.json"
    whole = before.pop("base/CLT01/20.json")
    torn.write_bytes(whole[: whole.rindex(b"]\n}")])
    assert campaign.status()["done"] == 2

    campaign.set(instances=["instances"], seeds=4, algorithms={"base": {"preset": "moead"}, "more": {"M": 4}})
    campaign("run", "--no-report")
    assert before.items() <= campaign.results().items()
    assert campaign.status()["done"] == 16
    assert json.loads(torn.read_text())["solutions"] == json.loads(whole)["solutions"]


def change_instance(campaign):
    shutil.copy(campaign.folder / "instances/RSW01.txt", campaign.folder / "instances/CLT01.txt")


def change_solver(campaign):
    with (campaign.folder / "solver.sh").open("a") as file:
        file.write("# improved\n")


@pytest.mark.parametrize(
    "change, message",
    [
        (lambda campaign: campaign.set(iterations=3), "the algorithm 'base' has changed"),
        (lambda campaign: (campaign.folder / "base.yaml").write_text("M: 5"), "the algorithm 'base' has changed"),
        (lambda campaign: (campaign.output / "manifest.json").unlink(), "not in manifest.json"),
        (lambda campaign: campaign.set(rounding="up"), "the instance 'CLT01' has changed"),
        (change_instance, "the instance 'CLT01' has changed"),
        (change_solver, "./solver.sh, which the algorithm 'outside' uses, has changed"),
    ],
)
def test_a_change_is_not_mixed_with_older_results(campaign, change, message):
    (campaign.folder / "base.yaml").write_text("M: 4")
    campaign.set(algorithms={"base": {"config": "base.yaml"}, "outside": OUTSIDE}, seeds=1)
    campaign("run", "--no-report")
    before = campaign.results()
    change(campaign)
    campaign.set(seeds=2)
    assert message in campaign("run", code=3).stderr
    assert campaign.results() == before

    shutil.rmtree(campaign.output / "runs")
    campaign("run", "--no-report")
    assert len(campaign.results()) == 8


def test_an_algorithm_keeps_the_build_that_it_began_with(campaign, bin_dir, tmp_path):
    campaign("run", "--no-report")
    (first_build,) = (campaign.output / "builds").glob("*/skd-campaign")
    first_build.rename(first_build.with_name("real"))
    first_build.write_text('#!/bin/sh\necho >>"${0%/*}/calls"\nexec "${0%/*}/real" "$@"\n')
    rebuilt = tmp_path / "skd-campaign"
    rebuilt.write_bytes((bin_dir / "skd-campaign").read_bytes() + b"rebuilt")
    for program in (first_build, rebuilt):
        program.chmod(0o755)

    campaign.set(seeds=3, algorithms={"base": {"preset": "moead"}, "new": {"preset": "moead"}})
    done = subprocess.run([rebuilt, "run", campaign.file], capture_output=True, text=True, check=True)
    assert "keep the build that they began with: base." in done.stderr
    assert first_build.with_name("calls").read_text() == "\n" * 2
    assert campaign.status()["done"] == 12


def test_a_moved_campaign_goes_on(campaign, skd, tmp_path):
    campaign("run", "--no-report")
    campaign.set(seeds=3)
    moved = campaign.folder.rename(tmp_path / "moved")
    assert "6 done" in skd("campaign", "run", moved / "campaign.yaml").stdout


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT, "cancel"])
def test_a_stopped_run_is_resumed_and_a_second_shell_takes_nothing(campaign, bin_dir, how):
    campaign.set(algorithms={"outside": OUTSIDE})
    (campaign.folder / "hold").touch()
    with subprocess.Popen([bin_dir / "skd-campaign", "run", campaign.file, "--jobs", "1"]) as first:
        try:
            wait_until(lambda: len(campaign.calls()) == 3, "the third run")
            assert "2 done, 1 running, 1 queued" in campaign("run", "--no-report").stdout
            assert campaign.status()["seconds_left"] > 0
        finally:
            campaign("cancel") if how == "cancel" else first.send_signal(how)
    status = campaign.status()
    assert (status["done"], status["failed"], status["missing"]) == (2, 0, 2)
    (campaign.folder / "hold").unlink()
    campaign("run", "--no-report")
    assert campaign.status()["done"] == 4
    assert len(campaign.calls()) == 5


def test_a_result_that_does_not_fit_the_disk_is_not_done(campaign):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (800, 800))

    campaign.set(instances=["instances/R*"], seeds=1)
    campaign("run", "--no-report")
    campaign.set(seeds=2)
    assert "File too large" in campaign("run", "--no-report", code=6, preexec_fn=small_disk).stdout
    assert list(campaign.results()) == ["base/RSW01/0.json"]
    campaign("run", "--no-report")
    assert campaign.status()["done"] == 2


def test_failures_have_causes_and_are_tried_again(campaign):
    campaign.set(
        seeds=1,
        algorithms={
            "outside": OUTSIDE,
            "crashes": {"command": ["sh", "-c", "kill -KILL $$", "{output}"]},
            "silent": {"command": ["true", "{output}"]},
            "cheats": {"command": ["sh", "-c", 'echo "Route #1: 1" >"$0"', "{output}"]},
        },
    )
    (campaign.folder / "broken").touch()
    campaign("run", code=6)
    causes = {failure["algorithm"]: failure["cause"] for failure in campaign.status()["failures"]}
    assert causes["outside"] == "exit code 9: licence server is down"
    assert causes["crashes"].startswith("signal 9")
    assert causes["silent"] == "the command wrote nothing to {output}"
    assert "customer 2" in causes["cheats"]
    assert {row["cause"] for row in campaign.table("runs.csv")} == set(causes.values())

    (campaign.folder / "broken").unlink()
    assert "2 done, 0 running, 0 queued, 6 failed" in campaign("run", "--no-report", code=6).stdout


def test_an_outside_solver_gets_our_problem_and_its_claims_are_checked(campaign):
    (campaign.folder / "star.py").write_text(
        "import json, sys\n"
        "problem = json.load(open(sys.argv[1]))\n"
        "costs, customers = problem['costs'], range(1, len(problem['sites']))\n"
        "cost = float(sys.argv[3]) * sum(costs[0][c] + costs[c][0] for c in customers) / problem['steps_per_unit']\n"
        "solution = {'cost': cost, 'waiting': 0, 'routes': [[c] for c in customers]}\n"
        "json.dump({'solutions': [solution, solution]}, open(sys.argv[2], 'w'))\n"
    )
    command = [sys.executable, "star.py", "{problem}", "{output}", "{factor}"]
    campaign.set(instances=["instances/C*"], seeds=1, algorithms={"star": {"command": command, "factor": [1, 0.9]}})
    campaign("run", "--no-report", code=6)
    assert [len(front) for front in campaign.fronts().values()] == [1]
    (failure,) = campaign.status()["failures"]
    assert failure["algorithm"] == "star factor=0.9"
    assert "cost" in failure["cause"]


def test_a_solver_that_changes_in_mid_campaign_is_not_used(campaign):
    (campaign.folder / "solver.sh").write_text(SOLVER + 'echo "# rebuilt" >>"$0"\n')
    campaign.set(algorithms={"outside": OUTSIDE})
    said = campaign("run", "--jobs=1", "--no-report", code=6).stdout
    assert "1 done" in said
    assert "./solver.sh is not the file that it was" in said


def test_each_seed_starts_from_its_own_front(campaign):
    campaign.set(iterations=40, output="initial")
    campaign("run", "--no-report")
    start = "initial/runs/base/{name}/{seed}.json"
    campaign.set(iterations=1, output="results", algorithms={"warm": {"preset": "moead", "M": 2, "warm-start": start}})
    campaign("run", "--no-report")
    assert len(campaign.fronts()) == 4
    for name, front in campaign.fronts().items():
        for old in json.loads((campaign.folder / "initial/runs" / name.replace("warm", "base")).read_text())["solutions"]:
            assert any(new["cost"] <= old["cost"] and new["waiting"] <= old["waiting"] for new in front)


@pytest.mark.parametrize("problem", ["tsp", "cvrp"])
def test_neuopt_runs_on_uniform_files_with_pinned_weights(campaign, skd, root, problem):
    skd("generate", "uniform", "--problem", problem, "--size", 20, "--count", 2, "--output", campaign.folder / "uniform")
    weights = shutil.copy(root / f"solver/neuopt/weights/{problem}.safetensors", campaign.folder / "mine.safetensors")
    algorithms = {"neuopt": {"preset": "neuopt"}, "default": {"iterations": 20}}
    campaign.set(instances=["uniform"], algorithms=algorithms, iterations=None, steps=5, weights=weights.name)
    campaign("run")
    rows = campaign.table("runs.csv")
    assert [row["status"] for row in rows] == ["done"] * 8
    instance = sorted((campaign.folder / "uniform").iterdir())[0]
    alone = skd("solve", instance, "--preset", "neuopt", "--weights", weights, "--steps", 5, "--seed", 0, "--objective", "cost")
    assert (float(rows[0]["cheapest"]), rows[0]["iterations"]) == (pytest.approx(float(alone.stdout)), "5")
    ranking = (campaign.output / "report/tables/ranking.tex").read_text()
    assert "Cost of the cheapest point" in ranking

    weights.write_text("not a network")
    campaign.set(seeds=3)
    assert "mine.safetensors, which the algorithm 'neuopt' uses, has changed" in campaign("run", code=3).stderr
    campaign.set(algorithms={"broken": {"preset": "neuopt"}})
    assert "mine.safetensors" in campaign("run", "--no-report", code=6).stdout


def test_the_thesiss_experiments_are_valid(skd, root, public, tmp_path):
    experiments = shutil.copytree(root / "slurm/experiments", tmp_path / "slurm/experiments", ignore=shutil.ignore_patterns("results"))
    (tmp_path / "benchmarks").mkdir()
    for name in ("solomon", "homberger-200"):
        (tmp_path / "benchmarks" / name).symlink_to(public(name))
    totals = {file.stem: json.loads(skd("campaign", "status", file, "--json").stdout)["total"] for file in experiments.glob("*.yaml")}
    assert totals["table-7.3"] == (56 + 60) * 6 * 30
    assert totals["table-7.3-small"] == 6 * 6 * 30
    assert totals["table-4.8-n50"] == 56 * 5 * 30
    assert totals["table-5.10-r"] == 23 * 7 * 30
