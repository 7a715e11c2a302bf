import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from private_slurm import slurm, wait_until  # noqa: F401
from solomon_text import write_instance, write_instance_needing_two_vehicles
from tuning_folder import irace_ranking, journal, table

# Three parameters need 128 runs. The poor starting values make sure that the race finds better ones.
SMALL_SPACE = "--preset skd-moead-wg --space none --M 4 --p_m 0 --vary M=4..12:log --vary p_m --vary delta=1,50%".split()
SMALL_TUNING = (*SMALL_SPACE, "--iterations", 1, "--budget", 130)


@pytest.fixture(scope="module")
def instances(small_set, tmp_path_factory):
    """Five to train on and three to test on, with names that a shell or R would misread."""
    folder = tmp_path_factory.mktemp("tune") / "it's my $set #1"
    folder.mkdir()
    for number in range(1, 9):
        shutil.copy(small_set / f"RLW0{number}.txt", folder / f"{number} `a` #\"b\".txt")
    (folder / "1.sol").write_text("Route #1: 1\n")
    return folder


@pytest.fixture
def init(skd, instances, tmp_path):
    def run(*flags, code=0, source=instances):
        folder = tmp_path / "a tuning"
        done = skd("tune", "init", folder, "--instances", source, *flags, code=code)
        assert code == 0 or not folder.exists()
        return folder if code == 0 else done.stderr

    return run


@pytest.fixture(scope="module")
def finished(skd, instances, irace_env, tmp_path_factory):
    """A tuning that was run, and then moved."""
    folder = tmp_path_factory.mktemp("finished") / "it's a tuning"
    skd("tune", "init", folder, "--instances", instances, *SMALL_TUNING)
    assert "Iteration 2" in skd("tune", "run", folder, env=irace_env).stderr
    return folder.rename(folder.with_name("moved here"))


def irace(folder, env, *flags):
    command = ["Rscript", "-e", "irace::irace.cmdline()", *flags]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def hold_call(folder, number):
    """Makes the race's calls wait from about this one on, for as long as the returned file exists."""
    runner = folder / "target-runner"
    pause = f"""[ "$1" = 0 ] || echo >>calls
while [ "$1" != 0 ] && [ -e hold ] && [ "$(wc -l <calls)" -ge {number} ]; do touch held; sleep 0.1; done
exec """
    runner.write_text(runner.read_text().replace("exec ", pause))
    (folder / "hold").touch()
    return folder / "hold"


def test_the_generated_set_is_split_as_in_the_thesis(skd, root, tuning_set, tmp_path):
    done = skd("tune", "init", tmp_path, "--layout", "C", "--cost", "distance", "--time-limit", 10, "--jobs", 1)
    assert re.search(r"take about 5\.\d h", done.stdout)
    for name in ("train", "test"):
        files = (root / "irace" / f"{name}-c.txt").read_text().split()
        assert sorted((tmp_path / f"{name}.txt").read_text().split()) == [f"instances/{file}" for file in files]
        assert all((tmp_path / "instances" / file).read_bytes() == (tuning_set / file).read_bytes() for file in files)


def test_elites_come_in_rank_order_and_repeat_their_test_results_in_the_solver(skd, finished, irace_env):
    printed = skd("tune", "elites", finished, env=irace_env).stdout
    assert re.findall(r"^elite-\d +(\d+)", printed, re.MULTILINE) == irace_ranking(finished)
    results = table(finished / "test-results.csv")
    assert len(results) == 3
    for seed, (entry, row) in enumerate(zip((finished / "test.txt").read_text().splitlines(), results), start=1):
        for name, config in (("defaults", "base.yaml"), ("elite-1", "elites/elite-1.yaml")):
            solved = skd("solve", *entry.split(), "--config", config, "--iterations=1", "--seed", seed, cwd=finished)
            assert float(solved.stdout) == float(row[name])
        assert float(row["elite-1"]) < float(row["defaults"])
    assert "iterations" not in (finished / "elites" / "elite-1.yaml").read_text()


