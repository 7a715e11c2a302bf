#include "solver/cli/run_flags.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

std::string solution_figures(const StoredSolution& solution) {
    return fmt::format("cost {}, waiting {}, vehicles {}", solution.point.cost, solution.point.second,
                       solution.vehicles);
}

std::string verdict_on(const Path& path, const Instance& instance, const Progress& progress) {
    std::vector<StoredSolution> solutions = load_front(path, Routes::read, &instance, progress).solutions;
    const std::size_t count = solutions.size();
    if (count == 0) fail(Fault::bad_input, "{} holds no solution", path.string());
    if (count == 1) return solution_figures(solutions.front());
    const auto front = non_dominated(std::move(solutions), &StoredSolution::point);
    const std::string remark =
        front.size() < count ? fmt::format(" ({} dominated or repeated)", count - front.size()) : "";
    return fmt::format("{} solutions{}, from {} to {}", count, remark, solution_figures(front.front()),
                       solution_figures(front.back()));
}

}  // namespace

void check_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-front check INSTANCE FILE...",
         "Recomputes the routes of each result or .sol file, and compares their objectives with those that\n"
         "the file states. Names each file's first violation, and then exits with code 3.",
         {instance_flags()},
         2,
         any_number},
        arguments);
    if (!line) return;
    const Instance instance = load_instance(*line, line->operands().front()).instance;
    const Arguments files(line->operands().begin() + 1, line->operands().end());
    std::string verdicts;
    std::string failures;
    int failed = 0;
    for_each_file(files, [&](const std::string& file, const Progress& progress) {
        try {
            verdicts += fmt::format("{}: valid, {}\n", file, verdict_on(file, instance, progress));
        } catch (const Error& error) {
            if (files.size() == 1) throw;
            failures += fmt::format("\n{}", with_advice(error));
            ++failed;
        }
    });
    fmt::print("{}", verdicts);
    if (failed > 0) fail(Fault::bad_input, "{} of {} files failed:{}", failed, files.size(), failures);
}

}  // namespace skd
