#pragma once

#include <map>

#include "solver/neuopt/network/architecture.hpp"
#include "solver/neuopt/network/layers.hpp"
#include "solver/neuopt/network/matrix.hpp"

namespace skd::neuopt {

/// All that a weights file holds of an actor, trained or not. `matrices` has those of actor_shapes().
struct Weights {
    Architecture architecture;
    std::map<std::string, Matrix> matrices;
    std::vector<std::string> commands;  // that trained it, the earliest first

    [[nodiscard]] std::int64_t parameter_count() const;
    /// Sixteen hexadecimal digits that identify the numbers and the architecture, but not the commands.
    [[nodiscard]] std::string checksum() const;
};

/// The names and sizes of the matrices that an actor of this architecture needs.
[[nodiscard]] std::map<std::string, Shape> actor_shapes(const Architecture& architecture);

// These two give the numbers with which training begins.
[[nodiscard]] Matrix random_matrix(Shape shape, Random& random);
[[nodiscard]] Weights random_weights(const Architecture& architecture, Random& random);

}  // namespace skd::neuopt
