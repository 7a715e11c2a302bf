#include "slurm/campaign/campaign_file.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>

#include "solver/formats/results/front_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

constexpr int campaign_format = 1;
constexpr std::int64_t most_runs = 5'000'000;

std::vector<std::uint64_t> seeds_of(const YamlValue& field) {
    std::vector<std::uint64_t> seeds;
    if (field.kind != YamlValue::Kind::list) {
        const std::int64_t count = field.integer(1, most_runs);
        for (std::int64_t run = 0; run < count; ++run) seeds.push_back(10 * run);
        return seeds;
    }
    std::set<std::uint64_t> seen;
    for (const YamlValue& item : field.items()) {
        seeds.push_back(item.integer(0, (std::int64_t{1} << 53) - 1));
        if (!seen.insert(seeds.back()).second)
            item.refuse(fmt::format("seed {} is given twice", seeds.back()));
    }
    return seeds;
}

const std::string& one_line(const YamlValue& field) {
    if (field.text().find_first_of("\r\n") != std::string::npos) field.refuse("this must be one line");
    return field.text();
}

SlurmSettings slurm_settings_of(const YamlValue& map, const Path& folder) {
    map.allow_only({"partition", "account", "qos", "constraint", "time", "mem", "options", "throttle",
                    "runs-per-task", "max-tasks", "templates"});
    SlurmSettings slurm{.given = true};
    for (const YamlValue& field : map.entries()) {
        const auto count = [&] { return static_cast<int>(field.integer(1, most_runs)); };
        if (field.key == "throttle") {
            slurm.throttle = count();
        } else if (field.key == "runs-per-task") {
            slurm.runs_per_task = count();
        } else if (field.key == "max-tasks") {
            slurm.max_tasks = count();
        } else if (field.key == "templates") {
            slurm.templates = located(field.text(), folder);
        } else if (field.key == "options") {
            for (const YamlValue& option : field.items()) {
                if (!one_line(option).starts_with("--"))
                    option.refuse("write an option as --name or --name=value");
                slurm.options.push_back(option.text());
            }
        } else {
            slurm.options.push_back(fmt::format("--{}={}", field.key, one_line(field)));
        }
    }
    return slurm;
}

Front reference_of(const CampaignInstance& instance, const Path& folder) {
    for (const char* const extension : {".txt", ".json"}) {
        const Path file = folder / (instance.name + extension);
        if (exists(file))
            return non_dominated(instance.is_present() ? read_front(file, instance.read())
                                                       : read_front(file));
    }
    return {};
}

void find_references(const YamlValue& field, Campaign& campaign) {
    const Path folder = located(field.text(), campaign.file.parent_path());
    auto& fronts = campaign.inputs.references[field.text()];
    for (CampaignInstance& instance : campaign.instances) {
        if (is_directory(folder))
            fronts[instance.name] = field.blamed_for([&] { return reference_of(instance, folder); });
        if (!fronts.contains(instance.name)) field.refuse(fmt::format("{} is not a folder", folder.string()));
        instance.reference = fronts.at(instance.name);
        if (instance.reference.empty()) {
            campaign.notes.push_back(fmt::format(
                "{}: there is no {}.txt, so its runs make its reference front", field.source, instance.name));
        }
    }
}

/// A hypervolume would judge such runs by a waiting time that none of them has, or tries to lower.
bool is_about_distance_alone(const Campaign& campaign) {
    const auto ignores_waiting = [](const CampaignAlgorithm& algorithm) {
        const auto objective = algorithm.method.settings.find("objective");
        return objective != algorithm.method.settings.end() && same_letters(objective->second, "cost");
    };
    const auto can_wait = [](const CampaignInstance& instance) { return instance.facts.can_wait; };
    return std::ranges::all_of(campaign.algorithms, ignores_waiting) ||
           std::ranges::none_of(campaign.instances, can_wait);
}

void read_report_settings(const YamlValue& map, Campaign& campaign) {
    ReportSettings& report = campaign.report;
    map.allow_only({"title", "indicator", "correction", "alpha", "pairs", "target", "references"});
    if (const YamlValue* field = map.find("title")) report.title = field->text();
    if (const YamlValue* field = map.find("indicator")) {
        const std::vector<std::string_view> names{"hv", "uhv", "igd_plus", "epsilon", "cheapest"};
        report.indicator = names[field->choice(names)];
    }
    if (const YamlValue* field = map.find("correction")) {
        report.correction = static_cast<Correction>(field->choice({"bonferroni", "holm"}));
    }
    if (const YamlValue* field = map.find("alpha")) report.alpha = field->real(1e-6, 0.5);
    if (const YamlValue* field = map.find("pairs")) {
        report.pairing = static_cast<Pairing>(field->choice({"auto", "instances", "runs"}));
    }
    if (const YamlValue* field = map.find("target")) report.target_gap = field->real(0, 100);
    if (const YamlValue* field = map.find("references")) find_references(*field, campaign);
}

void check_keys(const YamlValue& root) {
    const YamlValue* const format = root.find("format");
    if (format != nullptr && format->integer(1, 1000) > campaign_format)
        format->refuse(
            fmt::format("format {} is newer than this program's {}", format->text(), campaign_format));
    auto keys = instance_option_keys(shared_keys());
    keys.insert(keys.end(), {"format", "instances", "algorithms", "seeds", "output", "slurm", "report"});
    root.allow_only(keys);
}

Path folder_of(const Path& campaign_file) { return canonical(absolute(campaign_file).parent_path()); }

OutputFolder output_in(const YamlValue& root, const Path& folder) {
    const YamlValue* const output = root.find("output");
    const Path path = located(output != nullptr ? output->text() : "results", folder);
    if (output != nullptr && output->text().starts_with('$') && !exists(path)) {
        output->refuse("no shell reads this file, so write the path without a variable");
    }
    // By way of a file in it, which settles a final slash or dot.
    return {weakly_canonical(path / "manifest.json").parent_path()};
}

}  // namespace

OutputFolder output_of_campaign(const Path& path) {
    const YamlValue root = read_campaign_yaml(path);
    return output_in(root, folder_of(path));
}

Campaign read_campaign(const Path& path, const std::optional<RecordedInputs>& recorded) {
    const YamlValue root = read_campaign_yaml(path);
    check_keys(root);
    const Path folder = folder_of(path);
    Campaign campaign{.file = folder / path.filename(), .output = output_in(root, folder)};
    if (recorded) campaign.inputs = *recorded;
    campaign.seeds = seeds_of(root.at("seeds"));
    if (const YamlValue* field = root.find("slurm")) campaign.slurm = slurm_settings_of(*field, folder);
    campaign.report.title = path.stem().string();
    const Configurations configurations = read_algorithms(root, campaign);
    read_instances(root, campaign, recorded ? Configurations() : configurations);
    if (is_about_distance_alone(campaign)) campaign.report.indicator = "cheapest";
    if (const YamlValue* field = root.find("report")) read_report_settings(*field, campaign);
    if (campaign.size() > most_runs) {
        root.refuse(fmt::format("the campaign has {} runs, and the limit is {}", campaign.size(), most_runs));
    }
    return campaign;
}

}  // namespace skd::campaigns
