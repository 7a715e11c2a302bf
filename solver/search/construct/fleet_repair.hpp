#pragma once

#include "solver/search/local/plan.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Dissolves routes until a solution fits the fleet, after Nagata and Bräysy's route minimisation: a customer
/// that fits nowhere takes the place of customers that have been easier to place.
class FleetRepair {
public:
    FleetRepair(const Instance& instance, const Solution& solution);

    /// Goes on from where the last call stopped. Nothing if the ejections or the time run out first.
    [[nodiscard]] std::optional<Solution> run(int max_ejections, Random& random, const Deadline& deadline);

private:
    void dissolve_shortest_route();
    bool insert(Node customer);
    void insert_by_ejection(Node customer, Random& random);
    void stir(Random& random);
    void replace_route(int index, Tour customers);

    Plan plan_;  // without the customers of the pool
    std::vector<Node> pool_;
    std::vector<int> failures_;  // how often each customer has fitted nowhere
};

}  // namespace skd
