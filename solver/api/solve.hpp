#pragma once

#include <functional>

#include "solver/api/registry.hpp"
#include "solver/config/configuration.hpp"
#include "solver/formats/results/solution_check.hpp"

namespace skd {

/// What a run takes besides its instance and its parameters. All of it is optional.
struct RunOptions {
    /// A front of the instance, not empty, whose extent gives the bounds of the scalar cost. Without one
    /// they are estimated from the instance.
    std::optional<Front> reference;
    /// The time limit counts from its start, so a caller can charge the reading of the instance to the run.
    Stopwatch stopwatch;
    /// Once raised, the run returns the front so far.
    const std::atomic<bool>* interrupt = nullptr;
    /// Called about ten times a second, with the share of the budget that is spent.
    std::function<void(const TracePoint&, double progress)> report;
    /// Sees every solution that the algorithm offers to the front, dominated or not.
    std::function<void(const Solution&)> observe;
    /// Its solutions are on the front before the algorithm starts.
    std::optional<EarlierResult> warm_start;
    /// What the algorithm's own input files hold; see input_files().
    Inputs inputs;
};

/// The budget, seed and objective that a run on this instance would have.
[[nodiscard]] inline RunSettings run_settings(const Instance& instance, const Configuration& configuration) {
    return run_section.read(configuration.resolve(instance).values);
}

/// Whether the configuration's algorithm takes this instance and these inputs. It makes no search.
[[nodiscard]] Verdict accepts(const Instance& instance, const Configuration& configuration,
                              const Inputs& inputs = {});

/// One run, and the only way to make one. `configuration` is of parameter_table(). Runs may go on side by
/// side, and the same seed, iterations and threads give the same front on any machine.
///
/// Fails with the refusal of accepts(), or with Fault::bad_input if an earlier result is not of this
/// instance. The result has no solution if none was found within the fleet limit.
[[nodiscard]] Result solve(const Instance& instance, const Configuration& configuration,
                           const RunOptions& options = {});

}  // namespace skd
