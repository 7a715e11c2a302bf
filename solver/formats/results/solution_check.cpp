#include "solver/formats/results/solution_check.hpp"

#include <cmath>
#include <utility>

#include "solver/formats/instances/rounding.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

void require_stated_point(const Instance& instance, const Solution& solution, Point stated,
                          const std::string& source) {
    const Point actual = in_units(solution.objectives(), instance.conventions());
    const auto require = [&](std::string_view objective, double claim, double truth) {
        if (std::abs(claim - truth) <= objective_tolerance(instance, solution)) return;
        fail(Fault::bad_input, "{}: the {} is stated as {}, but the routes give {}", source, objective, claim,
             truth);
    };
    require("cost", stated.cost, actual.cost);
    require("waiting", stated.second, actual.second);
}

}  // namespace

std::vector<Solution> checked_solutions(const Instance& instance, StoredResult result,
                                        const std::string& source, const Progress& progress) {
    std::vector<Solution> solutions;
    try {
        for (StoredSolution& stored : result.solutions) {
            report_progress(progress, solutions.size(), result.solutions.size());
            const std::string solution_source = fmt::format("{}, solution {}", source, solutions.size() + 1);
            solutions.push_back(checked_solution(instance, std::move(stored.routes), solution_source));
            require_stated_point(instance, solutions.back(), stored.point, solution_source);
        }
    } catch (const Error& error) {
        const InstanceRecord& origin = result.record.instance;
        if (origin.hash.empty() || origin.hash == instance.hash()) throw;
        fail(error.fault(),
             "{}\nThe result was made for another instance, or with other instance options: {}", error.what(),
             described(origin));
    }
    return solutions;
}

std::vector<Solution> EarlierResult::solutions(const Instance& instance) const {
    if (content.solutions.empty()) fail(Fault::bad_input, "{} holds no solution", source);
    return checked_solutions(instance, content, source);
}

double objective_tolerance(const Instance& instance, const Solution& solution) {
    constexpr double float_error = 1e-6;
    if (instance.conventions().rounding != unrounded.name) return float_error;
    // We round each arc to a step, where others keep every digit.
    const int arcs = instance.customers() + solution.vehicles();
    return float_error + (arcs * instance.conventions().in_units(Cost(1)) / 2);
}

}  // namespace skd
