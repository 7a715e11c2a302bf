#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solver/formats/results/result.hpp"
#include "solver/support/path.hpp"

namespace skd {

[[nodiscard]] Front points_of(const std::vector<StoredSolution>& solutions);

struct StoredResult {
    /// Of an outside solver's file, which has no `format`, only the time and the iterations are filled.
    RunRecord record;
    std::vector<StoredSolution> solutions;  // in the file's order; there may be none
    bool has_format = false;
    std::vector<std::size_t> run_starts;  // among the solutions, if front text holds several runs

    [[nodiscard]] Front points() const { return points_of(solutions); }
};

enum class Routes : std::uint8_t { read, skip };

/// Reads a result of ours, or any JSON object with `solutions` like ours. Unknown keys are passed over.
/// Fails with Fault::bad_input.
[[nodiscard]] StoredResult read_result(const Path& path, Routes routes = Routes::read);

/// As read_result, for a text that `source` names in messages.
[[nodiscard]] StoredResult parse_result(std::string text, const std::string& source, Routes routes);

[[nodiscard]] bool looks_like_json(std::string_view text);

inline constexpr int result_format = 1;

void write_result(const Path& path, const Result& result);

/// A result without the keys that describe a run.
void write_merged_result(const Path& path, const InstanceRecord& instance,
                         const std::vector<StoredSolution>& solutions);

}  // namespace skd
