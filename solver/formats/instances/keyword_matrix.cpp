#include <array>

#include <fmt/format.h>

#include "solver/formats/instances/keyword_file.hpp"

namespace skd {
namespace {

/// Which entries of each row a file lists.
struct Layout {
    std::string_view name;
    bool lower;
    bool diagonal;
    bool upper;

    [[nodiscard]] std::int64_t entries(std::int64_t nodes) const {
        const std::int64_t triangle = nodes * (nodes - 1) / 2;
        return (lower ? triangle : 0) + (diagonal ? nodes : 0) + (upper ? triangle : 0);
    }
    [[nodiscard]] int first_column(int row) const { return lower ? 0 : row + (diagonal ? 0 : 1); }
    [[nodiscard]] int end_column(int row, int nodes) const {
        return upper ? nodes : row + (diagonal ? 1 : 0);
    }
};

// One triangle by columns is the other by rows.
constexpr auto layouts = std::to_array<Layout>({
    {"FULL_MATRIX", true, true, true},
    {"LOWER_ROW", true, false, false},
    {"UPPER_COL", true, false, false},
    {"UPPER_ROW", false, false, true},
    {"LOWER_COL", false, false, true},
    {"LOWER_DIAG_ROW", true, true, false},
    {"UPPER_DIAG_COL", true, true, false},
    {"UPPER_DIAG_ROW", false, true, true},
    {"LOWER_DIAG_COL", false, true, true},
});

Layout layout_of(const KeywordFile& file) {
    const KeywordEntry format = file.required("EDGE_WEIGHT_FORMAT");
    for (const Layout& layout : layouts) {
        if (layout.name == file.word(format.key)) return layout;
    }
    format.reader.refuse(fmt::format("'{:.40}' is not the layout of a matrix", format.value));
}

/// A section's words, whatever its line breaks.
class WordStream {
public:
    explicit WordStream(KeywordEntry section)
        : section_(std::move(section)), next_(section_.reader.words().size()) {}

    /// Empty at the end of the section.
    std::string_view next() {
        if (next_ == reader().words().size()) {
            if (!section_.next_row()) return {};
            next_ = 0;
        }
        return reader().words()[next_++];
    }

    [[nodiscard]] const LineReader& reader() const { return section_.reader; }

private:
    KeywordEntry section_;
    std::size_t next_;
};

}  // namespace

Matrix read_edge_weights(const KeywordFile& file, int dimension, const Progress& progress) {
    const Layout layout = layout_of(file);
    WordStream words(file.required("EDGE_WEIGHT_SECTION"));
    const auto refuse_size = [&](std::string_view found) {
        words.reader().refuse(
            fmt::format("EDGE_WEIGHT_SECTION has {} than the {} entries of a {} of DIMENSION {}", found,
                        layout.entries(dimension), layout.name, dimension));
    };
    if (!can_hold(words.reader().rest(), layout.entries(dimension))) refuse_size("fewer");
    Matrix matrix(dimension);
    for (int row = 0; row < dimension; ++row) {
        report_progress(progress, row, dimension);
        for (int column = layout.first_column(row); column < layout.end_column(row, dimension); ++column) {
            const std::string_view word = words.next();
            if (word.empty()) refuse_size("fewer");
            if (row == column) continue;
            const double length = spells_infinity(word)
                                      ? unbounded
                                      : words.reader().non_negative(word, "an entry of the matrix");
            matrix.set(row, column, length);
            if (layout.lower != layout.upper) matrix.set(column, row, length);
        }
    }
    if (!words.next().empty()) refuse_size("more");
    return matrix;
}

}  // namespace skd
