#pragma once

#include "slurm/report/scores.hpp"

namespace skd::campaigns {

/// The instances behind one row of a table: one, a class, or all.
struct Group {
    enum class Kind : std::uint8_t { instance, instance_class, all };

    Kind kind;
    std::string name;
    std::vector<std::size_t> instances;
};

/// One algorithm's mean of one measure over a group.
struct Average {
    double mean = no_value;
    double spread = no_value;  // the standard deviation between seeds, averaged over the instances
    bool partial = false;      // it lacks some of the group's runs
};

/// Every algorithm compared by one measure over one group, which must outlive it.
struct Summary {
    const Group* group = nullptr;
    std::vector<Average> averages;  // by algorithm
    Comparison comparison;
    bool pairs_runs = false;  // the tests pair single runs, and not each instance's means
};

/// A campaign's results, as the report's tables and figures ask for them.
class Results {
public:
    /// Reads every finished run. The campaign must outlive it. Fails as require_unchanged() does.
    explicit Results(const Campaign& source);

    const Campaign& campaign;
    Manifest manifest;
    Status status;
    Scores scores;
    std::vector<Group> instances;
    std::vector<Group> classes;  // the last is that of all instances
    std::size_t overruns = 0;    // the number of runs that overran()
    int cost_decimals = 1;

    /// The measure that ranks the algorithms.
    [[nodiscard]] const Measure& indicator() const;
    /// Whether a run took so much more than its time limit that comparing it is unfair.
    [[nodiscard]] bool overran(std::size_t run) const;
    /// The numbers of an algorithm's runs in a group, by instance and then seed.
    [[nodiscard]] std::vector<std::size_t> runs_of(const Group& group, std::size_t algorithm) const;
    /// The measure of each of those runs, with no_value for one that has none.
    [[nodiscard]] Sample values(const Group& group, std::size_t algorithm, const Measure& measure) const;
    /// As values(), with lower being better, and a run without a solution worse than any other.
    [[nodiscard]] Sample losses(const Group& group, std::size_t algorithm, const Measure& measure) const;
    [[nodiscard]] Summary summary(const Group& group, const Measure& measure) const;
    /// The algorithms from first to last: by mean rank, and then by mean.
    [[nodiscard]] static std::vector<std::size_t> ranking(const Summary& summary, const Measure& measure);
};

}  // namespace skd::campaigns
