#include "solver/support/text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <numeric>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

namespace skd {
namespace {

constexpr auto is_blank = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };

int edit_distance(std::string_view a, std::string_view b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t column = 1; column <= b.size(); ++column) {
            const int replaced = diagonal + (letter == b[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
    const std::string_view line(text.begin(), std::find_if(text.begin(), text.end(), ends_line));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.emplace_back(text.begin(), std::find_if(text.begin(), text.end(), is_blank));
    }
    return words;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return upper;
}

std::string printable(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](unsigned char code) { return std::iscntrl(code) != 0; }, ' ');
    return text;
}

bool is_utf8(const std::string& text) { return boost::locale::conv::utf_to_utf<char>(text) == text; }

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool same_letters(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](unsigned char x, unsigned char y) { return std::toupper(x) == std::toupper(y); });
}

std::optional<double> parse_number(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    double value = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || stop != word.data() + word.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string spelling_hint(std::string_view word, const std::vector<std::string_view>& candidates,
                          std::string_view prefix) {
    const std::string wanted = upper_case(word);
    const auto remoteness = [&](std::string_view candidate) {
        const std::string upper = upper_case(candidate);
        const bool abbreviates = wanted.size() > 2 && upper.starts_with(wanted);
        return std::pair(!abbreviates, edit_distance(wanted, upper));
    };
    const auto nearest = std::ranges::min_element(candidates, {}, remoteness);
    if (nearest == candidates.end()) return "";
    // Two letters in five may be wrong, which lets two of a short word change places.
    const auto [unrelated, edits] = remoteness(*nearest);
    const auto letters = static_cast<int>(std::max(word.size(), nearest->size()));
    if (unrelated && 5 * edits > 2 * letters) return "";
    return fmt::format("; did you mean {}{}?", prefix, *nearest);
}

std::string in_words(Seconds time) {
    if (time < std::chrono::minutes(2)) return fmt::format("{:.0f} s", std::ceil(time.count()));
    if (time < std::chrono::hours(2)) return fmt::format("{:.0f} min", time.count() / 60);
    return fmt::format("{:.1f} h", time.count() / 3600);
}

std::string fill_template(std::string_view text, const std::map<std::string_view, std::string_view>& values,
                          std::string_view opening, std::string_view closing) {
    std::string filled;
    for (auto open = text.find(opening); open != std::string_view::npos; open = text.find(opening)) {
        const std::size_t name = open + opening.size();
        const std::size_t close = text.find(closing, name);
        if (close == std::string_view::npos) break;
        const auto value = values.find(text.substr(name, close - name));
        if (value == values.end()) {
            filled += text.substr(0, open + 1);
            text.remove_prefix(open + 1);
        } else {
            filled.append(text.substr(0, open)).append(value->second);
            text.remove_prefix(close + closing.size());
        }
    }
    return filled.append(text);
}

}  // namespace skd
