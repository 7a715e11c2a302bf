#pragma once

#include "solver/search/local/plan.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Removes routes until a solution fits the fleet, after Nagata and Bräysy's route minimisation (2009). The
/// customers of a removed route wait in an ejection pool. One that fits nowhere ejects customers that have
/// been easier to insert.
class FleetRepair {
public:
    /// The instance must outlive the repair.
    FleetRepair(const Instance& instance, const Solution& solution);

    /// Returns a solution that fits the fleet, or nothing if the ejections or the time run out first. The
    /// next call then goes on from where this one stopped.
    [[nodiscard]] std::optional<Solution> run(int max_ejections, Random& random, const Deadline& deadline);

private:
    void remove_shortest_route();
    bool insert(Node customer);
    void insert_by_ejection(Node customer, Random& random);
    void perturb(Random& random);
    void replace_route(int index, Tour customers);

    Plan plan_;  // without the customers of the pool
    std::vector<Node> pool_;
    std::vector<int> penalties_;  // how often each customer has fitted nowhere
};

}  // namespace skd
