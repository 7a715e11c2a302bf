#pragma once

#include "solver/search/local/moves/relocate.hpp"

namespace skd {

/// Moves the two or three customers that end with this one to just before a neighbour.
struct OrOpt {
    static constexpr std::string_view name = "or-opt";
    static constexpr std::string_view help =
        "local search also tries to move two or three consecutive customers in front of a neighbour";

    template <class Consider>
    static void towards(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        const Position target{neighbour.route, neighbour.stop - 1};
        if (customer.stop >= 2) relocate_run<2>(plan, {customer.route, customer.stop - 1}, target, consider);
        if (customer.stop >= 3) relocate_run<3>(plan, {customer.route, customer.stop - 2}, target, consider);
    }
};

}  // namespace skd
