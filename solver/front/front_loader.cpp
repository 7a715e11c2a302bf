#include "solver/front/front_loader.hpp"

#include <algorithm>

#include "solver/io/front_file.hpp"
#include "solver/io/sol_file.hpp"
#include "solver/io/solution_check.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

StoredResult recomputed(const Instance& instance, const std::vector<Solution>& solutions) {
    StoredResult result{{{instance.name(), instance.hash(), instance.customers(), instance.conventions(),
                          instance.fleet().max_vehicles}}};
    for (const Solution& solution : solutions) {
        StoredSolution& stored = result.solutions.emplace_back(
            StoredSolution{in_units(solution.objectives(), instance.conventions()), solution.vehicles()});
        for (const SharedRoute& route : solution.routes()) stored.routes.push_back(route->customers);
    }
    return result;
}

}  // namespace

StoredResult load_front(const Path& path, Routes routes, const Instance* instance) {
    std::string text = read_text(path);
    const std::string& source = path.string();
    if (looks_like_json(text)) {
        if (instance == nullptr) return parse_result(std::move(text), source, routes);
        StoredResult stated = parse_result(std::move(text), source, Routes::read);
        return recomputed(*instance, checked_solutions(*instance, std::move(stated), source));
    }
    if (looks_like_sol(text)) {
        if (instance != nullptr) {
            return recomputed(*instance, {checked_solution(*instance, parse_sol(text, source), source)});
        }
        fail(ExitCode::usage,
             "{} is a .sol file, which does not state its waiting; export or merge it with --instance",
             source);
    }
    if (instance != nullptr) {
        fail(ExitCode::bad_input,
             "{} holds no routes: a result starts with '{{', and a .sol file has 'Route' lines", source);
    }
    const Front front = parse_front_text(text, source);
    StoredResult result;
    result.solutions.reserve(front.size());
    for (const Point point : front) result.solutions.push_back({point});
    return result;
}

std::vector<StoredSolution> load_solutions(const Path& path, Routes routes, const Instance* instance) {
    auto solutions = non_dominated_solutions(load_front(path, routes, instance).solutions);
    if (solutions.empty()) fail(ExitCode::bad_input, "{} holds no solution", path.string());
    return solutions;
}

std::vector<StoredSolution> non_dominated_solutions(std::vector<StoredSolution> solutions) {
    const auto before = [](const StoredSolution& a, const StoredSolution& b) {
        return std::pair(a.point, a.routes.empty()) < std::pair(b.point, b.routes.empty());
    };
    // A merge passes a sorted front with another after it.
    const auto rest = std::is_sorted_until(solutions.begin(), solutions.end(), before);
    if (!std::is_sorted(rest, solutions.end(), before)) std::stable_sort(rest, solutions.end(), before);
    std::inplace_merge(solutions.begin(), rest, solutions.end(), before);

    std::vector<StoredSolution> kept;
    for (StoredSolution& solution : solutions) {
        if (kept.empty() || solution.point.waiting < kept.back().point.waiting)
            kept.push_back(std::move(solution));
    }
    return kept;
}

void OneInstance::require(const InstanceRecord& instance, const std::string& source) {
    if (instance.hash.empty() || instance.hash == record_.hash) return;
    if (!record_.hash.empty()) {
        fail(ExitCode::bad_input,
             "fronts of different instances cannot be compared:\n  {} is of {}\n  {} is of {}", source_,
             described(record_), source, described(instance));
    }
    record_ = instance;
    source_ = source;
}

}  // namespace skd
