#include "solver/cli/instance_flags.hpp"

namespace skd {

FlagGroup instance_flags() {
    return {
        "Instance",
        {{"rounding", "RULE",
          "of distances: tenths (truncated), nearest, up or none (default: the format's)"},
         {"max-vehicles", "N", "size of the fleet (default: the format's; unlimited for Solomon's layout)"}}};
}

InstanceOptions instance_options(const CommandLine& line) {
    std::vector<std::string_view> names;
    names.reserve(roundings.size());
    for (const Rounding& rounding : roundings) names.push_back(rounding.name);
    InstanceOptions options;
    if (const auto index = line.choice("rounding", names)) options.rounding = roundings.at(*index);
    if (const auto count = line.integer("max-vehicles", 1, max_steps))
        options.max_vehicles = static_cast<int>(*count);
    return options;
}

}  // namespace skd
