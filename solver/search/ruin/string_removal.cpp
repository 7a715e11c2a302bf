#include "solver/search/ruin/string_removal.hpp"

#include <algorithm>

#include <boost/container/static_vector.hpp>

namespace skd {
namespace {

constexpr int most_strings = 32;
constexpr int longest_spared_run = 10;

/// Removes `length` of the customers in a run through `customer`, sparing `spared` more in its middle.
void remove_string(LinkedRoutes& rings, Slot customer, int length, int spared, std::vector<Slot>& removed,
                   Random& random) {
    const Positions& positions = rings.positions();
    const auto advance = [&](Slot& slot, const Column& links, int steps) {
        int taken = 0;
        for (; taken < steps && !rings.subproblem().is_anchor(links[slot]); ++taken) slot = links[slot];
        return taken;
    };
    const int others = length + spared - 1;
    Slot first = customer;
    Slot last = customer;
    int reached = advance(first, positions.previous, random.between(0, others));
    reached += advance(last, positions.next, others - reached);
    reached += advance(first, positions.previous, others - reached);
    if (reached < length) {
        rings.remove(first, last, removed);
        return;
    }

    const int in_front = random.between(1, length - 1);
    Slot front_end = first;
    Slot back_start = last;
    advance(front_end, positions.next, in_front - 1);
    advance(back_start, positions.previous, length - in_front - 1);
    rings.remove(first, front_end, removed);
    if (rings.placed(back_start)) rings.remove(back_start, last, removed);
}

}  // namespace

void remove_strings(LinkedRoutes& rings, Slot seed, const NearLists& near, const RuinSettings& settings,
                    std::vector<Slot>& removed, Random& random) {
    const Subproblem& subproblem = rings.subproblem();
    const int routes = static_cast<int>(subproblem.stretches().size());
    const int longest = std::min(settings.string_length, 1 + subproblem.customers() / routes);
    const double spread = std::clamp(4.0 * settings.removed / (1 + longest) - 1, 1.0, double{most_strings});
    const int strings = 1 + static_cast<int>(random.unit() * spread);
    const bool one_per_route = strings <= routes;

    const Node centre = subproblem.node(seed);
    boost::container::static_vector<Slot, most_strings> ruined;
    for (const Node node :
         random.chance(settings.timely_rate) ? near.in_space_and_time(centre) : near.in_space(centre)) {
        const Slot customer = subproblem.slot(node);
        if (customer == Subproblem::outside || !rings.placed(customer)) continue;
        const Slot anchor = rings.positions().anchor[customer];
        if (one_per_route && std::find(ruined.begin(), ruined.end(), anchor) != ruined.end()) continue;
        ruined.push_back(anchor);
        const int length = random.between(1, longest);
        const bool split = length > 1 && random.chance(settings.split_rate);
        remove_string(rings, customer, length, split ? random.between(1, longest_spared_run) : 0, removed,
                      random);
        if (std::ssize(ruined) == strings) return;
    }
}

}  // namespace skd
