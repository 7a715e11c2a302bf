"""Tunings that skd 0.2.0 made under irace 3.5, in a folder and with an installation that are gone.

Two were stopped after the 80th run of their race: one of the preset skd-moead-wg, and one of the default algorithm.
"""

import shutil

import pytest
from conftest import irace_environment
from tuning_folder import irace_ranking, journal, table


@pytest.fixture
def stored(root):
    return root / "tests" / "stored" / "tuning"


@pytest.fixture
def copy_of(stored, tmp_path):
    """Without the files' modes, as out of a zip file."""
    return lambda name: shutil.copytree(stored / name, tmp_path / name, copy_function=shutil.copyfile)


def results(folder):
    return {file.name: file.read_text() for file in [folder / "test-results.csv", *(folder / "elites").iterdir()]}


def test_a_finished_one_gives_its_elites_again_and_can_be_studied(skd, stored, copy_of, irace_env):
    folder = copy_of("finished")
    shutil.rmtree(folder / "elites")
    skd("tune", "elites", folder, env=irace_env)
    assert results(folder) == results(stored / "finished")
    assert journal(folder) == journal(stored / "finished")
    skd("tune", "ablation", folder, "--sample", 1, env=irace_env)
    assert {row["step"] for row in table(folder / "ablation.csv")} == {"start", "mutation-rate=0.9333", "subproblems=8"}


def journal_sizes_before_each_call(folder):
    """Makes the target runner note the journal's size whenever it is called, and returns the file of those notes."""
    runner = folder / "target-runner"
    runner.write_text(runner.read_text().replace("exec ", "cat journal/*.txt | grep -c . >>sizes\nexec "))
    return folder / "sizes"


@pytest.mark.parametrize("name", ["interrupted", "interrupted-default"])
def test_an_interrupted_one_goes_on_with_all_its_answers(skd, copy_of, name):
    folder = copy_of(name)
    recorded, sizes = len(journal(folder)), journal_sizes_before_each_call(folder)
    assert "another build of skd" in skd("tune", "run", folder, "--jobs", 1, env=irace_environment(3)).stderr
    # The journal answers as many calls as it has answers, and the call after those is the first to add one.
    assert sizes.read_text().split()[: recorded + 2] == [str(recorded)] * (recorded + 1) + [str(recorded + 1)]
    assert (folder / "elites" / "elite-1.yaml").exists()


def test_one_that_was_stopped_before_irace_s_first_iteration_keeps_its_answers(skd, stored, copy_of):
    """Under a time budget, irace makes runs before it writes irace.Rdata."""
    folder = copy_of("interrupted")
    (folder / "irace.Rdata").unlink()
    log = folder / "irace.log"
    log.write_text(log.read_text().split("Iteration 1 of")[0])
    with (folder / "scenario.txt").open("a") as scenario:
        scenario.write("maxExperiments = 1\n")  # spares us the race
    assert "goes on from its answers" in skd("tune", "run", folder, code=3).stderr
    assert journal(folder) == journal(stored / "interrupted")


def test_another_irace_says_that_it_starts_again(skd, copy_of):
    folder = copy_of("interrupted")
    (folder / "train.txt").write_text("absent.txt\n")  # spares us the race
    assert "began under irace 3.5" in skd("tune", "run", folder, env=irace_environment(4), code=3).stderr


def test_a_new_race_uses_no_answer_of_another_build_and_keeps_the_earlier_results(skd, stored, copy_of):
    folder = copy_of("finished")
    (folder / "irace.Rdata").unlink()
    (folder / "parameters.txt").write_text('preset "--preset=" c (mols, moead)\nrate "--p_m=" c (1)\n')
    with (folder / "scenario.txt").open("a") as scenario:
        scenario.write('configurationsFile = ""\nmaxExperiments = 24\nnbIterations = 1\nminNbSurvival = 2\n')
    skd("tune", "run", folder)
    assert (folder / "journal" / "build").read_text() != (stored / "finished" / "journal" / "build").read_text()
    assert len(list(folder.glob("elites/*.yaml"))) == len(irace_ranking(folder)) < 3
    kept = {file.read_text() for file in folder.rglob("*.old-*")}
    assert kept == set(results(stored / "finished").values())

    entry = (folder / "test.txt").read_text().split()
    solved = skd("solve", *entry, "--config", "elites/elite-1.yaml", "--iterations=1", cwd=folder)
    assert float(solved.stdout) == float(table(folder / "test-results.csv")[0]["elite-1"])


def test_a_newer_format_is_refused_by_name(skd, copy_of):
    folder = copy_of("finished")
    (folder / "skd-tune.format").write_text("2\n")
    assert "format 2" in skd("tune", "elites", folder, code=3).stderr
