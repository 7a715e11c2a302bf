#include "solver/config/config_file.hpp"

#include "solver/api/registry.hpp"
#include "tests/formats/reading.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::test {
namespace {

Configuration saved_configuration(std::string_view text) {
    return read_configuration(ScratchFolder().write("c.yaml", text), parameter_table());
}

Failure configuration_failure(std::string_view text) {
    return failure_of([&] { return saved_configuration(text); });
}

}  // namespace

TEST_CASE("a config file is read as people save it") {
    const std::string clean = "preset: moead\nM: 12\nm: 3\np_x: 0.25\n";
    for (const std::string& text :
         {clean, "\xEF\xBB\xBF" + edited(clean, "\n", "\r\n\r\n"), edited(clean, "\n", "\r"),
          edited(clean, " ", "\u00A0"), "# Title\n---\n" + clean + "...\n",
          "---\n# Title\n---\n" + clean + "---\n", "%YAML 1.2\n---\n" + clean,
          "  " + edited(clean, "\n", "\n  "), edited(clean, "M: 12", "seed: &n 12\nM: *n"),
          edited(edited(clean, "preset: moead", "Preset: MOEAD"), "p_x", "P_X"),
          edited(clean, "M: 12", "Subproblems: '12' # a dozen")}) {
        CAPTURE(text);
        const Configuration configuration = saved_configuration(text);
        CHECK(configuration.preset() == "moead");
        CHECK(configuration.value("M") == "12");
        CHECK(configuration.value("m") == "3");
        CHECK(configuration.value("p_x") == "0.25");
    }
}

TEST_CASE("a config file's fault is named with its line") {
    check_failure(configuration_failure("M: 12\n---\nm: 3\n"), "line 3: this starts a second YAML document");
    check_failure(configuration_failure("My settings\nM: 12\n"), "a title or remark starts with #");
    check_failure(configuration_failure("M = 12\n"), "line 1: expected lines of the form");
    check_failure(configuration_failure("M: 12\nSUBPROBLEMS: 9\n"), "line 2: subproblems is given twice",
                  Fault::bad_setting);
    check_failure(configuration_failure("M: 12\np_x: 0,25\n"), "not '0,25'", Fault::bad_setting);
    check_failure(configuration_failure("M: [1, 2]\n"), "line 1: M needs one value", Fault::bad_setting);
}

TEST_CASE("a config file without entries sets nothing, but a blank one is refused") {
    for (const char* const text : {"", " \n\n"})
        check_failure(configuration_failure(text), "c.yaml is empty");
    for (const char* const text : {"# to do\n", "---\n", "{}"})
        CHECK(saved_configuration(text).values().empty());
}

TEST_CASE("no part of a YAML file goes unread") {
    for (const char* const text :
         {" M: 12\nm: 3\n", "{M: 12}\nm: 3\n", "M: 12\n--- {m: 3}\n", "--- {M: 12}\n--- {m: 3}\n"}) {
        CAPTURE(text);
        check_failure(configuration_failure(text), "line 2: this starts a second YAML document");
    }
    check_failure(configuration_failure("M: 12\n%YAML 1.2\nm: 3\n"), "line 3: this starts a second");
    check_failure(configuration_failure("{M: 12},\n{m: 3}\n"), "line 1: unexpected character");
    check_failure(configuration_failure("M: \"12\nm: 3\n"), "line 2: illegal EOF in scalar; a quote");
    check_failure(configuration_failure("M: 12\n<<: {m: 3}\n"), "line 2: merge keys are not read");
}

TEST_CASE("a pattern that YAML cannot read is shown, with the advice to quote it") {
    for (const std::string line : {"instances: [M??08.txt]", "instances: [R101.txt, C10?.txt]",
                                   "instances: [*.txt]", "instances: *.txt", "- *08.txt"}) {
        CAPTURE(line);
        const Failure failure = configuration_failure("# Title\n\n" + line + "\nseeds: 3\n");
        check_failure(failure, "line 3: ");
        check_failure(failure, "put a pattern with ? or * in quotes");
        check_failure(failure, line);
    }
    check_failure(configuration_failure("M: 12: 3 # why?\n"), "starts with #. The line is: M: 12: 3");
}

}  // namespace skd::test
