#include "solver/config/config_file.hpp"

#include <yaml-cpp/yaml.h>

#include "solver/config/parameter_table.hpp"
#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {

namespace {

/// With LF line ends, since yaml-cpp takes a lone CR for a space. It would also ignore a second document.
std::string one_yaml_document(const Path& path) {
    const std::string text = read_typed_text(path);
    std::string document;
    bool begun = false;
    bool ended = false;
    int number = 1;
    for (std::string_view rest = text; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        const std::string_view content = trimmed(line.substr(0, line.find('#')));
        if (line.starts_with("---") || line.starts_with("...")) {
            ended = begun;
        } else if (!content.empty() && !line.starts_with('%')) {
            if (ended)
                refuse_line(path.string(), number,
                            "this starts a second YAML document; remove the line of dashes or dots above it");
            begun = true;
        }
        document.append(line).push_back('\n');
    }
    return document;
}

std::string_view line_at(std::string_view text, int index) {
    for (; index > 0; --index) take_line(text);
    return trimmed(take_line(text));
}

std::string_view yaml_advice(std::string_view line) {
    if (line.substr(0, line.find('#')).find_first_of("?*") != std::string_view::npos) {
        return R"(put a pattern with ? or * in quotes, as in ["*.txt"])";
    }
    return "YAML has lines of the form 'key: value', indented by spaces, and a title or remark starts with #";
}

/// The table's spelling of a key. Letter case tells symbols such as M and m apart, so an exact match wins.
std::string_view table_spelling(std::string_view key) {
    std::string_view found = same_letters(key, "preset") ? "preset" : key;
    for (const Parameter* parameter : all_parameters()) {
        for (const std::string_view spelling : {parameter->name, parameter->symbol}) {
            if (spelling == key) return key;
            if (same_letters(spelling, key)) found = spelling;
        }
    }
    return found;
}

}  // namespace

YAML::Node read_yaml(const Path& path) {
    const std::string document = one_yaml_document(path);
    try {
        return YAML::Load(document);
    } catch (const YAML::Exception& error) {
        const std::string_view line = line_at(document, error.mark.line);
        refuse_line(
            path.string(), error.mark.line + 1,
            fmt::format("{}; {}{}{:.200}", error.msg, yaml_advice(line), line.empty() ? "" : "\n    ", line));
    }
}

Configuration configuration_from(const YAML::Node& map, const Path& source) {
    if (!map.IsMap() && !map.IsNull()) {
        fail(ExitCode::bad_input, "{}, line {}: expected lines of the form 'parameter: value'",
             source.string(), map.Mark().line + 1);
    }
    Configuration configuration;
    for (const auto& entry : map) {
        try {
            if (!entry.second.IsScalar()) fail(ExitCode::usage, "{} needs one value", entry.first.Scalar());
            configuration.set_once(table_spelling(entry.first.Scalar()), entry.second.Scalar());
        } catch (const Error& error) {
            fail(error.code(), "{}, line {}: {}", source.string(), entry.first.Mark().line + 1, error.what());
        }
    }
    return configuration;
}

Configuration read_configuration(const Path& path) { return configuration_from(read_yaml(path), path); }

}  // namespace skd
