#pragma once

#include <map>
#include <optional>

#include "solver/config/parameter_table.hpp"
#include "solver/formats/results/result.hpp"

namespace skd {

/// A configuration's values for one instance.
struct ResolvedConfiguration {
    ParameterValues values;
    std::vector<ParameterRecord> applied;  // as a result states them
};

/// What a user asked for: a preset, and values that override it. Anything set here is valid.
class Configuration {
public:
    /// With every parameter at its default. The table must outlive it.
    explicit Configuration(const ParameterTable& table) : table_(&table) {}

    /// `key` is "preset", or a parameter's name or symbol. Fails with Fault::bad_setting.
    void set(std::string_view key, std::string_view text);
    /// As set(), but refuses a parameter that is set already, as one source could do by name and by symbol.
    void set_once(std::string_view key, std::string_view text);
    /// Takes everything that `other` sets.
    void override_with(const Configuration& other);

    [[nodiscard]] const ParameterTable& table() const { return *table_; }
    [[nodiscard]] std::optional<std::string> preset() const {
        return preset_ != nullptr ? std::optional<std::string>(preset_->name) : std::nullopt;
    }
    /// The values that were set, by parameter name.
    [[nodiscard]] const std::map<std::string_view, std::string>& values() const { return values_; }
    /// The preset and those values as plain text, from which set() makes this configuration again.
    [[nodiscard]] std::map<std::string, std::string> entries() const;
    /// The value that was set, or else the preset's, or else the default.
    [[nodiscard]] std::string_view value(const Parameter& parameter) const;
    [[nodiscard]] std::string_view value(std::string_view key) const { return value(table_->find(key)); }

    /// Whether each condition's choice applies, and has one of its values.
    [[nodiscard]] bool meets(const Conditions& conditions) const;
    [[nodiscard]] bool applies(const Parameter& parameter) const { return meets(parameter.conditions); }
    /// The names of the parameters that were set but do not apply.
    [[nodiscard]] std::vector<std::string_view> ignored() const;

    /// A parameter that does not apply keeps its default, so nothing shapes a run that its record leaves out.
    [[nodiscard]] ResolvedConfiguration resolve(const Instance& instance) const;

private:
    const ParameterTable* table_;
    const Preset* preset_ = nullptr;
    std::map<std::string_view, std::string> values_;
};

}  // namespace skd
