#pragma once

#include "irace/tune/driver.hpp"
#include "solver/support/table.hpp"

// How the results of a finished race are shown.
namespace skd {

/// Runs the elites and the defaults on the test instances, and prints their values, their comparison and a
/// verdict on the best elite. It writes elites/elite-N.yaml and test-results.csv, and moves an earlier file
/// that differs aside. There must be an elite.
void report_elites(const Tuning& tuning, const std::vector<Elite>& elites);

/// `row`, followed by the mean of `costs` and their paired comparison with `baseline`: the mean change, on
/// how many instances they are better and worse, and the p-value of Wilcoxon's signed-rank test.
[[nodiscard]] Row with_comparison(Row row, const Costs& costs, const Costs& baseline);
/// `row`, followed by the titles of those columns.
[[nodiscard]] Row with_comparison_titles(Row row);

/// Prints the rows, of which the first holds the titles, in aligned columns.
void print_table(const std::vector<Row>& rows);

}  // namespace skd
