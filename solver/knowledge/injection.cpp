#include "solver/knowledge/injection.hpp"

#include <bit>
#include <limits>

#include <boost/container/static_vector.hpp>

namespace skd {
namespace {

/// Each customer of a pattern leaves at most two fragments behind.
constexpr int max_fragments = (2 * longest_pattern) + 1;

template <class Item>
using FragmentList = boost::container::static_vector<Item, max_fragments>;

/// A set of fragments, one bit each.
using FragmentSet = std::uint32_t;

constexpr FragmentSet only(int fragment) { return FragmentSet{1} << static_cast<unsigned>(fragment); }

/// A branch and bound over the reconnections. The cuts leave heads, which start at the depot, tails, which
/// end there, and middles. It extends one head at a time by middles, until a tail closes it, and gives
/// `receive` the Change of each reconnection whose objectives are `wanted`.
template <class Wanted, class Receive>
class Reconnection {
public:
    Reconnection(const Plan& plan, const Pattern& pattern, Wanted wanted, Receive receive)
        : plan_(&plan), instance_(&plan.instance()), pattern_(&pattern), wanted_(wanted), receive_(receive) {}

    void run() {
        if (holds(*plan_, *pattern_) || !cut() || !bound_entries()) return;
        if (wanted_(bound_)) extend(0, heads_.front().segment, bound_, all_loose());
    }

private:
    static constexpr int max_calls = 10'000;
    static constexpr int pattern_fragment = 0;

    struct Fragment {
        Piece piece;
        Segment segment;
    };

    [[nodiscard]] FragmentSet all_loose() const { return only(static_cast<int>(loose_.size())) - 1; }

    /// Lists the fragments. Returns false if the pattern itself is infeasible.
    bool cut() {
        const auto customers = pattern_->customers();
        Segment sequence = visit(*instance_, customers.front());
        for (const Node customer : customers.subspan(1))
            sequence = join(*instance_, sequence, visit(*instance_, customer));
        if (!feasible(*instance_, sequence)) return false;
        bound_ = plan_->objectives() + sequence.objectives();
        loose_.push_back({{}, sequence});

        FragmentList<Position> cuts;
        for (const Node customer : customers) cuts.push_back(plan_->position(customer));
        std::sort(cuts.begin(), cuts.end());
        for (std::size_t index = 0; index < cuts.size(); ++index) {
            const auto [number, stop] = cuts[index];
            const PlannedRoute& route = plan_->route(number);
            if (index == 0 || cuts[index - 1].route != number) {
                routes_.push_back(number);
                bound_ -= route.objectives();
                add(heads_, head(route, stop - 1));
            }
            if (index + 1 == cuts.size() || cuts[index + 1].route != number) {
                tails_ |= only(static_cast<int>(loose_.size()));
                add(loose_, tail(route, stop + 1));
            } else if (cuts[index + 1].stop > stop + 1) {
                add(loose_, skd::run(route, stop + 1, cuts[index + 1].stop - 1));
            }
        }
        return true;
    }

    void add(FragmentList<Fragment>& fragments, Piece piece) {
        fragments.push_back({piece, piece.segment()});
        bound_ += fragments.back().segment.objectives();
    }

    /// Every loose fragment must be entered by some arc, so the cheapest usable one tightens the bound.
    /// Returns false if some fragment has none.
    bool bound_entries() {
        constexpr Cost none{std::numeric_limits<std::int64_t>::max()};
        for (const Fragment& target : loose_) {
            Cost cheapest = none;
            const auto consider = [&](const Fragment& source) {
                const Segment joined = join(*instance_, source.segment, target.segment);
                const Cost arc = instance_->cost(source.segment.last, target.segment.first);
                cheapest = std::min(cheapest, feasible(*instance_, joined) ? arc : none);
            };
            for (const Fragment& source : heads_) consider(source);
            for (FragmentSet rest = all_loose() & ~tails_; rest != 0; rest &= rest - 1) {
                const Fragment& source = loose_[std::countr_zero(rest)];
                if (&source != &target) consider(source);
            }
            if (cheapest == none) return false;
            cheapest_entries_.push_back(cheapest);
            bound_.cost += cheapest;
        }
        return true;
    }

