#include "solver/front/figure_flags.hpp"

#include "solver/cli/slow_work.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

void limit_axis(plot::Axis& axis, const CommandLine& line, const std::string& flag) {
    const auto range = number_list(line, flag, "LOW,HIGH");
    if (range.empty()) return;
    if (range[0] >= range[1] || !axis.shows(range[0])) {
        fail(Fault::bad_setting, "--{} needs LOW under HIGH, and above 0 on a logarithmic axis", flag);
    }
    axis.low = range[0];
    axis.high = range[1];
}

}  // namespace

FlagGroup figure_flags() {
    return {"Figure",
            {{"output", "FILE.svg", "required"},
             {"title", "TEXT", "of a panel; give it once per panel", "", true},
             {"columns", "N", "panels in a row (default 3)"},
             {"width", "PIXELS", "of a panel (default 400); text keeps its size"},
             {"height", "PIXELS", "of a panel (default 300, and 400 for routes)"},
             {"x-range", "LOW,HIGH", "the part of the axis to show"},
             {"y-range", "LOW,HIGH", "likewise"}}};
}

void write_figure(plot::Figure figure, const CommandLine& line, const Destination& destination) {
    const Arguments titles = line.all("title");
    if (!titles.empty() && titles.size() != figure.panels.size()) {
        fail(Fault::bad_setting, "give one --title per panel: {}, not {}", figure.panels.size(),
             titles.size());
    }
    for (std::size_t panel = 0; panel < titles.size(); ++panel) figure.panels[panel].title = titles[panel];
    for (plot::Chart& chart : figure.panels) {
        limit_axis(chart.x, line, "x-range");
        limit_axis(chart.y, line, "y-range");
    }
    figure.columns = static_cast<int>(line.integer("columns", 1, 100).value_or(figure.columns));
    figure.panel_width = line.real("width", 160, 10'000).value_or(figure.panel_width);
    figure.panel_height = line.real("height", 120, 10'000).value_or(figure.panel_height);
    const SlowWork work("drawing");
    destination.write(plot::to_svg(figure));
}

}  // namespace skd
