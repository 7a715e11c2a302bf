#pragma once

#include "slurm/cluster/packing.hpp"
#include "slurm/running/status.hpp"

namespace skd::campaigns {

/// How long a campaign's runs will take. A run takes its time limit, unless its iterations are likely to end
/// it sooner. Their speed is a guess at first, and later comes from a few of the algorithm's finished runs.
class TimeEstimates {
public:
    TimeEstimates(const Campaign& campaign, const Status& status);

    /// The estimate for the run of this number.
    [[nodiscard]] const RunTime& of(std::size_t run) const { return times_[run / seeds_]; }

private:
    std::size_t seeds_;
    std::vector<RunTime> times_;  // by instance, then algorithm
};

}  // namespace skd::campaigns
