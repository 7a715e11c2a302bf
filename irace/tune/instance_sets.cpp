#include "irace/tune/instance_sets.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "generator/tuning_set.hpp"
#include "solver/formats/instances/castro_reader.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

using TuningInstances = std::vector<TuningInstance>;

constexpr std::size_t training_per_class = 5;
constexpr std::array<std::string_view, 3> layouts{"R", "C", "M"};

bool holds_an_instance(const Path& file) {
    const std::string name = upper_case(file.filename().string());
    const bool companion = name.ends_with(".SOL") || name.ends_with(".TOUR") || name.ends_with("MATRIX.DAT");
    return is_regular_file(file) && !companion && !name.starts_with('.') && !name.starts_with("README");
}

std::vector<Path> instance_files(const Path& path) {
    boost::system::error_code error;
    if (!is_directory(path, error)) return {path};
    std::vector<Path> files;
    for (const auto& entry : boost::filesystem::directory_iterator(path, error)) {
        if (holds_an_instance(entry.path())) files.push_back(entry.path());
    }
    if (files.empty()) fail(Fault::bad_input, "found no instance file in the folder {}", path.string());
    std::sort(files.begin(), files.end());
    return files;
}

TuningInstances instances_in(const Arguments& paths) {
    TuningInstances instances;
    for (const std::string& path : paths) {
        for (const Path& file : instance_files(path)) instances.push_back({file});
    }
    return instances;
}

TuningInstances generated_instances(const CommandLine& line) {
    const auto layout = line.choice("layout");
    const auto customers = static_cast<int>(line.integer("customers", 1, max_customers).value_or(100));
    TuningInstances instances;
    for (const Recipe& recipe : tuning_set(customers)) {
        if (layout && !recipe.name.starts_with(layouts[*layout])) continue;
        instances.push_back({.source = recipe.name + ".txt", .generated_text = generate_vrptw(recipe)});
    }
    return instances;
}

/// Three of every eight, which in the generated set are 06 to 08 of each class. A lone instance serves both
/// ends.
void hold_out_tests(TuningInstances& instances) {
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const bool last_of_few = instances.size() <= training_per_class && index + 1 == instances.size();
        instances[index].tests = last_of_few || index % instances_per_class >= training_per_class;
        instances[index].trains = !instances[index].tests || index == 0;
    }
}

void name_copies(TuningInstances& instances) {
    std::set<std::string> taken;
    for (TuningInstance& instance : instances) {
        std::string safe = instance.source.filename().string();
        const auto unsafe = [](unsigned char letter) {
            return std::isalnum(letter) == 0 && letter != '.' && letter != '-';
        };
        std::replace_if(safe.begin(), safe.end(), unsafe, '_');
        instance.name = safe;
        for (int copy = 2; !taken.insert(upper_case(instance.name)).second; ++copy) {
            instance.name = fmt::format("{}-{}", copy, safe);
        }
    }
}

}  // namespace

void TuningInstance::write_into(const Path& folder) const {
    if (generated_text) {
        write_file(folder / name, *generated_text);
    } else if (const auto stem = castro_stem(absolute(source))) {
        for (const auto& entry : boost::filesystem::directory_iterator(absolute(source).parent_path())) {
            if (castro_stem(entry.path()) != stem) continue;
            copy_file(entry.path(), *castro_stem(folder / name) + entry.path().string().substr(stem->size()));
        }
    } else {
        copy_file(source, folder / name);
    }
}

FlagGroup instance_set_flags() {
    return {"Instances (by default, the generated set)",
            {{"instances", "PATH", "a file or a folder of them; three of every eight are kept for testing",
              "", true},
             {"test-instances", "PATH", "test on these, and train on all the others", "", true},
             choice_flag("layout", {layouts.begin(), layouts.end()},
                         "only the random, clustered or mixed classes of the generated set"),
             {"customers", "N", "size of the generated instances (default 100)"}}};
}

std::vector<TuningInstance> chosen_instances(const CommandLine& line) {
    if (line.has("instances") && (line.has("layout") || line.has("customers"))) {
        fail(Fault::bad_setting, "--layout and --customers are for the generated set, not for --instances");
    }
    auto instances = line.has("instances") ? instances_in(line.all("instances")) : generated_instances(line);
    if (line.has("test-instances")) {
        for (TuningInstance& instance : instances) instance.trains = true;
        for (TuningInstance& instance : instances_in(line.all("test-instances"))) {
            instance.tests = true;
            instances.push_back(std::move(instance));
        }
    } else {
        hold_out_tests(instances);
    }
    name_copies(instances);
    return instances;
}

void keep_tests_unseen(std::vector<TuningInstance>& instances) {
    std::set<std::string> tested;
    for (const TuningInstance& instance : instances) {
        if (instance.tests) tested.insert(instance.record.hash);
    }
    const auto seen = [&](const TuningInstance& instance) {
        return instance.trains && tested.contains(instance.record.hash);
    };
    const auto only_trains = [&](const TuningInstance& instance) {
        return instance.trains && !seen(instance);
    };
    if (std::any_of(instances.begin(), instances.end(), only_trains)) {
        std::erase_if(instances, seen);
    } else {
        fmt::print("The test instances also train, as there are no others, so their results will flatter.\n");
    }
}

}  // namespace skd
