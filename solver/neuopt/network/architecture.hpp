#pragma once

#include "solver/neuopt/search/teacher.hpp"

namespace skd::neuopt {

/// Which of its two streams the decoder has. One follows the moves that were drawn, and the other the
/// vertices where the next edges begin.
enum class Streams : std::uint8_t { both, moves, edges };
inline const std::vector<std::string_view> stream_names{"both", "moves", "edges"};

inline constexpr int widest_network = 512;
inline constexpr int deepest_network = 12;

/// The shape of a network and what it is shown, without which its weights mean nothing. It is stored with
/// them. The defaults are the paper's.
struct Architecture {
    Problem problem = Problem::tsp;
    int width = 128;   // of a vertex's embedding; a multiple of 16
    int layers = 3;    // of the encoder
    bool gire = true;  // guided infeasible region exploration, which only a CVRP can use
    bool gru = true;   // whether each stream has a gated recurrent unit
    Streams streams = Streams::both;
    DepotCopies depots = DepotCopies::paper;

    /// Makes it our guided network, which is also shown lengths, recent removals and the teacher's values.
    bool distance_inputs = false;
    int lookahead = 2;  // a move's value is that of the best action within so many further I-moves
    Prices prices;      // of those values, and of the teacher that the network imitates

    [[nodiscard]] bool uses_gire() const { return gire && problem == Problem::cvrp; }
    bool operator==(const Architecture&) const = default;
};

}  // namespace skd::neuopt
