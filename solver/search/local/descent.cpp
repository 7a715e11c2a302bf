#include "solver/search/local/descent.hpp"

#include <array>

#include "solver/search/local/moves.hpp"

namespace skd {
namespace {

/// Keeps the best of the moves that it is shown, if that improves the plan.
class BestMove {
public:
    BestMove(const Plan& plan, const Preference& preference)
        : plan_(&plan), preference_(preference), best_{{}, plan.objectives()} {}

    template <class... Rewrites>
    [[gnu::always_inline]] void operator()(const Rewrites&... rewrites) {
        const auto improves = [&](Objectives after) { return preference_.prefers(after, best_.objectives); };
        if (const auto after = evaluate_move(*plan_, improves, rewrites...)) keep(*after, rewrites...);
    }

    [[nodiscard]] Change take() { return std::move(best_); }

private:
    template <class... Rewrites>
    [[gnu::noinline]] void keep(Objectives after, Rewrites... rewrites) {
        best_ = change_of(after, rewrites...);
    }

    const Plan* plan_;
    Preference preference_;
    Change best_;
};

class Descent {
public:
    Descent(Plan& plan, const Preference& preference, Neighbours& neighbours, Random& random,
            const Deadline& deadline)
        : plan_(&plan),
          preference_(preference),
          neighbours_(&neighbours),
          random_(&random),
          deadline_(&deadline),
          customers_(plan.instance().customer_list()) {
        for (auto& revisions : last_tested_) revisions.assign(plan.instance().nodes(), never);
    }

    void run(Strategy strategy, unsigned extra_moves) {
        const auto order = shuffled_move_kinds(extra_moves, *random_);
        for (Plan::Revision before = never; before != plan_->revision() && !deadline_->passed();) {
            before = plan_->revision();
            for (const int kind : order) exhaust(kind, strategy);
        }
    }

private:
    static constexpr Plan::Revision never = -1;

    void exhaust(int kind, Strategy strategy) {
        for (Plan::Revision before = never; before != plan_->revision();) {
            before = plan_->revision();
            random_->shuffle(customers_);
            Change best{{}, plan_->objectives()};
            for (int visited = 0; const Node customer : customers_) {
                constexpr int customers_per_clock_reading = 16;
                if (visited++ % customers_per_clock_reading == 0 && deadline_->passed()) return;
                Change change = best_move(kind, customer);
                if (change.routes.empty()) continue;
                if (strategy == Strategy::first_best) {
                    plan_->apply(change);
                } else if (preference_.prefers(change.objectives, best.objectives)) {
                    best = std::move(change);
                }
            }
            if (!best.routes.empty()) plan_->apply(best);
        }
    }

    /// Under an additive preference, skips the pairs of routes that are as they were when this customer last
    /// had no improving move.
    Change best_move(int kind, Node customer) {
        const Plan& plan = *plan_;
        Plan::Revision& last_tested = last_tested_[kind][customer];
        if (last_tested == plan.revision()) return {};
        const Position position = plan.position(customer);
        const bool tries_all = !preference_.additive() || plan.last_change(position.route) > last_tested;
        BestMove best(plan, preference_);
        with_move_kind(kind, [&]<class Kind>(Kind) {
            for (const Node neighbour : neighbours_->of(customer)) {
                const Position other = plan.position(neighbour);
                if (tries_all || plan.last_change(other.route) > last_tested)
                    Kind::towards(plan, position, other, best);
            }
            moves_opening_a_route<Kind>(plan, position, best);
        });
        Change change = best.take();
        if (change.routes.empty()) last_tested = plan.revision();
        return change;
    }

    Plan* plan_;
    Preference preference_;
    Neighbours* neighbours_;
    Random* random_;
    const Deadline* deadline_;
    std::vector<Node> customers_;
    // By kind and customer: the revision at which it last had no improving move.
    std::array<std::vector<Plan::Revision>, move_kind_count> last_tested_;
};

}  // namespace

void descend(Plan& plan, const Preference& preference, Neighbours& neighbours, Strategy strategy,
             unsigned extra_moves, Random& random, const Deadline& deadline) {
    Descent(plan, preference, neighbours, random, deadline).run(strategy, extra_moves);
}

}  // namespace skd
