#include "slurm/store/provenance.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>

#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/process.hpp"

namespace skd::campaigns {
namespace {

// The link itself, which still leads to the running program after a rebuild has replaced its file.
const Path own_image = "/proc/self/exe";

bool holds_results(const Path& folder) {
    return std::ranges::any_of(entries_of(folder), [](const Path& entry) {
        return is_directory(entry) ? holds_results(entry) : entry.extension() == ".json";
    });
}

/// Which names have results, or will have soon.
class NamesInUse {
public:
    NamesInUse(OutputFolder output, const std::vector<Run>& under_way)
        : output_(std::move(output)), algorithm_folders_(entries_of(output_.runs())) {
        for (const Run& run : under_way) {
            algorithms_.insert(run.algorithm);
            instances_.insert(run.instance);
        }
    }

    [[nodiscard]] bool algorithm(const std::string& name) const {
        return algorithms_.contains(name) || holds_results(output_.runs(name));
    }
    [[nodiscard]] bool instance(const std::string& name) const {
        const std::string folder = file_name_for(name);
        const auto has_results = [&](const Path& algorithm) { return holds_results(algorithm / folder); };
        return instances_.contains(name) || std::ranges::any_of(algorithm_folders_, has_results);
    }

private:
    OutputFolder output_;
    std::vector<Path> algorithm_folders_;
    std::set<std::string> algorithms_;
    std::set<std::string> instances_;
};

[[noreturn]] void refuse_change(std::string_view change, const Path& results) {
    fail(Fault::bad_input,
         "{}\nIts runs are kept and will not be mixed with new ones. Undo the change, use a new name or "
         "another 'output', or cancel the campaign and delete {}",
         change, results.string());
}

/// As in [python3, adapter.py]. Any other word may name a file that the command is yet to write.
void require_script(const CampaignAlgorithm& algorithm, const Path& folder) {
    const Method& method = algorithm.method;
    if (method.command.size() < 2) return;
    const std::string word = fill_placeholders(method.command[1], method.settings);
    const std::set<Path> script_types{".py", ".sh", ".R", ".jl"};
    if (word.find_first_of("{=") != std::string::npos || !script_types.contains(Path(word).extension()))
        return;
    if (const Path script = absolute(Path(word), folder); !exists(script))
        fail(Fault::bad_input, "{}: cannot find the script {}", algorithm.name, script.string());
}

NamedValues files_needed(const CampaignAlgorithm& algorithm, const Campaign& campaign) {
    const Method& method = algorithm.method;
    const Path folder = campaign.file.parent_path();
    NamedValues files;
    const auto add = [&](const std::string& file) {
        if (!files.contains(file)) files[file] = hash_of_named_file(file, folder);
    };
    if (!method.start_files("", 0).empty()) {
        for (const CampaignInstance& instance : campaign.instances) {
            for (const std::uint64_t seed : campaign.seeds) {
                for (const auto& [key, file] : method.start_files(instance.name, seed)) add(file);
            }
        }
    }
    if (!method.outside()) return files;
    const std::string name = fill_placeholders(method.command.front(), method.settings);
    if (!find_program(OutsideSolver{method.command, method.settings, folder}.program())) {
        fail(Fault::bad_input, "{}: cannot find the program '{}', or may not run it", algorithm.name, name);
    }
    add(name);
    require_script(algorithm, folder);
    for (const std::string& pattern : method.command) {
        const std::string word = fill_placeholders(pattern, method.settings);
        boost::system::error_code no_file_name;
        if (is_regular_file(absolute(Path(word), folder), no_file_name)) add(word);
    }
    return files;
}

}  // namespace

std::string hash_of_named_file(const std::string& name, const Path& folder) {
    const Path file = located(name, folder);
    const bool may_be_on_path = name.find('/') == std::string::npos && !is_regular_file(file);
    return file_hash(may_be_on_path ? find_program(name).value_or(file) : file);
}

void require_unchanged(const Campaign& campaign, const Manifest& manifest,
                       const std::vector<Run>& under_way) {
    const OutputFolder& output = campaign.output;
    const NamesInUse in_use(output, under_way);
    for (const auto& [name, method] : campaign.algorithms) {
        const auto known = manifest.algorithms.find(name);
        const bool recorded = known != manifest.algorithms.end();
        if ((recorded && known->second.method == method) || !in_use.algorithm(name)) continue;
        refuse_change(fmt::format("the algorithm '{}' has changed\n  was: {}\n  now: {}", name,
                                  recorded ? known->second.method.description() : "not in manifest.json",
                                  method.description()),
                      output.runs(name));
    }
    for (const CampaignInstance& instance : campaign.instances) {
        const auto known = manifest.instances.find(instance.name);
        if (known != manifest.instances.end() && known->second.facts.hash == instance.facts.hash) continue;
        if (!in_use.instance(instance.name)) continue;
        refuse_change(fmt::format("the instance '{}' has changed: {}, or the way it is read", instance.name,
                                  instance.file.string()),
                      output.runs("*", instance.name));
    }
}

ManifestUpdate manifest_update(const Campaign& campaign, const std::vector<Run>& under_way) {
    const OutputFolder& output = campaign.output;
    ManifestUpdate update{read_manifest(output), file_hash(own_image)};
    require_unchanged(campaign, update.manifest, under_way);
    for (const CampaignInstance& instance : campaign.instances)
        update.manifest.instances[instance.name] = instance;
    const NamesInUse in_use(output, under_way);
    for (const CampaignAlgorithm& algorithm : campaign.algorithms) {
        RecordedAlgorithm& recorded = update.manifest.algorithms[algorithm.name];
        const bool outside = algorithm.method.outside();
        if (!in_use.algorithm(algorithm.name)) recorded = {algorithm.method, {}, outside ? "" : update.build};
        recorded.folder = campaign.file.parent_path();
        if (!outside && recorded.build != update.build) update.on_old_build.push_back(algorithm.name);
        for (const auto& [file, hash] : files_needed(algorithm, campaign)) {
            const std::string& first_hash = recorded.files.emplace(file, hash).first->second;
            if (first_hash == hash) continue;
            refuse_change(fmt::format("{}, which the algorithm '{}' uses, has changed", file, algorithm.name),
                          output.runs(algorithm.name));
        }
    }
    return update;
}

void store(const ManifestUpdate& update, const OutputFolder& output) {
    const Path copy = output.build(update.build);
    if (!exists(copy)) {
        make_folder(copy.parent_path());
        write_file(copy, read_bytes(own_image));
    }
    // Some ways to copy a folder drop its modes.
    for (const Path& folder : entries_of(copy.parent_path().parent_path())) {
        const Path build = output.build(folder.filename().string());
        if (is_regular_file(build) && !find_program(build.string()))
            permissions(build, boost::filesystem::perms(0755));
    }
    write_manifest(output, update.manifest);
}

}  // namespace skd::campaigns
