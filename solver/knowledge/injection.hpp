// To inject a pattern is to cut its customers out of their routes, line them up, and join them and the other
// fragments of those routes again. Each feasible way to do so without adding a route is a reconnection.
#pragma once

#include <functional>

#include "solver/knowledge/pattern.hpp"
#include "solver/search/local/plan.hpp"
#include "solver/search/preference.hpp"

namespace skd {

/// Whether one of the plan's routes visits the pattern's customers consecutively and in order. To inject such
/// a pattern does nothing.
[[nodiscard]] bool holds(const Plan& plan, const Pattern& pattern);

/// Makes the best reconnection around the pattern if that improves the plan, and says whether it did.
bool inject(Plan& plan, const Pattern& pattern, const Preference& preference);

/// Gives `receive` every reconnection that is `wanted` and is better than the plan in some objective, and
/// says whether there was one. `wanted` also sees lower bounds, so it must not turn true as a point gets
/// worse.
bool inject_unweighted(const Plan& plan, const Pattern& pattern,
                       const std::function<bool(Objectives)>& wanted,
                       const std::function<void(Solution)>& receive);

}  // namespace skd
