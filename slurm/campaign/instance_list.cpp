#include <set>

#include <boost/filesystem/operations.hpp>

#include "slurm/campaign/campaign_file.hpp"
#include "solver/api/solve.hpp"
#include "solver/cli/program.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/experiment/instance_set.hpp"
#include "solver/formats/instances/instance_options.hpp"
#include "solver/formats/results/sol_file.hpp"
#include "solver/formats/results/solution_check.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// The files that a pattern matches, or else those that it matched where the campaign ran.
std::vector<Path> files_named_by(const YamlValue& pattern, const Path& folder, RecordedInputs& inputs) {
    const Path path = located(pattern.text(), folder);
    std::vector<Path> files = instance_files(path);
    std::vector<std::string>& names = inputs.matches[pattern.text()];
    if (!files.empty()) {
        names.clear();
        for (Path& file : files) {
            names.push_back(file.filename().string());
            file = canonical(file.parent_path()) / file.filename();
        }
        return files;
    }

    if (names.empty()) pattern.refuse(fmt::format("no instance file matches {}", path.string()));
    for (const std::string& name : names)
        files.push_back((path.has_extension() ? path.parent_path() : path) / name);
    return files;
}

NamedValues with_instance_options(NamedValues options, const YamlValue& map, const Path& folder) {
    for (const InstanceKey& key : instance_keys()) {
        const YamlValue* const field = map.find(key.name);
        if (field == nullptr) continue;
        const std::string& text = field->text();
        field->blamed_for([&] { InstanceOptions().set(key.name, text); });
        options[field->key] = key.names_a_file() ? located(text, folder).string() : text;
    }
    return options;
}

/// An item of `instances`: a pattern, or a map that has patterns under `files`.
std::vector<CampaignInstance> instances_of_item(const YamlValue& item, const NamedValues& options,
                                                Campaign& campaign) {
    const Path folder = campaign.file.parent_path();
    CampaignInstance instance{.options = options};
    std::string suffix;
    const bool detailed = item.kind == YamlValue::Kind::map;
    if (detailed) {
        item.allow_only(instance_option_keys({"files", "class", "suffix"}));
        instance.options = with_instance_options(options, item, folder);
        if (const YamlValue* field = item.find("class")) instance.class_name = field->text();
        if (const YamlValue* field = item.find("first-customers")) suffix = fmt::format("-{}", field->text());
        if (const YamlValue* field = item.find("suffix")) suffix = field->text();
    }
    std::vector<CampaignInstance> instances;
    for (const YamlValue& pattern : (detailed ? item.at("files") : item).items()) {
        for (const Path& file : files_named_by(pattern, folder, campaign.inputs)) {
            instance.file = file;
            instance.name = file.stem().string() + suffix;
            instances.push_back(instance);
        }
    }
    return instances;
}

/// None unless the routes in `file` solve the instance as it is read.
std::optional<double> published_cost(const Instance& instance, const Path& file) {
    if (!exists(file)) return std::nullopt;
    try {
        const Solution solution =
            checked_solution(instance, parse_sol(read_text(file), file.string()), file.string());
        return instance.conventions().in_units(solution.objectives().cost);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Leaves a note for each algorithm that does not accept the instance, and asks that algorithm no more.
/// It is no refusal, since its runs on other instances may be wanted.
void note_refusals(const Instance& instance, const std::string& name, Configurations& to_check,
                   Campaign& campaign) {
    std::erase_if(to_check, [&](const auto& algorithm) {
        const Verdict verdict = accepts(instance, algorithm.second);
        if (verdict) return false;
        campaign.notes.push_back(fmt::format("{} will fail on {}, and perhaps on others: {}", algorithm.first,
                                             name, with_advice(*verdict.refusal, SettingsAre::yaml_keys)));
        return true;
    });
}

/// Reads the instance and records its facts in the campaign's inputs, or takes them from there if it is
/// absent.
InstanceFacts facts_of(const CampaignInstance& listed, Configurations& to_check, Campaign& campaign) {
    std::string key = listed.name;
    for (const auto& [name, text] : listed.options) {
        const bool is_file = find_instance_key(name)->names_a_file();
        key += fmt::format(" --{}={}", name, is_file ? Path(text).filename().string() : text);
    }
    auto& recorded = campaign.inputs.instances;
    if (!listed.is_present() && recorded.contains(key)) return recorded.at(key);

    const Instance instance = listed.read();
    note_refusals(instance, listed.name, to_check, campaign);
    const auto opens_late = [&](Node customer) { return instance.site(customer).ready > Duration(0); };
    const bool can_wait = std::ranges::any_of(instance.customer_list(), opens_late);
    const auto cost = published_cost(instance, Path(listed.file).replace_extension(".sol"));
    return recorded[key] = {instance.hash(), instance.customers(), can_wait, cost};
}

bool is_solomon_class(std::string_view letters) {
    return letters == "C" || letters == "R" || letters == "RC";
}

/// Solomon's classes come in several sizes, which papers keep apart.
void name_classes(std::vector<CampaignInstance>& instances) {
    const auto sized = [](const CampaignInstance& instance) {
        const std::string class_name = class_of(instance.name);
        return instance.class_name.empty() && is_solomon_class(class_name.substr(0, class_name.size() - 1));
    };
    std::set<int> sizes;
    for (const CampaignInstance& instance : instances) {
        if (sized(instance)) sizes.insert(instance.facts.customers);
    }
    for (CampaignInstance& instance : instances) {
        const std::string size =
            sizes.size() > 1 && sized(instance) ? fmt::format("-{}", instance.facts.customers) : "";
        if (instance.class_name.empty()) instance.class_name = class_of(instance.name) + size;
    }
}

}  // namespace

std::vector<std::string_view> instance_option_keys(std::vector<std::string_view> others) {
    for (const InstanceKey& key : instance_keys()) others.push_back(key.name);
    return others;
}

void read_instances(const YamlValue& root, Campaign& campaign, Configurations to_check) {
    const NamedValues options = with_instance_options({}, root, campaign.file.parent_path());
    const std::vector<YamlValue> items = root.at("instances").items();
    std::vector<std::pair<const YamlValue*, CampaignInstance>> listed;
    for (const YamlValue& item : items) {
        for (CampaignInstance& instance : instances_of_item(item, options, campaign))
            listed.emplace_back(&item, std::move(instance));
    }
    std::map<std::string, const CampaignInstance*> by_name;
    ProgressBar bar;
    for (auto& entry : listed) {
        const YamlValue& item = *entry.first;
        CampaignInstance& instance = entry.second;
        bar.show(static_cast<double>(by_name.size()) / static_cast<double>(listed.size()),
                 "reading the instances");
        instance.facts = item.blamed_for([&] { return facts_of(instance, to_check, campaign); });
        const CampaignInstance& first = *by_name.emplace(instance.name, &instance).first->second;
        if (&first == &instance) campaign.instances.push_back(instance);
        if (first.facts.hash == instance.facts.hash) continue;
        item.refuse(fmt::format("{} and {} would both be called {}; give one of them a 'suffix'",
                                first.file.string(), instance.file.string(), instance.name));
    }
    name_classes(campaign.instances);
}

std::string class_of(std::string_view name) {
    const std::string_view letters = name.substr(0, name.find_first_of("0123456789-_. "));
    if (letters.empty()) return "other";
    const std::string_view next = name.substr(letters.size(), 1);
    if (is_solomon_class(upper_case(letters)) && (next == "1" || next == "2"))
        return upper_case(letters).append(next);
    return std::string(letters);
}

}  // namespace skd::campaigns
