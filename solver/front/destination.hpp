#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/support/path.hpp"

namespace skd {

/// Where a command's output goes: the file that --output names, or else stdout. It guards the user's results.
class Destination {
public:
    /// What a command may write over: files that hold no front, also front text, or also merged results.
    enum class Replaces : std::uint8_t { no_front, front_text, merged_fronts };

    /// Fails at once if the file cannot be written, or holds what the command must not replace. A slip such
    /// as
    /// `--output runs/*` would otherwise destroy the first run.
    explicit Destination(const CommandLine& line, Replaces replaces = Replaces::no_front);

    [[nodiscard]] const std::optional<Path>& path() const { return path_; }
    /// Whether the file's extension is this one, such as ".csv", in any letter case.
    [[nodiscard]] bool has_extension(std::string_view extension) const;
    /// Fails with Fault::cannot_write.
    void write(std::string_view text) const;

private:
    std::optional<Path> path_;
};

/// Requires --output, and refuses a name that promises another kind of file, such as .png.
[[nodiscard]] Destination picture_destination(const CommandLine& line, std::string_view extension);

}  // namespace skd
