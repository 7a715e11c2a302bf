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
/// instances: READMEs, and files that end in .sol, .tour or .json. The three files of a Castro-Gutierrez
/// instance count once, as its Specs file if that is among the matches.
///
/// The order is that of the names, with numbers compared by value: R1_2_9 comes before R1_2_10.
[[nodiscard]] std::vector<Path> instance_files(const Path& path);

/// The instance files of each of `paths` in turn. Fails with Fault::bad_input if one of them has none.
[[nodiscard]] std::vector<Path> required_instance_files(std::span<const std::string> paths);

}  // namespace skd
