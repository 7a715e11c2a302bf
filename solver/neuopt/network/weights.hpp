#pragma once

#include <map>

#include "solver/neuopt/network/architecture.hpp"
#include "solver/neuopt/network/layers.hpp"
#include "solver/neuopt/network/matrix.hpp"

namespace skd::neuopt {

/// A network, trained or not.
struct Weights {
    Architecture architecture;
    std::map<std::string, Matrix> matrices;
    std::vector<std::string> commands;  // that trained it, the earliest first

    [[nodiscard]] std::int64_t parameter_count() const;
    /// Identifies the numbers and the architecture.
    [[nodiscard]] std::string checksum() const;
};

/// The matrices of an actor of this architecture.
[[nodiscard]] std::map<std::string, Shape> actor_shapes(const Architecture& architecture);

[[nodiscard]] Matrix random_matrix(Shape shape, Random& random);
[[nodiscard]] Weights random_weights(const Architecture& architecture, Random& random);

}  // namespace skd::neuopt
