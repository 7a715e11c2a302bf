#include "solver/io/instance_file.hpp"

#include "solver/io/keyword_file.hpp"
#include "solver/io/keyword_reader.hpp"
#include "solver/io/solomon_reader.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

InstanceDraft read_draft(std::string_view text, const Path& path) {
    const LineReader start(text, path.string());
    for (LineReader reader = start; reader.advance();) {
        if (marks_keyword_file(reader.line())) return read_keyword_instance(start);
        if (is_solomon_heading(reader.line())) break;
    }
    return read_solomon(start);
}

}  // namespace

Instance read_instance(const Path& path, const InstanceOptions& options) {
    return parse_instance(read_text(path), path, options);
}

Instance parse_instance(std::string_view text, const Path& path, const InstanceOptions& options) {
    InstanceDraft draft = read_draft(text, path);
    if (draft.name.empty()) draft.name = path.stem().string();
    try {
        return Instance(in_steps(std::move(draft), options));
    } catch (const Error& error) {
        fail(error.code(), "{}: {}", path.string(), error.what());
    }
}

}  // namespace skd
