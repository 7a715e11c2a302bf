#pragma once

#include "slurm/store/records.hpp"
#include "solver/formats/results/result.hpp"

namespace skd::campaigns {

/// Runs someone else's solver, checks each of its solutions, and keeps the non-dominated ones.
/// `values` are the run's settings and seed. Fails with the cause.
[[nodiscard]] Result outside_run(const PinnedMethod& pinned, const Problem& problem, NamedValues values,
                                 const Deadline& deadline);

/// Fails unless the instance is still the one that the campaign began with.
void require_hash(const Instance& instance, const std::string& hash);

}  // namespace skd::campaigns
