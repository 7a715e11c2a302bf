#pragma once

#include "solver/neuopt/search/uniform_set.hpp"

namespace skd::test {

[[nodiscard]] inline Instance uniform_instance(neuopt::Kind kind, int size, std::uint32_t seed = 1) {
    return instance_of(neuopt::first_instances({kind, size, seed, 1}, 1).front());
}

}  // namespace skd::test
