#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/support/deadline.hpp"
#include "solver/support/path.hpp"

namespace skd {

/// Another program's call. No shell reads it, so each word reaches the program as it is.
struct Command {
    std::vector<std::string> words;                  // the first is a path, or a name on PATH
    Path directory;                                  // ours if empty
    std::map<std::string, std::string> environment;  // besides ours
    /// Sees the standard output as it comes.
    std::function<void(std::string_view)> on_output;
    /// Once it passes, the program and all that it started get SIGTERM, and SIGKILL a moment later.
    std::optional<Deadline> deadline;
};

/// How a program ended, and all that it wrote to its standard output and error.
struct Outcome {
    int exit_code = 0;  // 128 plus the number of the signal, if one ended it
    std::string output;
    std::string errors;
    bool stopped = false;  // by the deadline

    [[nodiscard]] bool succeeded() const { return exit_code == 0 && !stopped; }
};

/// Runs a program to its end, with empty input. Fails with Fault::bad_input if there is no such program.
[[nodiscard]] Outcome run_process(const Command& command);

/// The absolute path of an executable file, searched on PATH unless `name` has a slash.
[[nodiscard]] std::optional<Path> find_program(const std::string& name);

/// The running program's own file.
[[nodiscard]] Path this_program();

/// The text that a POSIX shell reads as exactly these words.
[[nodiscard]] std::string shell_quoted(std::string_view word);
[[nodiscard]] std::string shell_line(const std::vector<std::string>& words);

}  // namespace skd
