#pragma once

#include <optional>
#include <string>
#include <vector>

namespace skd::campaigns {

/// Its texts are plain, and the writers escape them.
struct TableCell {
    std::string text;
    std::string spread;  // shown after a ± sign, unless empty
    bool bold = false;
    bool partial = false;  // marked with a dagger
};

/// A table of the report, which is written both as HTML and as LaTeX. Each row is as wide as the header.
struct Table {
    std::string file_stem;
    std::string caption;
    std::vector<std::string> header;
    std::vector<std::vector<TableCell>> rows;
    std::size_t text_columns = 1;  // the others hold numbers
    bool ends_in_total = false;
    std::optional<std::size_t> prose_column;  // whose lines are broken
};

/// Gives a dash for a value that is not finite.
[[nodiscard]] std::string fixed_or_dash(double value, int decimals);
[[nodiscard]] TableCell count_cell(std::size_t count);

/// The table, its caption and a link to its LaTeX file.
[[nodiscard]] std::string html_table(const Table& table);

/// The document needs booktabs; longtable if it has more rows than fit a page; and graphicx if it may be
/// wider than one.
[[nodiscard]] std::string latex_table(const Table& table);

/// The LaTeX that prints this text as it is.
[[nodiscard]] std::string latex_escaped(std::string_view text);

}  // namespace skd::campaigns
