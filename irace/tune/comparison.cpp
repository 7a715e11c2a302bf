#include "irace/tune/comparison.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "solver/support/table.hpp"

namespace skd {

double mean_of(const Costs& costs) {
    return std::accumulate(costs.begin(), costs.end(), 0.0) / static_cast<double>(costs.size());
}

Costs differences(const Costs& costs, const Costs& baseline) {
    Costs changes(costs.size());
    std::transform(costs.begin(), costs.end(), baseline.begin(), changes.begin(), std::minus<>());
    return changes;
}

Row with_comparison(Row row, const Costs& costs, const Costs& baseline) {
    const Costs changes = differences(costs, baseline);
    row.emplace_back(mean_of(costs));
    row.emplace_back(mean_of(changes));
    row.emplace_back(std::count_if(changes.begin(), changes.end(), [](double change) { return change < 0; }));
    row.emplace_back(std::count_if(changes.begin(), changes.end(), [](double change) { return change > 0; }));
    return row;
}

Row with_comparison_titles(Row row) {
    row.insert(row.end(), {"mean cost", "change", "better", "worse"});
    return row;
}

void print_table(const std::vector<Row>& rows) { fmt::print("{}", aligned_text(rows, 5)); }

}  // namespace skd
