#include "slurm/store/records.hpp"

#include <boost/filesystem/operations.hpp>
#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"

// NOLINTBEGIN(misc-use-internal-linkage): the library finds these by their arguments' namespace
namespace skd {

void to_json(nlohmann::json& json, const Point& point) { json = {point.cost, point.second}; }
void from_json(const nlohmann::json& json, Point& point) { point = {json.at(0), json.at(1)}; }

}  // namespace skd

namespace skd::campaigns {

void to_json(nlohmann::json& json, const InstanceFacts& facts) {
    json = {{"hash", facts.hash}, {"customers", facts.customers}, {"can_wait", facts.can_wait}};
    if (facts.published_cost) json["published_cost"] = *facts.published_cost;
}

void from_json(const nlohmann::json& json, InstanceFacts& facts) {
    facts = {json.at("hash"), json.at("customers"), json.at("can_wait")};
    if (json.contains("published_cost")) facts.published_cost = json.at("published_cost").get<double>();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecordedInputs, matches, instances, configs, references)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Method, settings, command)

void to_json(nlohmann::json& json, const Run& run) { json = {run.algorithm, run.instance, run.seed}; }
void from_json(const nlohmann::json& json, Run& run) { run = {json.at(0), json.at(1), json.at(2)}; }
// NOLINTEND(misc-use-internal-linkage)

namespace {

constexpr int record_format = 1;

Path batch_file(const Path& folder) { return folder / "batch.json"; }

template <class Convert>
auto read_record(const Path& path, Convert convert) {
    try {
        const auto json = nlohmann::json::parse(read_text(path));
        if (const int format = json.at("format"); format > record_format) {
            fail(Fault::bad_input, "{} has format {}, newer than this program's {}", path.string(), format,
                 record_format);
        }
        return convert(json);
    } catch (const nlohmann::json::exception& error) {
        fail(Fault::bad_input, "{} is damaged: {}", path.string(), error.what());
    }
}

void write_record(const Path& path, nlohmann::json json, int indent) {
    json["format"] = record_format;
    try {
        write_file(path, json.dump(indent).append("\n"));
    } catch (const nlohmann::json::type_error& error) {
        fail(Fault::bad_input, "a name or path is not UTF-8: {}", error.what());
    }
}

}  // namespace

Manifest read_manifest(const OutputFolder& output) {
    if (!exists(output.manifest())) return {};
    return read_record(output.manifest(), [&](const nlohmann::json& json) {
        const auto path = [&](const std::string& text) { return Path(absolute(Path(text), output.root)); };
        Manifest manifest;
        for (const auto& [name, entry] : json.at("algorithms").items()) {
            manifest.algorithms[name] = {entry.at("method"), weakly_canonical(path(entry.at("folder"))),
                                         entry.at("build"), entry.at("files")};
        }
        for (const auto& [name, entry] : json.at("instances").items()) {
            manifest.instances[name] = {name,
                                        path(entry.at("file")).lexically_normal(),
                                        entry.at("options"),
                                        {entry.at("hash"), entry.at("customers")}};
        }
        return manifest;
    });
}

void write_manifest(const OutputFolder& output, const Manifest& manifest) {
    // Relative, so that the results can move along with their campaign.
    const auto path = [&](const Path& full) { return full.lexically_relative(output.root).string(); };
    nlohmann::json json;
    for (const auto& [name, recorded] : manifest.algorithms) {
        json["algorithms"][name] = {{"method", recorded.method},
                                    {"folder", path(recorded.folder)},
                                    {"build", recorded.build},
                                    {"files", recorded.files}};
    }
    for (const auto& [name, instance] : manifest.instances) {
        json["instances"][name] = {{"file", path(instance.file)},
                                   {"options", instance.options},
                                   {"hash", instance.facts.hash},
                                   {"customers", instance.facts.customers}};
    }
    write_record(output.manifest(), std::move(json), 1);
}

RecordedInputs read_inputs(const OutputFolder& output) {
    if (!exists(output.inputs())) return {};
    return read_record(output.inputs(),
                       [](const nlohmann::json& json) { return json.get<RecordedInputs>(); });
}

void write_inputs(const OutputFolder& output, RecordedInputs inputs) {
    RecordedInputs earlier = read_inputs(output);
    inputs.matches.merge(earlier.matches);
    inputs.instances.merge(earlier.instances);
    inputs.configs.merge(earlier.configs);
    for (auto& [folder, fronts] : earlier.references) inputs.references[folder].merge(fronts);
    write_record(output.inputs(), inputs, -1);
}

bool Batch::may_be_queued() const {
    boost::system::error_code no_origin;
    return on_slurm() && !exists(end_mark()) && equivalent(origin, folder, no_origin);
}

std::string Batch::job_name(std::size_t array) const {
    return fmt::format("skd-{}-{}", folder.filename().string(), array);
}

std::string Batch::report_job_name() const {
    return fmt::format("skd-{}-report", folder.filename().string());
}

std::vector<std::string> Batch::job_names() const {
    std::vector<std::string> names{report_job_name()};
    for (std::size_t array = 0; array < arrays(); ++array) names.push_back(job_name(array));
    return names;
}

Path Batch::log(std::size_t task) const {
    return folder / fmt::format("array-{}-{}.log", task / array_size, task % array_size);
}

Batch new_batch(const OutputFolder& output) {
    const std::string pattern = fmt::format("{:%Y%m%d-%H%M%S}-%%%%%%", fmt::gmtime(std::time(nullptr)));
    const Path folder = output.batches() / boost::filesystem::unique_path(pattern);
    make_folder(folder);
    return {folder, folder};
}

void write_batch(const Batch& batch) {
    write_record(batch_file(batch.folder),
                 {{"origin", batch.origin.string()},
                  {"array_size", batch.array_size},
                  {"workers", batch.workers},
                  {"tasks", batch.tasks},
                  {"cluster", batch.cluster}},
                 -1);
}

Batch read_batch(const Path& folder) {
    return read_record(batch_file(folder), [&](const nlohmann::json& json) {
        return Batch{folder,
                     json.at("origin").get<std::string>(),
                     json.at("array_size"),
                     json.at("workers"),
                     json.at("tasks"),
                     json.at("cluster")};
    });
}

std::vector<Batch> read_batches(const OutputFolder& output) {
    std::vector<Batch> batches;
    for (const Path& folder : entries_of(output.batches())) {
        try {
            batches.push_back(read_batch(folder));
        } catch (const Error&) {
            // A batch without its file is being made or removed.
            if (exists(batch_file(folder))) batches.push_back(read_batch(folder));
        }
    }
    return batches;
}

}  // namespace skd::campaigns
