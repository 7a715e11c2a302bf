#pragma once

#include <string>
#include <vector>

namespace skd::campaigns {

/// Its texts are plain. The writers escape them.
struct TableCell {
    std::string text;
    std::string spread;
    bool bold = false;
    bool partial = false;
};

struct Table {
    std::string file_stem;
    std::string caption;
    std::vector<std::string> header;
    std::vector<std::vector<TableCell>> rows;
    std::size_t text_columns = 1;  // the others hold numbers
    bool ends_in_total = false;
};

[[nodiscard]] std::string html_table(const Table& table);

/// Needs booktabs, and longtable if it has more rows than fit a page.
[[nodiscard]] std::string latex_table(const Table& table);

[[nodiscard]] std::string latex_escaped(std::string_view text);

}  // namespace skd::campaigns
