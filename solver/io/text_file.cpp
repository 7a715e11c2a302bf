#include "solver/io/text_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>
#include <sstream>

#include <boost/filesystem/operations.hpp>

#include "solver/io/text.hpp"
#include "solver/model/errors.hpp"

namespace skd {

std::string read_text(const Path& path) {
    const std::ifstream file(path.string(), std::ios::binary);
    if (!file) fail(ExitCode::bad_input, "cannot read {}: {}", path.string(), std::strerror(errno));
    if (is_directory(path)) fail(ExitCode::bad_input, "cannot read {}: it is a folder", path.string());
    std::ostringstream content;
    content << file.rdbuf();
    std::string text = std::move(content).str();
    if (text.find('\0') != std::string::npos) {
        fail(ExitCode::bad_input, "{} is binary or UTF-16; save it as UTF-8 text", path.string());
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

bool LineReader::advance() {
    words_.clear();
    line_ = {};
    while (line_.empty() && !rest_.empty()) {
        const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
        const std::size_t length = std::find_if(rest_.begin(), rest_.end(), ends_line) - rest_.begin();
        line_ = trimmed(rest_.substr(0, length));
        rest_.remove_prefix(length);
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
        ++line_number_;
    }
    return !line_.empty();
}

const std::vector<std::string_view>& LineReader::words() const {
    if (words_.empty()) words_ = split_words(line_);
    return words_;
}

double LineReader::number(std::string_view word, std::string_view meaning) const {
    if (const auto value = parse_number(word)) return *value;
    refuse(fmt::format("{} must be a number, not '{:.40}'", meaning, word));
}

double LineReader::non_negative(std::string_view word, std::string_view meaning) const {
    const double value = number(word, meaning);
    if (value < 0) refuse(fmt::format("{} is negative: {:.40}", meaning, word));
    return value;
}

std::int64_t LineReader::integer(std::string_view word, std::string_view meaning, std::int64_t low,
                                 std::int64_t high) const {
    const double value = number(word, meaning);
    if (value != std::floor(value) || value < static_cast<double>(low) || value > static_cast<double>(high)) {
        refuse(fmt::format("{} must be a whole number from {} to {}, not {:.40}", meaning, low, high, word));
    }
    return static_cast<std::int64_t>(value);
}

void LineReader::refuse(std::string_view problem) const {
    fail(ExitCode::bad_input, "{}, line {}: {}", source_, std::max(line_number_, 1), problem);
}

}  // namespace skd
