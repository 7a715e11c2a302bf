#pragma once

#include "solver/model/instance.hpp"
#include "solver/support/path.hpp"

namespace skd::campaigns {

/// Writes the instance as JSON in whole steps, so that an outside solver has exactly our problem, whatever
/// the format, rounding and options of its file.
void write_problem(const Path& path, const Instance& instance);

}  // namespace skd::campaigns
