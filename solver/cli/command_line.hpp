#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/cli/program.hpp"

namespace skd {

/// One `--name` of a command. Its help must make sense without the flags around it.
struct Flag {
    std::string name;
    std::string value_name;  // empty for a switch
    std::string help;
    std::string alias;
    bool repeatable = false;
    std::vector<std::string_view> choices;  // if only these values are allowed
};

/// A flag that takes one of `choices`, whose texts must outlive it.
[[nodiscard]] Flag choice_flag(std::string name, std::vector<std::string_view> choices, std::string help);

struct FlagGroup {
    std::string title;
    std::vector<Flag> flags;
};

/// What a command accepts, besides --help and --version. Parsing, help and completion all come from it.
struct Syntax {
    std::string usage;
    std::string description;
    std::vector<FlagGroup> groups;
    std::size_t min_operands = 0;
    std::size_t max_operands = 0;

    /// Each flag under its name and under its alias, without the dashes.
    [[nodiscard]] std::map<std::string_view, const Flag*> spellings() const;
};

/// Parsed arguments. `--x v` and `--x=v` both work; abbreviations do not. Failures are Fault::bad_setting.
class CommandLine {
public:
    /// Returns nothing if it has answered --help, --version or the shell's completion.
    [[nodiscard]] static std::optional<CommandLine> parse(const Syntax& syntax, const Arguments& arguments);

    [[nodiscard]] const Arguments& operands() const { return operands_; }
    [[nodiscard]] bool has(const std::string& flag) const { return values_.contains(flag); }
    /// These give nothing if the flag is absent, except required(), and fail on a value out of range.
    [[nodiscard]] std::optional<std::string> text(const std::string& flag) const;
    [[nodiscard]] std::string required(const std::string& flag) const;
    /// Of a repeatable flag.
    [[nodiscard]] Arguments all(const std::string& flag) const;

    [[nodiscard]] std::optional<std::int64_t> integer(const std::string& flag, std::int64_t low,
                                                      std::int64_t high) const;
    [[nodiscard]] std::optional<double> real(const std::string& flag, double low, double high) const;
    /// The value's index among the flag's choices.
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
