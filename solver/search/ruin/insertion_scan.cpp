#include "solver/search/ruin/insertion_scan.hpp"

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
    const Lane ordered = bits ^ ((bits >> 31) | std::numeric_limits<Lane>::min());
    return static_cast<Key>((ordered & -max_slots) | slot);
}

/// Free of branches, so that the compiler vectorises it for each instruction set below.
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
        // NOLINTNEXTLINE(misc-const-correctness): it changes where there are windows
        Lane slack =
            (positions.room[slot] - demand) | query.blinks[slot];  // negative if anything is violated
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
        const Key key = ranking_key(value, slot) | static_cast<Key>(slack >> 31);
        least = std::min(least, key);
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

InsertionScan::Kernel kernel_for(const Instance& instance, bool prices_waiting, VectorCode widest) {
    if (!instance.timed()) return kernel_within<Needs{}>(widest);
    if (!instance.travel_equals_cost()) return kernel_within<Needs{true, true, true}>(widest);
    if (prices_waiting || instance.fleet().max_route_time < unlimited_time) {
        return kernel_within<Needs{true, true, false}>(widest);
    }
    return kernel_within<Needs{true, false, false}>(widest);
}

}  // namespace

InsertionScan::InsertionScan(const Instance& instance, VectorCode widest, double blink_rate)
    : by_cost_(kernel_for(instance, false, widest)),
      by_both_(kernel_for(instance, true, widest)),
      max_busy_(max_busy(instance)),
      blinks_(blink_offsets + max_slots) {
    Random random(0);
    for (Lane& blink : blinks_) blink = random.chance(blink_rate) ? -1 : 0;
}

Slot InsertionScan::cheapest_position(const LinkedRoutes& rings, Slot customer, float waiting_weight,
                                      Random& random) const {
    const Subproblem& subproblem = rings.subproblem();
    const Query query{&rings.positions(),
                      subproblem.arcs(customer),
                      subproblem.stop(customer),
                      &blinks_[random.below(blink_offsets)],
                      subproblem.width() / lanes_per_block,
                      max_busy_,
                      waiting_weight};
    const Key key = (waiting_weight > 0 ? by_both_ : by_cost_)(query);
    return key == rejected ? nowhere : static_cast<Slot>(key % max_slots);
}

}  // namespace skd
