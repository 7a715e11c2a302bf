#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "solver/model/solution.hpp"
#include "solver/support/progress.hpp"
#include "solver/support/random.hpp"

// The study of the thesis's section 4.2: do solutions with close objectives share their arcs?
namespace skd {

/// A solution's directed arcs, those of the depot included.
class ArcSet {
public:
    explicit ArcSet(const Solution& solution);

    [[nodiscard]] Objectives objectives() const { return objectives_; }
    /// The arcs that both have, as a share of those that either has. They must be of one instance.
    [[nodiscard]] double similarity(const ArcSet& other) const;

private:
    using Entry = std::uint16_t;
    static constexpr Entry opens_route = 1U << 15U;
    static_assert(max_customers < opens_route);

    Objectives objectives_;
    int arcs_;
    std::vector<Entry> successors_;  // of each customer; with opens_route if the depot precedes it
};

/// A uniform sample of the distinct solutions that it is shown: those with the lowest hashes.
class VisitSample {
public:
    explicit VisitSample(std::size_t capacity) : capacity_(capacity) {}

    void see(const Solution& solution);
    [[nodiscard]] std::int64_t visits() const { return visits_; }
    /// The pointers hold until the next call of see().
    [[nodiscard]] std::vector<const ArcSet*> members() const;

private:
    std::size_t capacity_;
    std::int64_t visits_ = 0;
    std::map<std::uint64_t, ArcSet> by_hash_;
};

/// The rank of each point: 0 for the non-dominated ones, 1 for those that only they dominate, and so on.
/// `points` must be sorted.
[[nodiscard]] std::vector<int> pareto_ranks(const std::vector<Objectives>& points);

/// The numbers of nearest solutions with which each one is compared: the thesis's R.
inline constexpr std::array neighbourhood_sizes{1, 2, 5, 10, 25, 50, 75, 100};

/// Consecutive Pareto ranks that hold about a fifth of a sample.
struct RankRegion {
    std::vector<Objectives> points;  // from every sample
    /// The mean similarity of a member to its nearest solutions in the sample, for each neighbourhood size.
    std::array<double, neighbourhood_sizes.size()> to_nearest{};
    double to_any = 0;  // to solutions of the sample drawn at random
};

/// The regions that have members, best first, over `repeats` samples of `sample_size` from the solutions.
/// Both they and a sample must outnumber the largest neighbourhood.
[[nodiscard]] std::vector<RankRegion> similarity_study(const std::vector<const ArcSet*>& solutions,
                                                       int sample_size, int repeats, Random& random,
                                                       const Progress& progress = {});

}  // namespace skd
