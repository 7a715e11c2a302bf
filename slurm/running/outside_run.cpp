#include "slurm/running/outside_run.hpp"

#include <boost/filesystem/operations.hpp>

#include "slurm/running/problem_file.hpp"
#include "slurm/running/program_failure.hpp"
#include "slurm/store/pinning.hpp"
#include "solver/formats/results/sol_file.hpp"
#include "solver/formats/results/solution_check.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {
namespace {

class ScratchFolder {
public:
    ScratchFolder() { make_folder(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        boost::system::error_code ignored;
        remove_all(path_, ignored);
    }

    [[nodiscard]] std::string file(const char* name) const { return (path_ / name).string(); }

private:
    Path path_ = absolute(boost::filesystem::temp_directory_path() /
                          boost::filesystem::unique_path("skd-run-%%%%%%%%%%%%"));
};

std::vector<Solution> solutions_in(const Path& file, const Instance& instance) {
    if (!exists(file)) fail(Fault::bad_input, "the command wrote nothing to {{output}}");
    const std::string text = read_text(file);
    const std::string source = "the command's output";
    if (looks_like_sol(text)) return {checked_solution(instance, parse_sol(text, source), source)};
    return checked_solutions(instance, parse_result(text, source, Routes::read), source);
}

std::vector<Solution> front_among(std::vector<Solution> solutions) {
    std::sort(solutions.begin(), solutions.end(),
              [](const Solution& a, const Solution& b) { return a.objectives() < b.objectives(); });
    std::vector<Solution> front;
    for (Solution& solution : solutions) {
        if (front.empty() || !weakly_dominates(front.back().objectives(), solution.objectives())) {
            front.push_back(std::move(solution));
        }
    }
    return front;
}

}  // namespace

Result outside_run(const PinnedMethod& pinned, const Problem& problem, NamedValues values,
                   const Deadline& deadline) {
    const Instance instance = problem.read();
    require_hash(instance, problem.facts.hash);
    Result result{{{instance.name(), problem.facts.hash, instance.customers(), instance.conventions(),
                    instance.fleet().max_vehicles}}};
    result.record.seed = std::stoull(values.at("seed"));
    for (const auto& [name, text] : pinned.method.settings) result.record.parameters.push_back({name, text});
    result.record.parameters.push_back({"command", shell_line(pinned.method.command)});

    const ScratchFolder scratch;
    values.insert({{"instance", problem.file.string()},
                   {"name", problem.name},
                   {"problem", scratch.file("problem.json")},
                   {"output", scratch.file("output.json")},
                   {"threads", "1"}});
    Command command{.directory = pinned.folder, .deadline = deadline};
    for (const std::string& word : pinned.method.command) {
        if (word.find("{problem}") != std::string::npos) write_problem(values.at("problem"), instance);
        command.words.push_back(filled(word, values));
    }
    command.words.front() = program_of(pinned.method, pinned.folder);

    const Stopwatch stopwatch;
    const Outcome outcome = run_process(command);
    result.record.time = stopwatch.elapsed();
    if (!outcome.succeeded()) throw ProgramFailure(outcome);
    result.solutions = front_among(solutions_in(values.at("output"), instance));
    return result;
}

void require_hash(const Instance& instance, const std::string& hash) {
    if (instance.hash() != hash) fail(Fault::bad_input, "the instance has changed since the run was queued");
}

}  // namespace skd::campaigns
