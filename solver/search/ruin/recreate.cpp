#include "solver/search/ruin/recreate.hpp"

#include <bit>
#include <limits>

namespace skd {

struct InsertionScan::Query {
    const Positions* positions;
    Subproblem::Arcs arcs;
    Subproblem::Stop customer;
    const Lane* blinks;
    int blocks;
    Lane max_busy;
    float waiting_weight;
};

namespace {

using Key = std::uint32_t;

constexpr Key rejected = std::numeric_limits<Key>::max();
constexpr int blink_offsets = 1024;

/// What a kernel has to work out; the rest is compiled away.
struct Needs {
    bool windows = false;
    bool busy_time = false;  // for the waiting, or for a limit on routes
    bool own_travel = false;
};

/// Orders as the value does, with the slot in the lowest bits. One integer minimum then finds the best
/// position, and breaks ties alike at every vector width.
[[gnu::always_inline]] inline Key ranking_key(float value, Slot slot) {
    const auto bits = std::bit_cast<Lane>(value);
    // Flipping the sign of a positive float, and all bits of a negative one, makes them sort as unsigned.
    const Lane ordered = bits ^ ((bits >> 31) | std::numeric_limits<Lane>::min());
    return static_cast<Key>((ordered & -max_slots) | slot);
}

/// The key of the cheapest feasible position. It is free of branches, so that the compiler vectorises it for
/// each instruction set.
template <Needs needs>
[[gnu::always_inline]] inline Key least_key(const InsertionScan::Query& query) {
    const Positions& positions = *query.positions;
    const Timing<Lane> timing = query.customer.timing;
    const Lane demand = query.customer.demand;
    Key least = rejected;
    for (Slot slot = 0; slot < query.blocks * lanes_per_block; ++slot) {
        const Lane cost_in = query.arcs.cost_in[slot];
        const Lane cost_out = query.arcs.cost_out[positions.next[slot]];
        auto value = static_cast<float>(cost_in + cost_out - positions.cost[slot]);
        // The sign bit gathers every reason to reject the position: overload, a blink and lateness.
        // NOLINTNEXTLINE(misc-const-correctness): it changes where there are windows
        Lane slack = (positions.residual[slot] - demand) | query.blinks[slot];
        if constexpr (needs.windows) {
            const Lane travel_in = needs.own_travel ? query.arcs.travel_in[slot] : cost_in;
            const Lane travel_out = needs.own_travel ? query.arcs.travel_out[positions.next[slot]] : cost_out;
            const Timing<Lane> head = join(positions.head[slot], travel_in, timing);
            slack |= time_to_spare(positions.head[slot], travel_in, timing) |
                     time_to_spare(head, travel_out, positions.tail[slot]);
            if constexpr (needs.busy_time) {
                const Timing<Lane> route = join(head, travel_out, positions.tail[slot]);
                slack |= query.max_busy - route.busy;
                value += query.waiting_weight * static_cast<float>(waiting(route) - positions.waiting[slot]);
            }
        }
        const auto rejected_or_zero = static_cast<Key>(slack >> 31);
        least = std::min(least, ranking_key(value, slot) | rejected_or_zero);
    }
    return least;
}

#if defined(__GNUC__) && !defined(__clang__)
#define SKD_NO_VECTORS gnu::optimize("no-tree-vectorize")
#else
#define SKD_NO_VECTORS
#endif

/// The baseline for what vector code gains.
template <Needs needs>
[[SKD_NO_VECTORS]] Key scalar_kernel(const InsertionScan::Query& query) {
    return least_key<needs>(query);
}

template <Needs needs>
struct VectorKernel {
    template <int Lanes>
    static Key run(const InsertionScan::Query& query) {
        return least_key<needs>(query);
    }
};

template <Needs needs>
InsertionScan::Kernel kernel_within(VectorCode widest) {
    if (widest == VectorCode::scalar) return scalar_kernel<needs>;
    return widest_kernel<VectorKernel<needs>, InsertionScan::Query>(widest);
}

InsertionScan::Kernel kernel_for(const Instance& instance, bool counts_waiting, VectorCode widest) {
    if (!instance.timed()) return kernel_within<Needs{}>(widest);
    if (!instance.travel_equals_cost())
        return kernel_within<Needs{.windows = true, .busy_time = true, .own_travel = true}>(widest);
    if (counts_waiting || instance.fleet().max_route_time < unlimited_time)
        return kernel_within<Needs{.windows = true, .busy_time = true}>(widest);
    return kernel_within<Needs{.windows = true}>(widest);
}

/// Which of the removed customers are inserted first.
enum class Order : std::uint8_t { random, heaviest, farthest, nearest, tightest, earliest, latest };

/// Each order as often as it should be drawn. Those that need windows come last.
constexpr std::array orders{Order::random,   Order::random,   Order::random,   Order::random,
                            Order::heaviest, Order::heaviest, Order::farthest, Order::farthest,
                            Order::nearest,  Order::tightest, Order::tightest, Order::tightest,
                            Order::tightest, Order::tightest, Order::earliest, Order::latest};
constexpr auto untimed_orders = std::ranges::find(orders, Order::tightest) - orders.begin();

}  // namespace

InsertionScan::InsertionScan(const Instance& instance, VectorCode widest, double blink_rate)
    : by_cost_(kernel_for(instance, false, widest)),
      by_both_(kernel_for(instance, true, widest)),
      max_busy_(max_busy(instance)),
      blinks_(blink_offsets + max_slots) {
    Random random(0);
    for (Lane& blink : blinks_) blink = random.chance(blink_rate) ? -1 : 0;
}

Slot InsertionScan::cheapest_position(const LinkedRoutes& routes, Slot customer, float waiting_weight,
                                      Random& random) const {
    const Subproblem& subproblem = routes.subproblem();
    const Query query{&routes.positions(),
                      subproblem.arcs(customer),
                      subproblem.stop(customer),
                      &blinks_[random.below(blink_offsets)],
                      subproblem.width() / lanes_per_block,
                      max_busy_,
                      waiting_weight};
    const Key key = (waiting_weight > 0 ? by_both_ : by_cost_)(query);
    return key == rejected ? nowhere : static_cast<Slot>(key % max_slots);
}

Reinsertion::Reinsertion(const Instance& instance, const RuinSettings& settings)
    : scan_(instance, settings.vector_code, settings.blink_rate), opening_rate_(settings.opening_rate) {}

bool Reinsertion::insert_all(LinkedRoutes& routes, std::vector<Slot>& removed, float waiting_weight,
                             Cost max_change, Random& random) {
    sort(routes.subproblem(), removed, random);
    auto next = removed.begin();
    // A new route seldom pays for its first customer alone, so greedy insertion would hardly ever open one.
    if (next != removed.end() && random.chance(opening_rate_)) {
        if (const auto spare = routes.spare_route()) routes.insert(*next++, *spare);
    }
    for (; next != removed.end(); ++next) {
        const Slot position = scan_.cheapest_position(routes, *next, waiting_weight, random);
        if (position == InsertionScan::nowhere) return false;
        routes.insert(*next, position);
        if (routes.change().cost > max_change) return false;
    }
    return true;
}

void Reinsertion::sort(const Subproblem& subproblem, std::vector<Slot>& removed, Random& random) {
    const auto from_depot = [&](Slot slot) { return subproblem.cost(subproblem.customers(), slot); };
    const auto timing = [&](Slot slot) { return subproblem.stop(slot).timing; };
    const auto width = [&](Slot slot) { return timing(slot).latest_start - timing(slot).earliest_end; };
    const auto choices = subproblem.instance().timed() ? std::ssize(orders) : untimed_orders;
    const Order order = orders[random.below(choices)];
    if (order == Order::random) random.shuffle(removed);
    if (order == Order::heaviest) sort_by(removed, [&](Slot slot) { return -subproblem.stop(slot).demand; });
    if (order == Order::farthest) sort_by(removed, [&](Slot slot) { return -from_depot(slot); });
    if (order == Order::nearest) sort_by(removed, from_depot);
    if (order == Order::tightest) sort_by(removed, width);
    if (order == Order::earliest) sort_by(removed, [&](Slot slot) { return timing(slot).earliest_end; });
    if (order == Order::latest) sort_by(removed, [&](Slot slot) { return -timing(slot).latest_start; });
}

/// Counting each customer's rank is quadratic, but stable and free of branches to mispredict.
template <class KeyOf>
void Reinsertion::sort_by(std::vector<Slot>& removed, KeyOf key_of) {
    const int count = static_cast<int>(removed.size());
    keys_.resize(count);
    std::ranges::transform(removed, keys_.begin(), key_of);
    unsorted_ = removed;
    for (int index = 0; index < count; ++index) {
        int rank = 0;
        for (int other = 0; other < count; ++other) {
            const int wins_a_tie = static_cast<int>(other < index);
            rank += static_cast<int>(keys_[other] < keys_[index] + wins_a_tie);
        }
        removed[rank] = unsorted_[index];
    }
}

}  // namespace skd
