#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "solver/model/solution.hpp"

namespace skd::neuopt {

/// Attention takes time and memory for every pair of stops.
inline constexpr int max_kopt_customers = 1000;

enum class Kind : std::uint8_t { tsp, cvrp };
inline const std::vector<std::string_view> kind_names{"tsp", "cvrp"};

/// How many copies of the depot a cycle holds: the paper's 10 or 20, or two more than the load needs.
enum class Depots : std::uint8_t { paper, few };

/// A point of the cycle. In a CVRP the copies of the depot come first, and each opens a route.
using Stop = int;

[[nodiscard]] Kind kind_of(const Instance& instance);

/// `loads` is the total demand, in vehicles.
[[nodiscard]] int depot_copies(Depots rule, int customers, double loads);

/// A suitable TSP or CVRP as one cycle through all of its stops.
class Problem {
public:
    /// With room for `routes` routes at least, if the fleet allows.
    Problem(const Instance& instance, Depots rule, int routes = 0);
    Problem(const Instance& instance, int copies);

    [[nodiscard]] Kind kind() const { return copies_ == 0 ? Kind::tsp : Kind::cvrp; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int copies() const { return copies_; }
    [[nodiscard]] int customers() const { return size_ - std::max(1, copies_); }
    [[nodiscard]] bool is_copy(Stop stop) const { return stop < copies_; }
    [[nodiscard]] Node node(Stop stop) const { return copies_ == 0 ? stop : std::max(0, stop - copies_ + 1); }

    [[nodiscard]] Cost cost(Stop from, Stop to) const { return Cost(costs_[(from * size_) + to]); }
    [[nodiscard]] Load demand(Stop stop) const { return demands_[stop]; }
    [[nodiscard]] Load capacity() const { return capacity_; }
    /// Scaled into the unit square.
    [[nodiscard]] Location position(Stop stop) const { return positions_[stop]; }
    /// The nearest customers and every copy of the depot, nearest first. A copy is near to all.
    [[nodiscard]] std::span<const Stop> near(Stop stop) const { return near_[stop]; }

    /// A spacing is the mean distance between neighbours: about 1/sqrt(n) in a uniform instance.
    [[nodiscard]] float in_spacings(Cost cost) const {
        return static_cast<float>(cost.steps()) * per_spacing_;
    }
    [[nodiscard]] Cost of_spacings(float spacings) const {
        return Cost(static_cast<std::int64_t>(std::min(spacings / per_spacing_, 1e15F)));
    }
    /// In sides of the unit square.
    [[nodiscard]] float in_sides(Cost cost) const { return static_cast<float>(cost.steps()) * per_side_; }
    [[nodiscard]] float in_vehicles(Load load) const {
        return static_cast<float>(load.steps()) * per_vehicle_;
    }
    [[nodiscard]] float in_mean_demands(Load load) const {
        return static_cast<float>(load.steps()) * per_mean_demand_;
    }
    /// What a mean demand's share of the way to its customer and back costs, in spacings.
    [[nodiscard]] float haulage() const { return haulage_; }

private:
    void find_neighbours();
    void fit_into_unit_square();

    int copies_;
    int size_;
    Load capacity_;
    std::vector<std::int32_t> costs_;
    std::vector<Load> demands_;
    std::vector<Location> positions_;
    std::vector<std::vector<Stop>> near_;
    float per_spacing_ = 1;
    float per_side_ = 1;
    float per_vehicle_ = 0;
    float per_mean_demand_ = 0;
    float haulage_ = 0;
};

/// Takes the lowest-numbered customer that fits until none does, and then the next copy of the depot. The
/// last copy takes all that is left, so the order is feasible only if there are enough of them.
[[nodiscard]] std::vector<Stop> first_fit_order(const Problem& problem);

/// Each goes on to the nearest customer that fits. They may be more than the fleet has.
[[nodiscard]] std::vector<Tour> nearest_fit_routes(const Instance& instance);

}  // namespace skd::neuopt
