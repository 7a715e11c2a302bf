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

/// One column of a header, with its title as the file writes it.
struct StopColumn {
    std::string title;
    Role role = Role::unknown;
    std::optional<double> minutes_per_unit;  // if the title ends in a unit of time
};

/// Finds each column's role from its title, which is a usual English one or one that the user has explained.
class ColumnTitles {
public:
    /// `own` is a list such as "Crates=demand,Floor=ignore". Fails with Fault::bad_setting.
    explicit ColumnTitles(std::string_view own);

    /// How many of a row's cells are titles with a role.
    [[nodiscard]] int count_known(const std::vector<std::string>& cells) const;

    /// The columns of the header at which the reader stands. Refuses a header that lacks one of the user's
    /// titles, repeats a role, or has a role that is not modelled.
    [[nodiscard]] std::vector<StopColumn> columns(const CsvReader& reader) const;

private:
    [[nodiscard]] StopColumn column(std::string_view title) const;

    std::map<std::string, Role> own_;
};

/// Refuses the reader's row, with a role for the column `title` as the remedy.
[[noreturn]] void refuse_column(const CsvReader& reader, std::string_view title, std::string_view reason);

}  // namespace skd
