#include <algorithm>

#include "solver/formats/results/front_file.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

/// Both are sorted. Of equal points the earlier stays, unless only the later has routes.
void merge_into(std::vector<StoredSolution>& front, std::vector<StoredSolution> later) {
    const auto middle =
        front.insert(front.end(), std::move_iterator(later.begin()), std::move_iterator(later.end()));
    std::ranges::inplace_merge(front, middle, {}, [](const StoredSolution& solution) {
        return std::pair(solution.point, solution.routes.empty());
    });
    front = non_dominated(std::move(front), &StoredSolution::point);
}

void require_routes(const std::vector<StoredSolution>& front) {
    const auto bare = [](const StoredSolution& solution) {
        return solution.routes.empty() && solution.point.cost != 0;
    };
    const auto first = std::ranges::find_if(front, bare);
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
           {{"output", "FILE",
             "the file to write: a result with routes if it is named .json, or else front text (default: "
             "front text on stdout)"}}},
          optional_instance_flags("check every solution against this instance, which .sol files need "
                                  "(default: trust the files)")},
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
        merge_into(front, non_dominated(std::move(result.solutions), &StoredSolution::point));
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
