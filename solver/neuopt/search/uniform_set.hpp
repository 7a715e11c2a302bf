#pragma once

#include <optional>
#include <string>

#include "solver/neuopt/search/problem.hpp"

namespace skd::neuopt {

/// The random instances of Kool, van Hoof and Welling (2019), on which learned solvers are compared.
struct UniformSet {
    Kind kind = Kind::tsp;
    int size = 0;  // the nodes of a TSP, or the customers of a CVRP
    std::uint32_t seed = 1234;
    int instances = 10'000;  // changes every CVRP of the set, as its numbers are drawn kind by kind
    std::optional<int> capacity;
};

struct UniformInstance {
    std::string name;
    std::vector<Location> positions;  // a CVRP's depot is first
    std::vector<int> demands;         // of the customers
    int capacity = 0;
};

inline constexpr int largest_uniform_demand = 9;

/// 30, 40 and 50 for 20, 50 and 100 customers, as published, and in proportion between them.
[[nodiscard]] int usual_capacity(int customers);

/// The first `count` instances of the set, bit for bit as numpy draws them.
[[nodiscard]] std::vector<UniformInstance> first_instances(const UniformSet& set, int count);

/// A keyword file whose distances are not rounded.
[[nodiscard]] std::string keyword_text(const UniformInstance& instance);

/// As read from that file.
[[nodiscard]] Instance instance_of(const UniformInstance& instance);

}  // namespace skd::neuopt
