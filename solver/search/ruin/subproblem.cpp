#include "solver/search/ruin/subproblem.hpp"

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
bool tabulate(Lane* table, std::span<const Node> origins, std::span<const Node> destinations, Length length) {
    const std::size_t width = origins.size();
    Lane* const transposed = table + (width * width);
    Lane* cell = table;
    for (const Node from : origins) {
        for (const Node to : destinations) *cell++ = static_cast<Lane>(length(from, to).steps());
    }
    for (std::size_t from = 0; from < width; ++from) {
        for (std::size_t to = 0; to < width; ++to)
            transposed[(from * width) + to] = table[(to * width) + from];
    }
    return std::equal(table, transposed, transposed);
}

}  // namespace

std::vector<SharedRoute> routes_outside(const Solution& solution, std::span<const Subroute> subroutes) {
    std::vector<SharedRoute> routes;
    for (const SharedRoute& route : solution.routes()) {
        if (std::ranges::find(subroutes, route, &Subroute::route) == subroutes.end()) routes.push_back(route);
    }
    return routes;
}

Subproblem::Subproblem(const Instance& instance)
    : instance_(&instance), slot_of_(instance.nodes(), outside) {}

void Subproblem::assign(std::vector<Subroute> subroutes, int spare_vehicles) {
    subroutes_ = std::move(subroutes);
    all_routes_whole_ = std::ranges::all_of(subroutes_, &Subroute::whole);
    for (const Node node : nodes_) slot_of_[node] = outside;
    for (const Subroute& subroute : subroutes_) {
        for (const Node node : subroute.customers()) slot_of_[node] = 0;
    }
    // In the instance's order, so that the same customers keep their table of arcs.
    nodes_.clear();
    for (Node node = 1; node < instance_->nodes(); ++node) {
        if (slot_of_[node] == outside) continue;
        slot_of_[node] = customers();
        nodes_.push_back(node);
    }

    // There are a few empty routes, and more where the padding has slots left.
    constexpr int least_empty_routes = 3;
    const int used_routes = static_cast<int>(subroutes_.size());
    const int max_routes = std::min(used_routes + spare_vehicles, max_slots - customers());
    const int least_slots = customers() + std::min(max_routes, used_routes + least_empty_routes);
    width_ = (least_slots + lanes_per_block - 1) / lanes_per_block * lanes_per_block;

    const std::vector<Node> old_origins = std::exchange(origins_, nodes_);
    const std::vector<Node> old_destinations = std::exchange(destinations_, nodes_);
    describe_stops(std::min(max_routes, width_ - customers()));
    origins_.resize(width_, depot);
    destinations_.resize(width_, depot);
    if (origins_ != old_origins || destinations_ != old_destinations) tabulate_arcs();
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
        if (route < std::ssize(subroutes_)) {
            const auto& [whole, begin, end] = subroutes_[route];
            for (int index = 0; index < begin; ++index)
                before = join(instance, before, visit(instance, whole->customers[index]));
            for (auto index = std::ssize(whole->customers); index > end; --index)
                after = join(instance, visit(instance, whole->customers[index - 1]), after);
        }
        stops_.push_back({narrowed(before.timing), static_cast<Lane>((before.load + after.load).steps())});
        endings_.push_back(narrowed(after.timing));
        origins_.push_back(before.last);
        destinations_.push_back(after.first);
    }
}

void Subproblem::tabulate_arcs() {
    const Instance& instance = *instance_;
    const bool own_times = instance.timed() && !instance.travel_equals_cost();
    const auto cells = static_cast<std::size_t>(width_) * width_;
    arc_storage_.resize(cells * (own_times ? 4 : 2));

    Lane* const costs = arc_storage_.data();
    const bool symmetric =
        tabulate(costs, origins_, destinations_, [&](Node from, Node to) { return instance.cost(from, to); });
    // Reading one table for both directions halves the cache that a scan needs.
    const Lane* const costs_in = symmetric ? costs : costs + cells;
    tables_ = {costs_in, costs, costs_in, costs};
    // The two ends of a subroute differ, which makes its sentinel's arcs asymmetric but hinders no reversal.
    reversible_ = !instance.timed();
    for (Slot slot = 0; reversible_ && !symmetric && slot < customers(); ++slot) {
        reversible_ = std::equal(arcs(slot).cost_in, arcs(slot).cost_in + customers(), arcs(slot).cost_out);
    }
    if (!own_times) return;
    Lane* const times = costs + (2 * cells);
    tabulate(times, origins_, destinations_, [&](Node from, Node to) { return instance.travel(from, to); });
    tables_.travel_out = times;
    tables_.travel_in = times + cells;
}

}  // namespace skd
