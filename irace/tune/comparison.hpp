#pragma once

#include "irace/tune/tuning.hpp"
#include "solver/support/table.hpp"

namespace skd {

[[nodiscard]] double mean_of(const Costs& costs);

/// Instance by instance.
[[nodiscard]] Costs differences(const Costs& costs, const Costs& baseline);

/// Appends the mean cost, its change from the baseline's, and on how many instances
/// the cost is lower and higher.
[[nodiscard]] Row with_comparison(Row row, const Costs& costs, const Costs& baseline);
[[nodiscard]] Row with_comparison_titles(Row row);

/// In aligned columns.
void print_table(const std::vector<Row>& rows);

}  // namespace skd
