#include "solver/cli/instance_flags.hpp"

#include "solver/cli/slow_work.hpp"
#include "solver/support/text.hpp"

namespace skd {

FlagGroup instance_flags() {
    FlagGroup group{"Instance"};
    for (const InstanceKey& key : instance_keys()) {
        group.flags.push_back({std::string(key.name), std::string(key.value_name), std::string(key.help)});
        group.flags.back().choices = split_words(key.usual_values);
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

InstanceFile load_instance(const CommandLine& line, const Path& path) {
    InstanceOptions options = instance_options(line);
    if (line.has("quiet")) return read_instance_file(path, options);
    const SlowWork work("reading " + path.string());
    options.progress = work.progress();
    return read_instance_file(path, options);
}

}  // namespace skd
