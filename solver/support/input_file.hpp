#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/support/errors.hpp"
#include "solver/support/path.hpp"

namespace skd {

inline constexpr std::uintmax_t max_file_bytes = 2ULL << 30U;

/// A UTF-8 file's content, without a byte order mark. Fails with Fault::bad_input.
[[nodiscard]] std::string read_text(const Path& path);

/// As read_text, with the no-break spaces and minus signs of spreadsheets and web pages made plain.
[[nodiscard]] std::string read_typed_text(const Path& path);

/// Fails with Fault::bad_input, as "SOURCE, line N: REASON".
[[noreturn]] void refuse_line(std::string_view source, int line, std::string_view reason,
                              const std::vector<Remedy>& remedies = {});

/// Steps through the lines of a text that are not blank, and knows where it is when something is wrong.
class LineReader {
public:
    /// `text` must outlive the reader. `source` names it in messages.
    LineReader(std::string_view text, std::string source) : rest_(text), source_(std::move(source)) {}

    /// Moves to the next line, or returns false at the end.
    bool advance();

    [[nodiscard]] std::string_view line() const { return line_; }
    [[nodiscard]] const std::vector<std::string_view>& words() const;
    /// The text after the current line.
    [[nodiscard]] std::string_view rest() const { return rest_; }

    /// `word` as a number; `meaning` says in a refusal what it should have been.
    [[nodiscard]] double number(std::string_view word, std::string_view meaning) const;
    [[nodiscard]] double non_negative(std::string_view word, std::string_view meaning) const;
    [[nodiscard]] std::int64_t integer(std::string_view word, std::string_view meaning, std::int64_t low,
                                       std::int64_t high) const;

    /// Fails with Fault::bad_input, naming the source and the current line.
    [[noreturn]] void refuse(std::string_view reason, const std::vector<Remedy>& remedies = {}) const;

private:
    std::string_view rest_;
    std::string source_;
    std::string_view line_;
    mutable std::vector<std::string_view> words_;  // split when first asked for
    int line_number_ = 0;
};

/// A regular file's content, as it is. Fails with Fault::bad_input.
[[nodiscard]] std::string read_bytes(const Path& path);

}  // namespace skd
