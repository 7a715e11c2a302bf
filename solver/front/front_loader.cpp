#include "solver/front/front_loader.hpp"

#include "solver/cli/progress_bar.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/formats/results/sol_file.hpp"
#include "solver/formats/results/solution_check.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

StoredResult recomputed(const Instance& instance, const std::vector<Solution>& solutions) {
    StoredResult result{{record_of(instance)}};
    for (const Solution& solution : solutions) {
        StoredSolution& stored = result.solutions.emplace_back(
            StoredSolution{in_units(solution.objectives(), instance.conventions()), solution.vehicles()});
        for (const SharedRoute& route : solution.routes()) stored.routes.push_back(route->customers);
    }
    return result;
}

}  // namespace

StoredResult load_front(const Path& path, Routes routes, const Instance* instance, const Progress& progress) {
    std::string text = read_typed_text(path);
    const std::string& source = path.string();
    if (looks_like_json(text)) {
        if (instance == nullptr) return parse_result(std::move(text), source, routes);
        StoredResult stated = parse_result(std::move(text), source, Routes::read);
        return recomputed(*instance, checked_solutions(*instance, std::move(stated), source, progress));
    }
    if (looks_like_sol(text)) {
        if (instance != nullptr) {
            return recomputed(*instance, {checked_solution(*instance, parse_sol(text, source), source)});
        }
        fail(Fault::bad_setting,
             "{} is a .sol file, which does not state its waiting; export or merge it with --instance",
             source);
    }
    if (instance != nullptr) {
        if (trimmed(text).empty()) fail(Fault::bad_input, "{} is empty", source);
        fail(Fault::bad_input,
             "{} holds no routes: a result starts with '{{', and a .sol file has 'Route' lines", source);
    }
    return parse_front_text(text, source);
}

StoredResult load_solutions(const Path& path, Routes routes, const Instance* instance) {
    const SlowWork work("reading " + path.string());
    StoredResult result = load_front(path, routes, instance, work.progress());
    if (result.solutions.empty()) fail(Fault::bad_input, "{} holds no solution", path.string());
    return {std::move(result.record), non_dominated(std::move(result.solutions), &StoredSolution::point)};
}

void for_each_file(const Arguments& files,
                   const std::function<void(const std::string&, const Progress&)>& use) {
    const SlowWork work("reading " +
                        (files.size() == 1 ? files.front() : fmt::format("{} files", files.size())));
    double done = 0;
    const Progress within_file = [&](double share) {
        if (work.progress()) work.progress()((done + share) / static_cast<double>(files.size()));
    };
    for (const std::string& file : files) {
        within_file(0);
        use(file, within_file);
        ++done;
    }
}

std::vector<NamedFront> runs_of(const StoredResult& result, const std::string& file) {
    if (result.run_starts.empty()) return {{file, non_dominated(result.points())}};
    const Front points = result.points();
    std::vector<NamedFront> runs;
    for (const std::size_t start : result.run_starts) {
        const std::size_t number = runs.size() + 1;
        const std::size_t end = number < result.run_starts.size() ? result.run_starts[number] : points.size();
        runs.push_back({fmt::format("{}:{}", file, number),
                        non_dominated({points.data() + start, points.data() + end})});
    }
    return runs;
}

}  // namespace skd
