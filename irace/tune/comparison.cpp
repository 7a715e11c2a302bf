#include "irace/tune/comparison.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

namespace skd {
namespace {

std::string shown(const Cell& cell) {
    if (const auto* const real = std::get_if<double>(&cell)) return fmt::format("{:.5f}", *real);
    if (const auto* const count = std::get_if<std::int64_t>(&cell)) return std::to_string(*count);
    const auto* const text = std::get_if<std::string>(&cell);
    return text != nullptr ? *text : "-";
}

}  // namespace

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

void print_table(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], shown(row[column]).size());
        }
    }
    for (const Row& row : rows) {
        fmt::print("{:<{}}", shown(row.front()), widths.front());
        for (std::size_t column = 1; column < row.size(); ++column) {
            fmt::print("  {:>{}}", shown(row[column]), widths[column]);
        }
        fmt::print("\n");
    }
}

}  // namespace skd
