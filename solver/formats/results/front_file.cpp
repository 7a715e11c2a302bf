#include "solver/formats/results/front_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "solver/formats/instances/cells.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

struct FrontColumns {
    std::size_t count = 2;
    std::size_t cost = 0;
    std::size_t waiting = 1;
};

/// A spreadsheet's #DIV/0! or #N/A in place of a cost is no comment.
bool is_front_comment(std::string_view line) {
    if (!line.starts_with('#')) return false;
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;"));
    const bool ends_as_error = word.ends_with('!') || word.ends_with('?');
    return word != "#N/A" && !(ends_as_error && word == upper_case(word));
}

char front_delimiter(std::string_view text) {
    const std::string_view line = trimmed(take_line(text));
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

struct FrontBody {
    int lines_before = 0;
    std::string_view text;
};

/// From the row that names the columns, whatever titles precede it; or else from the first line that is no
/// comment.
FrontBody front_body(std::string_view text) {
    std::optional<FrontBody> first;
    for (FrontBody here{0, text}; !text.empty(); here = {here.lines_before + 1, text}) {
        const std::string_view line = trimmed(take_line(text));
        if (line.empty() || is_front_comment(line)) continue;
        if (!first) first = here;
        const std::vector<std::string> cells = split_csv_line(line, front_delimiter(line));
        if (named_columns(std::vector<std::string_view>(cells.begin(), cells.end()))) return here;
        if (!cells.empty() && parse_cell_number(cells.front())) break;
    }
    return first.value_or(FrontBody{});
}

/// Notices a last line that lost its end, in a file whose numbers all have equally many decimals.
class CutDetector {
public:
    void note(std::string_view cost, std::string_view waiting) {
        if (lines_++ == 0) usual_ = decimals_written(cost);
        const bool may_be_last = decimals_written(cost) == usual_ && decimals_written(waiting) <= usual_;
        regular_ = regular_ && !last_is_short_ && may_be_last;
        last_is_short_ = decimals_written(waiting) < usual_;
    }

    [[nodiscard]] bool is_cut(std::string_view text) const {
        const bool ends_in_mid_line = trimmed(text).end() == text.end();
        return lines_ > 1 && regular_ && last_is_short_ && ends_in_mid_line;
    }

private:
    int lines_ = 0;
    int usual_ = 0;        // the decimals of the first cost
    bool regular_ = true;  // whether every number before the last has as many
    bool last_is_short_ = false;
};

StoredResult read_points(const Path& path) {
    std::string text = read_typed_text(path);
    if (!looks_like_json(text)) return parse_front_text(text, path.string());
    StoredResult result = parse_result(std::move(text), path.string(), Routes::skip);
    if (result.solutions.empty()) fail(Fault::bad_input, "{}: the front holds no point", path.string());
    return result;
}

void require_front_width(const CsvReader& reader, std::size_t count) {
    if (std::cmp_less_equal(reader.filled(), count) && reader.cells().size() >= count) return;
    reader.refuse(
        fmt::format("expected {} values, found {}; a front has a 'cost waiting' pair a line, or "
                    "a first row that names those columns",
                    count, reader.filled()));
}

}  // namespace

Front read_front(const Path& path) { return read_points(path).points(); }

Front read_front(const Path& path, const Instance& instance) {
    const StoredResult result = read_points(path);
    OneInstance same;
    same.require(result.record.instance, path.string());
    same.require(record_of(instance), "this run");
    return result.points();
}

StoredResult parse_front_text(std::string_view text, const std::string& source) {
    StoredResult result;
    const auto [lines_before, body] = front_body(text);
    CsvReader reader(text, source, front_delimiter(body));
    reader.skip_lines(lines_before);
    CellNumbers numbers(reader);
    // Only where a comma may be the decimal mark can the point of 1.234 separate thousands.
    const bool localised =
        reader.delimiter() == ';' || (reader.delimiter() != ',' && body.find(',') != std::string_view::npos);
    const auto number = [&](std::string_view cell, std::string_view meaning) {
        const auto plain = localised ? std::nullopt : parse_number(cell);
        return plain ? *plain : numbers.read(cell, meaning);
    };
    std::vector<StoredSolution>& front = result.solutions;
    int next_line = 0;  // on which the current run would go on
    FrontColumns columns;
    CutDetector detector;
    while (reader.advance()) {
        const auto cells = std::span(reader.cells()).first(reader.filled());
        if (is_front_comment(cells.front())) continue;
        if (const auto named = front.empty() ? named_columns(cells) : std::nullopt) {
            columns = *named;
            continue;
        }
        require_front_width(reader, columns.count);
        if (reader.line_number() != next_line) result.run_starts.push_back(front.size());
        next_line = reader.line_number() + 1;
        const std::string_view cost = reader.cells()[columns.cost];
        const std::string_view waiting = reader.cells()[columns.waiting];
        front.push_back({{number(cost, "the cost"), number(waiting, "the waiting")}});
        detector.note(cost, waiting);
    }
    numbers.require_unambiguous();
    if (front.empty()) reader.refuse("the front holds no point");
    if (detector.is_cut(text)) {
        reader.refuse(
            "the file seems cut short in its last number; if it is whole, end it with a line break");
    }
    const bool is_one_run =
        result.run_starts.size() == 1 || non_dominated(result.points()).size() == front.size();
    if (is_one_run) result.run_starts.clear();
    return result;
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
