#include "slurm/store/pinning.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>

#include "slurm/store/files.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/process.hpp"

namespace skd::campaigns {
namespace {

// The link itself, which still leads to the running program after a rebuild has replaced its file.
const Path own_image = "/proc/self/exe";

bool holds_results(const Path& folder) {
    const std::vector<Path> entries = entries_of(folder);
    return std::any_of(entries.begin(), entries.end(), [](const Path& entry) {
        return is_directory(entry) ? holds_results(entry) : entry.extension() == ".json";
    });
}

/// Which names have results, or will have soon.
class NamesInUse {
public:
    NamesInUse(Layout layout, const std::vector<Run>& under_way)
        : layout_(std::move(layout)), algorithm_folders_(entries_of(layout_.runs())) {
        for (const Run& run : under_way) {
            algorithms_.insert(run.algorithm);
            instances_.insert(run.instance);
        }
    }

    [[nodiscard]] bool algorithm(const std::string& name) const {
        return algorithms_.contains(name) || holds_results(layout_.runs(name));
    }
    [[nodiscard]] bool instance(const std::string& name) const {
        const std::string folder = file_name_for(name);
        return instances_.contains(name) ||
               std::any_of(algorithm_folders_.begin(), algorithm_folders_.end(),
                           [&](const Path& path) { return holds_results(path / folder); });
    }

private:
    Layout layout_;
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
void require_script(const Contender& contender, const Path& folder) {
    const Method& method = contender.method;
    if (method.command.size() < 2) return;
    const std::string word = filled(method.command[1], method.settings);
    const std::set<Path> script_types{".py", ".sh", ".R", ".jl"};
    if (word.find_first_of("{=") != std::string::npos || !script_types.contains(Path(word).extension()))
        return;
    if (const Path script = absolute(Path(word), folder); !exists(script))
        fail(Fault::bad_input, "{}: cannot find the script {}", contender.name, script.string());
}

NamedValues files_needed(const Contender& contender, const Campaign& campaign) {
    const Method& method = contender.method;
    const Path folder = campaign.file.parent_path();
    NamedValues files;
    const auto add = [&](const std::string& file) {
        if (!files.contains(file)) files[file] = hash_of_named_file(file, folder);
    };
    if (!method.start_files("", 0).empty()) {
        for (const Problem& problem : campaign.problems) {
            for (const std::uint64_t seed : campaign.seeds) {
                for (const auto& [key, file] : method.start_files(problem.name, seed)) add(file);
            }
        }
    }
    if (!method.outside()) return files;
    const std::string name = filled(method.command.front(), method.settings);
    if (!find_program(program_of(method, folder))) {
        fail(Fault::bad_input, "{}: cannot find the program '{}', or may not run it", contender.name, name);
    }
    add(name);
    require_script(contender, folder);
    for (const std::string& pattern : method.command) {
        const std::string word = filled(pattern, method.settings);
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

std::string program_of(const Method& method, const Path& folder) {
    const std::string name = filled(method.command.front(), method.settings);
    return name.find('/') == std::string::npos ? name : located(name, folder).string();
}

void require_same_meanings(const Campaign& campaign, const Manifest& manifest,
                           const std::vector<Run>& under_way) {
    const Layout layout{campaign.output};
    const NamesInUse in_use(layout, under_way);
    for (const auto& [name, method] : campaign.contenders) {
        const auto known = manifest.algorithms.find(name);
        const bool recorded = known != manifest.algorithms.end();
        if ((recorded && known->second.method == method) || !in_use.algorithm(name)) continue;
        refuse_change(fmt::format("the algorithm '{}' has changed\n  was: {}\n  now: {}", name,
                                  recorded ? known->second.method.description() : "not in manifest.json",
                                  method.description()),
                      layout.runs(name));
    }
    for (const Problem& problem : campaign.problems) {
        const auto known = manifest.instances.find(problem.name);
        if (known != manifest.instances.end() && known->second.facts.hash == problem.facts.hash) continue;
        if (!in_use.instance(problem.name)) continue;
        refuse_change(fmt::format("the instance '{}' has changed: {}, or the way it is read", problem.name,
                                  problem.file.string()),
                      layout.runs("*", problem.name));
    }
}

Pinning pin(const Campaign& campaign, const std::vector<Run>& under_way) {
    const Layout layout{campaign.output};
    Pinning pinning{read_manifest(layout), file_hash(own_image)};
    require_same_meanings(campaign, pinning.manifest, under_way);
    for (const Problem& problem : campaign.problems) pinning.manifest.instances[problem.name] = problem;
    const NamesInUse in_use(layout, under_way);
    for (const Contender& contender : campaign.contenders) {
        PinnedMethod& pinned = pinning.manifest.algorithms[contender.name];
        const bool outside = contender.method.outside();
        if (!in_use.algorithm(contender.name)) pinned = {contender.method, {}, outside ? "" : pinning.build};
        pinned.folder = campaign.file.parent_path();
        if (!outside && pinned.build != pinning.build) pinning.on_old_build.push_back(contender.name);
        for (const auto& [file, hash] : files_needed(contender, campaign)) {
            if (pinned.files.emplace(file, hash).first->second == hash) continue;
            refuse_change(fmt::format("{}, which the algorithm '{}' uses, has changed", file, contender.name),
                          layout.runs(contender.name));
        }
    }
    return pinning;
}

void store(const Pinning& pinning, const Layout& layout) {
    const Path copy = layout.build(pinning.build);
    if (!exists(copy)) {
        make_folder(copy.parent_path());
        write_file(copy, read_bytes(own_image));
    }
    // Some ways to copy a folder drop its modes.
    for (const Path& folder : entries_of(copy.parent_path().parent_path())) {
        const Path build = layout.build(folder.filename().string());
        if (is_regular_file(build) && !find_program(build.string()))
            permissions(build, boost::filesystem::perms(0755));
    }
    write_manifest(layout, pinning.manifest);
}

}  // namespace skd::campaigns
