"""skd-front plot: the SVG figures, and the page in Chromium."""

import json
import xml.etree.ElementTree as ET

import pytest
from chromium import browser  # noqa: F401
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

MARKUP = "</script><img src=x onerror=document.title=1>&{{script}}"


@pytest.fixture(scope="module")
def runs(skd, tuning_set, tmp_path_factory):
    """By instance, a run of each of two presets."""
    folder = tmp_path_factory.mktemp("runs")
    paths = {}
    for name in ("MLT01", "RST01"):
        for preset in ("moead", "skd-moead-wg"):
            path = folder / preset / f"{name}.json"
            path.parent.mkdir(exist_ok=True)
            skd("solve", tuning_set / f"{name}.txt", "--preset", preset, "--iterations", 4, "--output", path)
            paths.setdefault(name, []).append(path)
    return paths


@pytest.fixture
def figure(skd, tmp_path):
    """Plots, and returns the texts in the figure."""

    def draw(*arguments):
        skd("front", "plot", *arguments, "--output", tmp_path / "figure.svg")
        return [text.text for text in ET.parse(tmp_path / "figure.svg").findall(".//{*}text")]

    return draw


@pytest.fixture
def page(skd, browser, tmp_path):  # noqa: F811
    """Opens a page, and returns a function that finds its elements. Its console must stay clean."""

    def open_page(*arguments):
        skd("front", "plot", "page", *arguments, "--output", tmp_path / "page.html")
        browser.get((tmp_path / "page.html").as_uri())
        return lambda selector: browser.find_elements(By.CSS_SELECTOR, selector)

    yield open_page
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


@pytest.mark.parametrize("kind", ["fronts", "anytime"])
@pytest.mark.parametrize("source", ["folder", "preset"])
def test_a_panel_per_instance_and_one_legend(figure, runs, kind, source):
    texts = figure(kind, *runs["MLT01"], *runs["RST01"], "--by", source)
    assert [texts.count(text) for text in ("MLT01", "RST01", "moead", "skd-moead-wg")] == [1, 1, 1, 1]


def test_fronts_side_by_side_share_their_axes(figure, runs):
    texts = figure("fronts", *runs["MLT01"], "--separate", "--label", MARKUP, "--label", "b")
    first, second = texts.index(f"MLT01: {MARKUP}"), texts.index("MLT01: b")
    assert first > 3
    assert texts[:first] == texts[second - first : second]


def test_files_of_one_name_are_told_apart(figure, runs):
    assert set(map(str, runs["MLT01"])) < set(figure("fronts", *runs["MLT01"]))


def test_routes_are_titled_with_their_objectives(figure, runs, tuning_set):
    last = json.loads(runs["MLT01"][0].read_text())["solutions"][-1]
    texts = figure("routes", tuning_set / "MLT01.txt", runs["MLT01"][0], "--point", "least-waiting")
    assert f"Cost {last['cost']:.9g}, waiting {last['waiting']:g}, {len(last['routes'])} vehicles" in texts


def test_plots_that_would_mislead_are_refused(skd, runs, tmp_path):
    plot = ["front", "plot", "fronts", *runs["MLT01"], "--output"]
    assert ".svg" in skd(*plot, tmp_path / "f.png", code=2).stderr
    assert "different" in skd(*plot, tmp_path / "f.svg", "--reference", runs["RST01"][0], code=3).stderr
    assert "one --label for each" in skd(*plot, tmp_path / "f.svg", "--label", "a", code=2).stderr
    assert list(tmp_path.iterdir()) == []


def assert_shows(find, solution):
    assert float(find("#cost")[0].text) == solution["cost"]
    assert len(find("#map .vehicle")) == len(find("#timeline .vehicle")) == len(solution["routes"])
    assert [dots.get_attribute("d").count("M") for dots in find("#map .dots")] == list(map(len, solution["routes"]))
    waits = [float(total.text) for total in find("#timeline .total")]
    assert sum(waits) == pytest.approx(solution["waiting"])
    assert [bool(bar.get_attribute("d")) for bar in find("#timeline .wait")] == [wait > 0 for wait in waits]


def test_a_click_on_a_point_shows_its_routes_and_waiting(page, browser, runs, tuning_set):  # noqa: F811
    solutions = json.loads(runs["MLT01"][0].read_text())["solutions"]
    find = page(tuning_set / "MLT01.txt", runs["MLT01"][0])
    (front,) = find("#front")
    x, y = map(float, find("#front .points")[0].get_attribute("d").split("M")[1].removesuffix("h0").split())
    offset = x - front.size["width"] / 2, y - front.size["height"] / 2
    find("#least-waiting")[0].click()
    assert_shows(find, solutions[-1])
    ActionChains(browser, duration=0).move_to_element_with_offset(front, *offset).click().perform()
    assert_shows(find, solutions[0])
    ActionChains(browser).send_keys(Keys.ARROW_LEFT, Keys.ARROW_RIGHT).perform()
    assert find("#point")[0].text == f"2 of {len(solutions)}"


def test_the_users_names_stay_text_on_the_page(page, browser, tmp_path):  # noqa: F811
    stops = tmp_path / "<b>stops&amp;.csv"
    stops.write_text(f"name,lat,lon,ready,due\nYard,50.6,3.1,08:00,18:00\n{MARKUP},50.7,3.2,09:00,10:00\n")
    (tmp_path / "a.sol").write_text("Route #1: 1\n")
    find = page(stops, tmp_path / "a.sol", "--speed", 40, "--clock")
    ActionChains(browser, duration=0).move_to_element(find("#timeline .service")[0]).perform()
    assert find("#tip")[0].text.startswith(f"Customer {MARKUP}, demand 0\nArrives 09:00")
    assert find("h1")[0].text == "<b>stops&amp;"
    assert find("img") == []


def test_a_page_without_coordinates_or_windows(page, public):
    find = page(public("cvrp/E-n13-k4.vrp"), public("cvrp/E-n13-k4.sol"))
    assert find("#cost")[0].text == "247"
    assert len(find("#map .vehicle")) == 4
    assert "No coordinates" in find("#map-note")[0].text
    assert not find("#timeline")[0].is_displayed()
