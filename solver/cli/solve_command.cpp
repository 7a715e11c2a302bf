#include "solver/cli/solve_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/cli/progress_bar.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

void print_summary(const Result& result) {
    const RunRecord& record = result.record;
    fmt::print(stderr, "{}: {}, {} in {:.2f} s{}\n", record.instance.name,
               counted(record.instance.customers, "customer"), counted(record.iterations, "iteration"),
               record.time.count(), record.interrupted ? " (interrupted)" : "");
    const auto describe = [&](std::string_view label, const Solution& solution) {
        const Point point = in_units(solution.objectives(), record.instance.conventions);
        fmt::print(stderr, "  {:<14} distance {}, waiting {}, {}\n", label, point.cost, point.second,
                   counted(solution.vehicles(), "vehicle"));
    };
    fmt::print(stderr, "  {:<14} {}\n", "solutions", result.solutions.size());
    describe("cheapest", result.solutions.front());
    if (result.solutions.size() > 1) describe("least waiting", result.solutions.back());
}

}  // namespace

Syntax solve_syntax(std::string usage, std::string description, std::vector<FlagGroup> groups) {
    groups.push_back({"Messages",
                      {{"verbose", "", "print a summary of the run on stderr even if that is not a terminal"},
                       {"quiet", "", "print neither the progress bar nor the summary of the run"}}});
    return {std::move(usage), std::move(description), std::move(groups), 1, 1};
}

void solve_and_print(const CommandLine& line, const Configuration& configuration) {
    const bool talks = !line.has("quiet") && (line.has("verbose") || stderr_is_terminal());
    if (const auto ignored = configuration.ignored(); talks && !ignored.empty()) {
        fmt::print(stderr, "Not used by this algorithm (see --preset): {}\n", fmt::join(ignored, ", "));
    }
    const Stopwatch stopwatch;
    const Instance instance = load_instance(line, line.operands().front()).instance;
    RunOptions options = run_options(line, &instance);
    options.stopwatch = stopwatch;
    const auto output = line.text("output");
    if (output) {
        require_safe_output(line, *output, line.operands());
        require_writable(*output);
    }

    ProgressBar bar;
    if (talks) {
        options.report = [&](const TracePoint& state, double progress) {
            bar.show(progress, fmt::format("{:.1f} s, {} solutions, cheapest {}, score {:.6f}",
                                           state.time.count(), state.points, state.cheapest, state.score));
        };
    }
    options.interrupt = &catch_interrupts();
    const Result result = solve(instance, configuration, options);
    bar.wipe();

    if (!result.record.score) {
        fail(Fault::no_solution,
             "found no solution with at most {} vehicles; allow more time or --max-vehicles",
             instance.max_vehicles());
    }
    if (output) write_result(*output, result);
    if (talks) print_summary(result);
    fmt::print("{}\n", *result.record.score);
}

}  // namespace skd
