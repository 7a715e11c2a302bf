#pragma once

#include <optional>

#include "solver/cli/command_line.hpp"
#include "solver/cli/program.hpp"

namespace skd {

/// What completion.bash asks: it passes the words before the cursor, then `--complete=` and the word under
/// it.
struct CompletionRequest {
    std::string previous;  // empty at a command's first argument
    std::string current;
};

[[nodiscard]] std::optional<CompletionRequest> completion_request(const Arguments& arguments);

/// An answer is a line with `files`, `folders` or `words`, and then those words, one a line.
[[nodiscard]] std::string complete_argument(const Syntax& syntax, const CompletionRequest& request);
[[nodiscard]] std::string complete_subcommand(const std::vector<std::string_view>& names,
                                              const CompletionRequest& request);

}  // namespace skd
