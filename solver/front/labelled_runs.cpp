#include "solver/front/labelled_runs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <boost/filesystem/operations.hpp>

#include "solver/front/front_loader.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

enum class LabelSource : std::uint8_t { file, folder, preset };

std::string label_of(const Path& file, const RunRecord& record, LabelSource source) {
    if (source == LabelSource::folder)
        return weakly_canonical(absolute(file).parent_path()).filename().string();
    if (source == LabelSource::preset && record.preset) return *record.preset;
    return source == LabelSource::preset && !record.trace.empty() ? "default" : file.stem().string();
}

/// Files of one name in different folders are different series.
void tell_namesakes_apart(PlottedRuns& runs) {
    std::map<std::string, std::set<std::string>> sources;
    for (const PlottedRun& run : runs) sources[run.label].insert(run.source);
    for (PlottedRun& run : runs) {
        if (sources[run.label].size() > 1) run.label = run.source;
    }
}

}  // namespace

FlagGroup label_flags() {
    return {"Legend",
            {choice_flag("by", {"file", "folder", "preset"},
                         "label by file (default), folder or preset; files of one label are one series"),
             {"label", "TEXT", "or name the files yourself; give it once per file", "", true}}};
}

std::vector<PlottedRuns> runs_by_instance(const CommandLine& line) {
    const Arguments labels = line.all("label");
    if (!labels.empty() && (labels.size() != line.operands().size() || line.has("by"))) {
        fail(Fault::bad_setting, "give one --label for each of the {} files, and no --by",
             line.operands().size());
    }
    const auto source = static_cast<LabelSource>(line.choice("by").value_or(0));
    PlottedRuns runs;
    auto given_label = labels.begin();
    for_each_file(line.operands(), [&](const std::string& file, const Progress& /*progress*/) {
        const StoredResult result = load_front(file, Routes::skip);
        const std::string label = labels.empty() ? label_of(file, result.record, source) : *given_label++;
        for (NamedFront& run : runs_of(result, file))
            runs.push_back({file, label, result.record, std::move(run.points)});
    });
    std::vector<PlottedRuns> groups = by_instance(std::move(runs));
    if (labels.empty() && source == LabelSource::file)
        std::for_each(groups.begin(), groups.end(), tell_namesakes_apart);
    return groups;
}

}  // namespace skd
