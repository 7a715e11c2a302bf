#include "solver/search/ruin/reinsertion.hpp"

#include <algorithm>

namespace skd {
namespace {

enum class Order : std::uint8_t { random, heaviest, farthest, nearest, tightest, earliest, latest };

/// Each order as often as it should be drawn. Those that need windows come last.
constexpr std::array order_urn{Order::random,   Order::random,   Order::random,   Order::random,
                               Order::heaviest, Order::heaviest, Order::farthest, Order::farthest,
                               Order::nearest,  Order::tightest, Order::tightest, Order::tightest,
                               Order::tightest, Order::tightest, Order::earliest, Order::latest};
constexpr auto untimed_orders =
    std::find(order_urn.begin(), order_urn.end(), Order::tightest) - order_urn.begin();

}  // namespace

Reinsertion::Reinsertion(const Instance& instance, const RuinSettings& settings)
    : scan_(instance, settings.vector_code, settings.blink_rate), opening_rate_(settings.opening_rate) {}

bool Reinsertion::insert_all(LinkedRoutes& rings, std::vector<Slot>& removed, float waiting_weight,
                             Cost max_change, Random& random) {
    order(rings.subproblem(), removed, random);
    auto next = removed.begin();
    // A new route seldom pays for its first customer alone, so greed would hardly ever open one.
    if (next != removed.end() && random.chance(opening_rate_)) {
        if (const auto spare = rings.spare_route()) rings.insert(*next++, *spare);
    }
    for (; next != removed.end(); ++next) {
        const Slot position = scan_.cheapest_position(rings, *next, waiting_weight, random);
        if (position == InsertionScan::nowhere) return false;
        rings.insert(*next, position);
        if (rings.change().cost > max_change) return false;
    }
    return true;
}

void Reinsertion::order(const Subproblem& subproblem, std::vector<Slot>& removed, Random& random) {
    const Slot home = subproblem.customers();
    const auto timing = [&](Slot customer) { return subproblem.stop(customer).timing; };
    switch (order_urn[random.below(subproblem.instance().timed() ? std::ssize(order_urn) : untimed_orders)]) {
        case Order::random:
            random.shuffle(removed);
            break;
        case Order::heaviest:
            sort_by(removed, [&](Slot customer) { return -subproblem.stop(customer).demand; });
            break;
        case Order::farthest:
            sort_by(removed, [&](Slot customer) { return -subproblem.cost(home, customer); });
            break;
        case Order::nearest:
            sort_by(removed, [&](Slot customer) { return subproblem.cost(home, customer); });
            break;
        case Order::tightest:
            sort_by(removed, [&](Slot customer) {
                return timing(customer).latest_start - timing(customer).earliest_end;
            });
            break;
        case Order::earliest:
            sort_by(removed, [&](Slot customer) { return timing(customer).earliest_end; });
            break;
        case Order::latest:
            sort_by(removed, [&](Slot customer) { return -timing(customer).latest_start; });
            break;
    }
}

/// Counting each customer's rank is quadratic, but stable and free of branches to mispredict.
template <class Key>
void Reinsertion::sort_by(std::vector<Slot>& removed, Key key) {
    const int count = static_cast<int>(removed.size());
    keys_.resize(count);
    std::transform(removed.begin(), removed.end(), keys_.begin(), key);
    unsorted_ = removed;
    for (int index = 0; index < count; ++index) {
        int rank = 0;
        for (int other = 0; other < count; ++other) {
            rank += static_cast<int>(keys_[other] < keys_[index] + static_cast<int>(other < index));
        }
        removed[rank] = unsorted_[index];
    }
}

}  // namespace skd
