#include "solver/search/ruin/subproblem.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace skd {
namespace {

/// Without windows the times are never read, and need not fit.
Timing<Lane> narrowed(Timing<Duration> timing) {
    return {static_cast<Lane>(timing.busy.steps()), static_cast<Lane>(timing.earliest_end.steps()),
            static_cast<Lane>(timing.latest_start.steps())};
}

/// Writes the arcs out of each slot, then those into it, and returns whether they are the same.
template <class Length>
bool tabulate(Lane* table, std::span<const Node> left_from, std::span<const Node> entered_at, Length length) {
    const std::size_t width = left_from.size();
    Lane* const transposed = table + (width * width);
    Lane* cell = table;
    for (const Node from : left_from) {
        for (const Node to : entered_at) *cell++ = static_cast<Lane>(length(from, to).steps());
    }
    for (std::size_t from = 0; from < width; ++from) {
        for (std::size_t to = 0; to < width; ++to)
            transposed[(from * width) + to] = table[(to * width) + from];
    }
    return std::equal(table, transposed, transposed);
}

}  // namespace

Subproblem::Subproblem(const Instance& instance)
    : instance_(&instance), slot_of_(instance.nodes(), outside) {}

void Subproblem::assign(std::vector<Stretch> stretches, int max_routes) {
    stretches_ = std::move(stretches);
    all_routes_whole_ = std::all_of(stretches_.begin(), stretches_.end(), std::mem_fn(&Stretch::whole));
    for (const Node node : nodes_) slot_of_[node] = outside;
    for (const Stretch& stretch : stretches_) {
        for (const Node node : stretch.customers()) slot_of_[node] = 0;
    }
    // In the instance's order, so that the same customers keep their table of arcs.
    nodes_.clear();
    for (Node node = 1; node < instance_->nodes(); ++node) {
        if (slot_of_[node] == outside) continue;
        slot_of_[node] = customers();
        nodes_.push_back(node);
    }

    max_routes = std::min(max_routes, max_slots - customers());
    constexpr int least_spare_routes = 3;
    const int wanted =
        customers() + std::min(max_routes, static_cast<int>(stretches_.size()) + least_spare_routes);
    width_ = (wanted + lanes_per_block - 1) / lanes_per_block * lanes_per_block;

    const std::vector<Node> left_before = std::exchange(left_from_, nodes_);
    const std::vector<Node> entered_before = std::exchange(entered_at_, nodes_);
    describe_stops(std::min(max_routes, width_ - customers()));
    left_from_.resize(width_, depot);
    entered_at_.resize(width_, depot);
    if (left_from_ != left_before || entered_at_ != entered_before) tabulate_arcs();
}

void Subproblem::describe_stops(int routes) {
    const Instance& instance = *instance_;
    stops_.clear();
    endings_.clear();
    for (const Node node : nodes_) {
        const Segment customer = visit(instance, node);
        stops_.push_back({narrowed(customer.timing), static_cast<Lane>(customer.load.steps())});
    }
    for (int route = 0; route < routes; ++route) {
        Segment before = visit(instance, depot);
        Segment after = before;
        if (route < std::ssize(stretches_)) {
            const auto& [whole, begin, end] = stretches_[route];
            for (int index = 0; index < begin; ++index) {
                before = join(instance, before, visit(instance, whole->customers[index]));
            }
            for (auto index = std::ssize(whole->customers); index > end; --index) {
                after = join(instance, visit(instance, whole->customers[index - 1]), after);
            }
        }
        stops_.push_back({narrowed(before.timing), static_cast<Lane>((before.load + after.load).steps())});
        endings_.push_back(narrowed(after.timing));
        left_from_.push_back(before.last);
        entered_at_.push_back(after.first);
    }
}

void Subproblem::tabulate_arcs() {
    const Instance& instance = *instance_;
    const bool own_times = instance.timed() && !instance.travel_equals_cost();
    const auto cells = static_cast<std::size_t>(width_) * width_;
    arc_storage_.resize(cells * (own_times ? 4 : 2));

    Lane* const costs = arc_storage_.data();
    const bool symmetric =
        tabulate(costs, left_from_, entered_at_, [&](Node from, Node to) { return instance.cost(from, to); });
    // Reading one table for both directions halves the cache that a scan needs.
    const Lane* const costs_in = symmetric ? costs : costs + cells;
    tables_ = {costs_in, costs, costs_in, costs};
    // The two ends of a stretch differ, which makes its anchor's arcs asymmetric but hinders no reversal.
    reversible_ = !instance.timed();
    for (Slot slot = 0; reversible_ && !symmetric && slot < customers(); ++slot) {
        reversible_ = std::equal(arcs(slot).cost_in, arcs(slot).cost_in + customers(), arcs(slot).cost_out);
    }
    if (own_times) {
        Lane* const times = costs + (2 * cells);
        tabulate(times, left_from_, entered_at_,
                 [&](Node from, Node to) { return instance.travel(from, to); });
        tables_.travel_out = times;
        tables_.travel_in = times + cells;
    }
}

}  // namespace skd
