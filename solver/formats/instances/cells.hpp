#pragma once

#include <optional>

#include "solver/support/csv_reader.hpp"

// Numbers and times as people and spreadsheets write them in the cells of a table.
namespace skd {

/// The number in a cell, or nothing if it holds none. A lone point or comma is taken as the decimal mark.
[[nodiscard]] std::optional<double> parse_cell_number(std::string_view cell);

/// The minutes since midnight of 8:30, 08:30:15, 8:30 PM or 8am, and nothing for any other kind of text.
/// Hours past 24 are the next day's.
[[nodiscard]] std::optional<double> parse_clock_time(std::string_view text);

/// The minutes in a unit such as "h", "min" or "seconds", and nothing for any other word.
[[nodiscard]] std::optional<double> minutes_per(std::string_view unit);

/// Reads the numbers of one table, which may have a decimal point or a decimal comma. Whether 1,234 or 1.234
/// has decimals or thousands must follow from the table's other numbers, or else the table is refused.
class CellNumbers {
public:
    /// Refusals name the current row of `reader`, which must outlive this.
    explicit CellNumbers(const CsvReader& reader) : reader_(&reader) {}

    /// These refuse a cell without such a number. `meaning` says in the message what it should have been.
    [[nodiscard]] double read(std::string_view cell, std::string_view meaning,
                              bool may_have_thousands = true);
    [[nodiscard]] double non_negative(std::string_view cell, std::string_view meaning);
    /// An angle from -limit to limit. It has no thousands, so its mark is always a decimal one.
    [[nodiscard]] double degrees(std::string_view cell, std::string_view meaning, double limit);

    /// Call this after the last cell. It refuses the table if a mark that was read as decimal may not be.
    void require_unambiguous() const;

private:
    struct Mark {
        bool seen_as_decimal = false;
        std::string doubtful;  // the first number in which it may separate thousands
        int doubtful_line = 0;
    };

    const CsvReader* reader_;
    Mark point_;
    Mark comma_;
};

}  // namespace skd
