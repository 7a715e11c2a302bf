#include "solver/neuopt/train/commands.hpp"

#include "solver/algorithms/neuopt/neuopt.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/cli/solve_command.hpp"

namespace skd::neuopt {

std::vector<FlagGroup> search_flags(std::set<std::string_view> unwanted) {
    for (const Parameter* row : parameter_table().parameters()) unwanted.insert(row->name);
    for (const InputFile& file : input_files()) unwanted.insert(file.name);
    AlgorithmEntry own = entry();
    own.sections.push_back(&run_section);
    for (const ParameterSection* section : own.sections) {
        for (const Parameter& row : section->parameters) unwanted.erase(row.name);
    }
    for (const InputFile* file : own.inputs) unwanted.erase(file->name);
    unwanted.insert({"preset", "objective", "reference"});

    std::vector<FlagGroup> groups = run_flags();
    for (FlagGroup& group : groups)
        std::erase_if(group.flags, [&](const Flag& flag) { return unwanted.contains(flag.name); });
    std::erase_if(groups, [](const FlagGroup& group) { return group.flags.empty(); });
    return groups;
}

Configuration search_configuration(const CommandLine& line) {
    Configuration configuration{parameter_table()};
    configuration.set("preset", "neuopt");
    configuration.override_with(configuration_from(line));
    if (configuration.value("algorithm") != "neuopt")
        fail(Fault::bad_setting, "{} is for another algorithm; skd-solve runs it", line.required("config"));
    configuration.set("objective", "cost");
    return configuration;
}

void solve_command(const Arguments& arguments) {
    const Syntax syntax =
        solve_syntax("skd-neuopt solve INSTANCE [flags]",
                     "Solves a TSP or a CVRP by learned k-opt actions, and prints the best distance.\n"
                     "skd-solve --preset neuopt does the same, and starts sooner.",
                     search_flags());
    if (const auto line = CommandLine::parse(syntax, arguments))
        solve_and_print(*line, search_configuration(*line));
}

}  // namespace skd::neuopt
