#pragma once

#include "solver/neuopt/network/architecture.hpp"
#include "solver/neuopt/network/matrix.hpp"

// What the network is shown. Each matrix has a row per position of the cycle. Stored weights depend on every
// detail, so a change here needs a new Architecture.
namespace skd::neuopt {

inline constexpr int candidate_feature_count = 18;

[[nodiscard]] int vertex_feature_count(const Architecture& architecture);

/// What the network is shown of a state, once per action.
template <class Tensor>
struct Observation {
    Tensor vertices;    // the features of each vertex
    Tensor closeness;   // of each pair of vertices; only for the guided network
    Tensor statistics;  // one row of FeasibilityHistory::statistics(); only with GIRE
};

/// What the guided network is shown of each candidate for the next move. The rows of moves that are not
/// allowed are zero. For the paper's network the matrix is empty.
[[nodiscard]] Matrix candidate_features(const ActionBuilder& builder, const Architecture& architecture);

/// `anchors` are the state's candidate_features() for the S-move.
[[nodiscard]] Observation<Matrix> observation_of(const State& state, const Matrix& anchors,
                                                 const Architecture& architecture);

/// The paper's cyclic positional encoding, in which the last position is as like the first as any two
/// neighbours are.
[[nodiscard]] Matrix positional_encoding(int positions, int width);

}  // namespace skd::neuopt
