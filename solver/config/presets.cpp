#include "solver/config/presets.hpp"

#include "solver/config/parameter.hpp"

namespace skd {

const std::vector<Preset>& presets() {
    static const std::vector<Preset> list{
        {"moead",
         "MOEA/D with local search (Table 7.1)",
         {{"algorithm", "moead"}, {"learning", "none"}, {"p_x", "1"}}},
        {"skd-moead-wg", "MOEA/D that learns, in groups by weight (Table 7.1)", {{"algorithm", "moead"}}},
    };
    return list;
}

const Preset& find_preset(std::string_view name) {
    Choice choice;
    for (const Preset& preset : presets()) choice.names.push_back(preset.name);
    return presets()[static_cast<std::size_t>(Parameter{"preset", "", choice}.parse(name).number)];
}

}  // namespace skd
