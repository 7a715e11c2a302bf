#pragma once

#include "solver/search/local/moves.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Keeps the first of the moves that it is shown whose objectives are wanted, in evaluate_move's sense.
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

/// The first wanted move in a scan, in random order, of every move of the kinds in use, within the fleet.
template <class Wanted>
[[nodiscard]] std::optional<Change> first_move(const Plan& plan, Wanted wanted, unsigned extra_moves,
                                               Random& random, const Deadline& deadline) {
    std::vector<Node> customers = plan.instance().customer_list();
    random.shuffle(customers);
    FirstMove first(plan, wanted);
    for (const int kind : shuffled_move_kinds(extra_moves, random)) {
        for (const Node customer : customers) {
            const Position place = plan.place(customer);
            with_move_kind(kind, [&]<class Kind>(Kind) {
                for (const Node other : customers) {
                    if (other != customer) moves_towards_once<Kind>(plan, place, plan.place(other), first);
                    if (first.found()) return;
                }
                moves_opening_a_route<Kind>(plan, place, first);
            });
            if (first.found() || deadline.passed()) return first.found();
        }
    }
    return std::nullopt;
}

}  // namespace skd
