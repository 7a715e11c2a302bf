#pragma once

#include <optional>
#include <string>

#include "solver/neuopt/search/graph.hpp"

namespace skd::neuopt {

/// A set of random instances in the unit square, by the recipe of Kool, van Hoof and Welling (2019). The
/// defaults give the test sets on which learned solvers are compared.
struct UniformSet {
    Problem problem = Problem::tsp;
    int size = 0;  // the nodes of a TSP, or the customers of a CVRP
    std::uint32_t seed = 1234;
    /// It changes every CVRP of the set, as all depots are drawn first, then all customers, then all demands.
    int instances = 10'000;
    std::optional<int> capacity;  // in place of default_capacity()
};

/// One instance of such a set, as it was drawn.
struct UniformInstance {
    std::string name;
    std::vector<Location> locations;  // a CVRP's depot is first
    std::vector<int> demands;         // of the customers; none in a TSP
    int capacity = 0;
};

/// Demands are drawn from 1 to this.
inline constexpr int largest_uniform_demand = 9;

/// The published 30, 40 and 50 for 20, 50 and 100 customers, and in proportion between them.
[[nodiscard]] int default_capacity(int customers);

/// The first `count` instances of the set, which must have so many, bit for bit as numpy draws them.
[[nodiscard]] std::vector<UniformInstance> first_instances(const UniformSet& set, int count);

/// The instance as a TSPLIB keyword file whose distances are not rounded.
[[nodiscard]] std::string keyword_text(const UniformInstance& instance);

/// The instance as it would be read from that file.
[[nodiscard]] Instance instance_of(const UniformInstance& instance);

/// The only instance of the set of one that has this seed.
[[nodiscard]] inline Instance uniform_instance(Problem problem, int size, std::uint32_t seed = 1) {
    return instance_of(first_instances({problem, size, seed, 1}, 1).front());
}

}  // namespace skd::neuopt
