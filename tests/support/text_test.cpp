#include "solver/support/text.hpp"

#include "solver/support/input_file.hpp"
#include "tests/formats/reading.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::test {

TEST_CASE("a number is a whole word, and finite") {
    CHECK(parse_number("+1.5e2") == 150);
    CHECK(parse_number("-.5") == -0.5);
    for (const std::string_view word : {"", "1x", "1,5", "+-1", "nan", "inf", "1e999", "0x10"})
        CHECK_FALSE(parse_number(word));
}

TEST_CASE("lines are counted under every kind of line end") {
    LineReader reader("a  b\r\n\r\n \t\rc\n\nd", "f");
    REQUIRE(reader.advance());
    CHECK(reader.words() == std::vector<std::string_view>{"a", "b"});
    REQUIRE(reader.advance());
    CHECK(failure_of([&] { reader.refuse("why"); }).message == "f, line 4: why");
    CHECK(reader.advance());
    CHECK_FALSE(reader.advance());
}

TEST_CASE("what is no text, or too large, is refused at once") {
    const ScratchFolder folder;
    const auto refusal = [](const Path& path) { return failure_of([&] { return read_text(path); }); };
    check_failure(refusal(folder.path()), "it is a folder");
    check_failure(refusal("/dev/zero"), "binary or UTF-16");
    const Path huge = folder.write("huge", "");
    resize_file(huge, max_file_bytes + 1);
    check_failure(refusal(huge), "over the limit of 2 GiB");
}

}  // namespace skd::test
