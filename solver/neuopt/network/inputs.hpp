#pragma once

#include "solver/neuopt/network/architecture.hpp"
#include "solver/neuopt/network/matrix.hpp"

// What the network is told. Rows are in the order of the cycle. Stored weights depend on every detail.
namespace skd::neuopt {

inline constexpr int candidate_inputs = 18;

[[nodiscard]] int stop_inputs(const Architecture& architecture);

/// Once per action.
template <class Tensor>
struct Scene {
    Tensor stops;
    Tensor closeness;   // of each pair; with distance inputs
    Tensor statistics;  // with GIRE
};

/// Once per choice; a row per place. Empty without distance inputs.
[[nodiscard]] Matrix describe_candidates(const Turn& turn, const Architecture& architecture);

/// `anchors` describes the candidates of the first choice.
[[nodiscard]] Scene<Matrix> describe_scene(const Walk& walk, const Matrix& anchors,
                                           const Architecture& architecture);

}  // namespace skd::neuopt
