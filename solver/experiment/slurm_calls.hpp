#pragma once

#include <string>
#include <vector>

#include "solver/support/path.hpp"

namespace skd {

/// Runs one of Slurm's commands, without the user's variables that would change its answer, and returns its
/// output. Fails with Fault::bad_input and Slurm's own message, also after two minutes without an answer.
std::string ask_slurm(const std::vector<std::string>& words, const Path& directory = {});

/// Queues a job from `directory`, and returns its ID. Fails as ask_slurm() does.
[[nodiscard]] std::string sbatch(std::vector<std::string> arguments, const Path& directory);

}  // namespace skd
