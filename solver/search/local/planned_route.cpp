#include "solver/search/local/planned_route.hpp"

#include <bit>

namespace skd {

PlannedRoute::PlannedRoute(const Instance& instance, std::span<const Node> customers)
    : instance_(&instance),
      nodes_(customers.size() + 2, depot),
      heads_(nodes_.size(), visit(instance, depot)),
      tails_(heads_) {
    std::ranges::copy(customers, nodes_.begin() + 1);
    for (int stop = 1, mirror = stops() - 2; stop < stops(); ++stop, --mirror) {
        heads_[stop] = join(instance, heads_[stop - 1], visit(instance, nodes_[stop]));
        tails_[mirror] = join(instance, visit(instance, nodes_[mirror]), tails_[mirror + 1]);
    }
    objectives_ = heads_.back().objectives();
}

Segment PlannedRoute::inner_segment(int begin, int end) const {
    if (inner_.empty()) build_inner_table();
    const int last = end - 1;
    // At the level of the highest bit in which two stops differ, they lie on either side of a block's middle.
    const int level = static_cast<int>(std::bit_width(static_cast<unsigned>(begin ^ last))) - 1;
    const int row = level * stops();
    return join(*instance_, inner_[row + begin], inner_[row + last]);
}

void PlannedRoute::build_inner_table() const {
    inner_.reserve(nodes_.size() * std::bit_width(nodes_.size()));
    for (int half = 1; half < stops(); half *= 2) {
        for (const Node node : nodes_) inner_.push_back(visit(*instance_, node));
        const auto row = inner_.end() - stops();
        for (int middle = half; middle < stops(); middle += 2 * half) {
            for (int stop = middle - 2; stop >= middle - half; --stop)
                row[stop] = join(*instance_, row[stop], row[stop + 1]);
            for (int stop = middle + 1; stop < std::min(middle + half, stops()); ++stop)
                row[stop] = join(*instance_, row[stop - 1], row[stop]);
        }
    }
}

}  // namespace skd
