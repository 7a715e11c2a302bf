#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/support/path.hpp"

namespace skd {

/// The file that --output names, or else stdout.
class Destination {
public:
    /// What a command may write over, each with those before it.
    enum class Replaces : std::uint8_t { no_front, front_text, merged_fronts };

    /// Fails now if the file cannot be written, or holds what the command must not replace: `--output runs/*`
    /// makes the first run the output.
    explicit Destination(const CommandLine& line, Replaces replaces = Replaces::no_front);

    [[nodiscard]] const std::optional<Path>& path() const { return path_; }
    /// With its dot, in any letter case.
    [[nodiscard]] bool has_extension(std::string_view extension) const;
    void write(std::string_view text) const;

private:
    std::optional<Path> path_;
};

/// Requires --output, and refuses a name that promises another kind of file, such as .png.
[[nodiscard]] Destination picture_destination(const CommandLine& line, std::string_view extension);

}  // namespace skd
