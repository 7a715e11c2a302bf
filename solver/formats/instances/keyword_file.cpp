#include "solver/formats/instances/keyword_file.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd {
namespace {

const std::vector<std::string_view>& known_keywords() {
    static const auto keywords = split_words(
        "NAME COMMENT TYPE DIMENSION CAPACITY VEHICLES DISTANCE SERVICE_TIME SCALE EDGE_WEIGHT_TYPE "
        "EDGE_WEIGHT_FORMAT NODE_COORD_TYPE DISPLAY_DATA_TYPE NODE_COORD_SECTION EDGE_WEIGHT_SECTION "
        "DEMAND_SECTION DEPOT_SECTION TIME_WINDOW_SECTION SERVICE_TIME_SECTION DISPLAY_DATA_SECTION EOF");
    return keywords;
}

/// A part of a keyword, and the constraint that it stands for.
constexpr auto unmodelled_keywords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"FIXED_EDGES", "fixed edges"},
    {"PICKUP", "pickups"},
    {"BACKHAUL", "pickups"},
    {"RELEASE_TIME", "release times"},
    {"PRIZE", "optional customers"},
    {"GROUP", "groups of customers"},
    {"GTSP", "groups of customers"},
    {"CAPACITY_SECTION", "vehicles that differ"},
    {"VEHICLES_", "rules for single vehicles"},
    {"EDGE_DATA", "graphs given as lists of edges"},
});

struct KeyAndValue {
    std::string key;
    std::string_view value;
};

KeyAndValue split_keyword_line(std::string_view line) {
    const std::size_t end = std::min(line.find_first_of(": \t"), line.size());
    std::string_view value = trimmed(line.substr(end));
    if (value.starts_with(':')) value = trimmed(value.substr(1));
    return {upper_case(line.substr(0, end)), value};
}

const std::string_view* find_keyword(std::string_view key) {
    const auto known = std::ranges::find(known_keywords(), key);
    return known == known_keywords().end() ? nullptr : &*known;
}

bool is_comment(std::string_view line) { return line.starts_with('#'); }

bool is_row(std::string_view line) {
    return std::isalpha(static_cast<unsigned char>(line.front())) == 0 ||
           spells_infinity(line.substr(0, line.find_first_of(" \t")));
}

/// A line of prose, as opposed to a keyword that is unknown to us.
bool is_title(std::string_view line) {
    const std::string_view key = trimmed(line.substr(0, line.find(':')));
    if (key.find(' ') != std::string_view::npos) return true;
    const bool has_colon = key.size() < line.size();
    return key.find('_') == std::string_view::npos && (!has_colon || key != upper_case(key));
}

[[noreturn]] void refuse_keyword(const LineReader& reader, std::string_view key) {
    for (const auto& [part, constraint] : unmodelled_keywords) {
        if (key.find(part) != std::string_view::npos) {
            reader.refuse(fmt::format("{:.40}: {} are not modelled", key, constraint));
        }
    }
    reader.refuse(fmt::format("unknown keyword '{:.40}', which may be a constraint{}", key,
                              spelling_hint(key.substr(0, 40), known_keywords())));
}

}  // namespace

bool KeywordEntry::next_row() {
    LineReader ahead = reader;
    while (ahead.advance() && is_comment(ahead.line())) continue;
    if (ahead.line().empty() || !is_row(ahead.line())) return false;
    reader = std::move(ahead);
    return true;
}

KeywordFile::KeywordFile(LineReader reader) : reader_(std::move(reader)) {
    bool in_section = false;
    while (reader_.advance()) {
        const std::string_view line = reader_.line();
        if (is_comment(line) || (in_section && is_row(line))) continue;
        const auto [key, value] = split_keyword_line(line);
        const std::string_view* const known = find_keyword(key);
        if (known == nullptr) {
            if (entries_.empty() && is_title(line)) continue;
            if (is_row(line)) reader_.refuse("this row belongs to no section");
            refuse_keyword(reader_, key);
        }
        if (key == "EOF") break;
        in_section = key.ends_with("_SECTION");
        if (in_section && !value.empty())
            reader_.refuse(fmt::format("the rows of {} must start on the next line", key));
        if (has(key) && key != "COMMENT") reader_.refuse(fmt::format("{} is given twice", key));
        entries_.try_emplace(*known, KeywordEntry{*known, value, reader_});
    }
}

std::optional<KeywordEntry> KeywordFile::find(std::string_view key) const {
    return has(key) ? std::optional(entries_.at(key)) : std::nullopt;
}

KeywordEntry KeywordFile::required(std::string_view key) const {
    if (!has(key)) reader_.refuse(fmt::format("the file ends without {}", key));
    return entries_.at(key);
}

std::string KeywordFile::word(std::string_view key) const {
    const std::string_view value = has(key) ? entries_.at(key).value : "";
    return upper_case(value.substr(0, value.find_first_of(" \t")));
}

bool marks_keyword_file(std::string_view line) {
    const auto [key, value] = split_keyword_line(line);
    if (key == "DIMENSION") return line.find(':') != std::string_view::npos || parse_number(value);
    return key.find('_') != std::string::npos && find_keyword(key) != nullptr && key != "SERVICE_TIME";
}

}  // namespace skd
