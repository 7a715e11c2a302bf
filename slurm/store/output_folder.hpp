#pragma once

#include <string>
#include <vector>

#include "solver/support/path.hpp"

namespace skd::campaigns {

/// One run, by the names under which its result is stored.
struct Run {
    std::string algorithm;
    std::string instance;
    std::uint64_t seed = 0;

    /// "ALGORITHM on INSTANCE, seed N".
    [[nodiscard]] std::string description() const;
};

/// The paths in a campaign's output folder. Nothing here makes or opens a file.
struct OutputFolder {
    Path root;

    [[nodiscard]] Path lock() const { return root / ".lock"; }
    [[nodiscard]] Path manifest() const { return root / "manifest.json"; }
    [[nodiscard]] Path inputs() const { return root / "inputs.json"; }
    [[nodiscard]] Path batches() const { return root / "batches"; }
    [[nodiscard]] Path report() const { return root / "report"; }
    /// The stored copy of skd-campaign that has this hash.
    [[nodiscard]] Path build(const std::string& hash) const {
        return root / "builds" / hash / "skd-campaign";
    }

    [[nodiscard]] Path runs() const { return root / "runs"; }
    [[nodiscard]] Path runs(const std::string& algorithm) const;
    [[nodiscard]] Path runs(const std::string& algorithm, const std::string& instance) const;
    [[nodiscard]] Path result(const Run& run) const;
    /// Holds the cause, if the last attempt failed.
    [[nodiscard]] Path failure(const Run& run) const { return result(run).replace_extension(".failed"); }
};

/// A different file name for each name: the name itself, but for `%XX` in place of what a path cannot hold.
[[nodiscard]] std::string file_name_for(std::string_view name);

/// Whether a result file is there to its last byte. A node that loses power can leave less.
/// Fails with Fault::bad_input if the file is there but cannot be opened.
[[nodiscard]] bool is_whole_result(const Path& path);

/// The hash of a file's content. Manifests store these, so the function must not change.
[[nodiscard]] std::string file_hash(const Path& path);

/// What a folder holds, in the order of the names. Gives nothing if there is no such folder.
[[nodiscard]] std::vector<Path> entries_of(const Path& folder);

}  // namespace skd::campaigns
