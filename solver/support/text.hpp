#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/support/deadline.hpp"

// Helpers for text in UTF-8. Blanks and letter case are those of ASCII, whatever the locale.
// A string_view that is returned points into the argument.
namespace skd {

[[nodiscard]] constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Removes the first line from `text`, and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text);
[[nodiscard]] std::string upper_case(std::string_view text);
/// With a space for each control character, so that a name keeps to its line and cannot steer a terminal.
[[nodiscard]] std::string printable(std::string text);
[[nodiscard]] bool is_utf8(const std::string& text);
/// "1 run" or "2 runs".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);
/// Equal, letter case aside.
[[nodiscard]] bool same_letters(std::string_view a, std::string_view b);

/// The finite number that is the whole of `word`, in any locale.
[[nodiscard]] std::optional<double> parse_number(std::string_view word);

/// "; did you mean PREFIXname?" for the candidate that `word` abbreviates or misspells, letter case aside.
/// Empty if none is near: a wrong guess misleads.
[[nodiscard]] std::string spelling_hint(std::string_view word,
                                        const std::vector<std::string_view>& candidates,
                                        std::string_view prefix = {});

/// The fewest decimals that write the number exactly, or else `most`. One that is not finite needs none.
[[nodiscard]] inline int decimals_needed(double number, int most) {
    int decimals = 0;
    double scale = 1;
    while (decimals < most && std::isfinite(number) && std::round(number * scale) / scale != number) {
        ++decimals;
        scale *= 10;
    }
    return decimals;
}

/// The digits after the point of a number as it is written.
[[nodiscard]] inline int decimals_written(std::string_view number) {
    const std::size_t point = number.find('.');
    return point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
}

/// "40 s", "12 min" or "3.5 h".
[[nodiscard]] std::string in_words(Seconds time);

/// Replaces each {{name}} that `values` has. The values are put in as they are, and never searched for names.
[[nodiscard]] std::string fill_template(std::string_view text,
                                        const std::map<std::string_view, std::string_view>& values,
                                        std::string_view opening = "{{", std::string_view closing = "}}");

}  // namespace skd
