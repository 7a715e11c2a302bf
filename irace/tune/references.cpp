#include "irace/tune/references.hpp"

#include <map>

#include <boost/filesystem/directory.hpp>

#include "irace/tune/workers.hpp"
#include "solver/api/solve.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

/// How many times a tuning run's budget goes into a reference front.
constexpr int reference_effort = 2;

/// Empty if the default algorithm finds no solution.
Front search_reference(const Instance& instance, const Configuration& base) {
    const RunSettings budget = run_settings(instance, base);
    Configuration configuration{parameter_table()};
    for (const std::string_view name : {"objective", "threads"}) {
        configuration.set(name, base.value(name));
    }
    configuration.set("iterations", std::to_string(reference_effort * budget.iterations));
    if (budget.time_limit > 0)
        configuration.set("time-limit", fmt::format("{}", reference_effort * budget.time_limit));
    Front front;
    for (const Solution& solution : solve(instance, configuration).solutions) {
        front.push_back(in_units(solution.objectives(), instance.conventions()));
    }
    return front;
}

/// Fronts that are named like their instances: R101.EXTENSION, or R101.txt.front as a tuning writes them.
class FrontFolder {
public:
    explicit FrontFolder(Path folder) : folder_(std::move(folder)) {
        boost::system::error_code ignored;
        for (const auto& entry : boost::filesystem::directory_iterator(folder_, ignored)) {
            files_by_stem_.emplace(entry.path().stem().string(), entry.path());
        }
    }

    [[nodiscard]] Path file_of(const TuningInstance& instance) const {
        const std::string stem =
            files_by_stem_.contains(instance.name) ? instance.name : instance.source.stem().string();
        if (const std::size_t found = files_by_stem_.count(stem); found != 1) {
            fail(Fault::bad_input, "expected one front named {}.* in {}, found {}", stem, folder_.string(),
                 found);
        }
        return files_by_stem_.find(stem)->second;
    }

private:
    Path folder_;
    std::multimap<std::string, Path> files_by_stem_;
};

}  // namespace

void find_references(Blueprint& blueprint, const CommandLine& line) {
    if (blueprint.cost.kind == TuningCost::Kind::distance) return;
    std::optional<FrontFolder> given;
    if (const auto folder = line.text("references")) given.emplace(*folder);
    const auto find = [&](std::size_t index) {
        TuningInstance& instance = blueprint.instances[index];
        const Instance read = instance.read(instance_options(line));
        instance.reference =
            given ? read_front(given->file_of(instance), read) : search_reference(read, blueprint.base);
        if (instance.reference.empty() && blueprint.cost.kind == TuningCost::Kind::time_to_target) {
            fail(Fault::no_solution,
                 "found no solution of {} to aim at; raise --time-limit or pass --references",
                 instance.source.string());
        }
    };
    work_with_progress(blueprint.instances.size(), simultaneous_runs(line, blueprint.base),
                       "reference fronts", find);
}

}  // namespace skd
