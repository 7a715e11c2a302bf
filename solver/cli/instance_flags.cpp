#include "solver/cli/instance_flags.hpp"

namespace skd {

FlagGroup instance_flags() {
    FlagGroup group{"Instance"};
    for (const InstanceKey& key : instance_keys()) {
        group.flags.push_back({std::string(key.name), std::string(key.value_name), std::string(key.help)});
    }
    return group;
}

InstanceOptions instance_options(const CommandLine& line) {
    InstanceOptions options;
    for (const InstanceKey& key : instance_keys()) {
        if (const auto text = line.text(std::string(key.name))) options.set(key.name, *text);
    }
    return options;
}

}  // namespace skd
