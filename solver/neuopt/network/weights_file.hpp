#pragma once

#include "solver/neuopt/network/weights.hpp"
#include "solver/support/path.hpp"

// Weights are stored as safetensors, which Python reads too. The rest is JSON in the metadata's key "skd".
namespace skd::neuopt {

/// The content of a weights file.
[[nodiscard]] std::string weights_bytes(const Weights& weights);

/// Reads such content. Fails with Fault::bad_input, naming `source`, unless every number is there and as it
/// was written.
[[nodiscard]] Weights parse_weights(std::string_view bytes, const std::string& source);

/// Fails as parse_weights() does, or if the file cannot be read.
[[nodiscard]] Weights read_weights(const Path& path);

/// The trained network that is compiled into every program.
[[nodiscard]] const Weights& built_in_weights(Problem problem);

}  // namespace skd::neuopt