@pytest.mark.parametrize(
    "elite_costs, p, verdict",
    [
        ("-1 -2 -3 -4 -5 -6 -7", "0.01562", "elite-1 is significantly better than the defaults"),
        ("1 2 3 4 5 6 7", "0.01562", "elite-1 is significantly worse than the defaults"),
        ("-1 2 -3 -4 5 -6 -7", "0.29688", "elite-1 is not significantly different from the defaults"),
        ("0 0 0 0 0 0 0", "-", "elite-1 is not significantly different from the defaults"),
        ("-1 -2 -3 -4 -5", "0.0625", "too few to show a significant difference"),
    ],
)
def test_the_verdict_follows_wilcoxon_s_test(skd, root, tmp_path, elite_costs, p, verdict):
    """The p-values are those of R's wilcox.test. Here an instance's name is the elites' cost, and the defaults' is 0."""
    folder = shutil.copytree(root / "tests" / "stored" / "tuning" / "finished", tmp_path / "tuning")
    (folder / "test.txt").write_text("\n".join(elite_costs.split()))
    (folder / "target-runner").write_text('#!/bin/sh\nif [ $# = 4 ]; then echo 0; else echo "$4"; fi\n')
    printed = skd("tune", "elites", folder).stdout
    assert re.search(r"^elite-1 +\d.* (\S+)$", printed, re.MULTILINE)[1] == p
    assert verdict in printed


def test_a_campaign_takes_an_elite_as_it_is(skd, finished, tmp_path):
    campaign = {"instances": [str(finished / "instances")], "seeds": 1, "iterations": 1, "output": "results"}
    campaign["algorithms"] = {"tuned": {"config": str(finished / "elites" / "elite-1.yaml")}}
    (tmp_path / "campaign.yaml").write_text(json.dumps(campaign))
    skd("campaign", "run", tmp_path / "campaign.yaml")
    assert json.loads(skd("campaign", "status", "--json", tmp_path / "campaign.yaml").stdout)["done"] == 8


def test_a_finished_tuning_and_an_edited_elite_are_kept(skd, finished, irace_env):
    before = (finished / "irace.Rdata").stat().st_mtime_ns, journal(finished)
    (finished / "elites" / "elite-1.yaml").write_text("p_x: 0.123\n")
    assert "finished already" in skd("tune", "run", finished, env=irace_env).stderr
    assert "not empty" in skd("tune", "init", finished, code=5).stderr
    assert ((finished / "irace.Rdata").stat().st_mtime_ns, journal(finished)) == before
    assert [path.read_text() for path in (finished / "elites").glob("*.old-*")] == ["p_x: 0.123\n"]


@pytest.mark.parametrize("study, column", [("sensitivity", "parameter"), ("ablation", "step")])
def test_a_study_finds_that_local_search_matters(skd, finished, irace_env, study, column):
    skd("tune", study, finished, env=irace_env)
    rows = table(finished / f"{study}.csv")
    largest = max(rows, key=lambda row: abs(float(row["change"])))
    assert largest[column].startswith("mutation-rate")
    assert (float(largest["change"]) > 0) == (study == "sensitivity")
    assert 0 < float(largest["p"]) < 0.2  # the instances are only five
    assert "mutation-rate" in "".join(ElementTree.parse(finished / f"{study}.svg").getroot().itertext())


@contextlib.contextmanager
def held_race(bin_dir, folder, env, calls):
    hold = hold_call(folder, calls)
    with subprocess.Popen([bin_dir / "skd-tune", "run", folder, "--jobs", "2"], env=env) as process:
        try:
            wait_until((folder / "held").exists, f"call {calls}")
            yield process
        finally:
            process.kill()
            process.wait()
            hold.unlink()
    wait_until(lambda: not processes_in(folder), "irace and its workers to end", seconds=30)


def processes_in(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):  # it has ended, or is someone else's
            found += [process.name] * ((process / "cwd").readlink() == folder)
    return found


def test_a_running_race_refuses_a_second_and_stops_on_a_signal(skd, bin_dir, init):
    folder = init(*SMALL_TUNING)
    with held_race(bin_dir, folder, os.environ, calls=3) as process:
        assert "running already" in skd("tune", "run", folder, code=5).stderr
        process.terminate()
        assert process.wait() == 128 + signal.SIGTERM


def test_a_killed_race_resumes_to_the_same_end_without_repeating_runs(skd, bin_dir, init, finished, irace_env):
    folder = init(*SMALL_TUNING)
    with held_race(bin_dir, folder, irace_env, calls=50):
        assert processes_in(folder)
    assert "not finished" in skd("tune", "elites", folder, env=irace_env, code=3).stderr
    done_before = {line.split()[0] for line in journal(folder)}
    assert len(done_before) > 45

    skd("tune", "run", folder, env=irace_env)
    assert irace_ranking(folder) == irace_ranking(finished)
    assert table(folder / "test-results.csv") == table(finished / "test-results.csv")
    assert sum(line.split()[0] in done_before for line in journal(folder)) == len(done_before)


