#pragma once

#include "solver/neuopt/search/appraiser.hpp"

namespace skd::neuopt {

/// The decoder's two streams follow the moves that were chosen and the edges that they begin.
enum class Streams : std::uint8_t { both, moves, edges };
inline const std::vector<std::string_view> stream_names{"both", "moves", "edges"};
inline const std::vector<std::string_view> depot_names{"paper", "few"};

inline constexpr int widest_network = 512;
inline constexpr int deepest_network = 12;

/// All that a network's weights mean. The defaults are the paper's.
struct Architecture {
    Kind problem = Kind::tsp;
    int width = 128;  // a multiple of 16
    int layers = 3;
    bool gire = true;
    bool gru = true;
    Streams streams = Streams::both;
    Depots depots = Depots::paper;

    /// Ours: the network is told lengths, recent removals, and the worth of each choice.
    bool distance_inputs = false;
    int lookahead = 2;  // further I-moves that a choice's worth takes in
    Prices prices;

    [[nodiscard]] bool uses_gire() const { return gire && problem == Kind::cvrp; }
    bool operator==(const Architecture&) const = default;
};

}  // namespace skd::neuopt
