#include "solver/api/registry.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/neuopt/train/commands.hpp"
#include "solver/support/errors.hpp"

namespace skd::neuopt {
namespace {

bool is_of_another_algorithm(const Flag& flag) {
    const auto& all = parameter_table().parameters();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const Parameter* row) { return row->name == flag.name; });
    if (found == all.end()) return false;
    Configuration configuration{parameter_table()};
    configuration.set("preset", "neuopt");
    if (configuration.applies(**found)) return false;
    configuration.set("policy", "teacher");
    return !configuration.applies(**found);
}

}  // namespace

std::vector<FlagGroup> search_flags(const std::vector<std::string_view>& unwanted) {
    std::vector<std::string_view> names{"preset", "reference", "learn-from", "objective", "algorithm"};
    names.insert(names.end(), unwanted.begin(), unwanted.end());
    std::vector<FlagGroup> groups = run_flags();
    for (FlagGroup& group : groups) {
        std::erase_if(group.flags, [&](const Flag& flag) {
            return std::count(names.begin(), names.end(), flag.name) > 0 || is_of_another_algorithm(flag);
        });
    }
    std::erase_if(groups, [](const FlagGroup& group) { return group.flags.empty(); });
    return groups;
}

Configuration search_configuration(const CommandLine& line) {
    Configuration configuration{parameter_table()};
    configuration.set("preset", "neuopt");
    configuration.override_with(configuration_from(line));
    if (configuration.value("algorithm") != "neuopt") {
        fail(Fault::bad_setting, "{} is for another algorithm; skd-solve runs it", line.required("config"));
    }
    configuration.set("objective", "cost");
    return configuration;
}

}  // namespace skd::neuopt
