#pragma once

#include <string>
#include <vector>

#include "solver/support/errors.hpp"
#include "solver/support/path.hpp"

namespace skd::campaigns {

/// A value in a YAML file, with its key and line. Each accessor fails with an Error that names the line if
/// the value is of another kind or out of range.
struct YamlValue {
    enum class Kind : std::uint8_t { empty, text, list, map };

    std::string key;
    std::string source;  // "FILE, line N"
    Kind kind = Kind::empty;
    std::string scalar;
    std::vector<YamlValue> children;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::int64_t integer(std::int64_t low, std::int64_t high) const;
    [[nodiscard]] double real(double low, double high) const;
    /// The value's index among `names`.
    [[nodiscard]] int choice(const std::vector<std::string_view>& names) const;

    /// A list's items, of which there is at least one. Any other value is a list of itself.
    [[nodiscard]] std::vector<YamlValue> items() const;
    /// A map's entries.
    [[nodiscard]] const std::vector<YamlValue>& entries() const;
    /// A map's entry of this name. If there is none, find() gives null and at() fails.
    [[nodiscard]] const YamlValue* find(std::string_view name) const;
    [[nodiscard]] const YamlValue& at(std::string_view name) const;
    /// Fails if a map has any other key.
    void allow_only(const std::vector<std::string_view>& keys) const;

    [[noreturn]] void refuse(std::string_view reason) const;

    /// Runs `action`, and puts this value's source before its failure.
    template <class Action>
    auto blamed_for(Action action) const {  // NOLINT(modernize-use-nodiscard): some actions only check
        try {
            return action();
        } catch (const Error& error) {
            throw error.at(source);
        }
    }
};

/// The whole of a campaign file. Fails with Fault::bad_input if it is not YAML, or gives a key twice.
[[nodiscard]] YamlValue read_campaign_yaml(const Path& path);

}  // namespace skd::campaigns
