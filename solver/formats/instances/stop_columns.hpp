#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solver/support/csv_reader.hpp"

namespace skd {

/// What a column of a table of stops holds.
enum class Role : std::uint8_t {
    name,
    x,
    y,
    latitude,
    longitude,
    demand,
    ready,
    due,
    window,
    service,
    ignore,
    id,      // a name, if no other column is
    pickup,  // not modelled
    unknown,
};

struct StopColumn {
    std::string title;
    Role role = Role::unknown;
    std::optional<double> minutes_per_unit;  // if the title ends in a unit of time
};

/// Tells columns by their titles: the usual English ones, and the user's.
class ColumnTitles {
public:
    /// `own` is a list such as "Crates=demand,Floor=ignore". Fails with Fault::bad_setting.
    explicit ColumnTitles(std::string_view own);

    /// How many of a row's cells are titles with a role.
    [[nodiscard]] int count_known(const std::vector<std::string>& cells) const;

    /// Of the reader's row. Refuses a header that lacks one of the user's titles, repeats a role, or has one
    /// that is not modelled.
    [[nodiscard]] std::vector<StopColumn> columns(const CsvReader& reader) const;

private:
    [[nodiscard]] StopColumn column(std::string_view title) const;

    std::map<std::string, Role> own_;
};

/// Refuses the reader's row, with a role for the column `title` as the remedy.
[[noreturn]] void refuse_column(const CsvReader& reader, std::string_view title, std::string_view reason);

}  // namespace skd
