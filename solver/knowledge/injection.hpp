#pragma once

#include <functional>

#include "solver/knowledge/pattern.hpp"
#include "solver/search/local/plan.hpp"
#include "solver/search/preference.hpp"

namespace skd {

/// Makes the best reconnection around the pattern if that improves the plan, and says whether it did.
bool inject(Plan& plan, const Pattern& pattern, const Preference& preference);

/// Hands over every reconnection that is better than the plan in some objective and `wanted`, in
/// ReconnectionJudge's sense. Says whether there was one.
bool inject_without_weights(const Plan& plan, const Pattern& pattern,
                            const std::function<bool(Objectives)>& wanted,
                            const std::function<void(Solution)>& receive);

}  // namespace skd
