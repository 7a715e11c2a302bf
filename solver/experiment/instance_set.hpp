#pragma once

#include <span>
#include <string>
#include <vector>

#include "solver/support/path.hpp"

namespace skd {

/// The instance files that `path` stands for, or none if it matches nothing. No file is opened.
///
/// A file stands for itself, whatever its name. A folder stands for the files directly in it, and any other
/// path is a shell pattern such as `solomon/R1*.txt`. Both leave out hidden files and what is kept beside
/// instances: READMEs, and files that end in .sol, .tour, .json or matrix.dat. The three files of a
/// Castro-Gutierrez instance count once, as its Specs file if that is among the matches.
///
/// The order is that of the names, with numbers compared by value: R1_2_9 comes before R1_2_10.
[[nodiscard]] std::vector<Path> instance_files(const Path& path);

/// The instance files of each of a command's `paths` in turn. Given `extensions`, a folder stands
/// only for its files with one of them, in any letter case. Fails with Fault::bad_input if a path has none.
///
/// Each path's files are in alphabetical order, which must stay: it decides on which of them a tuning tests.
[[nodiscard]] std::vector<Path> required_instance_files(std::span<const std::string> paths,
                                                        const std::vector<std::string_view>& extensions = {});

}  // namespace skd
