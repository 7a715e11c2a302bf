#include "slurm/campaign/problem_list.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>
#include <glob.h>
#include <string.h>  // NOLINT(modernize-deprecated-headers): strverscmp is not in <cstring>

#include "slurm/campaign/instance_facts.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/formats/instances/instance_options.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

std::string glob_escaped(const Path& path) {
    std::string pattern;
    for (const char letter : path.string()) {
        if (std::string_view("*?[\\").find(letter) != std::string_view::npos) pattern += '\\';
        pattern += letter;
    }
    return pattern;
}

/// A file, a folder's files or a pattern's matches, with R1_2_9 before R1_2_10.
std::vector<Path> files_matching(const std::string& text, const Path& folder) {
    const Path literal = located(text, folder);
    if (is_regular_file(literal)) return {literal};
    const Path pattern =
        is_directory(literal) ? Path(glob_escaped(literal)) / "*" : located(text, glob_escaped(folder));
    glob_t matches{};
    glob(pattern.c_str(), 0, nullptr, &matches);
    std::vector<Path> files(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    globfree(&matches);
    std::erase_if(files,
                  [](const Path& file) { return !is_regular_file(file) || file.extension() == ".sol"; });
    std::sort(files.begin(), files.end(),
              [](const Path& a, const Path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
    return files;
}

/// The files that a pattern matches, or else those that it matched where the campaign ran.
std::vector<Path> files_named_by(const Field& pattern, const Path& folder, Inputs& inputs) {
    std::vector<Path> files = files_matching(pattern.text(), folder);
    std::vector<std::string>& names = inputs.matches[pattern.text()];
    if (!files.empty()) {
        names.clear();
        for (Path& file : files) {
            names.push_back(file.filename().string());
            file = canonical(file.parent_path()) / file.filename();
        }
        return files;
    }
    const Path place = located(pattern.text(), folder);
    if (names.empty()) pattern.refuse(fmt::format("no instance file matches {}", place.string()));
    for (const std::string& name : names)
        files.push_back((place.has_extension() ? place.parent_path() : place) / name);
    return files;
}

NamedValues with_reading_options(NamedValues options, const Field& map, const Path& folder) {
    for (const InstanceKey& key : instance_keys()) {
        const Field* const field = map.find(key.name);
        if (field == nullptr) continue;
        const std::string& text = field->text();
        field->blamed_for([&] { InstanceOptions().set(key.name, text); });
        options[field->key] = key.names_a_file() ? located(text, folder).string() : text;
    }
    return options;
}

/// An item of `instances`: a pattern, or a map that has patterns under `files`.
std::vector<Problem> problems_of_item(const Field& item, const NamedValues& options, Campaign& campaign) {
    const Path folder = campaign.file.parent_path();
    Problem model{.options = options};
    std::string suffix;
    const bool detailed = item.kind == Field::Kind::map;
    if (detailed) {
        auto keys = reading_keys();
        keys.insert(keys.end(), {"files", "class", "suffix"});
        item.allow_only(keys);
        model.options = with_reading_options(options, item, folder);
        if (const Field* field = item.find("class")) model.family = field->text();
        if (const Field* field = item.find("first-customers")) suffix = fmt::format("-{}", field->text());
        if (const Field* field = item.find("suffix")) suffix = field->text();
    }
    std::vector<Problem> problems;
    for (const Field& pattern : (detailed ? item.at("files") : item).items()) {
        for (const Path& file : files_named_by(pattern, folder, campaign.inputs)) {
            model.file = file;
            model.name = file.stem().string() + suffix;
            problems.push_back(model);
        }
    }
    return problems;
}

bool is_solomon_class(std::string_view letters) {
    return letters == "C" || letters == "R" || letters == "RC";
}

/// Solomon's classes come in several sizes, which papers keep apart.
void name_families(std::vector<Problem>& problems) {
    const auto sized = [](const Problem& problem) {
        const std::string family = family_of(problem.name);
        return problem.family.empty() && is_solomon_class(family.substr(0, family.size() - 1));
    };
    std::set<int> sizes;
    for (const Problem& problem : problems) {
        if (sized(problem)) sizes.insert(problem.facts.customers);
    }
    for (Problem& problem : problems) {
        const std::string size =
            sizes.size() > 1 && sized(problem) ? fmt::format("-{}", problem.facts.customers) : "";
        if (problem.family.empty()) problem.family = family_of(problem.name) + size;
    }
}

}  // namespace

std::vector<std::string_view> reading_keys() {
    std::vector<std::string_view> keys;
    for (const InstanceKey& key : instance_keys()) keys.push_back(key.name);
    return keys;
}

void read_problems(const Field& root, Campaign& campaign) {
    const NamedValues options = with_reading_options({}, root, campaign.file.parent_path());
    const std::vector<Field> items = root.at("instances").items();
    std::vector<std::pair<const Field*, Problem>> listed;
    for (const Field& item : items) {
        for (Problem& problem : problems_of_item(item, options, campaign))
            listed.emplace_back(&item, std::move(problem));
    }
    std::map<std::string, const Problem*> by_name;
    ProgressBar bar;
    for (auto& entry : listed) {
        const Field& item = *entry.first;
        Problem& problem = entry.second;
        bar.show(static_cast<double>(by_name.size()) / static_cast<double>(listed.size()),
                 "reading the instances");
        problem.facts = item.blamed_for([&] { return facts_of(problem, campaign.inputs); });
        const Problem& first = *by_name.emplace(problem.name, &problem).first->second;
        if (&first == &problem) campaign.problems.push_back(problem);
        if (first.facts.hash == problem.facts.hash) continue;
        item.refuse(fmt::format("{} and {} would both be called {}; give one of them a 'suffix'",
                                first.file.string(), problem.file.string(), problem.name));
    }
    name_families(campaign.problems);
}

std::string family_of(std::string_view name) {
    const std::string_view letters = name.substr(0, name.find_first_of("0123456789-_. "));
    if (letters.empty()) return "other";
    const std::string_view next = name.substr(letters.size(), 1);
    if (is_solomon_class(upper_case(letters)) && (next == "1" || next == "2"))
        return upper_case(letters).append(next);
    return std::string(letters);
}

}  // namespace skd::campaigns
