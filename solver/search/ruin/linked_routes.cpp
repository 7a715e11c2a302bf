#include "solver/search/ruin/linked_routes.hpp"

#include <cstring>
#include <utility>

namespace skd {

Lane max_busy(const Instance& instance) {
    const Duration beyond_any_route(std::int64_t{2} * max_steps);
    return static_cast<Lane>(std::min(instance.fleet().max_route_time, beyond_any_route).steps());
}

void LinkedRoutes::load(const Subproblem& subproblem) {
    subproblem_ = &subproblem;
    timed_ = subproblem.instance().timed();
    without_demand_ = true;
    for (Slot slot = 0; slot < subproblem.slots(); ++slot)
        without_demand_ &= subproblem.stop(slot).demand == 0;
    max_busy_ = max_busy(subproblem.instance());

    // The scan reads the padding too, and follows its links.
    std::fill_n(positions_.residual.begin(), subproblem.width(), unrouted);
    std::fill_n(positions_.next.begin(), subproblem.width(), 0);

    const auto capacity = static_cast<Lane>(subproblem.instance().fleet().capacity.steps());
    for (Slot sentinel = subproblem.customers(); sentinel < subproblem.slots(); ++sentinel) {
        Lane residual = capacity - subproblem.stop(sentinel).demand;
        Slot last = sentinel;
        positions_.sentinel[sentinel] = sentinel;
        if (const int route = sentinel - subproblem.customers(); route < std::ssize(subproblem.subroutes())) {
            for (const Node node : subproblem.subroutes()[route].customers()) {
                const Slot customer = subproblem.slot(node);
                link(std::exchange(last, customer), customer);
                positions_.sentinel[customer] = sentinel;
                residual -= subproblem.stop(customer).demand;
                positions_.residual[customer] = residual;
            }
        }
        link(last, sentinel);
        if (timed_) {
            positions_.head.set(sentinel, subproblem.stop(sentinel).timing);
            Timing<Lane> tail = subproblem.ending(sentinel);
            for (; last != sentinel; last = positions_.previous[last]) {
                positions_.tail.set(last, tail);
                tail = join(subproblem.stop(last).timing, positions_.travel[last], tail);
            }
            positions_.tail.set(sentinel, tail);
        }
        refresh(sentinel, residual);
    }
    change_ = {};
    save();
}

void LinkedRoutes::insert(Slot customer, Slot after) {
    const Subproblem::Stop& stop = subproblem_->stop(customer);
    positions_.sentinel[customer] = positions_.sentinel[after];
    link(customer, positions_.next[after]);
    link(after, customer);
    if (timed_) {
        positions_.head.set(customer, join(positions_.head[after], positions_.travel[after], stop.timing));
        positions_.tail.set(customer, positions_.tail[after]);
    }
    refresh(customer, positions_.residual[after] - stop.demand);
}

void LinkedRoutes::remove(Slot first, Slot last, std::vector<Slot>& removed) {
    const Slot before = positions_.previous[first];
    if (timed_) {
        constexpr int most_extra = 8;
        for (int extra = 0;; ++extra) {
            const Lane shortcut = subproblem_->travel(before, positions_.next[last]);
            if (fits(positions_.head[before], shortcut, positions_.tail[last])) break;
            last = positions_.next[last];
            if (extra == most_extra || subproblem_->is_sentinel(last)) return;
        }
        positions_.tail.set(before, positions_.tail[last]);
    }
    const Slot after = positions_.next[last];
    Lane residual = positions_.residual[before];
    for (Slot customer = first; customer != after; customer = positions_.next[customer]) {
        removed.push_back(customer);
        residual += subproblem_->stop(customer).demand;
        change_.cost -= Cost(std::exchange(positions_.cost[customer], 0));
        positions_.residual[customer] = unrouted;
    }
    link(before, after);
    refresh(before, residual);
}

std::optional<Slot> LinkedRoutes::spare_route() const {
    const auto first_spare = subproblem_->customers() + std::ssize(subproblem_->subroutes());
    for (Slot sentinel = subproblem_->slots() - 1; sentinel >= first_spare; --sentinel) {
        if (positions_.next[sentinel] == sentinel) return sentinel;
    }
    return std::nullopt;
}

std::optional<Objectives> LinkedRoutes::tail_exchange_change(Slot one, Slot other) const {
    Objectives change;
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
        change.cost += Cost(subproblem_->cost(from, positions_.next[to]) - positions_.cost[from]);
        if (!timed_) continue;
        const Lane travel = subproblem_->travel(from, positions_.next[to]);
        if (!fits(positions_.head[from], travel, positions_.tail[to])) return std::nullopt;
        const Timing<Lane> new_route = join(positions_.head[from], travel, positions_.tail[to]);
        change.waiting += Duration(waiting(new_route) - positions_.waiting[from]);
    }
    return change;
}

