// The second half of a move: SISR's greedy insertion with blinks. ruin.hpp has the first half.
#pragma once

#include "solver/search/ruin/ruin.hpp"

namespace skd {

/// LocalArchive a customer's cheapest feasible insertion position among all routes, in one vectorised loop.
/// Every vector width gives the same answer.
class InsertionScan {
public:
    static constexpr Slot nowhere = -1;

    /// Uses the widest code that the processor has, up to `widest`. A scan blinks, which is to skip a
    /// position, with probability `blink_rate`. That varies the rebuilt routes.
    InsertionScan(const Instance& instance, VectorCode widest, double blink_rate);

    /// The slot after which the unrouted customer adds the least cost + `waiting_weight` x waiting, or
    /// `nowhere` if no position is feasible.
    [[nodiscard]] Slot cheapest_position(const LinkedRoutes& routes, Slot customer, float waiting_weight,
                                         Random& random) const;

    struct Query;
    using Kernel = std::uint32_t (*)(const Query&);

private:
    Kernel by_cost_;
    Kernel by_both_;
    Lane max_busy_;
    Lanes blinks_;  // drawn once; each scan reads them from a random offset
};

/// Puts removed customers back one by one, each into its cheapest position. It has working memory, so each
/// thread needs its own.
class Reinsertion {
public:
    Reinsertion(const Instance& instance, const RuinSettings& settings);

    /// Sorts `removed` by a rule that is drawn at random, and inserts them. Returns false, with customers
    /// still left out, once one fits nowhere or routes.change() exceeds `max_change` in cost.
    [[nodiscard]] bool insert_all(LinkedRoutes& routes, std::vector<Slot>& removed, float waiting_weight,
                                  Cost max_change, Random& random);

private:
    void sort(const Subproblem& subproblem, std::vector<Slot>& removed, Random& random);
    template <class KeyOf>
    void sort_by(std::vector<Slot>& removed, KeyOf key_of);

    InsertionScan scan_;
    double opening_rate_;
    std::vector<Lane> keys_;
    std::vector<Slot> unsorted_;
};

}  // namespace skd
