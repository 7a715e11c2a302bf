#include "solver/search/ruin/workspace.hpp"

namespace skd {

Workspace::Workspace(const Instance& instance, const NearLists& near, const RuinSettings& settings)
    : near_(&near), settings_(settings), subproblem_(instance), reinsertion_(instance, settings) {}

void Workspace::load(const Solution& solution, const std::vector<Stretch>& stretches, int max_routes) {
    subproblem_.assign(stretches, max_routes);
    rings_.load(subproblem_);
    fixed_routes_ = routes_outside(solution, stretches);
    latest_routes_.clear();
    for (const Stretch& stretch : stretches) latest_routes_.push_back(stretch.route);
    latest_routes_.resize(subproblem_.slots() - subproblem_.customers());
}

std::vector<SharedRoute> Workspace::open_routes() {
    std::vector<SharedRoute> routes;
    routes.reserve(latest_routes_.size());
    for (int index = 0; index < std::ssize(latest_routes_); ++index) {
        const Slot anchor = subproblem_.customers() + index;
        tour_.clear();
        for (Slot slot = rings_.positions().next[anchor]; slot != anchor;
             slot = rings_.positions().next[slot]) {
            tour_.push_back(subproblem_.node(slot));
        }
        if (index < std::ssize(subproblem_.stretches())) {
            const auto& [route, begin, end] = subproblem_.stretches()[index];
            tour_.insert(tour_.begin(), route->customers.begin(), route->customers.begin() + begin);
            tour_.insert(tour_.end(), route->customers.begin() + end, route->customers.end());
        }
        if (tour_.empty()) continue;
        SharedRoute& latest = latest_routes_[index];
        if (!latest || latest->customers != tour_) latest = make_route(subproblem_.instance(), tour_);
        routes.push_back(latest);
    }
    return routes;
}

Solution Workspace::solution() {
    const std::vector<SharedRoute> open = open_routes();
    // To the exact size, because a front keeps thousands of these.
    std::vector<SharedRoute> routes;
    routes.reserve(open.size() + fixed_routes_.size());
    routes.insert(routes.end(), open.begin(), open.end());
    routes.insert(routes.end(), fixed_routes_.begin(), fixed_routes_.end());
    return Solution(std::move(routes));
}

}  // namespace skd
