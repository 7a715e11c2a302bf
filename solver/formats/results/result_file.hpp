#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solver/formats/results/result.hpp"
#include "solver/support/path.hpp"

// Results as JSON files. docs/solving.md describes the format.
namespace skd {

/// The stated objectives, in the order of the solutions.
[[nodiscard]] Front points_of(const std::vector<StoredSolution>& solutions);

/// What a result file or a front text states.
struct StoredResult {
    /// For an outside solver's file, which has no `format`, only the time and the iterations are filled.
    RunRecord record;
    std::vector<StoredSolution> solutions;  // in the file's order; there may be none
    bool has_format = false;                // whether skd wrote the file
    std::vector<std::size_t> run_starts;    // each run's first solution, if front text holds several runs

    [[nodiscard]] Front points() const { return points_of(solutions); }
};

/// Skipping the routes saves time and memory when only the objectives are needed.
enum class Routes : std::uint8_t { read, skip };

/// Reads a result of ours, or any JSON object with `solutions` like ours. Unknown keys are passed over.
/// Fails with Fault::bad_input if the file is damaged, cut short or of a newer format.
[[nodiscard]] StoredResult read_result(const Path& path, Routes routes = Routes::read);

/// As read_result, for a text that `source` names in messages.
[[nodiscard]] StoredResult parse_result(std::string text, const std::string& source, Routes routes);

/// Whether the text starts as a JSON object or list does.
[[nodiscard]] bool looks_like_json(std::string_view text);

/// The format that is written, and the newest that is read.
inline constexpr int result_format = 1;

/// The file appears whole or not at all. Fails with Fault::cannot_write.
void write_result(const Path& path, const Result& result);

/// As write_result, but without the keys that describe a run. An instance without a hash is left out.
void write_merged_result(const Path& path, const InstanceRecord& instance,
                         const std::vector<StoredSolution>& solutions);

}  // namespace skd
