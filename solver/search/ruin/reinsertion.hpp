#pragma once

#include "solver/search/ruin/insertion_scan.hpp"

namespace skd {

/// Puts removed customers back, one by one in an order drawn at random, each into its cheapest position.
class Reinsertion {
public:
    Reinsertion(const Instance& instance, const RuinSettings& settings);

    /// Gives up, returning false, once a customer fits nowhere or the rings' cost has changed by more than
    /// `max_change`.
    [[nodiscard]] bool insert_all(LinkedRoutes& rings, std::vector<Slot>& removed, float waiting_weight,
                                  Cost max_change, Random& random);

private:
    void order(const Subproblem& subproblem, std::vector<Slot>& removed, Random& random);
    template <class Key>
    void sort_by(std::vector<Slot>& removed, Key key);

    InsertionScan scan_;
    double opening_rate_;
    std::vector<Lane> keys_;
    std::vector<Slot> unsorted_;
};

}  // namespace skd
