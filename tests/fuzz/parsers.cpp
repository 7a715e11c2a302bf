// libFuzzer's entry point. SKD_PARSER names the parser, and seeds/ has a folder of that name.

#include <cstdlib>
#include <map>

#include "solver/api/registry.hpp"
#include "solver/config/config_file.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "solver/formats/instances/readers.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/formats/results/sol_file.hpp"
#include "solver/model/segment.hpp"
#include "solver/support/errors.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::test {
namespace {

void require(bool promise) {
    if (!promise) std::abort();
}

/// What the search relies on, in any instance that a reader lets through.
void require_model_facts(const Instance& instance) {
    const auto within = [](auto quantity, std::int64_t low, std::int64_t high) {
        return quantity.steps() >= low && quantity.steps() <= high;
    };
    require(within(instance.fleet().capacity, 0, max_steps));
    for (Node from = 0; from < instance.nodes(); ++from) {
        const Site& site = instance.site(from);
        require(within(site.demand, 0, max_steps) && within(site.service, 0, max_steps));
        require(within(site.ready, -max_steps, max_steps));
        require(!instance.timed() || within(site.due, -max_steps, max_steps));
        for (Node to = 0; to < instance.nodes(); ++to) {
            require(within(instance.cost(from, to), 0, no_road) &&
                    within(instance.travel(from, to), 0, no_road));
            require(from == depot || to == depot || instance.has_road(from, to) ||
                    !feasible(instance, round_trip(instance, Tour{from, to})));
        }
        require(from == depot || feasible(instance, round_trip(instance, Tour{from})));
    }
}

void fuzz_instance(std::string_view text) { require_model_facts(parse_instance(text, "f")); }

void fuzz_stops(std::string_view text) {
    require_model_facts(parse_instance(text, "f", {.capacity = 100, .speed = 40}));
}

void fuzz_config(std::string_view text) {
    static const ScratchFolder folder;
    static_cast<void>(read_configuration(folder.write("config.yaml", text), parameter_table()));
}

using Parser = void (*)(std::string_view);

Parser chosen_parser() {
    const std::map<std::string_view, Parser> parsers{
        {"solomon", fuzz_instance},
        {"keyword", fuzz_instance},
        {"stops", fuzz_stops},
        {"config", fuzz_config},
        {"matrix",
         [](std::string_view text) { static_cast<void>(parse_matrix(text, "f", {"A", "B", "2"})); }},
        {"front", [](std::string_view text) { static_cast<void>(parse_front_text(text, "f")); }},
        {"sol", [](std::string_view text) { static_cast<void>(parse_sol(text, "f")); }},
        {"result",
         [](std::string_view text) {
             static_cast<void>(parse_result(std::string(text), "f", Routes::read));
         }},
    };
    const char* const name = std::getenv("SKD_PARSER");
    return parsers.at(name == nullptr ? "" : name);
}

}  // namespace
}  // namespace skd::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto parser = skd::test::chosen_parser();
    try {
        parser({data, size});
    } catch (const skd::Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    return 0;
}
