"""Real and awkward instance files, solved and checked through the programs."""

import itertools
import json
import random
import resource
from decimal import Decimal

import pytest
from solomon_text import write_instance

ALGORITHMS = pytest.mark.parametrize("algorithm", [(), ("--preset", "skd-moead-wg")], ids=["default", "thesis"])
NO_ROAD = 2147483647


@pytest.fixture
def solutions(skd, tmp_path):
    def run(instance, *flags, iterations=10):
        skd("solve", instance, *flags, "--iterations", iterations, "--output", tmp_path / "result.json")
        return json.loads((tmp_path / "result.json").read_text(), parse_float=Decimal)["solutions"]

    return run


def write_matrix_tour(path, matrix, dimension=None):
    rows = "\n".join(" ".join(map(str, row)) for row in matrix)
    path.write_text(
        f"TYPE: ATSP\nDIMENSION: {dimension or len(matrix)}\nEDGE_WEIGHT_TYPE: EXPLICIT\n"
        f"EDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n{rows}\n"
    )
    return path


def length(matrix, route):
    return sum(matrix[a][b] for a, b in itertools.pairwise([0, *route, 0]))


def plain_waiting(route, sites, capacity, times):
    """Leaves at the latest second that keeps every window, and drives the route stop by stop."""
    assert sum(sites[stop]["demand"] for stop in route) <= capacity
    arcs = list(itertools.pairwise([0, *route, 0]))
    clock = sites[0]["due"]
    for a, b in reversed(arcs):
        clock = min(sites[a]["due"], clock - times[a][b] - sites[a]["service"])
    assert clock >= sites[0]["ready"]
    waiting = 0
    for a, b in arcs:
        arrival = clock + sites[a]["service"] + times[a][b]
        clock = max(arrival, sites[b]["ready"])
        assert clock <= sites[b]["due"]
        waiting += clock - arrival
    return waiting


def numbers(lines):
    return [[Decimal(word) for word in line.split()] for line in lines if line.strip()[:1].isdigit()]


@ALGORITHMS
@pytest.mark.parametrize("stem", ["test50-0-0-0-0.d0.tw4", "test150-0-0-0-0.d1.tw2"])
def test_real_life_fronts_follow_from_the_matrices(public, solutions, stem, algorithm):
    specs, distances, times = (
        numbers(public(f"real-world/{stem}{part}.dat").read_text().splitlines())
        for part in ("Specs", "DistanceMatrix", "TimeMatrix")
    )
    sites = [dict(zip(("demand", "ready", "due", "service"), row[3:])) for row in specs[1:]]
    front = solutions(public(f"real-world/{stem}TimeMatrix.dat"), *algorithm)
    assert front
    for solution in front:
        routes = solution["routes"]
        assert sorted(itertools.chain(*routes)) == list(range(1, len(sites)))
        assert solution["cost"] == sum(length(distances, route) for route in routes)
        assert solution["waiting"] == sum(plain_waiting(route, sites, specs[0][1], times) for route in routes)
    assert all(a["cost"] < b["cost"] and a["waiting"] > b["waiting"] for a, b in itertools.pairwise(front))


def test_every_published_solution_is_reproduced(skd, public):
    published = [sol for name in ("solomon", "homberger-1000", "cvrp", "real-world") for sol in public(name).glob("*.sol")]
    assert published
    for sol in published:
        (instance,) = (path for path in sol.parent.glob(f"{sol.stem}.*") if path != sol)
        assert "Cost" in sol.read_text(), f"{sol} states no cost to reproduce"
        assert "valid" in skd("front", "check", instance, sol).stdout


@pytest.mark.parametrize(("name", "optimum"), [("burma14", 3323), ("gr17", 2085), ("bayg29", 1610), ("att48", 10628)])
def test_small_tours_have_their_published_length(public, solutions, name, optimum):
    (best,) = solutions(public(f"tsp/{name}.tsp"), iterations=100)
    assert (best["cost"], len(best["routes"])) == (optimum, 1)


