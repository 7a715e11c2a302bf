#include "solver/support/table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd {
namespace {

std::string csv_field(std::monostate /*empty*/) { return ""; }
std::string csv_field(std::int64_t number) { return fmt::to_string(number); }
std::string csv_field(double number) { return std::isfinite(number) ? fmt::to_string(number) : ""; }

std::string csv_field(const std::string& text) {
    const bool formula = trimmed(text).find_first_of("=+-@") == 0;
    // Semicolons and tabs separate cells in some spreadsheets' settings.
    if (!formula && text.find_first_of("\",;\t\r\n") == std::string::npos) return text;
    std::string field = formula ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

}  // namespace

std::string csv_line(const Row& row) {
    std::string line;
    for (const Cell& cell : row) {
        if (&cell != row.data()) line += ',';
        line += std::visit([](const auto& value) { return csv_field(value); }, cell);
    }
    return line + '\n';
}

std::string csv_text(const std::vector<Row>& rows) {
    std::string text;
    for (const Row& row : rows) text += csv_line(row);
    return text;
}

namespace {

std::string shown_cell(const Cell& cell, int decimals) {
    if (const auto* text = std::get_if<std::string>(&cell)) return printable(*text);
    if (const auto* count = std::get_if<std::int64_t>(&cell)) return std::to_string(*count);
    const auto* number = std::get_if<double>(&cell);
    return number != nullptr && std::isfinite(*number) ? fmt::format("{:.{}f}", *number, decimals) : "-";
}

std::size_t letter_count(std::string_view utf8) {
    return std::count_if(utf8.begin(), utf8.end(),
                         [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

void append_column(const std::vector<Row>& rows, std::size_t column, int max_decimals,
                   std::vector<std::string>& lines) {
    int decimals = 0;
    bool numeric = false;
    for (const Row& row : rows) {
        numeric = numeric || !std::holds_alternative<std::string>(row.at(column));
        const auto* number = std::get_if<double>(&row[column]);
        if (number != nullptr) decimals = std::max(decimals, decimals_needed(*number, max_decimals));
    }
    std::vector<std::string> cells;
    std::size_t width = 0;
    for (const Row& row : rows) {
        width = std::max(width, letter_count(cells.emplace_back(shown_cell(row[column], decimals))));
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::string padding(width - letter_count(cells[index]), ' ');
        lines[index] += (numeric ? padding + cells[index] : cells[index] + padding) + "  ";
    }
}

}  // namespace

std::string aligned_text(const std::vector<Row>& rows, int max_decimals) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.at(0).size(); ++column) {
        append_column(rows, column, max_decimals, lines);
    }
    std::string text;
    for (const std::string& line : lines) text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    return text;
}

}  // namespace skd