def test_the_folder_runs_under_irace_alone_with_conditions_and_tests(skd, init, irace_env):
    space = "--preset skd-moead-wg --space none --M 4 --vary learning=none,skd --vary s_p=2,5 --vary p_inj".split()
    folder = init(*space, "--iterations", 1, "--budget", 130, "--cost", "anytime")
    printed = irace(folder, irace_env, "--debug-level", "2")
    calls = [line for line in printed.splitlines() if "target-runner" in line and "--learning=" in line]
    assert {("--learning=skd" in call, "--pattern-size=" in call) for call in calls} == {(True, True), (False, False)}
    assert "Testing results" in printed
    assert "elite-1" in skd("tune", "elites", folder, env=irace_env).stdout


def test_time_to_target_races_with_capping(skd, init, irace_env):
    folder = init(*SMALL_SPACE, "--cost", "time-to-target", "--time-limit", 0.01, "--budget", 200, "--target-gap", 5)
    assert "elite-1" in skd("tune", "run", folder, env=irace_env).stdout
    log = (folder / "irace.log").read_text()
    assert "# capping:" in log and "# time budget:" in log and "Bound" in log
    assert all(0 < float(row["elite-1"]) <= 0.02 for row in table(folder / "test-results.csv"))


def test_a_time_budget_buys_the_same_whole_runs_on_any_number_of_cores(skd, init, irace_env):
    """irace's own plan depends on the cores, and irace 4 lowers the bound of all runs if the first are quick."""
    folder = init(*SMALL_SPACE, "--cost", "time-to-target", "--time-limit", 0.01, "--budget", 200)
    with (folder / "scenario.txt").open("a") as scenario:
        scenario.write("maxTime = 60\nboundMax = 100\nnbIterations = 1\nnbConfigurations = 5\n")
    (folder / "target-runner").write_text('#!/bin/sh\n[ "$1" = 0 ] || echo "$1 $2 $3 $7" >>calls\necho 1 1\n')
    calls = []
    for jobs in (1, 20):
        skd("tune", "run", folder, "--jobs", jobs, env=irace_env)
        calls.append(sorted((folder / "calls").read_text().splitlines()))
        for name in ("calls", "irace.Rdata"):
            (folder / name).unlink()
    assert calls[0] == calls[1]
    assert {call.split()[3] for call in calls[0] if call.startswith("1 ")} == {"100"}


@pytest.mark.parametrize("space", ["all", "section-4.4.4", "table-5.5"])
def test_irace_accepts_ranges_ceilings_and_levels(init, irace_env, space):
    assert "Check succes" in irace(init("--space", space, "--iterations", 1), irace_env, "--check")


def test_the_smallest_budget_is_irace_s(init, irace_env):
    fewest = int(re.search(r"--budget (\d+) or more", init("--budget", 10, code=2))[1])
    folder = init("--budget", fewest, "--iterations", 1)
    with pytest.raises(AssertionError, match=f"at least '{fewest}'"):
        irace(folder, irace_env, "--max-experiments", str(fewest - 1))


def test_runs_without_a_solution_do_not_stop_a_race(skd, init, tmp_path):
    source = write_instance_needing_two_vehicles(tmp_path / "two.txt")
    folder = init(*SMALL_TUNING, "--max-vehicles", 1, source=source)
    skd("tune", "run", folder)
    assert table(folder / "test-results.csv")[0]["elite-1"] == "1"


def test_given_references_and_test_instances_are_used(init, small_set, tmp_path):
    for name in ("RLW01", "CST01"):
        (tmp_path / f"{name}.tsv").write_text(f"{len(name)}\t7\n")
    flags = ("--test-instances", small_set / "CST01.txt", "--references", tmp_path)
    folder = init(*flags, source=small_set / "RLW01.txt")
    assert (folder / "test.txt").read_text() == "instances/CST01.txt --reference references/CST01.txt.front\n"
    assert (folder / "references" / "RLW01.txt.front").read_text() == "5.0 7.0\n"


def test_a_second_tuning_takes_the_first_one_s_references(skd, init, instances, tmp_path):
    first = init(*SMALL_TUNING)
    skd("tune", "init", tmp_path / "second", "--instances", instances, "--references", first / "references")
    for front in (first / "references").iterdir():
        assert (tmp_path / "second" / "references" / front.name).read_text() == front.read_text()


def test_a_test_instance_does_not_train_under_another_name(init, small_set):
    folder = init("--cost", "distance", "--test-instances", small_set / "RLW03.txt")
    assert [entry[10] for entry in (folder / "train.txt").read_text().split()] == list("1245678")


