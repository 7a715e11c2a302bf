#pragma once

#include "slurm/store/records.hpp"

// Keeps each name in the `runs` folder bound to one algorithm, build and instance for as long as it has runs.
namespace skd::campaigns {

/// The hash of a file that an algorithm names: one in its folder, or else a program on PATH.
[[nodiscard]] std::string hash_of_named_file(const std::string& name, const Path& folder);

/// An outside command's program: an absolute path, or a name on PATH.
[[nodiscard]] std::string program_of(const Method& method, const Path& folder);

/// Fails if the campaign gives another meaning to a name that has results, or runs among `under_way`.
void require_same_meanings(const Campaign& campaign, const Manifest& manifest,
                           const std::vector<Run>& under_way);

struct Pinning {
    Manifest manifest;
    std::string build;                      // of this program
    std::vector<std::string> on_old_build;  // algorithms that keep an earlier one
};

/// The manifest with the campaign's new algorithms and instances. Also checks the files that algorithms need.
[[nodiscard]] Pinning pin(const Campaign& campaign, const std::vector<Run>& under_way);

/// Writes the manifest, and a copy of this program that later rebuilds leave alone.
void store(const Pinning& pinning, const Layout& layout);

}  // namespace skd::campaigns
