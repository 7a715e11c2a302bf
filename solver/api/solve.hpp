#pragma once

#include <functional>

#include "solver/config/configuration.hpp"
#include "solver/formats/results/result_file.hpp"

namespace skd {

namespace neuopt {
struct Weights;
}

/// Solutions from a file, which run() checks against the instance.
struct EarlierResult {
    std::string source;
    StoredResult content;
};

struct RunOptions {
    /// Of the scalar cost. Without them they are estimated from the instance.
    std::optional<Bounds> bounds;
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
    /// Its patterns are in the knowledge groups before the algorithm starts.
    std::optional<EarlierResult> learn_from;
    /// Of NeuOpt's learned policy, in place of the built-in ones.
    std::shared_ptr<const neuopt::Weights> weights;
};

/// One run. The command line, the irace runner and campaigns all call this.
/// The result has no solution if none was found within the fleet limit.
[[nodiscard]] Result run(const Instance& instance, const Configuration& configuration,
                         const RunOptions& options = {});

}  // namespace skd
