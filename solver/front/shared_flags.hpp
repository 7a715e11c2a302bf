#pragma once

#include <limits>

#include "solver/cli/run_flags.hpp"
#include "solver/front/timetable.hpp"

// The flags that several commands of skd-front have, each beside the function that reads it. Those functions
// fail with Fault::bad_setting.
namespace skd {

/// As Syntax::max_operands, for a command that takes any number of files.
inline constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

/// --point. `default_points` describes the default in its help.
[[nodiscard]] Flag point_flag(std::string_view default_points);
/// The indices that --point names, or else that `defaults` name, in rising order and each once. The front
/// must be non-dominated, sorted by cost and not empty.
[[nodiscard]] std::vector<int> chosen_points(const CommandLine& line, const Front& front,
                                             const Arguments& defaults);

/// --clock and --no-clock.
[[nodiscard]] FlagGroup time_flags();
/// Without either flag, times are written as the instance's file writes them.
[[nodiscard]] TimeStyle time_style(const CommandLine& line, const InstanceFile& file);

/// --instance, with that help, and the flags of every command that reads an instance.
[[nodiscard]] FlagGroup optional_instance_flags(const std::string& help);
/// Reads the instance, if --instance names one. Otherwise refuses the flags that would apply to it.
[[nodiscard]] std::optional<InstanceFile> optional_instance(const CommandLine& line);

/// The flag's value, which must be numbers between commas, one for each name in `pattern`, such as
/// "LOW,HIGH". The list is empty if the flag is absent.
[[nodiscard]] std::vector<double> number_list(const CommandLine& line, const std::string& flag,
                                              std::string_view pattern);

}  // namespace skd
