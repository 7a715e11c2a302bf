#include "solver/formats/instances/instance_file.hpp"

#include "solver/formats/instances/castro_reader.hpp"
#include "solver/formats/instances/keyword_file.hpp"
#include "solver/formats/instances/readers.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

void require_no_csv_options(const Path& path, const InstanceOptions& options) {
    if (options.speed || options.depot || options.columns || options.distance_matrix || options.time_matrix) {
        fail(Fault::bad_setting, "{} is not a CSV of stops, so it takes no speed, depot, columns or matrix",
             path.string());
    }
}

InstanceDraft read_draft(std::string_view text, const Path& path, const InstanceOptions& options) {
    if (trimmed(text).empty()) fail(Fault::bad_input, "{} is empty", path.string());
    const LineReader start(text, path.string());
    for (LineReader reader = start; reader.advance();) {
        const bool solomon = is_solomon_heading(reader.line());
        if (!solomon && !marks_keyword_file(reader.line())) continue;
        require_no_csv_options(path, options);
        return solomon ? read_solomon(start) : read_keyword_instance(start, options.progress);
    }
    return read_stops(text, path.string(), options);
}

Instance instance_from(InstanceDraft draft, const Path& path, const InstanceOptions& options) {
    if (draft.name.empty()) draft.name = path.stem().string();
    try {
        return Instance(in_steps(std::move(draft), options));
    } catch (const Error& error) {
        throw error.at(path.string());
    }
}

}  // namespace

InstanceFile read_instance_file(const Path& path, const InstanceOptions& options) {
    const auto stem = castro_stem(path);
    if (stem) require_no_csv_options(path, options);
    // A statement of its own, so that a large text is freed before its matrix is converted.
    InstanceDraft draft =
        stem ? read_castro(*stem, options.progress) : read_draft(read_typed_text(path), path, options);
    const bool has_clock_times = draft.has_clock_times;
    return {instance_from(std::move(draft), path, options), has_clock_times};
}

Instance read_instance(const Path& path, const InstanceOptions& options) {
    return read_instance_file(path, options).instance;
}

Instance parse_instance(std::string_view text, const Path& path, const InstanceOptions& options) {
    return instance_from(read_draft(text, path, options), path, options);
}

}  // namespace skd
