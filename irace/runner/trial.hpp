#pragma once

#include "irace/runner/cost.hpp"
#include "solver/api/registry.hpp"

namespace skd {

/// One run that irace asks for.
struct Trial {
    Configuration configuration{parameter_table()};
    RunOptions options;
    TuningCost cost;
    std::optional<Front> reference;  // needed for a target
    std::optional<Seconds> bound;
};

struct Answer {
    double cost = 0;
    /// Positive and within the bound, or irace 4 would abort.
    Seconds time{};
};

struct TrialResult {
    Answer answer;
    Result result;
};

[[nodiscard]] TrialResult run_trial(const Instance& instance, const Trial& trial);

}  // namespace skd
