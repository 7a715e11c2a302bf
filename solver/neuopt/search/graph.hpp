#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "solver/model/solution.hpp"

namespace skd::neuopt {

/// NeuOpt takes no more customers, as attention needs time and memory for every pair of them.
inline constexpr int customer_limit = 1000;

enum class Problem : std::uint8_t { tsp, cvrp };
inline const std::vector<std::string_view> problem_names{"tsp", "cvrp"};

/// An instance is a TSP if it has one vehicle or no demand.
[[nodiscard]] Problem problem_of(const Instance& instance);

/// How many copies of the depot a CVRP gets: two more than its demand needs (`few`), or that and at least
/// the paper's 10 for up to 20 customers and 20 above.
enum class DepotCopies : std::uint8_t { paper, few };
inline const std::vector<std::string_view> depot_copies_names{"paper", "few"};

/// The number that the rule gives, for a total demand that fills `vehicles` vehicles.
[[nodiscard]] int depot_copies(DepotCopies rule, int customers, double vehicles);

/// A node of a Graph. In a CVRP the copies of the depot come first. In a TSP it is the instance's Node.
using Vertex = int;

/// An instance as NeuOpt sees it. A CVRP's depot is copied once for each route that there may be, so that
/// any solution is one cycle through all vertices. The instance must have symmetric costs and no times, and
/// need not outlive the graph.
class Graph {
public:
    /// Has the rule's copies of the depot, or more if `routes` or a first-fit packing needs them, but never
    /// more than the fleet has vehicles.
    Graph(const Instance& instance, DepotCopies rule, int routes = 0);
    /// Has exactly so many copies. With none it is a TSP.
    Graph(const Instance& instance, int copies);

    [[nodiscard]] Problem problem() const { return copies_ == 0 ? Problem::tsp : Problem::cvrp; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int copies() const { return copies_; }
    [[nodiscard]] int customers() const { return size_ - std::max(1, copies_); }
    [[nodiscard]] bool is_copy(Vertex vertex) const { return vertex < copies_; }
    /// The instance's node that the vertex stands for.
    [[nodiscard]] Node node(Vertex vertex) const { return std::max(0, vertex - std::max(0, copies_ - 1)); }

    [[nodiscard]] Cost cost(Vertex from, Vertex to) const { return Cost(costs_[(from * size_) + to]); }
    [[nodiscard]] Load demand(Vertex vertex) const { return demands_[vertex]; }
    [[nodiscard]] Load capacity() const { return capacity_; }
    /// The coordinates, after the instance was scaled to fill the unit square.
    [[nodiscard]] Location location(Vertex vertex) const { return locations_[vertex]; }
    /// The twelve nearest customers and every copy of the depot, nearest first. A copy has all vertices.
    [[nodiscard]] std::span<const Vertex> neighbours(Vertex vertex) const { return neighbours_[vertex]; }

    // The teacher and the network take lengths and loads in units that mean the same on every instance.

    /// The neighbour distance is the mean distance from a customer to its six nearest customers.
    [[nodiscard]] float in_neighbour_distances(Cost cost) const { return scaled(cost, per_neighbour_); }
    [[nodiscard]] Cost from_neighbour_distances(float length) const {
        return Cost(static_cast<std::int64_t>(std::min(length / per_neighbour_, 1e15F)));
    }
    /// In the units of location(), which are those of the paper's rewards.
    [[nodiscard]] float in_unit_square(Cost cost) const { return scaled(cost, per_side_); }
    [[nodiscard]] float in_capacities(Load load) const { return scaled(load, per_capacity_); }
    [[nodiscard]] float in_mean_demands(Load load) const { return scaled(load, per_mean_demand_); }

    /// The mean over the customers, in neighbour distances, of the trip from the depot and back times the
    /// share of a vehicle that the customer fills.
    [[nodiscard]] float mean_radial_cost() const { return mean_radial_cost_; }

    /// The paper's initial solution of a CVRP: each route takes the lowest-numbered customers that fit. The
    /// last copy of the depot takes all that are left, so it is overloaded if there are too few copies.
    [[nodiscard]] std::vector<Vertex> first_fit_order() const;

private:
    static float scaled(auto quantity, float factor) { return static_cast<float>(quantity.steps()) * factor; }

    void find_neighbours();
    void fit_into_unit_square();

    int copies_;
    int size_;
    Load capacity_;
    std::vector<std::int32_t> costs_;
    std::vector<Load> demands_;
    std::vector<Location> locations_;
    std::vector<std::vector<Vertex>> neighbours_;
    float per_neighbour_ = 1;
    float per_side_ = 1;
    float per_capacity_ = 0;
    float per_mean_demand_ = 0;
    float mean_radial_cost_ = 0;
};

/// Routes that each go on to the nearest customer that still fits. They may be more than the fleet has.
[[nodiscard]] std::vector<Tour> nearest_neighbour_routes(const Instance& instance);

}  // namespace skd::neuopt
