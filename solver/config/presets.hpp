#pragma once

#include <string_view>
#include <vector>

namespace skd {

/// A named algorithm: the values in which it differs from the table's defaults.
struct Preset {
    std::string_view name;
    std::string_view help;
    std::vector<std::pair<std::string_view, std::string_view>> values;
};

[[nodiscard]] const std::vector<Preset>& presets();

/// Fails with Fault::bad_setting, naming the nearest spelling.
[[nodiscard]] const Preset& find_preset(std::string_view name);

}  // namespace skd
