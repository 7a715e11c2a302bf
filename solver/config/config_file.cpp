#include "solver/config/config_file.hpp"

#include <optional>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// The table's spelling of a key. Letter case tells symbols such as M and m apart, so an exact match wins.
std::string_view table_spelling(const ParameterTable& table, std::string_view key) {
    std::string_view found = same_letters(key, "preset") ? "preset" : key;
    for (const Parameter* parameter : table.parameters()) {
        for (const std::string_view spelling : {parameter->name, parameter->symbol}) {
            if (spelling == key) return key;
            if (same_letters(spelling, key)) found = spelling;
        }
    }
    return found;
}

}  // namespace

Configuration read_configuration(const Path& path, const ParameterTable& table) {
    const YAML::Node map = read_yaml(path);
    if (!map.IsMap() && !map.IsNull()) {
        refuse_line(path.string(), map.Mark().line + 1,
                    "expected lines of the form 'parameter: value', with a space after the colon");
    }
    Configuration configuration(table);
    for (const auto& entry : map) {
        try {
            if (!entry.second.IsScalar())
                fail(Fault::bad_setting, "{} needs one value", entry.first.Scalar());
            configuration.set_once(table_spelling(table, entry.first.Scalar()), entry.second.Scalar());
        } catch (const Error& error) {
            throw error.at(fmt::format("{}, line {}", path.string(), entry.first.Mark().line + 1));
        }
    }
    return configuration;
}

namespace {

/// With LF line ends, since yaml-cpp takes a lone CR for a space. With none at the end, after which it would
/// let an unclosed quote swallow the rest of the file.
std::string yaml_text(const Path& path) {
    const std::string text = read_typed_text(path);
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) plain.append(take_line(rest)).push_back('\n');
    plain.erase(plain.find_last_not_of(" \t\n") + 1);
    return plain;
}

/// A failure whose message needs no advice.
class YamlRefusal : public YAML::Exception {
public:
    using YAML::Exception::Exception;
};

/// Refuses what yaml-cpp would misread in silence.
class YamlInspector final : public YAML::EventHandler {
public:
    void OnDocumentStart(const YAML::Mark& mark) override {
        // At a stray comma or bracket, YAML::LoadAll would make empty documents without end.
        if (mark.pos == document_start_) throw YAML::ParserException(mark, "unexpected character");
        document_start_ = mark.pos;
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        if (tag == "?" && value == "<<")
            throw YamlRefusal(mark, "merge keys are not read; write the entries out");
    }

    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {}
    void OnMapEnd() override {}

private:
    int document_start_ = -1;
};

/// YAML::Load stops after the first document, and a line that is indented less than the first one ends that.
YAML::Node only_document(const std::string& text) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    for (YamlInspector inspector; parser.HandleNextDocument(inspector);) {
    }
    std::optional<YAML::Node> found;
    for (const YAML::Node& document : YAML::LoadAll(text)) {
        if (document.IsNull()) continue;
        if (found) {
            throw YamlRefusal(
                document.Mark(),
                "this starts a second YAML document; indent it like the first entry, and remove any "
                "line of dashes or dots above it");
        }
        found.emplace(document);
    }
    return found.value_or(YAML::Node());
}

std::string_view line_at(std::string_view text, int index) {
    for (; index > 0; --index) take_line(text);
    return trimmed(take_line(text));
}

std::string_view yaml_advice(const YAML::Exception& error, std::string_view line) {
    if (dynamic_cast<const YamlRefusal*>(&error) != nullptr) return "";
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) return "; a quote on this line or above is never closed";
    if (line.substr(0, line.find('#')).find_first_of("?*") != std::string_view::npos) {
        return R"(; put a pattern with ? or * in quotes, as in ["*.txt"])";
    }
    return "; YAML has lines of the form 'key: value', indented by spaces, and a title or remark starts with "
           "#";
}

}  // namespace

YAML::Node read_yaml(const Path& path) {
    const std::string text = yaml_text(path);
    // As a failed export leaves it.
    if (text.empty()) fail(Fault::bad_input, "{} is empty", path.string());
    try {
        return only_document(text);
    } catch (const YAML::Exception& error) {
        const std::string_view line = line_at(text, error.mark.line);
        refuse_line(path.string(), error.mark.line + 1,
                    fmt::format("{}{}{}{:.200}", error.msg, yaml_advice(error, line),
                                line.empty() ? "" : ". The line is: ", line));
    }
}

}  // namespace skd
