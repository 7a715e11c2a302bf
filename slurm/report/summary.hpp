#pragma once

#include "slurm/report/scores.hpp"
#include "solver/experiment/statistics/comparison.hpp"

namespace skd::campaigns {

/// The instances behind one row of a table: one, a class, or all.
struct Group {
    enum class Kind : std::uint8_t { instance, family, all };

    Kind kind;
    std::string name;
    std::vector<std::size_t> problems;
};

struct Average {
    double mean = no_value;
    double spread = no_value;  // the standard deviation between seeds, averaged over the instances
    bool partial = false;      // it lacks some of the group's runs
};

/// One measure over one group.
struct Summary {
    const Group* group = nullptr;
    std::vector<Average> averages;  // by algorithm
    Comparison comparison;
    bool pairs_runs = false;  // and not each instance's means
};

/// A campaign's results, as the report's tables and figures ask for them.
class Findings {
public:
    explicit Findings(const Campaign& source);

    const Campaign& campaign;
    Manifest manifest;
    Survey survey;
    Scores scores;
    std::vector<Group> instances;
    std::vector<Group> families;  // the last is that of all instances
    std::size_t overruns = 0;
    int cost_decimals = 1;

    [[nodiscard]] const Measure& indicator() const;
    /// Whether it took so much more than its time limit that comparing it is unfair.
    [[nodiscard]] bool overran(std::size_t run) const;
    [[nodiscard]] std::vector<std::size_t> runs_of(const Group& group, std::size_t contender) const;
    /// By instance, then seed, with no_value for a run that has none.
    [[nodiscard]] Sample values(const Group& group, std::size_t contender, const Measure& measure) const;
    /// As values(), with lower being better, and a run without a solution worse than any other.
    [[nodiscard]] Sample losses(const Group& group, std::size_t contender, const Measure& measure) const;
    [[nodiscard]] Summary summary(const Group& group, const Measure& measure) const;
    /// The algorithms from first to last: by mean rank, and then by mean.
    [[nodiscard]] static std::vector<std::size_t> standings(const Summary& summary, const Measure& measure);
};

}  // namespace skd::campaigns
