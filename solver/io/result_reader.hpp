#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solver/io/path.hpp"
#include "solver/io/result.hpp"

namespace skd {

/// A solution as a file states it. Nothing in it is to be trusted before checked_solutions().
struct StoredSolution {
    Point point;
    int vehicles = 0;  // routes that are not empty; known even if they are skipped
    std::vector<Tour> routes;
};

[[nodiscard]] Front points_of(const std::vector<StoredSolution>& solutions);

struct StoredResult {
    /// Of an outside solver's file, which has no `format`, only the time and the iterations are filled.
    RunRecord record;
    std::vector<StoredSolution> solutions;  // in the file's order; there may be none

    [[nodiscard]] Front points() const { return points_of(solutions); }
};

enum class Routes : std::uint8_t { read, skip };

/// Reads a result of ours, or any JSON object with `solutions` like ours. Unknown keys are passed over.
/// Fails with ExitCode::bad_input.
[[nodiscard]] StoredResult read_result(const Path& path, Routes routes = Routes::read);

/// As read_result, for a text that `source` names in messages.
[[nodiscard]] StoredResult parse_result(std::string text, const std::string& source, Routes routes);

[[nodiscard]] bool looks_like_json(std::string_view text);

}  // namespace skd
