#include "solver/search/ruin/walk.hpp"

#include "solver/search/ruin/rewiring.hpp"
#include "solver/search/ruin/string_removal.hpp"
#include "solver/support/portable_math.hpp"

namespace skd {
namespace {

constexpr int moves_per_clock_reading = 64;
/// In mean arcs: how much of a rewiring's damage the ruin that follows may be hoped to mend.
constexpr double mendable_damage = 4;

/// One move, which may be `margin` worse than `current`. Returns false if it was given up.
bool ruin_and_recreate(Workbench& bench, const Direction& direction, Objectives current, double margin,
                       double mean_arc, std::vector<Slot>& removed, Random& random) {
    Rings& rings = bench.rings();
    const RuinSettings& settings = bench.settings();
    const bool surcharged = current.waiting > direction.cap || random.chance(0.5);
    double price = direction.price + (surcharged ? direction.surcharge : 0);
    // Even with all waiting gone, a dearer candidate would be rejected.
    const Cost max_change =
        rings.change().cost + Cost(static_cast<std::int64_t>(margin + price * current.waiting.real()));

    const Slot seed = random.below(rings.subproblem().customers());
    if (random.chance(settings.rewire_rate)) {
        rewire(rings, seed, bench.near(), price, margin + mendable_damage * mean_arc, random);
    }
    removed.clear();
    remove_strings(rings, seed, bench.near(), settings, removed, random);
    // The ruin makes waiting that later insertions would fill anyway, and its full price would buy detours.
    if (random.chance(settings.discount_rate)) price *= random.unit();
    return bench.reinsertion().place_all(rings, removed, static_cast<float>(price), max_change, random);
}

}  // namespace

double take_walk(const Walk& walk, Workbench& bench, Finds& finds, Random& random, const Deadline& deadline) {
    bench.load(walk.start, walk.stretches, walk.max_routes);
    Rings& rings = bench.rings();
    const Direction& direction = walk.direction;
    const Objectives start = walk.start.objectives();
    const double mean_arc = std::max(1.0, start.cost.real() / rings.subproblem().instance().customers());
    // A price on waiting roughens the landscape.
    const double temperature =
        walk.heat * mean_arc * std::sqrt(1 + direction.price + direction.surcharge / 2);

    Objectives current = start;
    int moves_over_cap = 0;
    std::vector<Slot> removed;
    for (int move = 0; move < walk.moves; ++move) {
        if (move % moves_per_clock_reading == 0 && deadline.passed()) break;
        moves_over_cap += current.waiting > direction.cap ? 1 : 0;
        const double margin = -temperature * portable::log(1 - random.unit());
        if (ruin_and_recreate(bench, direction, current, margin, mean_arc, removed, random)) {
            const Objectives candidate = start + rings.change();
            if (candidate != current && finds.wants(candidate)) finds.add(candidate, bench.solution());
            if (direction.value(candidate) <= direction.value(current) + margin) {
                current = candidate;
                rings.save();
                continue;
            }
        }
        rings.restore();
    }
    return static_cast<double>(moves_over_cap) / walk.moves;
}

}  // namespace skd
