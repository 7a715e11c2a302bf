#pragma once

#include <memory>

#include "solver/neuopt/network/architecture.hpp"

namespace skd::neuopt {

/// A walk on a fresh uniform instance. All of one size have equally many stops, so they make a batch.
class Exercise {
public:
    Exercise(const Architecture& architecture, int size, std::uint64_t seed);

    [[nodiscard]] Walk& walk() { return walk_; }
    [[nodiscard]] Random& random() { return random_; }

private:
    Random random_;
    std::unique_ptr<Problem> problem_;  // on the heap, as the walk points at it
    Walk walk_;
};

}  // namespace skd::neuopt