    void extend(int route, const Segment& open, Objectives bound, FragmentSet unused) {
        if (++calls_ > max_calls) return;
        const bool last_route = route + 1 == std::ssize(heads_);
        const FragmentSet middles = unused & ~tails_;
        // The last route may not close before it has taken up every middle.
        const FragmentSet choices = last_route && middles != 0 ? middles : unused;
        for (FragmentSet rest = choices; rest != 0; rest &= rest - 1) {
            const int fragment = std::countr_zero(rest);
            const Segment& next = loose_[fragment].segment;
            const Segment joined = join(*instance_, open, next);
            if (!feasible(*instance_, joined)) continue;
            Objectives tighter = bound + joined.objectives() - open.objectives() - next.objectives();
            tighter.cost -= cheapest_entries_[fragment];
            if (!wanted_(tighter)) continue;

            order_.push_back(fragment);
            if ((tails_ & only(fragment)) == 0) {
                extend(route, joined, tighter, unused ^ only(fragment));
            } else if (last_route) {
                receive_(change(tighter));
            } else {
                extend(route + 1, heads_[route + 1].segment, tighter, unused ^ only(fragment));
            }
            order_.pop_back();
        }
    }

    [[nodiscard]] Change change(Objectives objectives) const {
        Change change{{}, objectives};
        auto fragment = order_.begin();
        for (std::size_t route = 0; route < heads_.size(); ++route) {
            Tour customers;
            heads_[route].piece.append_customers(customers);
            for (bool closed = false; !closed; ++fragment) {
                if (*fragment == pattern_fragment)
                    std::ranges::copy(pattern_->customers(), std::back_inserter(customers));
                loose_[*fragment].piece.append_customers(customers);
                closed = (tails_ & only(*fragment)) != 0;
            }
            change.routes.push_back({routes_[route], std::move(customers)});
        }
        return change;
    }

    const Plan* plan_;
    const Instance* instance_;
    const Pattern* pattern_;
    Wanted wanted_;
    Receive receive_;
    FragmentList<int> routes_;
    FragmentList<Fragment> heads_;
    FragmentList<Fragment> loose_;  // the pattern, middles and tails
    FragmentList<Cost> cheapest_entries_;
    FragmentList<int> order_;
    FragmentSet tails_ = 0;
    Objectives bound_;
    int calls_ = 0;
};

}  // namespace

bool holds(const Plan& plan, const Pattern& pattern) {
    const auto customers = pattern.customers();
    const Position first = plan.position(customers.front());
    const auto rest = plan.route(first.route).customers().subspan(first.stop - 1);
    return rest.size() >= customers.size() && std::equal(customers.begin(), customers.end(), rest.begin());
}

bool inject(Plan& plan, const Pattern& pattern, const Preference& preference) {
    Change best{{}, plan.objectives()};
    const auto beats_best = [&](Objectives point) { return preference.prefers(point, best.objectives); };
    Reconnection(plan, pattern, beats_best, [&](Change change) { best = std::move(change); }).run();
    if (best.routes.empty()) return false;
    plan.apply(best);
    return true;
}

bool inject_unweighted(const Plan& plan, const Pattern& pattern,
                       const std::function<bool(Objectives)>& wanted,
                       const std::function<void(Solution)>& receive) {
    bool found = false;
    const auto gains = [&](Objectives point) {
        return !weakly_dominates(plan.objectives(), point) && wanted(point);
    };
    const auto pass_on = [&](const Change& change) {
        found = true;
        receive(plan.solution_after(change));
    };
    Reconnection(plan, pattern, gains, pass_on).run();
    return found;
}

}  // namespace skd
