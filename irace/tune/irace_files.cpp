#include "irace/tune/irace_files.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "embedded/scenario_txt.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

std::string r_name(std::string_view name) {
    std::string spelled(name);
    std::replace(spelled.begin(), spelled.end(), '-', '_');
    return spelled;
}

std::string_view irace_type(const Dimension& dimension) {
    const Domain& domain = dimension.parameter->domain;
    if (const auto* const range = std::get_if<Range>(&dimension.values)) {
        if (std::holds_alternative<Count>(domain)) return range->logarithmic ? "i,log" : "i";
        return range->logarithmic ? "r,log" : "r";
    }
    // irace 4.4 leaves a conditional ordinal out of its calls.
    return std::holds_alternative<Choice>(domain) || !dimension.conditions.empty() || !dimension.varies()
               ? "c"
               : "o";
}

std::string irace_domain(const Dimension& dimension) {
    const auto* const range = std::get_if<Range>(&dimension.values);
    if (range == nullptr)
        return fmt::format(R"(("{}"))", fmt::join(std::get<Levels>(dimension.values), R"(", ")"));
    if (range->ceiling == nullptr) return fmt::format("({}, {})", range->low, range->high);
    return fmt::format(R"(({}, "{}"))", range->low, r_name(range->ceiling->name));
}

std::string irace_condition(const Dimension& dimension) {
    std::string text;
    for (const Condition& condition : dimension.conditions) {
        text += fmt::format(R"( {} {} %in% c("{}"))", text.empty() ? '|' : '&', r_name(condition.parameter),
                            fmt::join(condition.values, R"(", ")"));
    }
    return text;
}

std::string first_configuration_lines(const Space& space) {
    constexpr std::string_view usual = R"(configurationsFile = "configurations.txt")";
    if (std::none_of(space.begin(), space.end(), std::mem_fn(&Dimension::has_ceiling)))
        return std::string(usual);
    std::vector<std::string_view> classes;
    for (const Dimension& dimension : space) {
        classes.emplace_back(std::holds_alternative<Range>(dimension.values) ? "numeric" : "character");
    }
    return fmt::format(R"(# irace 3.5 cannot read that file itself when one parameter bounds another.
if (packageVersion("irace") >= "4") {} else
  initConfigurations = read.table("configurations.txt", header = TRUE, colClasses = c("{}")))",
                       usual, fmt::join(classes, R"(", ")"));
}

/// irace's default for both the number of iterations and that of elites.
int two_plus_log2_of_size(const Space& space) {
    const auto size = std::count_if(space.begin(), space.end(), std::mem_fn(&Dimension::varies));
    return 1 + static_cast<int>(std::bit_width(static_cast<std::size_t>(size)));
}

}  // namespace

std::string parameters_text(const Space& space) {
    std::string text;
    for (const Dimension& dimension : space) {
        const Parameter& parameter = *dimension.parameter;
        text += fmt::format("# {}\n{:<22} {:<27} {:<5} {}{}\n", parameter.help, r_name(parameter.name),
                            fmt::format(R"("--{}=")", parameter.name), irace_type(dimension),
                            irace_domain(dimension), irace_condition(dimension));
    }
    return text;
}

std::string configurations_text(const Space& space, const SpacePoint& point) {
    std::vector<std::string> names;
    std::vector<std::string> values;
    for (std::size_t index = 0; index < space.size(); ++index) {
        names.push_back(r_name(space[index].parameter->name));
        values.push_back(point[index].value_or("NA"));
    }
    return fmt::format("{}\n{}\n", fmt::join(names, " "), fmt::join(values, " "));
}

int RaceBudget::iterations_for(const Space& space) const {
    return iterations.value_or(two_plus_log2_of_size(space));
}

std::int64_t RaceBudget::fewest_runs(const Space& space) const {
    constexpr int runs_before_first_test = 5;
    const std::int64_t rounds = iterations_for(space);
    const std::int64_t instances = runs_before_first_test + rounds + (rounds > 5 ? 1 : 0);
    const std::int64_t fewest = (two_plus_log2_of_size(space) + 1) * rounds * instances;
    // irace 4 lowers the bound unless a twentieth of the time pays for ten full runs.
    return capped_run ? std::max<std::int64_t>(fewest, 200) : fewest;
}

std::string scenario_text(const Space& space, const RaceBudget& budget, std::uint64_t seed) {
    std::string lines = fmt::format("maxExperiments = {}", budget.runs);
    if (budget.capped_run) {
        const double seconds = budget.capped_run->count();
        // The runner charges for a capped run itself, in time limits rather than irace's whole seconds.
        lines = fmt::format(
            "maxTime = {}\ncapping = 1\nboundMax = {}\nboundDigits = 3\nboundAsTimeout = 0\n"
            "budgetEstimation = 0.05",
            std::ceil(static_cast<double>(budget.runs) * seconds), std::ceil(seconds));
    }
    if (budget.iterations) lines += fmt::format("\nnbIterations = {}", *budget.iterations);
    constexpr std::uint64_t largest_r_integer = 2'147'483'647;
    return fill_template(embedded::scenario_txt, {{"first", first_configuration_lines(space)},
                                                  {"budget", lines},
                                                  {"seed", std::to_string(seed % largest_r_integer)}});
}

}  // namespace skd
