#include "solver/formats/results/front_file.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/failure.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::test {
namespace {

std::string front_refusal(const std::string& text) {
    return failure_of([&] { return parse_front_text(text, "f"); }).message;
}

}  // namespace

TEST_CASE("front text is read as people save it") {
    for (const std::string_view text :
         {"1.5 20\n3 0", "# run 1\r\n 1.5\t20 \r\n\r\n3 0\r\n", "1.5,20\n3, 0\n,\n", "\"1.5\";\"20\"\n3;0;\n",
          "1,5;20\n3;0\n", "My \"best, run\n\ncost;waiting;note\n1,5;20;\n3;0;x\n",
          "cost\twaiting\n1,5\t20\n3\t0\n", "cost waiting\n15e-1 2e1\n3 0\n",
          "index,Waiting,Cost\n1,20,1.5\n2,0,3\n"}) {
        CAPTURE(text);
        CHECK(parse_front_text(text, "f").points() == Front{{1.5, 20}, {3, 0}});
    }
}

TEST_CASE("a spreadsheet's no-break spaces may part a front's thousands") {
    const ScratchFolder folder;
    CHECK(read_front(folder.write("front.csv", "6\u00A0322,9;0\n")) == Front{{6322.9, 0}});
}

TEST_CASE("what is no front is refused with its line") {
    CHECK(front_refusal("# nothing\n") == "f, line 1: the front holds no point");
    CHECK(front_refusal("1 2\n3\n").starts_with("f, line 2: expected 2 values"));
    CHECK(front_refusal("1,5 2,5\n").starts_with("f, line 1: expected 2 values"));
    CHECK(front_refusal("1,234;2\n").find("1,234") != std::string::npos);
    CHECK(front_refusal("#DIV/0!\t2\n3\t1\n").starts_with("f, line 1: the cost must be a number"));
    CHECK(front_refusal("cost,waiting,vehicles\n1,2").starts_with("f, line 2: expected 3 values"));
    CHECK(front_refusal("1 nan\n").starts_with("f, line 1: the waiting must be a number"));
}

TEST_CASE("written front text reads back exactly") {
    CHECK(front_text({{1637.7, 554}, {1700, 0}}) == "1637.7 554.0\n1700.0 0.0\n");
    for (const Front& front : {Front{{555.431, 1.234}}, Front{{1.0 / 3, 1e-9}}}) {
        CHECK(parse_front_text(front_text(front), "f").points() == front);
    }
}

TEST_CASE("written front text that is cut short never gives a wrong point") {
    const Front front{{1637, 554.25}, {1638, 509}, {1700, 120}};
    const std::string text = front_text(front);
    for (std::size_t size = 0; size < text.size(); ++size) {
        CAPTURE(size);
        // A lone line has nothing to be compared with.
        if (size < text.find('\n') || !front_refusal(text.substr(0, size)).empty()) continue;
        const Front read = parse_front_text(text.substr(0, size), "f").points();
        CHECK(std::equal(read.begin(), read.end(), front.begin()));
    }
}

TEST_CASE("blank lines and comments part runs, unless all points are one front") {
    CHECK(parse_front_text("\n1 5\n3 2\n\n\n2 6\n# third\n1 5\n", "f").run_starts ==
          std::vector<std::size_t>{0, 2, 3});
    CHECK(parse_front_text("1 5\n\n3 2\n# more\n4 1\n", "f").run_starts.empty());
    CHECK(parse_front_text("1 5\r\n2 6\r\n\r\n", "f").run_starts.empty());
}

}  // namespace skd::test
