#include "solver/formats/results/sol_file.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/formats/results/solution_check.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// What follows `keyword`, if that is the line's first word in any letter case.
std::optional<std::string_view> after_sol_keyword(std::string_view line, std::string_view keyword) {
    const std::size_t end = std::min(line.find_first_of(" \t:=#0123456789"), line.size());
    return same_letters(line.substr(0, end), keyword) ? std::optional(line.substr(end)) : std::nullopt;
}

Tour read_sol_route(const LineReader& reader, std::string_view rest) {
    const std::size_t colon = rest.find(':');
    if (colon == std::string_view::npos) reader.refuse("a route is written as 'Route #1: 5 3 7'");
    Tour route;
    for (const std::string_view word : split_words(rest.substr(colon + 1))) {
        route.push_back(static_cast<Node>(reader.integer(word, "a customer", 0, max_steps)));
    }
    return route;
}

void read_sol_cost(const LineReader& reader, std::string_view rest, SolFile& file) {
    if (file.cost) reader.refuse("a second cost; a .sol file holds one solution");
    const std::string_view number = rest.substr(std::min(rest.find_first_not_of(" \t:="), rest.size()));
    file.cost = reader.number(number, "the cost");
    // C++ streams write 18660188 as 1.86602e+07.
    const std::size_t e_index = std::min(number.find_first_of("eE"), number.size());
    const double exponent =
        e_index < number.size() ? reader.number(number.substr(e_index + 1), "the cost") : 0;
    const int decimals = decimals_written(number.substr(0, e_index));
    file.cost_precision = 0.5 * std::pow(10.0, exponent - decimals);
}

}  // namespace

bool looks_like_sol(std::string_view text) {
    // Front text, the usual alternative, is long and seldom has this letter.
    if (text.find('R') == std::string_view::npos && text.find('r') == std::string_view::npos) return false;
    LineReader reader(text, "");
    while (reader.advance()) {
        if (after_sol_keyword(reader.line(), "route")) return true;
    }
    return false;
}

SolFile parse_sol(std::string_view text, const std::string& source) {
    LineReader reader(text, source);
    SolFile file;
    while (reader.advance()) {
        if (const auto route = after_sol_keyword(reader.line(), "route")) {
            file.routes.push_back(read_sol_route(reader, *route));
        } else if (const auto cost = after_sol_keyword(reader.line(), "cost")) {
            read_sol_cost(reader, *cost, file);
        }
    }
    if (file.routes.empty()) reader.refuse("no line is a route, as in 'Route #1: 5 3 7'");
    return file;
}

Solution checked_solution(const Instance& instance, SolFile file, const std::string& source) {
    Solution solution = checked_solution(instance, std::move(file.routes), source);
    const double cost = instance.conventions().in_units(solution.objectives().cost);
    const double tolerance = file.cost_precision + objective_tolerance(instance, solution);
    if (file.cost && std::abs(*file.cost - cost) > tolerance) {
        fail(Fault::bad_input, "{}: the cost is stated as {}, but the routes give {} with the rounding '{}'",
             source, *file.cost, cost, instance.conventions().rounding);
    }
    return solution;
}

std::string sol_text(const std::vector<Tour>& routes, double cost) {
    std::string text;
    int number = 0;
    for (const Tour& route : routes) {
        if (!route.empty()) text += fmt::format("Route #{}: {}\n", ++number, fmt::join(route, " "));
    }
    return text + fmt::format("Cost {}\n", cost);
}

}  // namespace skd
