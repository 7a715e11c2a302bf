#pragma once

#include "solver/cli/program.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// Reads a result, front text or a .sol file, told apart by content. Points of front text have no routes.
/// With an instance, the file must have routes; they are checked, and the objectives are recomputed.
/// Fails with Fault::bad_input, or with Fault::bad_setting for a .sol file without an instance.
[[nodiscard]] StoredResult load_front(const Path& path, Routes routes, const Instance* instance = nullptr,
                                      const Progress& progress = {});

/// As load_front, under a progress bar. Keeps the non-dominated solutions, by rising cost, and fails if there
/// are none. A solution's index plus one is the number by which the user knows it.
[[nodiscard]] StoredResult load_solutions(const Path& path, Routes routes, const Instance* instance);

/// Calls `use` for each file in turn, under a progress bar to which it can report its way through that file.
void for_each_file(const Arguments& files,
                   const std::function<void(const std::string&, const Progress&)>& use);

/// One run's front, under the name that tables show.
struct NamedFront {
    std::string name;
    Front points;  // non-dominated
};

/// The file's front under its name, or its runs under `FILE:1`, `FILE:2` and so on if it holds several.
[[nodiscard]] std::vector<NamedFront> runs_of(const StoredResult& result, const std::string& file);

}  // namespace skd
