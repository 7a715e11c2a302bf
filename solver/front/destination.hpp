#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/io/path.hpp"

namespace skd {

/// The file that --output names, or else stdout.
class Destination {
public:
    enum class Inputs : std::uint8_t { kept, may_be_replaced };

    /// Fails now if the file cannot be written, is one of the command's inputs, or holds a run's result.
    explicit Destination(const CommandLine& line, Inputs inputs = Inputs::kept);

    /// With its dot, in any letter case.
    [[nodiscard]] bool has_extension(std::string_view extension) const;
    void write(std::string_view text) const;

private:
    std::optional<Path> path_;
};

/// Requires --output, and refuses a name that promises another kind of file, such as .png.
[[nodiscard]] Destination picture_destination(const CommandLine& line, std::string_view extension);

}  // namespace skd
