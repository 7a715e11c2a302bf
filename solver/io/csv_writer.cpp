#include "solver/io/csv_writer.hpp"

#include <cmath>

#include <fmt/format.h>

#include "solver/io/text.hpp"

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

}  // namespace skd
