#pragma once

#include "solver/api/solve.hpp"
#include "solver/cli/command_line.hpp"
#include "solver/formats/instances/instance_file.hpp"

namespace skd {

/// The flags that describe one run: preset, config file, reference, output, instance and every parameter.
[[nodiscard]] std::vector<FlagGroup> run_flags();

/// In rising precedence: the preset, the config file, the flags.
[[nodiscard]] Configuration configuration_from(const CommandLine& line);

/// With the reference front, the warm start and the algorithms' input files. Its stopwatch starts now.
/// Given the instance, it refuses a reference that names another.
[[nodiscard]] RunOptions run_options(const CommandLine& line, const Instance* instance = nullptr);

/// Fails if `output` is one of `operands` or a file that a flag reads, but for an earlier result.
void require_safe_output(const CommandLine& line, const Path& output, const Arguments& operands);

/// The flags of every command that reads an instance.
[[nodiscard]] FlagGroup instance_flags();
/// What those flags say. Fails with Fault::bad_setting on a value out of range.
[[nodiscard]] InstanceOptions instance_options(const CommandLine& line);

/// Reads an instance as the flags say, under a progress bar if that takes long and --quiet is not given.
[[nodiscard]] InstanceFile load_instance(const CommandLine& line, const Path& path);

}  // namespace skd
