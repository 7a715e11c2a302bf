#pragma once

#include "solver/search/ruin/rings.hpp"
#include "solver/search/ruin/ruin_settings.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Finds a customer's cheapest feasible gap among all routes, in one vectorised loop.
class GapScan {
public:
    static constexpr Slot nowhere = -1;

    /// Uses the widest code that the processor has, up to `widest`. Each gap is overlooked with
    /// probability `blink_rate`, which varies the rebuilt routes.
    GapScan(const Instance& instance, VectorCode widest, double blink_rate);

    /// The slot after which the customer adds the least cost + `waiting_price` x waiting.
    [[nodiscard]] Slot cheapest_gap(const Rings& rings, Slot customer, float waiting_price,
                                    Random& random) const;

    struct Query;
    using Kernel = std::uint32_t (*)(const Query&);

private:
    Kernel by_cost_;
    Kernel by_both_;
    Lane max_busy_;
    Lanes blinks_;
};

}  // namespace skd
