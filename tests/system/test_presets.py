import json

import pytest

CLASSES = ("C1", "C2", "R1", "R2", "RC1", "RC2")


@pytest.fixture
def solved(skd, tmp_path):
    """solved(name, *arguments) gives the path and the content of a result."""

    def run(name, *arguments):
        path = tmp_path / f"{name}.json"
        skd("solve", *arguments, "--output", path)
        return path, json.loads(path.read_text())

    return run


@pytest.mark.parametrize(
    ("name", "optimum", "allowed_gap"),
    [
        ("solomon/C101.txt", 827.3, 0),
        ("solomon/R101.txt", 1637.7, 0),
        ("solomon/RC201.txt", 1261.8, 0.5),
        ("cvrp/A-n32-k5.vrp", 784, 0),
        ("cvrp/X-n101-k25.vrp", 27591, 0.5),
        ("tsp/kroA100.tsp", 21282, 0),
    ],
)
def test_the_default_algorithm_reaches_published_costs(solved, public, name, optimum, allowed_gap):
    _, result = solved("cost", public(name), "--objective", "cost", "--iterations", 300)
    assert optimum <= result["solutions"][0]["cost"] <= optimum * (1 + allowed_gap / 100)


def test_the_default_front_spans_from_the_published_cost_to_no_waiting(solved, public):
    _, result = solved("front", public("solomon/R201.txt"), "--iterations", 300)
    assert 1143.2 <= result["solutions"][0]["cost"] <= 1.01 * 1143.2
    assert result["solutions"][-1]["waiting"] == 0


@pytest.mark.parametrize("family", CLASSES)
def test_the_automatic_pattern_size_follows_the_class(solved, public, family):
    files = [*public("solomon").glob(f"{family}0[14].txt"), *public("homberger-200").glob(f"{family}_2_[14].*")]
    assert len(files) == 4
    for file in files:
        _, result = solved("size", file, "--preset", "skd-moead-wg", "--iterations", 1, "--p_m", 0)
        assert result["parameters"]["pattern-size"] == (5 if family.endswith("1") else 8), file


def test_moead_does_not_stall_on_clustered_customers(solved, public):
    optima = {"C104": 822.9, "C109": 827.3, "C204": 588.1}
    flags = ("--preset", "skd-moead-wg", "--iterations", 200)
    results = [solved(name, public(f"solomon/{name}.txt"), *flags)[1] for name in optima]
    # With its routes in a fixed order, PMX leaves the total 8% above.
    assert sum(result["solutions"][0]["cost"] for result in results) < 1.04 * sum(optima.values())


@pytest.mark.parametrize("preset", [None, "kd2", "mols", "nsga2"])
def test_the_least_known_fleet_is_reached(solved, public, preset):
    algorithm = ("--preset", preset, "--start-rounds", 1) if preset else ()
    _, result = solved("tight", public("solomon/R101.txt"), *algorithm, "--max-vehicles", 19, "--iterations", 10)
    assert {len(solution["routes"]) for solution in result["solutions"]} == {19}


def test_the_shipped_config_has_the_values_for_clustered_instances(solved, root, tuning_set):
    _, result = solved("c", tuning_set / "CLT01.txt", "--config", root / "solver/config/kd2-c.yaml", "--iterations", 1)
    names = ("granularity", "mutation-rate", "groups", "pattern-size", "patterns-tried")
    assert [result["parameters"][name] for name in names] == [50, 0.1, 20, 5, 100]


def test_a_result_says_what_was_learned_and_where_the_time_went(solved, tuning_set):
    _, result = solved("a", tuning_set / "RLW01.txt", "--preset", "kd2", "--s_p", 4, "--iterations", 10)
    learning = result["learning"]
    assert learning["sizes"] == [2, 3, 4]
    assert [len(group) for group in learning["patterns"]] == [3] * 10
    assert 0 < sum(learning["injections_successful"]) < sum(learning["injections_tried"])
    assert 0 < result["phase_seconds"]["injection"] < sum(result["phase_seconds"].values()) <= result["seconds"]


@pytest.mark.parametrize("algorithm", [(), ("--preset", "moead"), ("--preset", "skd-mols-eg")])
def test_a_warm_start_loses_nothing(solved, small_set, algorithm):
    path, first = solved("first", small_set / "RLW01.txt", "--preset", "kd2", "--iterations", 50)
    _, second = solved("second", small_set / "RLW01.txt", *algorithm, "--warm-start", path, "--iterations", 1)
    assert second["warm_start"] == str(path)
    assert second["score"] <= first["score"]


@pytest.mark.parametrize("flag", ["--warm-start", "--learn-from"])
def test_a_result_of_another_instance_is_refused(skd, solved, small_set, flag):
    path, _ = solved("other", small_set / "RLW01.txt", "--preset", "moead", "--iterations", 1)
    done = skd("solve", small_set / "CST02.txt", "--preset", "kd2", flag, path, code=3)
    assert str(path) in done.stderr
    assert done.stdout == ""
