"""The report of skd-campaign: its numbers, against R where R has them, and its page in Chromium."""

import csv
import json
import random
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from campaign_folder import AWKWARD, OUTSIDE, campaign
from chromium import browser
from selenium.webdriver.common.by import By


def invent_results(campaign, seeds, front_of, **changes):
    """Runs one seed, and copies its results to `seeds` seeds with the points of front_of(algorithm, instance, seed)."""
    campaign.set(seeds=1)
    campaign("run", "--no-report")
    campaign.set(seeds=list(range(seeds)))
    for path in sorted(campaign.output.glob("runs/*/*/0.json")):
        record = json.loads(path.read_text())
        del record["solutions"]
        for seed in range(seeds):
            front = front_of(path.parent.parent.name, path.parent.name, seed)
            if front is not None:
                solutions = [{"cost": cost, "waiting": waiting, "routes": [[1], [2]]} for cost, waiting in front]
                text = json.dumps({**record, **changes, "seed": seed, "solutions": solutions})
                path.with_stem(str(seed)).write_text(text[:-1] + "\n}\n")


@pytest.mark.parametrize("correction, pairs", [("bonferroni", "runs"), ("holm", "instances")])
def test_the_statistics_equal_rs(campaign, root, small_set, correction, pairs):
    def front_of(algorithm, instance, seed):
        if (algorithm, instance, seed) == ("d", "CLT02", 3):
            return None
        if instance == "RSW01":
            return [(100, 0)]
        draw = random.Random(f"{'a' if algorithm == 'twin' else algorithm} {instance} {seed}")
        size = draw.randint(1, 3) + (4 if algorithm == "d" else 0)
        shift = draw.uniform(0, 12 if algorithm == "c" else 8)
        return [(100 + shift + step, 20 - step + draw.random() / 2) for step in range(size)]

    campaign.set(
        instances=[str(small_set / "CLT0[1-7].txt"), str(small_set / "RSW01.txt")],
        algorithms={name: {"preset": "moead", "M": 2} for name in ("a", "twin", "c", "d")},
        report={"correction": correction, "pairs": pairs},
    )
    invent_results(campaign, 8, front_of)
    campaign("report")
    script = root / "tests/system/campaign_statistics.R"
    done = subprocess.run(["Rscript", script, campaign.output / "report", correction], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert set(done.stdout.split()) >= {"equal", "exact", "zeros"} | ({"large", "ties"} if pairs == "runs" else set())


def test_measures_of_fronts_worked_out_by_hand(campaign):
    (campaign.folder / "references").mkdir()
    (campaign.folder / "references/CLT01.txt").write_text("100 100\n200 0\n")
    campaign.set(instances=["instances/C*"], objective="cost", time_limit=0.5, report={"references": "references", "target": 25})
    fronts = [[(100, 100), (200, 0)], [(155, 55)], [], None]
    trace = [{"seconds": 0.5, "score": 160}]
    invent_results(campaign, 4, lambda _algorithm, _instance, seed: fronts[seed], trace=trace, seconds=2)
    campaign("report")
    best, middle, empty, missing = campaign.table("runs.csv")
    # The bounds are 100..210 and 0..110.
    assert float(best["hv"]) == pytest.approx((110 * 10 + 10 * 100) / 110**2)
    assert float(middle["hv"]) == pytest.approx(0.25)
    assert float(middle["epsilon"]) == pytest.approx(0.5)
    assert [best[key] for key in ("points", "vehicles", "cost_gap", "seconds_to_target")] == ["2", "2", "0", "2"]
    assert [middle[key] for key in ("cheapest", "cost_gap", "seconds_to_target")] == ["155", "55", ""]
    assert (empty["status"], empty["hv"], empty["cheapest"]) == ("done", "0", "")
    assert (missing["status"], missing["hv"]) == ("missing", "")
    assert "1 not done, 3 over time, 1 without a solution" in (campaign.output / "report/index.html").read_text()
    assert "3 runs went over time" in (campaign.output / "report/tables/ranking.tex").read_text()
    assert "(1/3)" in (campaign.output / "report/tables/seconds_to_target-by-class.tex").read_text()


def test_by_distance_a_run_without_a_solution_ranks_last(campaign):
    def front_of(algorithm, _instance, seed):
        return [(7.5, 0)] if algorithm == "steady" else [(7.25, 9)] if seed < 2 else []

    campaign.set(instances=["instances/C*"], objective="cost", algorithms={"lucky": {"preset": "moead"}, "steady": {"preset": "moead"}})
    invent_results(campaign, 8, front_of)
    campaign("report")
    ranking = (campaign.output / "report/tables/ranking.tex").read_text()
    assert "Cost of the cheapest point" in ranking
    assert r"\textbf{steady} & 1.25 & \textbf{7.5000}" in ranking


def test_a_table_that_is_no_longer_made_goes(campaign):
    campaign.set(algorithms={"a": None, "b": {"preset": "moead"}})
    campaign("run")
    assert (campaign.output / "report/tables/pairs.tex").exists()
    campaign.set(algorithms={"b": {"preset": "moead"}})
    campaign("report")
    assert not (campaign.output / "report/tables/pairs.tex").exists()


def test_indicators_on_a_given_reference_are_those_of_skd_front(campaign, skd):
    campaign("run")
    references = shutil.copytree(campaign.output / "report/fronts", campaign.folder / "references")
    campaign.set(report={"references": "references"})
    campaign("report")
    ours = campaign.table("runs.csv")[-1]
    result = campaign.output / "runs/base/RSW01/10.json"
    (theirs,) = csv.DictReader(skd("front", "score", result, "--reference", references / "RSW01.txt", "--csv").stdout.splitlines())
    for key in ("hv", "uhv", "igd_plus", "epsilon"):
        assert ours[key] == theirs[key.replace("_plus", "+")]
    (references / "CLT01.txt").unlink()
    shutil.copy(result, references / "CLT01.json")
    assert "RSW01" in campaign("report", code=3).stderr


def test_a_published_solution_gives_the_known_cost(campaign):
    (campaign.folder / "instances/CLT01.sol").write_text("".join(f"Route #{c}: {c}\n" for c in range(1, 13)))
    campaign.set(instances=["instances"], algorithms={"outside": OUTSIDE}, seeds=1)
    campaign("run")
    assert [row["cost_gap"] for row in campaign.table("runs.csv")] == ["0", ""]


def test_a_result_in_the_wrong_place_counts_as_failed(campaign):
    campaign("run", "--no-report")
    shutil.copy(campaign.output / "runs/base/CLT01/0.json", campaign.output / "runs/base/RSW01/0.json")
    campaign("report")
    assert [row["status"] for row in campaign.table("runs.csv")] == ["done", "done", "failed", "done"]


def test_a_report_before_any_run_shows_them_missing(campaign):
    campaign("report")
    assert "Of 4 runs: 4 not done<" in (campaign.output / "report/index.html").read_text()


@pytest.fixture
def awkward(campaign):
    """The report of a campaign with awkward names, a clear loser and an algorithm that fails."""
    (campaign.folder / "instances/CLT01.txt").rename(campaign.folder / f"instances/{AWKWARD}.txt")
    algorithms = {AWKWARD: {"preset": "moead"}, "outside": OUTSIDE, "[fails]": {"command": ["false", "{output}"]}}
    campaign.set(algorithms=algorithms, seeds=5, report={"title": AWKWARD})
    campaign("run", code=6)
    return campaign.output / "report"


def test_the_page_in_chromium(awkward, browser):
    browser.get((awkward / "index.html").as_uri())

    def texts(selector):
        return [element.text for element in browser.find_elements(By.CSS_SELECTOR, selector)]

    assert browser.title == AWKWARD
    assert not texts("i")
    assert texts("#ranking td:first-child") == [AWKWARD, "outside", "[fails]"]
    assert texts("#ranking td:first-child b") == [AWKWARD]
    assert texts("#shortfalls h2") == ["Of 30 runs: 10 failed"]
    assert "exit code 1" in texts("#failures td")
    assert "{{" not in browser.page_source
    for figure in ("critical-difference", "boxes", "anytime", "attainment"):
        assert browser.find_element(By.CSS_SELECTOR, f"#{figure} > svg").size["width"] > 300
        assert any(AWKWARD in text for text in texts(f"#{figure} text"))
    assert texts("#hv-by-instance td:first-child") == ["", ""]
    browser.find_element(By.TAG_NAME, "summary").click()
    assert texts("#hv-by-instance td:first-child") == [AWKWARD, "RSW01"]
    for link in browser.find_elements(By.CSS_SELECTOR, "a:not([href^='#'])"):
        assert (awkward / link.get_dom_attribute("href")).is_file()
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    assert browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_names_stay_text_in_csv_svg_and_latex(awkward, campaign):
    assert {row["algorithm"] for row in campaign.table("runs.csv")} == {f"'{AWKWARD}", "outside", "[fails]"}
    figures = list(awkward.rglob("*.svg"))
    assert len(figures) == 6
    for figure in figures:
        assert AWKWARD in "".join(ElementTree.parse(figure).getroot().itertext())
    assert r"\textless{}i\textgreater{}\_c \& 50\% \#d" in (awkward / "tables/ranking.tex").read_text()


def test_the_tables_compile_and_fit_the_page(awkward, campaign):
    campaign.set(algorithms={**campaign.settings["algorithms"], "λ": {"preset": "moead", "M": list(range(2, 12))}})
    campaign("report")
    done = subprocess.run(["pdflatex", "-halt-on-error", "tables.tex"], cwd=awkward, input=b"", capture_output=True, check=False)
    assert done.returncode == 0, done.stdout[-2000:]
    assert b"Overfull" not in done.stdout
