#pragma once

#include "slurm/report/results.hpp"
#include "slurm/report/table.hpp"

// The report's tables: first those that compare the algorithms, then those of what was run.
namespace skd::campaigns {

/// A row for each summary, all of instances or all of classes, and a column for each algorithm.
[[nodiscard]] Table measure_table(const Results& results, const Measure& measure,
                                  const std::vector<Summary>& summaries);

/// The algorithms from first to last.
[[nodiscard]] Table ranking_table(const Results& results, const Summary& overall);
/// Friedman's test and the mean ranks, in a row for each class.
[[nodiscard]] Table friedman_table(const Results& results, const std::vector<Summary>& classes);
/// Every pair of the `shown` algorithms, with its p-value and effect sizes.
[[nodiscard]] Table pairs_table(const Results& results, const Summary& overall,
                                const std::vector<std::size_t>& shown);

/// What each algorithm has in each state, and the failures by cause.
[[nodiscard]] Table progress_table(const Results& results);
[[nodiscard]] Table failures_table(const Results& results);

/// Each algorithm's settings and build, and each instance's reference front and bounds.
[[nodiscard]] Table algorithms_table(const Results& results);
[[nodiscard]] Table instances_table(const Results& results);

}  // namespace skd::campaigns
