import shutil

import pytest
from tuning_folder import table


@pytest.fixture(scope="module")
def tours(skd, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tours")
    skd("generate", "uniform", "--problem", "tsp", "--size", 12, "--count", 4, "--output", folder)
    return folder


def raced_algorithms(folder):
    line = next(line for line in (folder / "parameters.txt").read_text().splitlines() if line.startswith("algorithm "))
    return set(line.split('"')[3::2])


def test_irace_tunes_neuopt_with_the_given_weights(skd, root, tours, tmp_path):
    weights = {problem: root / "solver" / "neuopt" / "weights" / f"{problem}.safetensors" for problem in ("tsp", "cvrp")}
    given, folder = shutil.copy(weights["tsp"], tmp_path / "my weights"), tmp_path / "tuning"
    flags = ("--instances", tours, "--weights", given, "--preset", "neuopt", "--iterations", 3)
    printed = skd("tune", "init", folder, *flags).stdout
    assert "neuopt for distance" in printed and "sharpness" in printed and "policy" not in printed
    with (folder / "scenario.txt").open("a") as scenario:
        scenario.write("maxExperiments = 70\nnbIterations = 2\nminNbSurvival = 2\n")
    given.unlink()

    advice = skd("tune", "run", "tuning", cwd=tmp_path).stdout.split("INSTANCE ")[1].splitlines()[0].split()
    assert advice[2:] == ["--weights", "tuning/inputs/weights"]
    result = table(folder / "test-results.csv")[0]
    solved = skd("solve", folder / result["instance"], *advice, "--iterations", 3, cwd=tmp_path)
    assert float(solved.stdout) == float(result["elite-1"])

    shutil.copy(weights["cvrp"], folder / "inputs" / "weights")
    assert "the weights are for the" in skd("tune", "elites", folder, code=3).stderr


def test_neuopt_races_only_where_it_can_run(skd, tours, small_set, tmp_path):
    def init(name, instances, *flags, code=0):
        return skd("tune", "init", tmp_path / name, "--instances", instances, "--iterations", 1, *flags, code=code)

    windows, every_algorithm = small_set / "RLW01.txt", ("--space", "none", "--vary", "algorithm")
    assert "neuopt is left out" in init("windows", windows, *every_algorithm).stdout
    assert raced_algorithms(tmp_path / "windows") == {"anneal", "moead", "mols", "nsga2"}
    init("tours", tours, *every_algorithm)
    assert "neuopt" in raced_algorithms(tmp_path / "tours")
    for asked in (("--preset", "neuopt"), ("--vary", "algorithm=moead,neuopt")):
        assert "RLW01.txt" in init("refused", windows, *asked, code=3).stderr
        assert not (tmp_path / "refused").exists()
