#include "solver/search/ruin/linked_routes.hpp"

#include <cstring>
#include <utility>

namespace skd {

Lane max_busy(const Instance& instance) {
    return static_cast<Lane>(
        std::min(instance.fleet().max_route_time, Duration(std::int64_t{2} * max_steps)).steps());
}

void LinkedRoutes::load(const Subproblem& subproblem) {
    subproblem_ = &subproblem;
    timed_ = subproblem.instance().timed();
    weightless_ = true;
    for (Slot slot = 0; slot < subproblem.slots(); ++slot) weightless_ &= subproblem.stop(slot).demand == 0;
    max_busy_ = max_busy(subproblem.instance());

    // The scan reads the padding too, and follows its links.
    std::fill_n(positions_.room.begin(), subproblem.width(), no_room);
    std::fill_n(positions_.next.begin(), subproblem.width(), 0);

    for (Slot anchor = subproblem.customers(); anchor < subproblem.slots(); ++anchor) {
        auto room = static_cast<Lane>(subproblem.instance().fleet().capacity.steps()) -
                    subproblem.stop(anchor).demand;
        Slot last = anchor;
        positions_.anchor[anchor] = anchor;
        if (const int route = anchor - subproblem.customers(); route < std::ssize(subproblem.stretches())) {
            for (const Node node : subproblem.stretches()[route].customers()) {
                const Slot customer = subproblem.slot(node);
                link(std::exchange(last, customer), customer);
                positions_.anchor[customer] = anchor;
                room -= subproblem.stop(customer).demand;
                positions_.room[customer] = room;
            }
        }
        link(last, anchor);
        if (timed_) {
            positions_.head.set(anchor, subproblem.stop(anchor).timing);
            Timing<Lane> tail = subproblem.ending(anchor);
            for (; last != anchor; last = positions_.previous[last]) {
                positions_.tail.set(last, tail);
                tail = join(subproblem.stop(last).timing, positions_.travel[last], tail);
            }
            positions_.tail.set(anchor, tail);
        }
        refresh(anchor, room);
    }
    change_ = {};
    save();
}

void LinkedRoutes::insert(Slot customer, Slot after) {
    const Subproblem::Stop& stop = subproblem_->stop(customer);
    positions_.anchor[customer] = positions_.anchor[after];
    link(customer, positions_.next[after]);
    link(after, customer);
    if (timed_) {
        positions_.head.set(customer, join(positions_.head[after], positions_.travel[after], stop.timing));
        positions_.tail.set(customer, positions_.tail[after]);
    }
    refresh(customer, positions_.room[after] - stop.demand);
}

void LinkedRoutes::remove(Slot first, Slot last, std::vector<Slot>& removed) {
    const Slot before = positions_.previous[first];
    if (timed_) {
        constexpr int most_extra = 8;
        for (int extra = 0; !fits(positions_.head[before], subproblem_->travel(before, positions_.next[last]),
                                  positions_.tail[last]);
             ++extra) {
            last = positions_.next[last];
            if (extra == most_extra || subproblem_->is_anchor(last)) return;
        }
        positions_.tail.set(before, positions_.tail[last]);
    }
    const Slot after = positions_.next[last];
    Lane room = positions_.room[before];
    for (Slot customer = first; customer != after; customer = positions_.next[customer]) {
        removed.push_back(customer);
        room += subproblem_->stop(customer).demand;
        change_.cost -= Cost(std::exchange(positions_.cost[customer], 0));
        positions_.room[customer] = no_room;
    }
    link(before, after);
    refresh(before, room);
}

std::optional<Slot> LinkedRoutes::spare_route() const {
    const auto first_spare = subproblem_->customers() + std::ssize(subproblem_->stretches());
    for (Slot anchor = subproblem_->slots() - 1; anchor >= first_spare; --anchor) {
        if (positions_.next[anchor] == anchor) return anchor;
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
        change.waiting += Duration(waiting(join(positions_.head[from], travel, positions_.tail[to])) -
                                   positions_.waiting[from]);
    }
    return change;
}

bool LinkedRoutes::exchange_tails(Slot one, Slot other) {
    struct Tail {
        Slot first;
        Slot anchor;
        Slot last;
        Lane load = 0;
    };
    const auto tail_after = [&](Slot slot) {
        Tail tail{positions_.next[slot], positions_.anchor[slot],
                  positions_.previous[positions_.anchor[slot]]};
        for (Slot customer = tail.first; customer != tail.anchor; customer = positions_.next[customer]) {
            tail.load += subproblem_->stop(customer).demand;
        }
        return tail;
    };
    const auto attach = [&](Slot slot, const Tail& tail) {
        const Slot anchor = positions_.anchor[slot];
        const bool empty = tail.first == tail.anchor;
        link(slot, empty ? anchor : tail.first);
        if (empty) return;
        link(tail.last, anchor);
        for (Slot customer = tail.first; customer != anchor; customer = positions_.next[customer]) {
            positions_.anchor[customer] = anchor;
        }
    };
    const Tail one_tail = tail_after(one);
    const Tail other_tail = tail_after(other);
    const Lane one_room = positions_.room[one] + one_tail.load - other_tail.load;
    const Lane other_room = positions_.room[other] + other_tail.load - one_tail.load;
    if (one_room < 0 || other_room < 0) return false;

    attach(one, other_tail);
    attach(other, one_tail);
    if (timed_) {
        const Timing<Lane> one_timing = positions_.tail[one];
        positions_.tail.set(one, positions_.tail[other]);
        positions_.tail.set(other, one_timing);
    }
    refresh(one, one_room);
    refresh(other, other_room);
    return true;
}

void LinkedRoutes::reverse_between(Slot one, Slot other) {
    Slot ahead = positions_.next[one];
    while (ahead != other && !subproblem_->is_anchor(ahead)) ahead = positions_.next[ahead];
    if (ahead != other || subproblem_->is_anchor(other)) std::swap(one, other);

    const Slot first = positions_.next[one];
    Slot follower = positions_.next[other];
    for (Slot customer = first; follower != other;) {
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
    for (const auto column :
         {&Positions::next, &Positions::previous, &Positions::anchor, &Positions::cost, &Positions::room}) {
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

void LinkedRoutes::refresh(Slot position, Lane room) {
    const Slot anchor = positions_.anchor[position];
    if (!timed_) {
        positions_.room[position] = room;
        if (weightless_) return;
        for (Slot slot = positions_.next[position]; slot != position; slot = positions_.next[slot])
            positions_.room[slot] = room;
        return;
    }

    const Subproblem::Stop* const stops = &subproblem_->stop(0);
    Timing<Lane> head = positions_.head[position];
    Timing<Lane> tail = positions_.tail[position];
    const Lane idle = waiting(join(head, positions_.travel[position], tail));
    change_.waiting += Duration(idle - positions_.waiting[anchor]);
    positions_.room[position] = room;
    positions_.waiting[position] = idle;
    for (Slot before = position, slot = positions_.next[position]; slot != anchor;
         before = slot, slot = positions_.next[slot]) {
        head = join(head, positions_.travel[before], stops[slot].timing);
        positions_.head.set(slot, head);
        positions_.room[slot] = room;
        positions_.waiting[slot] = idle;
    }
    for (Slot slot = position; slot != anchor;) {
        tail = join(stops[slot].timing, positions_.travel[slot], tail);
        slot = positions_.previous[slot];
        positions_.tail.set(slot, tail);
        positions_.room[slot] = room;
        positions_.waiting[slot] = idle;
    }
}

}  // namespace skd
