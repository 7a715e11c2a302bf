#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/solution.hpp"

namespace skd {

/// A solution in CVRPLIB's layout, as its file states it.
struct SolFile {
    std::vector<Tour> routes;
    std::optional<double> cost;
    double cost_precision = 0;  // half a unit of the last digit that is written
};

/// Whether some line starts with the word "Route".
[[nodiscard]] bool looks_like_sol(std::string_view text);

/// Lines that are neither a route nor the cost are passed over. Fails with Fault::bad_input.
[[nodiscard]] SolFile parse_sol(std::string_view text, const std::string& source);

/// Fails with Fault::bad_input if the routes break a rule or do not give the stated cost.
[[nodiscard]] Solution checked_solution(const Instance& instance, SolFile file, const std::string& source);

/// The text of a .sol file. Empty routes are left out.
[[nodiscard]] std::string sol_text(const std::vector<Tour>& routes, double cost);

}  // namespace skd
