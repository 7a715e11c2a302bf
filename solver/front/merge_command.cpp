#include <algorithm>

#include "solver/formats/results/front_file.hpp"
#include "solver/formats/results/result.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

void require_routes(const std::vector<StoredSolution>& front) {
    const auto bare = [](const StoredSolution& solution) {
        return solution.routes.empty() && solution.point.cost != 0;
    };
    const auto first = std::find_if(front.begin(), front.end(), bare);
    if (first == front.end()) return;
    fail(Fault::bad_input,
         "{} of the merged points, such as ({}, {}), come from front text and have no routes; leave those "
         "files out, or name an output that is not .json",
         std::count_if(first, front.end(), bare), first->point.cost, first->point.second);
}

}  // namespace

void merge_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-front merge FILE... [flags]",
         "Keeps the non-dominated solutions of results, front texts and .sol files of one instance.",
         {{"Output",
           {{"output", "FILE", "if named .json, a result with routes; else front text (default: stdout)"}}},
          optional_instance_flags("check every solution against this instance; .sol files need it")},
         1,
         any_number},
        arguments);
    if (!line) return;
    const Destination destination(*line, Destination::Replaces::merged_fronts);
    if (destination.has_extension(".csv") || destination.has_extension(".sol")) {
        fail(Fault::bad_setting,
             "merge writes .json or front text; skd-front export turns those into CSV or .sol");
    }
    const auto given = optional_instance(*line);
    const Routes routes = destination.has_extension(".json") ? Routes::read : Routes::skip;

    OneInstance origin;
    std::vector<StoredSolution> front;
    for_each_file(line->operands(), [&](const std::string& file, const Progress& progress) {
        StoredResult result = load_front(file, routes, given ? &given->instance : nullptr, progress);
        origin.require(result.record.instance, file);
        std::move(result.solutions.begin(), result.solutions.end(), std::back_inserter(front));
        front = non_dominated_solutions(std::move(front));
    });
    if (front.empty()) fail(Fault::bad_input, "the files hold no solution");
    if (routes == Routes::skip) {
        destination.write(front_text(points_of(front)));
        return;
    }
    require_routes(front);
    write_merged_result(*destination.path(), origin.record(), front);
}

}  // namespace skd
