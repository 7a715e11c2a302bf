#pragma once

#include "solver/model/solution.hpp"

namespace skd {

/// Clarke and Wright's construction over the arcs to near customers. It draws no random number.
class Savings {
public:
    enum class Waiting : std::uint8_t { allowed, forbidden };

    explicit Savings(const Instance& instance);

    /// Joins routes even at a loss while they outnumber the fleet, but may still end with too many.
    [[nodiscard]] Solution solution(Waiting rule) const;

    struct Arc {
        Cost saving;
        Node from = depot;
        Node to = depot;
    };

private:
    const Instance* instance_;
    std::vector<Arc> arcs_;  // by falling saving
};

}  // namespace skd
