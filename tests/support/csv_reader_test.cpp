#include "solver/support/csv_reader.hpp"

#include <doctest/doctest.h>

#include "solver/support/random.hpp"
#include "solver/support/table.hpp"
#include "solver/support/text.hpp"

namespace skd::test {
namespace {

using CellTable = std::vector<std::vector<std::string>>;

CellTable cells_in(std::string_view text, char delimiter = ',') {
    CellTable rows;
    for (CsvReader reader(text, "f", delimiter); reader.advance();) {
        rows.emplace_back(reader.cells().begin(), reader.cells().end());
    }
    return rows;
}

}  // namespace

TEST_CASE("quotation marks inside a cell are text, and join no rows") {
    CHECK(cells_in("\"Big\" Joe,1\n5\" pipe,2\nStore \"A\",3") ==
          CellTable{{"\"Big\" Joe", "1"}, {"5\" pipe", "2"}, {"Store \"A\"", "3"}});
}

TEST_CASE("blanks around a quoted cell are dropped, unless they part cells") {
    CHECK(cells_in(" \"a,b\"\t, c,\n") == CellTable{{"a,b", "c", ""}});
    CHECK(cells_in("\t\"a\"\t\tb", '\t') == CellTable{{"", "a", "", "b"}});
}

TEST_CASE("line breaks inside a cell count as lines") {
    CsvReader reader("\"a\r\nb\r\n\",1\r\n\r\nc,2", "f", ',');
    REQUIRE(reader.advance());
    CHECK(reader.cells().front() == "a\nb");
    REQUIRE(reader.advance());
    CHECK(reader.line_number() == 5);
}

TEST_CASE("any cells that are written read back") {
    Random random(1);
    constexpr std::string_view letters = "a\xC3\"\",; \n";
    for (int trial = 0; trial < 300; ++trial) {
        CellTable expected(2, {"first"});
        std::string text;
        for (auto& row : expected) {
            std::string cell(random.below(6), ' ');
            for (char& letter : cell) letter = random.pick(letters);
            text += csv_line({"first", cell});
            row.emplace_back(trimmed(cell));
        }
        CHECK(cells_in(text) == expected);
    }
}

}  // namespace skd::test
