#include "solver/search/ruin/chain.hpp"

#include "solver/search/ruin/rewiring.hpp"
#include "solver/search/ruin/string_removal.hpp"
#include "solver/support/portable_math.hpp"

namespace skd {
namespace {

constexpr int moves_per_clock_reading = 64;
/// In mean arcs: how much of a rewiring's damage the ruin that follows may be hoped to mend.
constexpr double mendable_damage = 4;

/// One move, which may be `margin` worse than `current`. Returns false if it was given up.
bool ruin_and_recreate(Workspace& workspace, const WeightedCost& objective, Objectives current, double margin,
                       double mean_arc, std::vector<Slot>& removed, Random& random) {
    LinkedRoutes& rings = workspace.rings();
    const RuinSettings& settings = workspace.settings();
    const bool penalised = current.waiting > objective.cap || random.chance(0.5);
    double weight = objective.weight + (penalised ? objective.penalty : 0);
    // Even with all waiting gone, a dearer candidate would be rejected.
    const Cost max_change =
        rings.change().cost + Cost(static_cast<std::int64_t>(margin + weight * current.waiting.real()));

    const Slot seed = random.below(rings.subproblem().customers());
    if (random.chance(settings.rewire_rate)) {
        rewire(rings, seed, workspace.near(), weight, margin + mendable_damage * mean_arc, random);
    }
    removed.clear();
    remove_strings(rings, seed, workspace.near(), settings, removed, random);
    // The ruin makes waiting that later insertions would fill anyway, and its full weight would buy detours.
    if (random.chance(settings.discount_rate)) weight *= random.unit();
    return workspace.reinsertion().insert_all(rings, removed, static_cast<float>(weight), max_change, random);
}

}  // namespace

double run_chain(const Chain& chain, Workspace& workspace, Finds& finds, Random& random,
                 const Deadline& deadline) {
    workspace.load(chain.start, chain.stretches, chain.max_routes);
    LinkedRoutes& rings = workspace.rings();
    const WeightedCost& objective = chain.objective;
    const Objectives start = chain.start.objectives();
    const double mean_arc = std::max(1.0, start.cost.real() / rings.subproblem().instance().customers());
    // A weight on waiting roughens the landscape.
    const double temperature =
        chain.temperature * mean_arc * std::sqrt(1 + objective.weight + objective.penalty / 2);

    Objectives current = start;
    int moves_over_cap = 0;
    std::vector<Slot> removed;
    for (int move = 0; move < chain.moves; ++move) {
        if (move % moves_per_clock_reading == 0 && deadline.passed()) break;
        moves_over_cap += current.waiting > objective.cap ? 1 : 0;
        const double margin = -temperature * portable::log(1 - random.unit());
        if (ruin_and_recreate(workspace, objective, current, margin, mean_arc, removed, random)) {
            const Objectives candidate = start + rings.change();
            if (candidate != current && finds.wants(candidate)) finds.add(candidate, workspace.solution());
            if (objective.value(candidate) <= objective.value(current) + margin) {
                current = candidate;
                rings.save();
                continue;
            }
        }
        rings.restore();
    }
    return static_cast<double>(moves_over_cap) / chain.moves;
}

}  // namespace skd
