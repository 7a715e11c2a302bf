#pragma once

#include <cstdint>
#include <vector>

#include <boost/align/aligned_allocator.hpp>

namespace skd {

/// A cost, time or load in steps, as narrow as max_steps allows so that a vector holds many.
using Lane = std::int32_t;

/// Lanes in the widest vector. Columns are padded to a multiple of it.
inline constexpr int lanes_per_block = 16;

using Lanes = std::vector<Lane, boost::alignment::aligned_allocator<Lane, lanes_per_block * sizeof(Lane)>>;

}  // namespace skd
