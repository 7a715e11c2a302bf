#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "solver/support/errors.hpp"

namespace skd {

/// How far down a table may start.
inline constexpr int most_title_lines = 100;

/// Steps through the rows of a table that are not blank, and knows where it is when something is wrong.
class CsvReader {
public:
    /// As a delimiter: any run of spaces and tabs, with no quoting.
    static constexpr char blanks = ' ';

    /// `text` must outlive the reader. `source` names it in messages.
    CsvReader(std::string_view text, std::string source, char delimiter)
        : rest_(text), source_(std::move(source)), delimiter_(delimiter) {}

    /// Passes over lines without reading them as rows, so that a quotation mark in a title opens nothing.
    void skip_lines(int count);
    /// Moves to the next row, or returns false at the end.
    bool advance();

    /// Unquoted and trimmed. They last until the next advance().
    [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
    /// The number of cells up to the last one that is not empty.
    [[nodiscard]] int filled() const;
    [[nodiscard]] char delimiter() const { return delimiter_; }
    [[nodiscard]] int line_number() const { return first_line_; }

    /// Fails with Fault::bad_input, naming the source and the line on which the row starts.
    [[noreturn]] void refuse(std::string_view reason, const std::vector<Remedy>& remedies = {}) const {
        refuse_at(first_line_, reason, remedies);
    }
    [[noreturn]] void refuse_at(int line, std::string_view reason,
                                const std::vector<Remedy>& remedies = {}) const;

private:
    void read_row();

    std::string_view rest_;
    std::string source_;
    char delimiter_;
    std::deque<std::string> unquoted_;  // the text of the row's quoted cells
    std::vector<std::string_view> cells_;
    int first_line_ = 1;
    int lines_read_ = 0;
};

/// The cells of one line, up to the last that is filled. For telling which delimiter a table has.
[[nodiscard]] std::vector<std::string> split_csv_line(std::string_view line, char delimiter);

}  // namespace skd
