#pragma once

#include "solver/search/ruin/linked_routes.hpp"
#include "solver/search/ruin/ruin_settings.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Finds a customer's cheapest feasible position among all routes, in one vectorised loop.
class InsertionScan {
public:
    static constexpr Slot nowhere = -1;

    /// Uses the widest code that the processor has, up to `widest`. Each position is overlooked with
    /// probability `blink_rate`, which varies the rebuilt routes.
    InsertionScan(const Instance& instance, VectorCode widest, double blink_rate);

    /// The slot after which the customer adds the least cost + `waiting_weight` x waiting.
    [[nodiscard]] Slot cheapest_position(const LinkedRoutes& rings, Slot customer, float waiting_weight,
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
