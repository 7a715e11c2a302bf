#pragma once

#include <map>
#include <optional>

#include "solver/formats/instances/matrix.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// A header's value or a section's name, and the reader that stands on its line.
struct KeywordEntry {
    std::string_view key;
    std::string_view value;
    LineReader reader;

    /// Moves the reader to the section's next row, or returns false where the section ends.
    bool next_row();
};

/// The syntax that TSPLIB, CVRPLIB and LKH-3 share: `KEY : value` lines and sections of rows, in any order.
/// The reader's text must outlive the file and its entries. Every refusal is a Fault::bad_input.
class KeywordFile {
public:
    /// Refuses a keyword that is unknown or given twice, or whose constraint is not modelled.
    explicit KeywordFile(LineReader reader);

    [[nodiscard]] bool has(std::string_view key) const { return entries_.contains(key); }
    [[nodiscard]] std::optional<KeywordEntry> find(std::string_view key) const;
    /// As find(), but refuses a file without that key.
    [[nodiscard]] KeywordEntry required(std::string_view key) const;
    /// The first word of a header's value in capitals, or "" without that header.
    [[nodiscard]] std::string word(std::string_view key) const;

private:
    LineReader reader_;
    std::map<std::string_view, KeywordEntry> entries_;
};

/// Whether the line is one that only a keyword file has.
[[nodiscard]] bool marks_keyword_file(std::string_view line);

/// Reads the EDGE_WEIGHT_SECTION, in the layout that EDGE_WEIGHT_FORMAT names. Refuses one with more or fewer
/// entries than `dimension` nodes need.
[[nodiscard]] Matrix read_edge_weights(const KeywordFile& file, int dimension, const Progress& progress);

}  // namespace skd
