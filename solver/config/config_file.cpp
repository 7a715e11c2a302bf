#include "solver/config/config_file.hpp"

#include <yaml-cpp/yaml.h>

#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {

YAML::Node read_yaml(const Path& path) {
    try {
        return YAML::Load(read_text(path));
    } catch (const YAML::Exception& error) {
        fail(ExitCode::bad_input, "{}, line {}: {}", path.string(), error.mark.line + 1, error.msg);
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
            configuration.set_once(entry.first.Scalar(), entry.second.Scalar());
        } catch (const Error& error) {
            fail(error.code(), "{}, line {}: {}", source.string(), entry.first.Mark().line + 1, error.what());
        }
    }
    return configuration;
}

Configuration read_configuration(const Path& path) { return configuration_from(read_yaml(path), path); }

}  // namespace skd
