#include "solver/plot/chart.hpp"

#include <cmath>

#include <doctest/doctest.h>

namespace skd::plot {
namespace {

using Labels = std::vector<std::string>;

Labels labels_of(const std::vector<Tick>& ticks) {
    Labels labels;
    for (const Tick& tick : ticks) {
        if (!tick.label.empty()) labels.push_back(tick.label);
    }
    return labels;
}

int occurrences(const std::string& text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

}  // namespace

TEST_CASE("ticks stand at round numbers") {
    CHECK(labels_of(linear_ticks({1143.2, 1390}, 5)) == Labels{"1150", "1200", "1250", "1300", "1350"});
    CHECK(labels_of(linear_ticks({-0.21, 0.21}, 5)) == Labels{"-0.2", "-0.1", "0.0", "0.1", "0.2"});
    CHECK(labels_of(linear_ticks({-0.1, 1}, 5)) == Labels{"0.0", "0.5", "1.0"});
    CHECK(labels_of(log_ticks({0.001, 10}, 6)) == Labels{"0.001", "0.01", "0.1", "1", "10"});
    CHECK(labels_of(log_ticks({1, 30}, 6)) == Labels{"1", "2", "5", "10", "20"});
    CHECK(labels_of(log_ticks({1, 1e6}, 3)) == Labels{"1", "100", "10000", "1e+06"});
}

TEST_CASE("an axis has a length, whatever its data") {
    for (const bool log : {false, true}) {
        for (const Interval data :
             {Interval{}, Interval{1, 1}, Interval{827.3, 827.3}, Interval{1, 1 + 1e-15}}) {
            const Interval range = shown_range({.log = log}, data);
            CHECK(range.length() > 0.01);
            CHECK(range.low < data.low);
            CHECK(range.high > data.high);
        }
    }
    CHECK(shown_range({.low = 0}, {0, 0}).length() > 0);
    CHECK(shown_range({.low = 0, .high = 1}, {-5, 5}).length() == 1);
}

TEST_CASE("a scale maps its range onto its pixels") {
    CHECK(Scale{{10, 20}, false, 300, 100}(12.5) == 250);
    CHECK(Scale{{1, 100}, true, 0, 200}(10) == doctest::Approx(100));
}

TEST_CASE("quantiles are R's") {
    CHECK(quantile({1, 2, 4, 8}, 0.25) == 1.75);
    CHECK(quantile({1, 2, 4, 8}, 1) == 8);
    CHECK(quantile({3}, 0.5) == 3);
}

TEST_CASE("users' text stays text") {
    CHECK(xml_escaped("<a b=\"c\">&'") == "&#60;a b=&#34;c&#34;&#62;&#38;&#39;");
    CHECK(xml_escaped("caf\xC3\xA9\x01\xFF!") == "caf\xC3\xA9!");
    const Chart chart{"<t>", {.label = "<t>", .categories = {"<t>"}}, {"<t>"}, {}, {{"<t>", {{1}}}}};
    CHECK(occurrences(to_svg({{chart}}), "&#60;t&#62;") == 5);
}

TEST_CASE("panels share the looks and one legend") {
    const Chart first{.series = {{"alpha", {{1, 2}}}, {"beta", {{2, 1}}}}};
    const Chart second{.series = {{"beta", {{5, 5}}}}};
    const std::string svg = to_svg({{first, second}});
    CHECK(occurrences(svg, ">beta<") == 1);
    CHECK(occurrences(svg, palette[0]) == 2);
    CHECK(occurrences(svg, palette[1]) == 3);
}

TEST_CASE("values that an axis cannot show are left out") {
    const Chart lines{
        .x = {.log = true},
        .series = {{"a", {{0, 1}, {1, NAN}, {2, 3}, {4, INFINITY}, {5, 1}}, Style::step}, {"none"}}};
    const Chart groups{.x = {.categories = {"p", "q"}}, .boxes = {{"b", {{}, {NAN, 1}}}}};
    const std::string svg = to_svg({{lines, groups, Chart{}}});
    CHECK(occurrences(svg, "nan") == 0);
    CHECK(occurrences(svg, "inf") == 0);
    CHECK(occurrences(svg, "<text") > 15);
}

}  // namespace skd::plot