bool LinkedRoutes::exchange_tails(Slot one, Slot other) {
    struct Tail {
        Slot first;
        Slot sentinel;
        Slot last;
        Lane load = 0;
    };
    const auto tail_after = [&](Slot slot) {
        const Slot sentinel = positions_.sentinel[slot];
        Tail tail{positions_.next[slot], sentinel, positions_.previous[sentinel]};
        for (Slot customer = tail.first; customer != sentinel; customer = positions_.next[customer])
            tail.load += subproblem_->stop(customer).demand;
        return tail;
    };
    const auto attach = [&](Slot slot, const Tail& tail) {
        const Slot sentinel = positions_.sentinel[slot];
        const bool empty = tail.first == tail.sentinel;
        link(slot, empty ? sentinel : tail.first);
        if (empty) return;
        link(tail.last, sentinel);
        for (Slot customer = tail.first; customer != sentinel; customer = positions_.next[customer])
            positions_.sentinel[customer] = sentinel;
    };
    const Tail one_tail = tail_after(one);
    const Tail other_tail = tail_after(other);
    const Lane one_residual = positions_.residual[one] + one_tail.load - other_tail.load;
    const Lane other_residual = positions_.residual[other] + other_tail.load - one_tail.load;
    if (one_residual < 0 || other_residual < 0) return false;

    attach(one, other_tail);
    attach(other, one_tail);
    if (timed_) {
        const Timing<Lane> one_timing = positions_.tail[one];
        positions_.tail.set(one, positions_.tail[other]);
        positions_.tail.set(other, one_timing);
    }
    refresh(one, one_residual);
    refresh(other, other_residual);
    return true;
}

void LinkedRoutes::reverse_between(Slot one, Slot other) {
    // Let `one` be the earlier of the two.
    Slot ahead = positions_.next[one];
    while (ahead != other && !subproblem_->is_sentinel(ahead)) ahead = positions_.next[ahead];
    if (ahead != other || subproblem_->is_sentinel(other)) std::swap(one, other);

    Slot follower = positions_.next[other];
    for (Slot customer = positions_.next[one]; follower != other;) {
        const Slot upcoming = positions_.next[customer];
        link(customer, follower);
        follower = std::exchange(customer, upcoming);
    }
    link(one, other);
}

void LinkedRoutes::save() {
    copy(positions_, saved_positions_);
    saved_change_ = change_;
}

void LinkedRoutes::restore() {
    copy(saved_positions_, positions_);
    change_ = saved_change_;
}

void LinkedRoutes::copy(const Positions& from, Positions& to) const {
    const auto copy_column = [width = subproblem_->width()](const Column& source, Column& target) {
        std::memcpy(target.data(), source.data(), width * sizeof(Lane));
    };
    for (const auto column : {&Positions::next, &Positions::previous, &Positions::sentinel, &Positions::cost,
                              &Positions::residual}) {
        copy_column(from.*column, to.*column);
    }
    if (!timed_) return;
    for (const auto column : {&Positions::travel, &Positions::waiting}) copy_column(from.*column, to.*column);
    for (const auto part :
         {&TimingColumns::busy, &TimingColumns::earliest_end, &TimingColumns::latest_start}) {
        copy_column(from.head.*part, to.head.*part);
        copy_column(from.tail.*part, to.tail.*part);
    }
}

void LinkedRoutes::link(Slot from, Slot to) {
    const Lane cost = subproblem_->cost(from, to);
    change_.cost += Cost(cost - std::exchange(positions_.cost[from], cost));
    positions_.next[from] = to;
    positions_.previous[to] = from;
    if (timed_) positions_.travel[from] = subproblem_->travel(from, to);
}

bool LinkedRoutes::fits(Timing<Lane> head, Lane travel, Timing<Lane> tail) const {
    return reaches_in_time(head, travel, tail) && join(head, travel, tail).busy <= max_busy_;
}

void LinkedRoutes::refresh(Slot position, Lane residual) {
    const Slot sentinel = positions_.sentinel[position];
    if (!timed_) {
        positions_.residual[position] = residual;
        if (without_demand_) return;
        for (Slot slot = positions_.next[position]; slot != position; slot = positions_.next[slot])
            positions_.residual[slot] = residual;
        return;
    }

    const Subproblem::Stop* const stops = &subproblem_->stop(0);
    Timing<Lane> head = positions_.head[position];
    Timing<Lane> tail = positions_.tail[position];
    const Lane route_waiting = waiting(join(head, positions_.travel[position], tail));
    change_.waiting += Duration(route_waiting - positions_.waiting[sentinel]);
    positions_.residual[position] = residual;
    positions_.waiting[position] = route_waiting;
    // The heads change from the position to the route's end, and the tails from there back to its start.
    for (Slot before = position, slot = positions_.next[position]; slot != sentinel;
         before = slot, slot = positions_.next[slot]) {
        head = join(head, positions_.travel[before], stops[slot].timing);
        positions_.head.set(slot, head);
        positions_.residual[slot] = residual;
        positions_.waiting[slot] = route_waiting;
    }
    for (Slot slot = position; slot != sentinel;) {
        tail = join(stops[slot].timing, positions_.travel[slot], tail);
        slot = positions_.previous[slot];
        positions_.tail.set(slot, tail);
        positions_.residual[slot] = residual;
        positions_.waiting[slot] = route_waiting;
    }
}

}  // namespace skd
