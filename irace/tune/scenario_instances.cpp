#include "irace/tune/scenario_instances.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "generator/vrptw.hpp"
#include "solver/experiment/instance_set.hpp"
#include "solver/formats/instances/castro_reader.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

using ScenarioInstances = std::vector<ScenarioInstance>;

constexpr std::size_t training_per_class = 5;
constexpr std::array<std::string_view, 3> layouts{"R", "C", "M"};

ScenarioInstances instances_in(const Arguments& paths) {
    ScenarioInstances instances;
    for (const Path& file : required_instance_files(paths)) instances.push_back({file});
    return instances;
}

ScenarioInstances generated_instances(const CommandLine& line) {
    const auto layout = line.choice("layout");
    const auto customers = static_cast<int>(line.integer("customers", 1, max_customers).value_or(100));
    ScenarioInstances instances;
    for (const Recipe& recipe : tuning_set(customers)) {
        if (layout && !recipe.name.starts_with(layouts[*layout])) continue;
        instances.push_back({.source = recipe.name + ".txt", .generated_text = generate_vrptw(recipe)});
    }
    return instances;
}

/// The last three of every eight test, which in the generated set are 06 to 08 of each class. Of five or
/// fewer the last tests, and a lone instance both trains and tests.
void hold_out_tests(ScenarioInstances& instances) {
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const bool last_of_few = instances.size() <= training_per_class && index + 1 == instances.size();
        instances[index].tests = last_of_few || index % instances_per_class >= training_per_class;
        instances[index].trains = !instances[index].tests || index == 0;
    }
}

void name_copies(ScenarioInstances& instances) {
    std::set<std::string> taken;
    for (ScenarioInstance& instance : instances) {
        std::string safe = instance.source.filename().string();
        const auto unsafe = [](unsigned char letter) {
            return std::isalnum(letter) == 0 && letter != '.' && letter != '-';
        };
        std::ranges::replace_if(safe, unsafe, '_');
        instance.name = safe;
        for (int copy = 2; !taken.insert(upper_case(instance.name)).second; ++copy) {
            instance.name = fmt::format("{}-{}", copy, safe);
        }
    }
}

}  // namespace

Instance ScenarioInstance::read(const InstanceOptions& options) const {
    return generated_text ? parse_instance(*generated_text, source, options) : read_instance(source, options);
}

void ScenarioInstance::write_into(const Path& folder) const {
    if (generated_text) {
        write_file(folder / name, *generated_text);
    } else if (const auto stem = castro_stem(absolute(source))) {
        for (const auto& entry : boost::filesystem::directory_iterator(absolute(source).parent_path())) {
            if (castro_stem(entry.path()) != stem) continue;
            const std::string ending = entry.path().string().substr(stem->size());
            copy_file(entry.path(), *castro_stem(folder / name) + ending);
        }
    } else {
        copy_file(source, folder / name);
    }
}

FlagGroup instance_set_flags() {
    return {"Instances",
            {{"instances", "PATH",
              "tune on this instance file, folder or pattern; without --test-instances, three of every eight "
              "instances are kept for testing (default: the generated tuning set)",
              "", true},
             {"test-instances", "PATH",
              "test the elites on this instance file, folder or pattern, and train on all other instances "
              "(default: three of every eight instances test)",
              "", true},
             choice_flag("layout", {layouts.begin(), layouts.end()},
                         "take only the generated instances whose customers lie at random (R), in clusters "
                         "(C) or both (M) (default: all three)"),
             {"customers", "N", "the number of customers in each generated instance (default 100)"}}};
}

std::vector<ScenarioInstance> chosen_instances(const CommandLine& line) {
    if (line.has("instances") && (line.has("layout") || line.has("customers"))) {
        fail(Fault::bad_setting, "--layout and --customers are for the generated set, not for --instances");
    }
    auto instances = line.has("instances") ? instances_in(line.all("instances")) : generated_instances(line);
    if (line.has("test-instances")) {
        for (ScenarioInstance& instance : instances) instance.trains = true;
        for (ScenarioInstance& instance : instances_in(line.all("test-instances"))) {
            instance.tests = true;
            instances.push_back(std::move(instance));
        }
    } else {
        hold_out_tests(instances);
    }
    name_copies(instances);
    return instances;
}

void keep_tests_unseen(std::vector<ScenarioInstance>& instances) {
    std::set<std::string> tested;
    for (const ScenarioInstance& instance : instances) {
        if (instance.tests) tested.insert(instance.hash);
    }
    const auto seen = [&](const ScenarioInstance& instance) {
        return instance.trains && tested.contains(instance.hash);
    };
    const auto only_trains = [&](const ScenarioInstance& instance) {
        return instance.trains && !seen(instance);
    };
    if (std::ranges::any_of(instances, only_trains)) {
        std::erase_if(instances, seen);
    } else {
        fmt::print("The test instances also train, as there are no others, so their results will flatter.\n");
    }
}

}  // namespace skd
