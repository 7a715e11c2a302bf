#pragma once

#include <functional>
#include <utility>

#include "solver/config/parameter.hpp"

namespace skd {

/// Rows that stand under one heading of the help.
struct ParameterSection {
    std::string_view title;
    std::vector<Parameter> parameters;
};

/// A section whose rows fill the members of a `Settings` struct, which is all that a component sees of them.
template <class Settings>
class Section : public ParameterSection {
public:
    struct Row {
        /// `member` is a number or, for a Choice, an enum or a bool in the order of the choice's names.
        template <class Member, class Owner>
        Row(Member Owner::* member, Parameter row)
            : Row(
                  [member](Settings& settings, double value) {
                      using Number =
                          std::conditional_t<std::is_floating_point_v<Member>, Member, std::int64_t>;
                      settings.*member = static_cast<Member>(static_cast<Number>(value));
                  },
                  std::move(row)) {}
        Row(std::function<void(Settings&, double)> setter, Parameter row)
            : store(std::move(setter)), parameter(std::move(row)) {}

        std::function<void(Settings&, double)> store;
        Parameter parameter;
    };

    Section(std::string_view heading, std::vector<Row> rows) : ParameterSection{heading} {
        for (Row& row : rows) {
            parameters.push_back(std::move(row.parameter));
            stores_.push_back(std::move(row.store));
        }
    }

    /// `values` must have all of this section's rows.
    [[nodiscard]] Settings read(const ParameterValues& values) const {
        Settings settings{};
        for (std::size_t row = 0; row < stores_.size(); ++row)
            stores_[row](settings, values.at(parameters[row].name));
        return settings;
    }

private:
    std::vector<std::function<void(Settings&, double)>> stores_;
};

/// A named configuration: the values in which it differs from the defaults, by name or symbol.
struct Preset {
    std::string_view name;
    std::string_view help;
    std::vector<std::pair<std::string_view, std::string_view>> values;
};

/// Every parameter and preset that a configuration may name. A row refers only to rows above it.
class ParameterTable {
public:
    /// Throws std::logic_error if two rows share a spelling.
    ParameterTable(std::vector<ParameterSection> sections, std::vector<Preset> presets);
    ParameterTable(const ParameterTable&) = delete;
    ParameterTable& operator=(const ParameterTable&) = delete;

    [[nodiscard]] const std::vector<ParameterSection>& sections() const { return sections_; }
    /// The rows of all sections, in order.
    [[nodiscard]] const std::vector<const Parameter*>& parameters() const { return parameters_; }
    [[nodiscard]] const std::vector<Preset>& presets() const { return presets_; }

    /// By name or symbol. Both fail with Fault::bad_setting, naming a near spelling if there is one.
    [[nodiscard]] const Parameter& find(std::string_view key) const;
    [[nodiscard]] const Preset& find_preset(std::string_view name) const;

private:
    std::vector<ParameterSection> sections_;
    std::vector<Preset> presets_;
    std::vector<const Parameter*> parameters_;
    std::map<std::string_view, const Parameter*> by_spelling_;
};

}  // namespace skd
