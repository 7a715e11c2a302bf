#include "solver/search/ruin/fleet_reduction.hpp"

#include <numeric>

#include "solver/search/ruin/route_picker.hpp"
#include "solver/search/ruin/string_removal.hpp"

namespace skd {
namespace {

const Route& some_short_route(const Solution& solution, Random& random) {
    constexpr int draws = 8;
    const Route* shortest = random.pick(solution.routes()).get();
    for (int draw = 1; draw < draws; ++draw) {
        const Route* const route = random.pick(solution.routes()).get();
        if (route->customers.size() < shortest->customers.size()) shortest = route;
    }
    return *shortest;
}

}  // namespace

std::optional<Solution> with_a_route_less(const Instance& instance, const Solution& solution, int moves,
                                          Workbench& bench, Random& random, const Deadline& deadline) {
    const Node centre = random.pick(some_short_route(solution, random).customers);
    const auto stretches =
        RoutePicker(instance, bench.near(), solution).pick_around(centre, largest_subproblem, random);
    if (!stretches.front().whole()) return std::nullopt;
    bench.load(solution, stretches, static_cast<int>(stretches.size()));
    Rings& rings = bench.rings();
    const int customers = rings.subproblem().customers();
    std::vector<Slot> absent;
    rings.close(customers, absent);
    rings.save();

    // As in Christiaens and Vanden Berghe (2020): better to leave out customers that were seldom left out.
    std::vector<std::int64_t> absences(customers, 0);
    const auto burden = [&](const std::vector<Slot>& slots) {
        return std::transform_reduce(slots.begin(), slots.end(), std::int64_t{0}, std::plus{},
                                     [&](Slot slot) { return absences[slot]; });
    };
    for (int move = 0; move < moves && !absent.empty() && !deadline.passed(); ++move) {
        std::vector<Slot> removed = absent;
        const Slot seed = random.chance(0.5) ? random.pick(absent) : random.below(customers);
        remove_strings(rings, seed, bench.near(), bench.settings(), removed, random);
        bench.reinsertion().place_most(rings, removed, random);
        if (removed.size() < absent.size() || burden(removed) <= burden(absent)) {
            absent = std::move(removed);
            rings.save();
        } else {
            rings.restore();
        }
        for (const Slot customer : absent) ++absences[customer];
    }
    return absent.empty() ? std::optional(bench.solution()) : std::nullopt;
}

}  // namespace skd
