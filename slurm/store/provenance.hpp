#pragma once

#include "slurm/store/records.hpp"

// Keeps each name in the `runs` folder bound to one algorithm, build and instance for as long as it has runs.
namespace skd::campaigns {

/// The hash of a file that an algorithm names: one in its folder, or else a program on PATH.
[[nodiscard]] std::string hash_of_named_file(const std::string& name, const Path& folder);

/// Fails with Fault::bad_input if an algorithm or an instance differs from what the manifest has under its
/// name, while that name has results or is among the runs `under_way`.
void require_unchanged(const Campaign& campaign, const Manifest& manifest, const std::vector<Run>& under_way);

/// The manifest as it must be stored before the campaign's next runs begin.
struct ManifestUpdate {
    Manifest manifest;
    std::string build;                      // the hash of this program
    std::vector<std::string> on_old_build;  // algorithms that keep an earlier one
};

/// Adds the campaign's new algorithms and instances to the manifest, and writes nothing. Fails as
/// require_unchanged() does, and also if a file that an algorithm needs is absent or has changed.
[[nodiscard]] ManifestUpdate manifest_update(const Campaign& campaign, const std::vector<Run>& under_way);

/// Writes the manifest, and a copy of this program that later rebuilds leave alone.
void store(const ManifestUpdate& update, const OutputFolder& output);

}  // namespace skd::campaigns
