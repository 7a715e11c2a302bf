#include "solver/experiment/instance_set.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/failure.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd {
namespace {

/// A folder of empty files, whose own name would be misread as a pattern.
class InstanceFolder {
public:
    InstanceFolder(std::initializer_list<const char*> names) {
        create_directories(path() / "subfolder");
        for (const char* name : names) write_file(path() / name, "");
    }

    [[nodiscard]] Path path() const { return scratch_.path() / "set[1]"; }

    /// The names of the instance files that `pattern` stands for in this folder.
    [[nodiscard]] std::string listed(const std::string& pattern = {}) const {
        std::string names;
        for (const Path& file : instance_files(path() / pattern)) {
            CHECK(file.parent_path() == path());
            names += (names.empty() ? "" : " ") + file.filename().string();
        }
        return names;
    }

private:
    test::ScratchFolder scratch_;
};

TEST_CASE("a folder and a pattern list instances by name, with numbers by value and without companions") {
    const InstanceFolder folder{"R1_2_10.TXT", "R1_2_9.TXT", "R1_2_9.sol",     "a.tsp",
                                "a.opt.tour",  "a.json",     "matrix.dat",     "README.md",
                                ".hidden",     "stops.csv",  "subfolder/b.tsp"};
    CHECK(folder.listed() == "R1_2_9.TXT R1_2_10.TXT a.tsp stops.csv");
    CHECK(folder.listed("R*") == "R1_2_9.TXT R1_2_10.TXT");
    CHECK(folder.listed("[as]*") == "a.tsp stops.csv");
}

TEST_CASE("a file stands for itself, whatever its name") {
    const InstanceFolder folder{"README", "a[1].txt", "a1.txt"};
    CHECK(folder.listed("README") == "README");
    CHECK(folder.listed("a[1].txt") == "a[1].txt");
}

TEST_CASE("a Castro-Gutierrez instance counts once") {
    const InstanceFolder folder{"aSpecs.dat", "aDistanceMatrix.dat", "aTimeMatrix.dat",
                                "bSpecs.dat", "bDistanceMatrix.dat", "bTimeMatrix.dat"};
    CHECK(folder.listed() == "aSpecs.dat bSpecs.dat");
    CHECK(folder.listed("a*") == "aSpecs.dat");
    CHECK(folder.listed("*Matrix.dat") == "aDistanceMatrix.dat bDistanceMatrix.dat");
    CHECK(folder.listed("aTimeMatrix.dat") == "aTimeMatrix.dat");
}

TEST_CASE("several paths keep their order, and each must have an instance file") {
    const InstanceFolder folder{"a.txt", "b.txt"};
    const Path a = folder.path() / "a.txt";
    const Path b = folder.path() / "b.txt";
    CHECK(required_instance_files(std::vector{b.string(), folder.path().string()}) == std::vector{b, a, b});
    for (const char* nothing : {"subfolder", "c.txt", "*.vrp", "nowhere/*"}) {
        const std::vector paths{a.string(), (folder.path() / nothing).string()};
        const auto failure = test::failure_of([&] { return required_instance_files(paths); });
        CHECK(folder.listed(nothing).empty());
        CHECK(failure.fault == Fault::bad_input);
        CHECK(failure.message == "no instance file matches " + paths.back());
    }
}

TEST_CASE("a command's folder is in alphabetical order, and may be kept to some extensions") {
    const InstanceFolder folder{"a9.vrp", "a10.VRP", "runs.csv"};
    const Path table = folder.path() / "runs.csv";
    CHECK(required_instance_files(std::vector{folder.path().string(), table.string()}, {".vrp"}) ==
          std::vector{folder.path() / "a10.VRP", folder.path() / "a9.vrp", table});
}

}  // namespace
}  // namespace skd
