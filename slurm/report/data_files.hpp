#pragma once

#include "slurm/report/summary.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {

/// A row for every run of the campaign, done or not.
void write_runs_csv(const Path& path, const Findings& findings);

/// The tables' numbers with every digit: summary.csv by algorithm, and pairs.csv by pair of them.
class SummaryFiles {
public:
    SummaryFiles(const Path& folder, const Findings& findings);

    void add(const Measure& measure, const Summary& summary);
    void commit();

private:
    const Findings* findings_;
    OutputFile summary_;
    OutputFile pairs_;
};

}  // namespace skd::campaigns
