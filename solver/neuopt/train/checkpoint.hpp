#pragma once

#include "solver/neuopt/train/learner.hpp"
#include "solver/neuopt/train/learning_curve.hpp"

namespace skd::neuopt {

/// How far a training has come.
struct Standing {
    std::string command;
    std::string first_checksum;  // of the weights that it began with
    std::int64_t updates = 0;
    double seconds = 0;
    std::vector<CurvePoint> curve;
};

/// With both networks and their optimisers. The file appears whole or not at all.
void write_checkpoint(const Path& path, const Standing& standing, Learner& learner);

/// Fails with Fault::bad_input if the file is damaged, or if its training did not begin as `start`.
[[nodiscard]] Standing read_checkpoint(const Path& path, const Standing& start, Learner& learner);

}  // namespace skd::neuopt