@ALGORITHMS
@pytest.mark.parametrize(
    ("customers", "cost", "waiting"),
    [
        ([], 0, 0),
        (["3 4 1 0 200 0"], 10, 0),
        (["3 4 3 0 200 0"] * 4, 20, 0),
        (["0 0 1 0 200 0"] * 3, 0, 0),
        (["3 4 0 0 200 0", "6 8 0 0 200 0"], 20, 0),
        (["3 4 1 5 5 0", "6 8 1 17 17 0"], 20, 7),
    ],
    ids=["none", "one", "one-spot", "at-the-depot", "zero-demand", "zero-width"],
)
def test_degenerate_instances(solutions, tmp_path, customers, cost, waiting, algorithm):
    cheapest = solutions(write_instance(tmp_path / "tiny.txt", customers), *algorithm)[0]
    assert (cheapest["cost"], cheapest["waiting"]) == (cost, waiting)


@ALGORITHMS
@pytest.mark.parametrize("seed", range(3))
def test_missing_roads_are_driven_around(solutions, tmp_path, seed, algorithm):
    draw = random.Random(seed)
    matrix = [[NO_ROAD if draw.random() < 0.3 else draw.randint(1, 99) for b in range(8)] for a in range(8)]
    (best,) = solutions(write_matrix_tour(tmp_path / "roads.atsp", matrix), *algorithm, iterations=30)
    assert best["cost"] == length(matrix, best["routes"][0]) < NO_ROAD
    if not algorithm:
        assert best["cost"] == min(length(matrix, order) for order in itertools.permutations(range(1, 8)))


def test_a_spreadsheet_with_its_matrices(skd, solutions, tmp_path):
    (tmp_path / "stops.csv").write_text("Name;Demand;Window;Service\nA;1,5;8:00-8:30;10\nDepot;;7:00-18:00;\nB;2;9:00-9:30;5\n")
    (tmp_path / "km.csv").write_text(";Depot;A;B\nDepot;0;4,5;6\nA;4;0;2\nB;7;3;0\n")
    (tmp_path / "minutes.csv").write_text("0;9;4\n9;0;12\n6;14;0\n")
    flags = ("--capacity", 3.5, "--distance-matrix", tmp_path / "km.csv", "--time-matrix", tmp_path / "minutes.csv")
    front = solutions(tmp_path / "stops.csv", *flags)
    assert [(point["cost"], point["waiting"]) for point in front] == [(13.5, 16), (21.5, 0)]
    timetable = ("--instance", tmp_path / "stops.csv", "--format", "timetable-csv", "--clock")
    exported = skd("front", "export", tmp_path / "result.json", *timetable, *flags)
    assert ",A," in exported.stdout


def with_little_memory_and_time():
    resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def test_what_is_past_the_limits_is_refused_under_a_cap(skd, tmp_path):
    (tmp_path / "stops.csv").write_text("x,y\n" + "1,2\n" * 1_000_000)
    for path, cause in [
        (write_matrix_tour(tmp_path / "huge.atsp", [[0]], 2_000_000_000), "over the limit of 20000 customers"),
        (write_matrix_tour(tmp_path / "lying.atsp", [[0]], 20_000), "fewer than the 400000000 entries"),
        (write_instance(tmp_path / "long.txt", ["1 1 1 0 200 0"] * 20_001), "more than 20000 customers"),
        (tmp_path / "stops.csv", "more than 20000 customers"),
    ]:
        assert cause in skd("solve", path, code=3, preexec_fn=with_little_memory_and_time).stderr


def test_the_largest_instance_is_solved_without_a_matrix_in_memory(skd, tmp_path):
    draw = random.Random(1)
    customers = [f"{draw.uniform(-50, 50):.2f} {draw.uniform(-50, 50):.2f} 1 0 200 0" for _ in range(20_000)]
    instance = write_instance(tmp_path / "large.txt", customers)
    done = skd("solve", instance, "--objective", "cost", "--iterations", 1, preexec_fn=with_little_memory_and_time)
    assert float(done.stdout) > 0


def test_a_missing_depot_road_is_dearer_than_any_tour_however_many_decimals_there_are(solutions, tmp_path):
    far = 100.123456
    matrix = [[0, NO_ROAD, far], [far, 0, 1], [1, far, 0]]
    (best,) = solutions(write_matrix_tour(tmp_path / "roads.atsp", matrix), iterations=5)
    assert best["routes"] == [[2, 1]]
    assert float(best["cost"]) == pytest.approx(3 * far, abs=1e-3)
