#include "solver/support/csv_reader.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <boost/spirit/home/x3.hpp>

#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

namespace x3 = boost::spirit::x3;

/// Removes a row and its line break from `text`, and hands over each cell. Quotation marks count only around
/// a whole cell, so those of `"Big" Joe` are text, and cannot join the rows up to the next one.
template <class TakeQuoted, class TakeBare>
void take_row(std::string_view& text, char delimiter, TakeQuoted take_quoted, TakeBare take_bare) {
    const auto passing_to = [](auto& take) {
        return [&take](auto& context) { take({x3::_attr(context).begin(), x3::_attr(context).end()}); };
    };
    const auto comma = x3::lit(delimiter);
    const auto padding = *((x3::lit(' ') | '\t') - comma);
    const auto end = x3::eol | x3::eoi;
    const auto inside = x3::raw[*(~x3::char_('"') | R"("")")];
    const auto quoted = &(padding >> '"' >> inside >> '"' >> padding >> (comma | end)) >> padding >> '"' >>
                        inside[passing_to(take_quoted)] >> '"' >> padding;
    const auto bare = x3::raw[*(x3::char_ - comma - '\n' - '\r')][passing_to(take_bare)];
    const auto* rest = text.begin();
    x3::parse(rest, text.end(), (quoted | bare) % comma >> end);
    text = {rest, text.end()};
}

}  // namespace

void CsvReader::skip_lines(int count) {
    for (; count > 0; --count, ++lines_read_) take_line(rest_);
}

bool CsvReader::advance() {
    cells_.clear();
    while (filled() == 0 && !rest_.empty()) {
        first_line_ = lines_read_ + 1;
        if (delimiter_ == blanks) {
            cells_ = split_words(take_line(rest_));
            ++lines_read_;
        } else {
            read_row();
        }
    }
    return filled() > 0;
}

int CsvReader::filled() const {
    const auto last = std::find_if(cells_.rbegin(), cells_.rend(), [](auto cell) { return !cell.empty(); });
    return static_cast<int>(cells_.rend() - last);
}

void CsvReader::read_row() {
    cells_.clear();
    unquoted_.clear();
    const auto take_quoted = [&](std::string_view cell) {
        std::string& text = unquoted_.emplace_back(cell);
        boost::replace_all(text, "\r\n", "\n");
        std::replace(text.begin(), text.end(), '\r', '\n');
        lines_read_ += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
        boost::replace_all(text, R"("")", R"(")");
        cells_.push_back(trimmed(text));
    };
    const auto take_bare = [&](std::string_view padded) {
        const std::string_view cell = cells_.emplace_back(trimmed(padded));
        if (cell.starts_with('"') && cell.rfind('"') == 0)
            refuse("a quotation mark opens here and never closes");
    };
    take_row(rest_, delimiter_, take_quoted, take_bare);
    ++lines_read_;
}

void CsvReader::refuse_at(int line, std::string_view reason, const std::vector<Remedy>& remedies) const {
    refuse_line(source_, line, reason, remedies);
}

std::vector<std::string> split_csv_line(std::string_view line, char delimiter) {
    CsvReader reader(line, "", delimiter);
    try {
        reader.advance();
    } catch (const Error&) {
        return {};  // Under a wrong delimiter, quotation marks need not pair up.
    }
    return {reader.cells().begin(), reader.cells().begin() + reader.filled()};
}

}  // namespace skd
