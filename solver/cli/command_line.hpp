#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "solver/cli/program.hpp"
#include "solver/cli/syntax.hpp"

namespace skd {

/// Parsed arguments. `--x v` and `--x=v` both work; abbreviations do not. Failures are Fault::bad_setting.
class CommandLine {
public:
    /// Returns nothing if it has answered --help, --version or the shell's completion.
    [[nodiscard]] static std::optional<CommandLine> parse(const Syntax& syntax, const Arguments& arguments);

    [[nodiscard]] const Arguments& operands() const { return operands_; }
    [[nodiscard]] bool has(const std::string& flag) const { return values_.contains(flag); }
    [[nodiscard]] std::optional<std::string> text(const std::string& flag) const;
    [[nodiscard]] std::string required(const std::string& flag) const;
    /// Of a repeatable flag.
    [[nodiscard]] Arguments all(const std::string& flag) const;

    [[nodiscard]] std::optional<std::int64_t> integer(const std::string& flag, std::int64_t low,
                                                      std::int64_t high) const;
    [[nodiscard]] std::optional<double> real(const std::string& flag, double low, double high) const;
    /// The value's place among the flag's choices.
    [[nodiscard]] std::optional<int> choice(const std::string& flag) const;

private:
    Arguments operands_;
    std::map<std::string, Arguments> values_;
    std::map<std::string, std::vector<std::string_view>> choices_;  // of the flags that are given
};

struct Subcommand {
    std::string_view name;
    std::string_view help;
    void (*run)(const Arguments&);
};

/// Runs the subcommand that the first argument names, with the others.
void run_subcommand(std::string_view program, const std::vector<Subcommand>& subcommands,
                    const Arguments& arguments);

}  // namespace skd
