#pragma once

#include "solver/search/local/moves.hpp"
#include "solver/support/deadline.hpp"

namespace skd {

/// A `consider` for the kinds of move. It keeps the first feasible move whose objectives are wanted, in
/// evaluate_move()'s sense. The plan must outlive it.
template <class Wanted>
class FirstMove {
public:
    FirstMove(const Plan& plan, Wanted wanted) : plan_(&plan), wanted_(wanted) {}

    template <class... Rewrites>
    [[gnu::always_inline]] void operator()(const Rewrites&... rewrites) {
        if (found_) return;
        if (const auto after = evaluate_move(*plan_, wanted_, rewrites...)) keep(*after, rewrites...);
    }

    [[nodiscard]] const std::optional<Change>& found() const { return found_; }

private:
    template <class... Rewrites>
    [[gnu::noinline]] void keep(Objectives after, Rewrites... rewrites) {
        found_ = change_of(after, rewrites...);
    }

    const Plan* plan_;
    Wanted wanted_;
    std::optional<Change> found_;
};

/// Scans, in random order, every move of the kinds in use that stays within the fleet, and gives the first
/// that is feasible and wanted. Gives nothing if there is none, or if the deadline passes first.
template <class Wanted>
[[nodiscard]] std::optional<Change> first_move(const Plan& plan, Wanted wanted, unsigned extra_moves,
                                               Random& random, const Deadline& deadline) {
    std::vector<Node> customers = plan.instance().customer_list();
    random.shuffle(customers);
    FirstMove first(plan, wanted);
    for (const int kind : shuffled_move_kinds(extra_moves, random)) {
        for (const Node customer : customers) {
            const Position position = plan.position(customer);
            with_move_kind(kind, [&]<class Kind>(Kind) {
                for (const Node other : customers) {
                    if (other != customer)
                        moves_towards_once<Kind>(plan, position, plan.position(other), first);
                    if (first.found()) return;
                }
                moves_opening_a_route<Kind>(plan, position, first);
            });
            if (first.found() || deadline.passed()) return first.found();
        }
    }
    return std::nullopt;
}

}  // namespace skd
