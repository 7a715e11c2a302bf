#include "solver/config/parameter_table.hpp"

#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {

ParameterTable::ParameterTable(std::vector<ParameterSection> sections, std::vector<Preset> presets)
    : sections_(std::move(sections)), presets_(std::move(presets)) {
    for (const ParameterSection& section : sections_) {
        for (const Parameter& parameter : section.parameters) {
            parameters_.push_back(&parameter);
            for (const std::string_view spelling : {parameter.name, parameter.symbol}) {
                if (!spelling.empty() && !by_spelling_.emplace(spelling, &parameter).second)
                    throw std::logic_error(fmt::format("two parameters are called '{}'", spelling));
            }
        }
    }
}

const Parameter& ParameterTable::find(std::string_view key) const {
    if (const auto found = by_spelling_.find(key); found != by_spelling_.end()) return *found->second;
    std::vector<std::string_view> spellings;
    spellings.reserve(by_spelling_.size());
    for (const auto& [spelling, parameter] : by_spelling_) spellings.push_back(spelling);
    fail(Fault::bad_setting, "unknown parameter '{}'{}", key, spelling_hint(key, spellings));
}

const Preset& ParameterTable::find_preset(std::string_view name) const {
    Choice choice;
    for (const Preset& preset : presets_) choice.names.push_back(preset.name);
    return presets_[static_cast<std::size_t>(Parameter{"preset", "", choice}.parse(name).number)];
}

}  // namespace skd
