#pragma once

#include <string>
#include <vector>

#include "solver/support/errors.hpp"
#include "solver/support/path.hpp"

namespace skd::campaigns {

/// A value in a YAML file, which knows its key and line when it must be refused.
struct Field {
    enum class Kind : std::uint8_t { empty, text, list, map };

    std::string key;
    std::string place;
    Kind kind = Kind::empty;
    std::string scalar;
    std::vector<Field> children;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::int64_t integer(std::int64_t low, std::int64_t high) const;
    [[nodiscard]] double real(double low, double high) const;
    /// The value's place among `names`.
    [[nodiscard]] int choice(const std::vector<std::string_view>& names) const;

    /// A list's items, of which there is at least one. Any other value is a list of itself.
    [[nodiscard]] std::vector<Field> items() const;
    /// A map's entries.
    [[nodiscard]] const std::vector<Field>& entries() const;
    [[nodiscard]] const Field* find(std::string_view name) const;
    [[nodiscard]] const Field& at(std::string_view name) const;
    void allow_only(const std::vector<std::string_view>& keys) const;

    [[noreturn]] void refuse(std::string_view problem) const;

    /// Runs `action`, and puts this field's place before its failure.
    template <class Action>
    auto blamed_for(Action action) const {  // NOLINT(modernize-use-nodiscard): some actions only check
        try {
            return action();
        } catch (const Error& error) {
            throw error.at(place);
        }
    }
};

[[nodiscard]] Field read_fields(const Path& path);

}  // namespace skd::campaigns
