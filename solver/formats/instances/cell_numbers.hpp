#pragma once

#include <optional>

#include "solver/support/csv_reader.hpp"

namespace skd {

/// Reads the numbers of one table, with a decimal point or a decimal comma.
/// Whether 1,234 or 1.234 is a thousand and more is settled by the table's other numbers, or refused.
class CellNumbers {
public:
    explicit CellNumbers(const CsvReader& reader) : reader_(&reader) {}

    /// `meaning` says in a refusal what the cell should have been.
    [[nodiscard]] double read(std::string_view cell, std::string_view meaning);
    [[nodiscard]] double non_negative(std::string_view cell, std::string_view meaning);
    /// An angle has no thousands, so its mark is always a decimal one.
    [[nodiscard]] double degrees(std::string_view cell, std::string_view meaning, double limit);

    /// To be called after the last cell.
    void require_unambiguous() const;

private:
    struct Mark {
        bool seen_as_decimal = false;
        std::string doubtful;  // the first number in which it may part thousands
        int doubtful_line = 0;
    };

    double read(std::string_view cell, std::string_view meaning, bool may_have_thousands);

    const CsvReader* reader_;
    Mark point_;
    Mark comma_;
};

/// The value of a cell, taking a lone point or comma as the decimal mark.
[[nodiscard]] std::optional<double> parse_cell_number(std::string_view cell);

}  // namespace skd
