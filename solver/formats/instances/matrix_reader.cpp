#include <numeric>
#include <span>
#include <unordered_map>

#include "solver/formats/instances/cells.hpp"
#include "solver/formats/instances/readers.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

using Cells = std::span<const std::string_view>;

bool is_length(std::string_view cell) { return spells_infinity(cell) || parse_cell_number(cell); }

/// The row's last `count` cells, if at most a name comes before them.
Cells last_cells(const CsvReader& reader, int count) {
    if (reader.filled() != count && reader.filled() != count + 1) return {};
    return Cells(reader.cells()).subspan(reader.filled() - count, count);
}

/// Whether a row is `count` lengths, after a name or not. The one on the diagonal may be a dash or a word.
template <class Cell>
bool is_matrix_row(std::span<const Cell> cells, int count) {
    if (std::ssize(cells) != count && std::ssize(cells) != count + 1) return false;
    const auto diagonal = std::find_if_not(cells.end() - count, cells.end(), is_length);
    if (diagonal == cells.end()) return true;
    return count > 1 && std::ranges::none_of(*diagonal, is_digit) &&
           std::all_of(diagonal + 1, cells.end(), is_length);
}

bool holds_lengths(const CsvReader& reader, int count) {
    return is_matrix_row(Cells(reader.cells()).first(reader.filled()), count);
}

/// The first delimiter under which one of the opening lines is a row of the matrix.
char matrix_delimiter(std::string_view text, int count) {
    std::string_view rest = text;
    for (int line = 0; line < most_title_lines && !rest.empty(); ++line) {
        const std::string_view row = take_line(rest);
        for (const char delimiter : {';', '\t', ',', CsvReader::blanks}) {
            if (is_matrix_row<std::string>(split_csv_line(row, delimiter), count)) return delimiter;
        }
    }
    // No row has the right size, and this serves to say what size they have.
    for (const char delimiter : {';', '\t', ','}) {
        if (text.find(delimiter) != std::string_view::npos) return delimiter;
    }
    return CsvReader::blanks;
}

/// Finds the sites that a matrix names.
class SiteNames {
public:
    explicit SiteNames(const std::vector<std::string>& names) {
        for (Node site = 0; site < std::ssize(names); ++site) {
            const auto [entry, is_new] = sites_.try_emplace(upper_case(names[site]), site);
            if (!is_new) entry->second = shared;
        }
    }

    [[nodiscard]] bool has(std::string_view name) const { return sites_.contains(upper_case(name)); }

    /// Marks the site in `taken`, where it must not be marked yet.
    [[nodiscard]] Node take(const CsvReader& reader, std::string_view name, std::vector<bool>& taken) const {
        if (!has(name)) reader.refuse(fmt::format("no stop is named '{:.40}'", name));
        const Node site = sites_.at(upper_case(name));
        if (site == shared) reader.refuse(fmt::format("several stops are named '{:.40}'", name));
        if (taken[site]) reader.refuse(fmt::format("'{:.40}' is listed twice", name));
        taken[site] = true;
        return site;
    }

private:
    static constexpr Node shared = -1;
    std::unordered_map<std::string, Node> sites_;
};

class MatrixParser {
public:
    MatrixParser(std::string_view text, const std::string& source, const std::vector<std::string>& names)
        : text_(text),
          size_(static_cast<int>(names.size())),
          names_(names),
          reader_(text, source, matrix_delimiter(text, size_)),
          columns_(size_) {
        std::iota(columns_.begin(), columns_.end(), 0);
    }

    [[nodiscard]] Matrix parse(const Progress& progress) {
        if (!can_hold(text_, std::int64_t{size_} * (size_ - 1))) refuse_shape("the file is too short");
        skip_to_first_row();
        const bool named = reader_.filled() > size_ && !reader_.cells().front().empty();
        const int width = reader_.filled() > size_ ? size_ + 1 : size_;
        Matrix matrix(size_);
        CellNumbers numbers(reader_);
        std::vector<bool> taken(size_);
        for (int row = 0; row < size_; ++row) {
            report_progress(progress, row, size_);
            if (row > 0 && !reader_.advance()) refuse_shape(fmt::format("the file ends after {} rows", row));
            if (reader_.filled() > width || std::ssize(reader_.cells()) < width)
                refuse_shape(fmt::format("this row has {} cells", reader_.filled()));
            const Node from = named ? names_.take(reader_, reader_.cells().front(), taken) : columns_[row];
            if (!has_header_ && from != row)
                reader_.refuse("the rows are not in the order of the stops, so the columns need names too");
            read_row(from, Cells(reader_.cells()).subspan(width - size_, size_), numbers, matrix);
        }
        if (reader_.advance()) refuse_shape("this row is one too many");
        numbers.require_unambiguous();
        return matrix;
    }

private:
    [[noreturn]] void refuse_shape(std::string_view reason) const {
        reader_.refuse(fmt::format("{}: {} stops need {} rows of {} values", reason, size_, size_, size_));
    }

    void skip_to_first_row() {
        while (reader_.advance()) {
            if (!has_header_ && at_header()) {
                read_header();
                continue;
            }
            const auto lengths = std::ranges::count_if(reader_.cells(), is_length);
            const bool is_title = !holds_lengths(reader_, size_) && lengths <= std::max(size_ / 2, 1);
            if (!is_title) return;
        }
        refuse_shape("no row has the right number of values");
    }

    /// Names that are numbers look like a row of lengths, but then there is a row to spare.
    [[nodiscard]] bool at_header() const {
        const Cells cells = last_cells(reader_, size_);
        if (cells.empty()) return false;
        const auto known = std::ranges::count_if(cells, [&](auto cell) { return names_.has(cell); });
        if (!holds_lengths(reader_, size_)) return known > 0;
        if (known < size_) return false;
        int rows = 0;
        for (CsvReader all(text_, "", reader_.delimiter()); all.advance();)
            rows += holds_lengths(all, size_) ? 1 : 0;
        return rows > size_;
    }

    void read_header() {
        const Cells cells = last_cells(reader_, size_);
        std::vector<bool> taken(size_);
        for (int column = 0; column < size_; ++column)
            columns_[column] = names_.take(reader_, cells[column], taken);
        has_header_ = true;
    }

    void read_row(Node from, Cells cells, CellNumbers& numbers, Matrix& matrix) const {
        for (int column = 0; column < size_; ++column) {
            const std::string_view cell = cells[column];
            if (columns_[column] == from) continue;
            if (cell.empty()) reader_.refuse("a cell is empty; write 'inf' where there is no road");
            const double length =
                spells_infinity(cell) ? unbounded : numbers.non_negative(cell, "an entry of the matrix");
            matrix.set(from, columns_[column], length);
        }
    }

    std::string_view text_;
    int size_;
    SiteNames names_;
    CsvReader reader_;
    std::vector<Node> columns_;  // the site of each
    bool has_header_ = false;
};

}  // namespace

Matrix parse_matrix(std::string_view text, const std::string& source, const std::vector<std::string>& names,
                    const Progress& progress) {
    return MatrixParser(text, source, names).parse(progress);
}

Matrix read_matrix(const Path& path, const std::vector<std::string>& names, const Progress& progress) {
    return parse_matrix(read_typed_text(path), path.string(), names, progress);
}

}  // namespace skd
