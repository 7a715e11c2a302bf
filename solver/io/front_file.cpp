#include "solver/io/front_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "solver/io/decimals.hpp"
#include "solver/io/result_reader.hpp"
#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

using FrontFields = std::vector<std::string_view>;

struct FrontColumns {
    std::size_t count = 2;
    std::size_t cost = 0;
    std::size_t waiting = 1;
};

std::string_view without_quotes(std::string_view field) {
    const bool quoted = field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

void split_front_line(const LineReader& reader, FrontFields& fields) {
    std::string_view line = reader.line();
    const char separator = line.find(';') != std::string_view::npos ? ';' : ',';
    if (line.find(separator) == std::string_view::npos) {
        fields.assign(reader.words().begin(), reader.words().end());
    } else {
        for (fields.clear(); !line.empty();) {
            const std::size_t end = std::min(line.find(separator), line.size());
            fields.push_back(trimmed(line.substr(0, end)));
            line.remove_prefix(std::min(end + 1, line.size()));
        }
    }
    std::transform(fields.begin(), fields.end(), fields.begin(), without_quotes);
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
}

std::optional<FrontColumns> named_columns(const FrontFields& titles) {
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
    LineReader reader(text, source);
    Front front;
    FrontColumns columns;
    FrontFields fields;
    CutDetector detector;
    while (reader.advance()) {
        if (reader.line().starts_with('#')) continue;
        split_front_line(reader, fields);
        if (fields.empty()) continue;
        if (const auto named = front.empty() ? named_columns(fields) : std::nullopt) {
            columns = *named;
            continue;
        }
        if (fields.size() != columns.count) {
            reader.refuse(
                fmt::format("expected {} values, among them cost and waiting, but found {} in '{:.60}'",
                            columns.count, fields.size(), reader.line()));
        }
        front.push_back({reader.number(fields[columns.cost], "the cost"),
                         reader.number(fields[columns.waiting], "the waiting")});
        detector.note(fields[columns.cost], fields[columns.waiting]);
    }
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
