#pragma once

#include "solver/search/local/planned_route.hpp"

namespace skd {

/// Where a customer stands in a plan: the index of its route, and its stop there.
struct Position {
    int route = 0;
    int stop = 0;

    friend auto operator<=>(const Position&, const Position&) = default;
};

/// New content for some routes of a plan.
struct Change {
    struct NewRoute {
        int index = 0;
        Tour customers;
    };

    std::vector<NewRoute> routes;
    Objectives objectives;  // of the whole plan afterwards
};

/// A solution under local search, which knows where each customer stands and evaluates moves quickly. Its
/// routes are feasible and keep their indices. One is always empty, so that a move can open a route.
class Plan {
public:
    /// Counts the changes made to a plan.
    using Revision = int;

    /// The instance must outlive the plan.
    Plan(const Instance& instance, const Solution& solution);

    [[nodiscard]] const Instance& instance() const { return *instance_; }
    [[nodiscard]] Objectives objectives() const { return objectives_; }
    [[nodiscard]] const PlannedRoute& route(int index) const { return routes_[index]; }
    [[nodiscard]] Position position(Node customer) const { return positions_[customer]; }
    [[nodiscard]] int empty_route() const { return empty_route_; }
    /// The number of routes, empty ones included.
    [[nodiscard]] int routes() const { return static_cast<int>(routes_.size()); }
    [[nodiscard]] int vehicles() const { return vehicles_; }
    [[nodiscard]] bool has_spare_vehicle() const { return vehicles_ < instance_->max_vehicles(); }

    [[nodiscard]] Revision revision() const { return revision_; }
    /// The revision that last changed the route.
    [[nodiscard]] Revision last_change(int route) const { return last_changes_[route]; }

    /// The new routes must be feasible, and the objectives right. Debug builds check both.
    void apply(const Change& change);

    /// The routes end to end.
    [[nodiscard]] Tour giant_tour() const;
    [[nodiscard]] Solution solution() const { return solution_after({}); }
    /// The solution that the change would make. The plan stays as it is.
    [[nodiscard]] Solution solution_after(const Change& change) const;

private:
    void add_route(std::span<const Node> customers);
    void record_positions(int route);
    void keep_an_empty_route();

    const Instance* instance_;
    std::vector<PlannedRoute> routes_;
    std::vector<SharedRoute> originals_;  // shared with the solutions made while they are unchanged
    std::vector<Revision> last_changes_;
    std::vector<Position> positions_;
    Objectives objectives_;
    int vehicles_ = 0;
    int empty_route_ = 0;
    Revision revision_ = 0;
};

}  // namespace skd
