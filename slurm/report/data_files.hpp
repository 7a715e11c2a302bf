#pragma once

#include "slurm/report/results.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {

/// Writes runs.csv, with a row for every run of the campaign, done or not.
void write_runs_csv(const Path& path, const Results& results);

/// The tables' numbers with every digit: summary.csv by algorithm, and pairs.csv by pair of them.
class SummaryFiles {
public:
    /// The results must outlive it. Neither file appears before commit().
    SummaryFiles(const Path& folder, const Results& results);

    void add(const Measure& measure, const Summary& summary);
    void commit();

private:
    const Results* results_;
    OutputFile summary_;
    OutputFile pairs_;
};

}  // namespace skd::campaigns
