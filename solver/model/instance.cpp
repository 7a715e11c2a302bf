#include "solver/model/instance.hpp"

#include <algorithm>
#include <numeric>

#include "solver/model/errors.hpp"
#include "solver/model/hash.hpp"

namespace skd {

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
}

std::vector<Node> Instance::customer_list() const {
    std::vector<Node> list(customers());
    std::iota(list.begin(), list.end(), 1);
    return list;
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
        fail(ExitCode::impossible_instance, "customer {} cannot be served: {}", customer, reason);
    };
    const auto shown = [&](Duration time) { return conventions().in_units(time); };
    const Site& here = site(customer);
    const Duration arrival = site(depot).ready + travel(depot, customer);
    const Duration back = std::max(arrival, here.ready) + here.service + travel(customer, depot);
    const Duration busy = travel(depot, customer) + here.service + travel(customer, depot);

    if (here.demand > fleet().capacity) {
        refuse(fmt::format("its demand {} is over the vehicle capacity {}", here.demand.steps(),
                           fleet().capacity.steps()));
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
        fail(ExitCode::impossible_instance,
             "the total demand {} is more than {} vehicles of capacity {} carry", demand.steps(),
             max_vehicles(), fleet().capacity.steps());
    }
}

}  // namespace skd
