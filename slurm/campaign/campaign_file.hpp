#pragma once

#include "slurm/campaign/campaign.hpp"
#include "slurm/campaign/yaml_value.hpp"
#include "solver/config/configuration.hpp"

// Reads a campaign file. A failure is an Error that names the file and the line.
namespace skd::campaigns {

/// Reads and checks the file, every parameter and every instance. A command that runs nothing passes what
/// the output folder has `recorded`, which then stands in for absent files.
[[nodiscard]] Campaign read_campaign(const Path& path, const std::optional<RecordedInputs>& recorded = {});

/// Reads the output folder alone, so that a campaign can be cancelled whatever is wrong with the rest.
[[nodiscard]] OutputFolder output_of_campaign(const Path& path);

// The rest are the steps of read_campaign().

/// By name, each of skd's algorithms in the file. The first point of a grid stands for all of them.
using Configurations = std::map<std::string, Configuration>;

/// Adds the file's `algorithms` to `campaign`, one for each point of a grid.
[[nodiscard]] Configurations read_algorithms(const YamlValue& root, Campaign& campaign);

/// Finds and reads the files that `instances` names, and adds them to `campaign`. Adds a note for each of
/// `to_check` that does not accept one of them.
void read_instances(const YamlValue& root, Campaign& campaign, Configurations to_check);

/// The keys that a campaign can set for all of its algorithms.
[[nodiscard]] const std::vector<std::string_view>& shared_keys();

/// `others`, and the keys that say how to read an instance.
[[nodiscard]] std::vector<std::string_view> instance_option_keys(std::vector<std::string_view> others);

/// The class that a name implies: R1 for R101 and R1_2_10, X for X-n101-k25, MLW for MLW02.
[[nodiscard]] std::string class_of(std::string_view name);

}  // namespace skd::campaigns
