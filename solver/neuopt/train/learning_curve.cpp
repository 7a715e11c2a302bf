#include "solver/neuopt/train/learning_curve.hpp"

#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "solver/plot/chart.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/table.hpp"

namespace skd::neuopt {

double CurvePoint::mean_gap() const {
    return std::accumulate(gaps.begin(), gaps.end(), 0.0) / static_cast<double>(gaps.size());
}

void write_curve(const Path& folder, const std::vector<CurvePoint>& curve, const std::vector<int>& sizes) {
    std::vector<Row> rows{{"updates", "seconds", "loss"}};
    plot::Chart gaps{"Validation", {"updates"}, {"gap (%)", true}};
    plot::Chart losses{"Training", {"updates"}, {"loss", true}, {{"", {}, plot::Style::marked_line}}};
    for (const int size : sizes) {
        rows.front().emplace_back(fmt::format("gap_{}", size));
        gaps.series.push_back({fmt::format("n = {}", size), {}, plot::Style::marked_line});
    }
    for (const CurvePoint& point : curve) {
        const auto updates = static_cast<double>(point.updates);
        rows.push_back({point.updates, point.seconds, point.loss != 0 ? point.loss : NAN});
        losses.series.front().data.push_back({updates, point.loss});
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            rows.back().emplace_back(point.gaps[index]);
            // A logarithmic axis has no place for a gap of 0.
            gaps.series[index].data.push_back({updates, std::max(point.gaps[index], 0.001)});
        }
    }
    write_file(folder / "curve.csv", csv_text(rows));
    write_file(folder / "curve.svg", to_svg(plot::Figure{{gaps, losses}}));
}

}  // namespace skd::neuopt
