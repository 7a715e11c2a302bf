#include "solver/neuopt/search/action.hpp"

#include <algorithm>

namespace skd::neuopt {

Load Action::overload() const {
    if (cycle_->problem().kind() == Kind::tsp) return {};
    const Load capacity = cycle_->problem().capacity();
    Cargo lap = cycle_->cargo(tail(), anchor() + cycle_->size());
    for (int index = 1; index < count_; ++index) {
        lap = join(lap, cycle_->cargo(cuts_[index - 1] + 1, cuts_[index]).reversed(), capacity);
    }
    return lap.overload + excess(lap.tail + lap.head, capacity);
}

Cycle Action::result() const {
    std::vector<Stop> order = cycle_->order(anchor());
    const auto after = [&](int index) { return order.begin() + (cuts_[index] + 1 - anchor()); };
    for (int index = 1; index < count_; ++index) std::reverse(after(index - 1), after(index));
    return {cycle_->problem(), std::move(order)};
}

}  // namespace skd::neuopt
