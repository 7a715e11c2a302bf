#include "solver/config/config_file.hpp"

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

}  // namespace skd
