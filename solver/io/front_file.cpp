#include "solver/io/front_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "solver/io/cell_numbers.hpp"
#include "solver/io/decimals.hpp"
#include "solver/io/result_reader.hpp"
#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

struct FrontColumns {
    std::size_t count = 2;
    std::size_t cost = 0;
    std::size_t waiting = 1;
};

/// From the first line that is no comment.
std::string_view without_preamble(std::string_view text) {
    LineReader lines(text, "");
    while (lines.advance()) {
        if (!lines.line().starts_with('#')) return text.substr(lines.line().data() - text.data());
    }
    return {};
}

char front_delimiter(std::string_view body) {
    const std::string_view line = take_line(body);
    const auto has = [&](char letter) { return line.find(letter) != std::string_view::npos; };
    if (has(';')) return ';';
    if (has('\t')) return has('"') ? '\t' : CsvReader::blanks;
    return has(',') ? ',' : CsvReader::blanks;
}

std::optional<FrontColumns> named_columns(std::span<const std::string_view> titles) {
    FrontColumns columns{titles.size(), titles.size(), titles.size()};
    for (std::size_t column = 0; column < titles.size(); ++column) {
        const std::string_view title = titles[column];
        if (same_letters(title, "cost") || same_letters(title, "distance")) columns.cost = column;
        if (same_letters(title, "waiting")) columns.waiting = column;
    }
    return std::max(columns.cost, columns.waiting) < columns.count ? std::optional(columns) : std::nullopt;
}

/// Notices a last line that lost its end, in a file whose numbers all have equally many decimals.
class CutDetector {
public:
    void note(std::string_view cost, std::string_view waiting) {
        if (lines_++ == 0) usual_ = decimals_written(cost);
        regular_ = regular_ && !last_is_short_ && decimals_written(cost) == usual_ &&
                   decimals_written(waiting) <= usual_;
        last_is_short_ = decimals_written(waiting) < usual_;
    }

    [[nodiscard]] bool is_cut(std::string_view text) const {
        return lines_ > 1 && regular_ && last_is_short_ && trimmed(text).end() == text.end();
    }

private:
    int lines_ = 0;
    int usual_ = 0;
    bool regular_ = true;
    bool last_is_short_ = false;
};

}  // namespace

Front read_front(const Path& path) {
    std::string text = read_text(path);
    if (!looks_like_json(text)) return parse_front_text(text, path.string());
    Front front = parse_result(std::move(text), path.string(), Routes::skip).points();
    if (front.empty()) fail(ExitCode::bad_input, "{}: the front holds no point", path.string());
    return front;
}

Front parse_front_text(std::string_view text, const std::string& source) {
    const std::string_view body = without_preamble(text);
    CsvReader reader(text, source, front_delimiter(body));
    CellNumbers numbers(reader);
    // Only where a comma may be the decimal mark can the point of 1.234 part thousands.
    const bool localised =
        reader.delimiter() == ';' || (reader.delimiter() != ',' && body.find(',') != std::string_view::npos);
    const auto number = [&](std::string_view cell, std::string_view meaning) {
        const auto plain = localised ? std::nullopt : parse_number(cell);
        return plain ? *plain : numbers.read(cell, meaning);
    };
    Front front;
    FrontColumns columns;
    CutDetector detector;
    while (reader.advance()) {
        const auto cells = std::span(reader.cells()).first(reader.filled());
        if (cells.front().starts_with('#')) continue;
        if (const auto named = front.empty() ? named_columns(cells) : std::nullopt) {
            columns = *named;
            continue;
        }
        if (cells.size() != columns.count) {
            reader.refuse(
                fmt::format("expected {} values, found {}; a front has a 'cost waiting' pair a line, or "
                            "a first row that names those columns",
                            columns.count, cells.size()));
        }
        front.push_back(
            {number(cells[columns.cost], "the cost"), number(cells[columns.waiting], "the waiting")});
        detector.note(cells[columns.cost], cells[columns.waiting]);
    }
    numbers.require_unambiguous();
    if (front.empty()) reader.refuse("the front holds no point");
    if (detector.is_cut(text)) {
        reader.refuse(
            "the file seems cut short in its last number; if it is whole, end it with a line break");
    }
    return front;
}

std::string front_text(const Front& front) {
    // Equally many throughout, and one at least, so that a file that is cut short shows it.
    constexpr int too_many = 10;
    int decimals = 1;
    for (const auto [cost, waiting] : front) {
        decimals = std::max({decimals, decimals_needed(cost, too_many), decimals_needed(waiting, too_many)});
    }
    std::string text;
    for (const auto [cost, waiting] : front) {
        text += decimals < too_many ? fmt::format("{0:.{2}f} {1:.{2}f}\n", cost, waiting, decimals)
                                    : fmt::format("{} {}\n", cost, waiting);
    }
    return text;
}

}  // namespace skd
