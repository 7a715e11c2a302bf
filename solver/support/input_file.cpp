#include "solver/support/input_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <fstream>

#include <boost/algorithm/string/replace.hpp>
#include <boost/filesystem/operations.hpp>

#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {

namespace {

void require_readable_size(const Path& path, std::uintmax_t bytes) {
    if (bytes > max_file_bytes) {
        fail(Fault::bad_input, "{} is over the limit of {} GiB", path.string(), max_file_bytes >> 30U);
    }
}

}  // namespace

std::string read_text(const Path& path) {
    std::ifstream file(path.string(), std::ios::binary);
    if (!file) fail(Fault::bad_input, "cannot read {}: {}", path.string(), std::strerror(errno));
    if (is_directory(path)) fail(Fault::bad_input, "cannot read {}: it is a folder", path.string());
    std::string text;
    if (is_regular_file(path)) {
        require_readable_size(path, file_size(path));
        // The JSON parser needs a little room after the text, and making it later would copy the whole.
        constexpr std::size_t spare_bytes = 64;
        text.reserve(file_size(path) + spare_bytes);
    }
    // In pieces, since a pipe or a device has no size and may have no end.
    std::array<char, 1U << 16U> buffer{};
    while (file.read(buffer.data(), buffer.size()).gcount() > 0) {
        const std::string_view piece(buffer.data(), file.gcount());
        if (piece.find('\0') != std::string_view::npos) {
            fail(Fault::bad_input, "{} is binary or UTF-16; save it as UTF-8 text (in Excel, as 'CSV UTF-8')",
                 path.string());
        }
        require_readable_size(path, text.size() + piece.size());
        text += piece;
    }
    if (file.bad()) fail(Fault::bad_input, "cannot read {}: {}", path.string(), std::strerror(errno));
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

std::string read_typed_text(const Path& path) {
    std::string text = read_text(path);
    for (const auto& [typeset, plain] : {std::pair{"\u00A0", " "}, {"\u202F", " "}, {"\u2212", "-"}}) {
        // Looking first is many times faster, and a matrix can be a gigabyte.
        if (text.find(typeset) != std::string::npos) boost::replace_all(text, typeset, plain);
    }
    return text;
}

bool LineReader::advance() {
    words_.clear();
    line_ = {};
    while (line_.empty() && !rest_.empty()) {
        line_ = trimmed(take_line(rest_));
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

void LineReader::refuse(std::string_view reason, const std::vector<Remedy>& remedies) const {
    refuse_line(source_, std::max(line_number_, 1), reason, remedies);
}

void refuse_line(std::string_view source, int line, std::string_view reason,
                 const std::vector<Remedy>& remedies) {
    const std::string shown = printable(std::string(reason));
    throw Error(Fault::bad_input,
                fmt::format("{}, line {}: {}{}", source, line, shown,
                            is_utf8(shown) ? "" : "; the file is not UTF-8, so save it as that"),
                remedies);
}

std::string read_bytes(const Path& path) {
    std::ifstream file(path.string(), std::ios::binary);
    if (!file) fail(Fault::bad_input, "cannot read {}: {}", path.string(), std::strerror(errno));
    if (!is_regular_file(path) || file_size(path) > max_file_bytes) {
        fail(Fault::bad_input, "cannot read {}: it is no file of up to {} GiB", path.string(),
             max_file_bytes >> 30U);
    }
    std::string bytes(file_size(path), '\0');
    if (!file.read(bytes.data(), std::ssize(bytes))) {
        fail(Fault::bad_input, "cannot read {}: {}", path.string(), std::strerror(errno));
    }
    return bytes;
}

}  // namespace skd
