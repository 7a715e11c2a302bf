#include "solver/model/instance.hpp"

#include <algorithm>
#include <numeric>

#include "solver/support/errors.hpp"
#include "solver/support/hash.hpp"

namespace skd {
namespace {

using RankedCustomer = std::pair<Cost, Node>;

std::vector<RankedCustomer> with_costs(const Instance& instance, Node from, const std::vector<Node>& nodes) {
    std::vector<RankedCustomer> ranking;
    ranking.reserve(nodes.size());
    for (const Node to : nodes) {
        if (to != from && to != depot) ranking.emplace_back(instance.cost(from, to), to);
    }
    return ranking;
}

std::vector<Node> cheapest_of(std::vector<RankedCustomer> ranking, int count) {
    const auto end = ranking.begin() + count;
    std::nth_element(ranking.begin(), end, ranking.end());
    std::sort(ranking.begin(), end);
    std::vector<Node> nodes(count);
    std::transform(ranking.begin(), end, nodes.begin(), std::mem_fn(&RankedCustomer::second));
    return nodes;
}

}  // namespace

Instance::Instance(InstanceData data) : data_(std::move(data)) {
    data_.sites[depot].demand = Load{};
    data_.sites[depot].service = Duration{};
    timed_ = fleet().max_route_time < unlimited_time ||
             std::any_of(
                 data_.sites.begin(), data_.sites.end(),
                 [](const Site& site) { return site.ready > Duration{} || site.due < unlimited_time; });
    if (timed_) {
        for (Site& site : data_.sites) site.due = std::min(site.due, Duration(max_steps));
    }
    for (const Node customer : customer_list()) require_servable(customer);
    require_enough_vehicles();
    if (!data_.spots.empty()) index_ = std::make_shared<const NearestIndex>(std::move(data_.spots));
}

std::vector<Node> Instance::customer_list() const {
    std::vector<Node> list(customers());
    std::iota(list.begin(), list.end(), 1);
    return list;
}

std::vector<Node> Instance::nearest_customers(Node from, int count) const {
    count = std::min(count, customers() - (from == depot ? 0 : 1));
    if (count <= 0) return {};
    // Rounding makes ties, so the index is asked for more until the farthest costs more than the last kept.
    constexpr int spare = 8;
    constexpr int scans_per_search = 16;  // arcs read in the time that the index takes to find one site
    for (int asked = count + spare; index_ && asked * scans_per_search < nodes(); asked *= 2) {
        const std::vector<Node> found = index_->nearest(from, asked);
        std::vector<Node> kept = cheapest_of(with_costs(*this, from, found), count);
        if (cost(from, found.back()) > cost(from, kept.back())) return kept;
    }
    return cheapest_of(with_costs(*this, from, customer_list()), count);
}

std::string Instance::hash() const {
    Hash hash;
    hash.add(conventions().steps_per_unit, fleet().capacity.steps(), max_vehicles(),
             fleet().max_route_time.steps());
    // Arcs from a formula are sampled on large instances, where visiting all of them takes seconds.
    const int stride = data_.costs->tabulated() ? 1 : nodes() / 16;
    for (Node from = 0; from < nodes(); ++from) {
        const Site& here = site(from);
        hash.add(here.demand.steps(), here.ready.steps(), here.due.steps(), here.service.steps());
        for (Node to = 0; to < nodes(); to += stride) {
            hash.add((cost(from, to).steps() << 32) + travel(from, to).steps());
        }
    }
    return fmt::format("{:016x}", hash.value());
}

void Instance::require_servable(Node customer) const {
    const auto refuse = [&](const std::string& reason) {
        fail(Fault::impossible_instance, "customer {} cannot be served: {}", label(customer), reason);
    };
    const auto shown = [&](auto quantity) { return conventions().in_units(quantity); };
    const Site& here = site(customer);
    const Duration arrival = site(depot).ready + travel(depot, customer);
    const Duration back = std::max(arrival, here.ready) + here.service + travel(customer, depot);
    const Duration busy = travel(depot, customer) + here.service + travel(customer, depot);

    if (here.demand > fleet().capacity) {
        refuse(fmt::format("its demand {} is over the vehicle capacity {}", shown(here.demand),
                           shown(fleet().capacity)));
    }
    if (here.ready > here.due) {
        refuse(
            fmt::format("its window opens at {}, after it closes at {}", shown(here.ready), shown(here.due)));
    }
    if (arrival > here.due) {
        refuse(fmt::format("its window closes at {}, and a vehicle cannot reach it before {}",
                           shown(here.due), shown(arrival)));
    }
    if (back > site(depot).due) {
        refuse(fmt::format("a vehicle cannot return to the depot before {}, and the depot closes at {}",
                           shown(back), shown(site(depot).due)));
    }
    if (busy > fleet().max_route_time) {
        refuse(fmt::format("its round trip takes {}, over the limit of {} per route", shown(busy),
                           shown(fleet().max_route_time)));
    }
}

void Instance::require_enough_vehicles() const {
    Load demand;
    for (const Site& here : data_.sites) demand += here.demand;
    if (demand.steps() > max_vehicles() * fleet().capacity.steps()) {
        fail(Fault::impossible_instance, "the total demand {} is more than {} vehicles of capacity {} carry",
             conventions().in_units(demand), max_vehicles(), conventions().in_units(fleet().capacity));
    }
}

}  // namespace skd
