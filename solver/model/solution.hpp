#pragma once

#include <memory>
#include <span>
#include <vector>

#include "solver/model/instance.hpp"
#include "solver/model/objectives.hpp"
#include "solver/pareto/point.hpp"

namespace skd {

/// Customers in the order of their visits, without the depot.
using Tour = std::vector<Node>;

/// One vehicle's feasible round trip from the depot.
struct Route {
    Tour customers;
    Objectives objectives;
    std::uint64_t key = 0;  // equal for equal tours
};

/// Routes never change, so the thousands of solutions of a front share them.
using SharedRoute = std::shared_ptr<const Route>;

/// `customers` must be a feasible route.
[[nodiscard]] SharedRoute make_route(const Instance& instance, Tour customers);

/// Feasible, non-empty routes that serve each customer once. Their number may exceed the fleet.
class Solution {
public:
    Solution() = default;
    explicit Solution(std::vector<SharedRoute> routes);
    /// Empty tours are left out.
    Solution(const Instance& instance, std::vector<Tour> tours);

    [[nodiscard]] const std::vector<SharedRoute>& routes() const { return routes_; }
    [[nodiscard]] int vehicles() const { return static_cast<int>(routes_.size()); }
    [[nodiscard]] Objectives objectives() const { return objectives_; }

    /// The routes end to end.
    [[nodiscard]] Tour giant_tour() const;

private:
    std::vector<SharedRoute> routes_;
    Objectives objectives_;
};

/// Objectives in the units of the instance's file, as results state them and indicators take them.
[[nodiscard]] inline Point in_units(Objectives objectives, const Conventions& conventions) {
    return {conventions.in_units(objectives.cost), conventions.in_units(objectives.waiting)};
}
[[nodiscard]] Front in_units(std::span<const Objectives> points, const Conventions& conventions);

}  // namespace skd
