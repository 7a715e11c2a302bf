#include "irace/runner/journal.hpp"

#include <doctest/doctest.h>

#include "generator/vrptw.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd {
namespace {

TEST_CASE("an answer outlives a new parameter and a new order of the table, but not another question") {
    const test::ScratchFolder journal;
    const Instance instance =
        parse_instance(generate_vrptw({.name = "sample", .customers = 5}), "sample.txt");
    const auto entry = [&](const ParameterTable& table, std::string_view rate,
                           const InputContents& inputs = {}) {
        Experiment experiment{.configuration = Configuration(table)};
        experiment.configuration.set("rate", rate);
        experiment.configuration.set("size", "3");
        return JournalEntry(journal.path(), instance, experiment, inputs);
    };
    const Parameter rate{"rate", "", unit_interval, "0.5"};
    const Parameter size{"size", "", Count{1, 9}, "1"};
    const Parameter added{"added", "", Count{1, 9}, "2"};
    const ParameterTable before({{"Run", run_section.parameters}, {"Before", {rate, size}}}, {});
    const ParameterTable after({{"Run", run_section.parameters}, {"After", {added, size, rate}}}, {});

    entry(before, "0.25").record({.cost = -0.75, .time = Seconds(2)});
    CHECK(entry(after, "0.25").recorded().value_or(Answer{}).cost == -0.75);
    CHECK(!entry(after, "0.5").recorded());
    CHECK(!entry(after, "0.25", {{"reference", "1 0"}}).recorded());
    set_journal_build(journal.path(), "another build");
    CHECK(!entry(after, "0.25").recorded());
}

}  // namespace
}  // namespace skd