def test_a_folder_needs_neither_its_sources_nor_the_first_installation(skd, bin_dir, tmp_path):
    first = tmp_path / "first"
    shutil.copytree(bin_dir, first, ignore=lambda _, names: set(names) - {"skd-tune", "skd-target-runner"})
    (first / "stops.csv").write_text("name,x,y\ndepot,0,0\na,1,0\n")
    (first / "roads.csv").write_text("0,30\n40,0\n")
    flags = "--instances stops.csv --distance-matrix roads.csv --cost distance --iterations 1".split()
    subprocess.run([first / "skd-tune", "init", tmp_path / "tuning", *flags], cwd=first, check=True)
    shutil.rmtree(first)
    call = ["./target-runner", "1", "1", "1", "instances/stops.csv"]
    assert float(subprocess.check_output(call, cwd=tmp_path / "tuning", env={"PATH": str(bin_dir)})) == 70


def test_references_that_would_have_no_effect_are_refused(init, tmp_path):
    assert "--references has no effect" in init("--cost", "distance", "--references", tmp_path, code=2)


def test_an_instance_of_three_files_is_copied_whole(skd, init, public, tmp_path):
    source = tmp_path / "two-instances"
    source.mkdir()
    for stem in ("test50-0-0-0-0.d0.tw4", "test150-0-0-0-0.d1.tw2"):
        for part in ("Specs.dat", "DistanceMatrix.dat", "TimeMatrix.dat"):
            shutil.copy(public(f"real-world/{stem}{part}"), source)
    folder = init("--cost", "distance", source=source)
    entries = (folder / "train.txt").read_text().split() + (folder / "test.txt").read_text().split()
    assert len(entries) == 2
    for entry in entries:
        original = source / Path(entry).name
        assert skd("solve", folder / entry, "--iterations=1").stdout == skd("solve", original, "--iterations=1").stdout


@pytest.mark.parametrize(
    "flags, words",
    [
        ("--preset moead --vary p_x=0..2", "from 0 to 1"),
        ("--preset moead --vary p_x=0.9..0.1", "is empty"),
        ("--preset moead --vary p_x=0..1:log", "above 0"),
        ("--preset moead --vary p_x=0.00001..1", "four decimals"),
        ("--preset moead --vary delta=10%..50%", "with commas"),
        ("--preset moead --vary s_p", "not used"),
        ("--vary granularty", "did you mean granularity"),
        ("--vary seed=1,2", "cannot vary"),
        ("--space none", "no parameter is left"),
        ("--cost time-to-target --iterations 5", "needs --time-limit"),
    ],
)
def test_a_bad_request_is_explained_and_writes_nothing(init, flags, words):
    assert words in init(*flags.split(), code=2)


def test_a_bad_instance_is_reported_before_the_race(skd, init, tmp_path):
    assert "customer 1" in init(source=write_instance(tmp_path / "bad.txt", ["20 0 11 50 60 5"]), code=4)
    folder = init(*SMALL_TUNING)
    damaged = max((folder / "instances").iterdir())
    damaged.write_text("damaged")
    assert damaged.name in skd("tune", "run", folder, code=3).stderr
    assert not (folder / "irace.log").exists()


def test_a_missing_r_and_a_foreign_folder_are_reported(skd, init, tmp_path):
    folder = init(*SMALL_TUNING)
    assert "r-cran-irace" in skd("tune", "run", folder, env={**os.environ, "PATH": str(tmp_path)}, code=3).stderr
    assert "not a tuning" in skd("tune", "run", tmp_path, code=3).stderr


def test_a_slurm_job_requeues_itself_near_its_time_limit(skd, init, slurm):  # noqa: F811
    folder = init(*SMALL_TUNING)
    hold = hold_call(folder, 50)
    call = ("tune", "run", folder, "--slurm", "--jobs", 2)
    assert "invalid partition" in skd(*call, "--sbatch", "partition=absent", env=slurm.env, code=3).stderr
    script = folder / "job.sh"
    script.write_text(script.read_text().replace("size_at_start=", "echo my own module\nsize_at_start=", 1))
    job = re.search(r"job (\d+)", skd(*call, "--sbatch", "time=30", env={**slurm.env, "SBATCH_NO_REQUEUE": "1"}).stdout)[1]
    wait_until((folder / "held").exists, "the fiftieth run")

    slurm.run("scancel", "--batch", "--signal=USR1", job)
    wait_until(lambda: slurm.run("squeue", "--noheader", "--format=%T", "--job", job) == "PENDING\n", "the requeueing")
    hold.unlink()
    time.sleep(1)  # Slurm revokes the credential of a job that restarts in the second in which it ended
    slurm.run("scontrol", "update", f"jobid={job}", "starttime=now")
    slurm.wait_until_empty()
    log = (folder / "slurm.log").read_text()
    assert log.count("Racing under irace") == log.count("my own module") == 2 and "elite-1" in log
    assert "Restarts=1" in slurm.run("scontrol", "show", "job", job)
