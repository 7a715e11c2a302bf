#pragma once

#include "solver/search/ruin/gap_scan.hpp"

namespace skd {

/// Puts removed customers back, one by one in an order drawn at random, each into its cheapest gap.
class Reinsertion {
public:
    Reinsertion(const Instance& instance, const RuinSettings& settings);

    /// Gives up, returning false, once a customer fits nowhere or the rings' cost has changed by more than
    /// `max_change`.
    [[nodiscard]] bool place_all(Rings& rings, std::vector<Slot>& removed, float waiting_price,
                                 Cost max_change, Random& random);

private:
    void order(const Subproblem& subproblem, std::vector<Slot>& removed, Random& random);
    template <class Key>
    void sort_by(std::vector<Slot>& removed, Key key);

    GapScan scan_;
    double opening_rate_;
    std::vector<Lane> keys_;
    std::vector<Slot> unsorted_;
};

}  // namespace skd
