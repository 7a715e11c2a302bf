#include "solver/front/similarity.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>

#include "solver/support/hash.hpp"

namespace skd {
namespace {

using ArcSets = std::vector<const ArcSet*>;

/// The members nearest to the one at `own`, nearest first: at least as many as the largest neighbourhood.
std::vector<Node> nearest_members(const NearestIndex& index, const std::vector<Objectives>& points, int own,
                                  Random& random) {
    // Ties go by a hash, as the order of the sample would favour the cheaper side.
    const std::uint64_t salt = random.bits();
    std::vector<std::tuple<double, std::uint64_t, Node>> ranked;
    for (const Node other : index.nearest(own, neighbourhood_sizes.back() + 1)) {
        const auto [cost, waiting] = points[other] - points[own];
        const double square = (cost.real() * cost.real()) + (waiting.real() * waiting.real());
        if (other != own) ranked.emplace_back(square, scramble(salt + other), other);
    }
    std::ranges::sort(ranked);
    const auto nearest = std::views::elements<2>(ranked);
    return {nearest.begin(), nearest.end()};
}

/// Adds the similarities of the member at `own` to the region's sums.
void study_member(const ArcSets& sample, int own, const std::vector<Node>& nearest, RankRegion& region,
                  Random& random) {
    const auto similarity_to = [&](int other) { return sample[own]->similarity(*sample[other]); };
    constexpr int random_draws = 20;
    for (int draw = 0; draw < random_draws; ++draw) {
        const int other = random.below(std::ssize(sample) - 1);
        region.to_any += similarity_to(other < own ? other : other + 1) / random_draws;
    }
    double sum = 0;
    int count = 0;
    for (std::size_t size = 0; size < neighbourhood_sizes.size(); ++size) {
        while (count < neighbourhood_sizes.at(size)) sum += similarity_to(nearest[count++]);
        region.to_nearest.at(size) += sum / count;
    }
    region.points.push_back(sample[own]->objectives());
}

void study_sample(ArcSets sample, std::vector<RankRegion>& regions, Random& random) {
    std::ranges::stable_sort(sample, std::less{}, &ArcSet::objectives);
    std::vector<Objectives> points(sample.size());
    std::ranges::transform(sample, points.begin(), &ArcSet::objectives);
    std::vector<Spot> spots;
    spots.reserve(points.size());
    for (const auto [cost, waiting] : points) spots.push_back({cost.real(), waiting.real(), 0});
    const NearestIndex index(std::move(spots));
    const std::vector<int> ranks = pareto_ranks(points);
    std::vector<std::size_t> ranked_better(sample.size() + 1);
    for (const int rank : ranks) ++ranked_better[rank + 1];
    std::partial_sum(ranked_better.begin(), ranked_better.end(), ranked_better.begin());
    for (int own = 0; own < std::ssize(sample); ++own) {
        const std::size_t region = ranked_better[ranks[own]] * regions.size() / sample.size();
        study_member(sample, own, nearest_members(index, points, own, random), regions[region], random);
    }
}

}  // namespace

ArcSet::ArcSet(const Solution& solution) : objectives_(solution.objectives()), arcs_(solution.vehicles()) {
    for (const SharedRoute& route : solution.routes()) arcs_ += static_cast<int>(route->customers.size());
    successors_.resize(arcs_ - solution.vehicles(), depot);
    for (const SharedRoute& route : solution.routes()) {
        const Tour& tour = route->customers;
        for (std::size_t position = 1; position < tour.size(); ++position) {
            successors_[tour[position - 1] - 1] = static_cast<Entry>(tour[position]);
        }
        successors_[tour.front() - 1] |= opens_route;
    }
}

double ArcSet::similarity(const ArcSet& other) const {
    int shared = 0;
    for (std::size_t customer = 0; customer < successors_.size(); ++customer) {
        const Entry a = successors_[customer];
        const Entry b = other.successors_[customer];
        const bool same_successor = ((a ^ b) & ~opens_route) == 0;
        const bool both_follow_depot = (a & b & opens_route) != 0;
        shared += (same_successor ? 1 : 0) + (both_follow_depot ? 1 : 0);
    }
    return static_cast<double>(shared) / (arcs_ + other.arcs_ - shared);
}

void VisitSample::see(const Solution& solution) {
    ++visits_;
    std::uint64_t hash = 0;  // a sum, as the order of the routes means nothing
    for (const SharedRoute& route : solution.routes()) hash += route->key;
    if (by_hash_.size() == capacity_ && hash > by_hash_.rbegin()->first) return;
    by_hash_.try_emplace(hash, solution);
    if (by_hash_.size() > capacity_) by_hash_.erase(std::prev(by_hash_.end()));
}

std::vector<const ArcSet*> VisitSample::members() const {
    ArcSets members;
    members.reserve(by_hash_.size());
    for (const auto& [hash, member] : by_hash_) members.push_back(&member);
    return members;
}

std::vector<int> pareto_ranks(const std::vector<Objectives>& points) {
    std::vector<int> ranks;
    std::vector<Objectives> last_of_rank;
    for (const Objectives point : points) {
        const auto is_better = [&](Objectives last) { return dominates(last, point); };
        const auto rank = std::ranges::partition_point(last_of_rank, is_better) - last_of_rank.begin();
        if (rank == std::ssize(last_of_rank)) last_of_rank.emplace_back();
        last_of_rank[rank] = point;
        ranks.push_back(static_cast<int>(rank));
    }
    return ranks;
}

std::vector<RankRegion> similarity_study(const ArcSets& solutions, int sample_size, int repeats,
                                         Random& random, const Progress& progress) {
    std::vector<RankRegion> regions(5);
    if (std::ssize(solutions) <= sample_size) repeats = 1;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        report_progress(progress, repeat, repeats);
        ArcSets sample = solutions;
        random.keep_sample(sample, sample_size);
        study_sample(std::move(sample), regions, random);
    }
    std::erase_if(regions, [](const RankRegion& region) { return region.points.empty(); });
    for (RankRegion& region : regions) {
        const auto members = static_cast<double>(region.points.size());
        for (double& sum : region.to_nearest) sum /= members;
        region.to_any /= members;
    }
    return regions;
}

}  // namespace skd
