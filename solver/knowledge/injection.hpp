#pragma once

#include "solver/knowledge/pattern.hpp"
#include "solver/pareto/preference.hpp"
#include "solver/search/plan.hpp"

namespace skd {

/// Makes the best reconnection around the pattern if that improves the plan, and says whether it did.
bool inject(Plan& plan, const Pattern& pattern, const Preference& preference);

}  // namespace skd
