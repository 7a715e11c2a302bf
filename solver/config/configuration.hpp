#pragma once

#include <map>
#include <optional>

#include "solver/config/parameter.hpp"
#include "solver/formats/results/result.hpp"

namespace skd {

/// A configuration's values for one instance.
struct ResolvedConfiguration {
    Settings settings;
    std::vector<ParameterRecord> applied;
};

/// What a user asked for: a preset, and values that override it. Anything set here is valid.
class Configuration {
public:
    /// `key` is "preset", or a parameter's name or symbol. Fails with Fault::bad_setting.
    void set(std::string_view key, std::string_view text);
    /// As set(), but refuses a parameter that is set already, as one source could do by name and by symbol.
    void set_once(std::string_view key, std::string_view text);
    /// Takes everything that `other` sets.
    void override_with(const Configuration& other);

    [[nodiscard]] const std::optional<std::string>& preset() const { return preset_; }
    /// The values that were set, by parameter name.
    [[nodiscard]] const std::map<std::string_view, std::string>& values() const { return values_; }
    /// The value that was set, or else the preset's, or else the default.
    [[nodiscard]] std::string_view value(const Parameter& parameter) const;

    /// Whether the parameter's conditions hold.
    [[nodiscard]] bool applies(const Parameter& parameter) const;
    /// The names of the parameters that were set but do not apply.
    [[nodiscard]] std::vector<std::string_view> ignored() const;

    /// A parameter that does not apply keeps its default, so nothing shapes a run that its record leaves out.
    [[nodiscard]] ResolvedConfiguration resolve(const Instance& instance) const;

private:
    std::optional<std::string> preset_;
    std::map<std::string_view, std::string> values_;
};

}  // namespace skd
