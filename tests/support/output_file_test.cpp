#include "solver/support/output_file.hpp"

#include <boost/filesystem/directory.hpp>
#include <doctest/doctest.h>

#include "solver/support/input_file.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::test {
namespace {

std::ptrdiff_t entries_in(const ScratchFolder& folder) {
    return std::distance(boost::filesystem::directory_iterator(folder.path()), {});
}

}  // namespace

TEST_CASE("an output file replaces the old one only when committed") {
    const ScratchFolder folder;
    const Path path = folder.write("result", "old");
    {
        OutputFile abandoned(path);
        abandoned.write("half");
    }
    CHECK(read_text(path) == "old");
    OutputFile file(path);
    file.write("new");
    CHECK(read_text(path) == "old");
    file.commit();
    CHECK(read_text(path) == "new");
    CHECK(entries_in(folder) == 1);
}

TEST_CASE("writing keeps a link, and who may read the file") {
    const ScratchFolder folder;
    const Path target = folder.write("target", "old");
    const auto owner_only = boost::filesystem::owner_read | boost::filesystem::owner_write;
    permissions(target, owner_only);
    create_symlink(target, folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(is_symlink(folder.path() / "link"));
    CHECK(read_text(target) == "new");
    CHECK(status(target).permissions() == owner_only);
}

TEST_CASE("a path that cannot be written is found beforehand, and the trial leaves nothing") {
    const ScratchFolder folder;
    require_writable(folder.path() / "result");
    CHECK(entries_in(folder) == 0);
    for (const Path& path : {folder.path(), folder.path() / "missing" / "result", Path(),
                             folder.path() / std::string(300, 'x')}) {
        CAPTURE(path);
        CHECK(failure_of([&] { require_writable(path); }).fault == Fault::cannot_write);
    }
}

TEST_CASE("a full disk is a failure") {
    CHECK(failure_of([] { write_file("/dev/full", "text"); }).fault == Fault::cannot_write);
}

}  // namespace skd::test
