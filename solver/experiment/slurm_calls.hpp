#pragma once

#include <string>
#include <vector>

#include "solver/support/path.hpp"

namespace skd {

/// The output of one of Slurm's commands. Fails with Fault::bad_input and Slurm's own message.
std::string ask_slurm(const std::vector<std::string>& words, const Path& directory = {});

/// Queues a job from `directory`, and returns its ID.
[[nodiscard]] std::string sbatch(std::vector<std::string> arguments, const Path& directory);

}  // namespace skd
