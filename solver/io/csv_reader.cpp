#include "solver/io/csv_reader.hpp"

#include <algorithm>

#include <csv.h>

#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

void free_parser(csv_parser* parser) {
    csv_free(parser);
    delete parser;
}

}  // namespace

CsvReader::CsvReader(std::string_view text, std::string source, char delimiter)
    : rest_(text), source_(std::move(source)), delimiter_(delimiter), parser_(new csv_parser, free_parser) {
    csv_init(parser_.get(), CSV_REPALL_NL);
    csv_set_delim(parser_.get(), static_cast<unsigned char>(delimiter));
    constexpr std::size_t buffer_growth = 1U << 16U;
    csv_set_blk_size(parser_.get(), buffer_growth);
}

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
    content_.clear();
    ends_.clear();
    for (row_complete_ = false; !row_complete_; ++lines_read_) {
        if (rest_.empty()) refuse("a quotation mark opens here and never closes");
        feed(take_line(rest_));
        feed("\n");
    }
    cells_.clear();
    std::size_t begin = 0;
    for (const std::size_t end : ends_) {
        cells_.push_back(trimmed(std::string_view(content_).substr(begin, end - begin)));
        begin = end;
    }
}

void CsvReader::feed(std::string_view text) {
    const auto add_cell = [](void* cell, std::size_t size, void* self) {
        auto& reader = *static_cast<CsvReader*>(self);
        reader.content_.append(static_cast<const char*>(cell), size);
        reader.ends_.push_back(reader.content_.size());
    };
    const auto end_row = [](int /*terminator*/, void* self) {
        static_cast<CsvReader*>(self)->row_complete_ = true;
    };
    if (csv_parse(parser_.get(), text.data(), text.size(), add_cell, end_row, this) != text.size()) {
        refuse(csv_strerror(csv_error(parser_.get())));
    }
}

void CsvReader::refuse_at(int line, std::string_view problem) const { refuse_line(source_, line, problem); }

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
