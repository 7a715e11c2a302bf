#include "solver/search/ruin/rings.hpp"

#include <cstring>
#include <utility>

namespace skd {

Lane max_busy(const Instance& instance) {
    return static_cast<Lane>(
        std::min(instance.fleet().max_route_time, Duration(std::int64_t{2} * max_steps)).steps());
}

void Rings::load(const Subproblem& subproblem) {
    subproblem_ = &subproblem;
    timed_ = subproblem.instance().timed();
    weightless_ = true;
    for (Slot slot = 0; slot < subproblem.slots(); ++slot) weightless_ &= subproblem.stop(slot).demand == 0;
    max_busy_ = max_busy(subproblem.instance());

    // The scan reads the padding too, and follows its links.
    std::fill_n(gaps_.room.begin(), subproblem.width(), no_room);
    std::fill_n(gaps_.next.begin(), subproblem.width(), 0);

    for (Slot anchor = subproblem.customers(); anchor < subproblem.slots(); ++anchor) {
        auto room = static_cast<Lane>(subproblem.instance().fleet().capacity.steps()) -
                    subproblem.stop(anchor).demand;
        Slot last = anchor;
        gaps_.anchor[anchor] = anchor;
        if (const int route = anchor - subproblem.customers(); route < std::ssize(subproblem.stretches())) {
            for (const Node node : subproblem.stretches()[route].customers()) {
                const Slot customer = subproblem.slot(node);
                link(std::exchange(last, customer), customer);
                gaps_.anchor[customer] = anchor;
                room -= subproblem.stop(customer).demand;
                gaps_.room[customer] = room;
            }
        }
        link(last, anchor);
        if (timed_) {
            gaps_.head.set(anchor, subproblem.stop(anchor).timing);
            Timing<Lane> tail = subproblem.ending(anchor);
            for (; last != anchor; last = gaps_.previous[last]) {
                gaps_.tail.set(last, tail);
                tail = join(subproblem.stop(last).timing, gaps_.travel[last], tail);
            }
            gaps_.tail.set(anchor, tail);
        }
        refresh(anchor, room);
    }
    change_ = {};
    save();
}

void Rings::insert(Slot customer, Slot after) {
    const Subproblem::Stop& stop = subproblem_->stop(customer);
    gaps_.anchor[customer] = gaps_.anchor[after];
    link(customer, gaps_.next[after]);
    link(after, customer);
    if (timed_) {
        gaps_.head.set(customer, join(gaps_.head[after], gaps_.travel[after], stop.timing));
        gaps_.tail.set(customer, gaps_.tail[after]);
    }
    refresh(customer, gaps_.room[after] - stop.demand);
}

void Rings::remove(Slot first, Slot last, std::vector<Slot>& removed) {
    const Slot before = gaps_.previous[first];
    if (timed_) {
        constexpr int most_extra = 8;
        for (int extra = 0;
             !fits(gaps_.head[before], subproblem_->travel(before, gaps_.next[last]), gaps_.tail[last]);
             ++extra) {
            last = gaps_.next[last];
            if (extra == most_extra || subproblem_->is_anchor(last)) return;
        }
        gaps_.tail.set(before, gaps_.tail[last]);
    }
    const Slot after = gaps_.next[last];
    Lane room = gaps_.room[before];
    for (Slot customer = first; customer != after; customer = gaps_.next[customer]) {
        removed.push_back(customer);
        room += subproblem_->stop(customer).demand;
        change_.cost -= Cost(std::exchange(gaps_.cost[customer], 0));
        gaps_.room[customer] = no_room;
    }
    link(before, after);
    refresh(before, room);
}

std::optional<Slot> Rings::spare_route() const {
    const auto first_spare = subproblem_->customers() + std::ssize(subproblem_->stretches());
    for (Slot anchor = subproblem_->slots() - 1; anchor >= first_spare; --anchor) {
        if (gaps_.next[anchor] == anchor) return anchor;
    }
    return std::nullopt;
}

std::optional<Objectives> Rings::tail_exchange_change(Slot one, Slot other) const {
    Objectives change;
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
        change.cost += Cost(subproblem_->cost(from, gaps_.next[to]) - gaps_.cost[from]);
        if (!timed_) continue;
        const Lane travel = subproblem_->travel(from, gaps_.next[to]);
        if (!fits(gaps_.head[from], travel, gaps_.tail[to])) return std::nullopt;
        change.waiting +=
            Duration(waiting(join(gaps_.head[from], travel, gaps_.tail[to])) - gaps_.waiting[from]);
    }
    return change;
}

bool Rings::exchange_tails(Slot one, Slot other) {
    struct Tail {
        Slot first;
        Slot anchor;
        Slot last;
        Lane load = 0;
    };
    const auto tail_after = [&](Slot slot) {
        Tail tail{gaps_.next[slot], gaps_.anchor[slot], gaps_.previous[gaps_.anchor[slot]]};
        for (Slot customer = tail.first; customer != tail.anchor; customer = gaps_.next[customer]) {
            tail.load += subproblem_->stop(customer).demand;
        }
        return tail;
    };
    const auto attach = [&](Slot slot, const Tail& tail) {
        const Slot anchor = gaps_.anchor[slot];
        const bool empty = tail.first == tail.anchor;
        link(slot, empty ? anchor : tail.first);
        if (empty) return;
        link(tail.last, anchor);
        for (Slot customer = tail.first; customer != anchor; customer = gaps_.next[customer]) {
            gaps_.anchor[customer] = anchor;
        }
    };
    const Tail one_tail = tail_after(one);
    const Tail other_tail = tail_after(other);
    const Lane one_room = gaps_.room[one] + one_tail.load - other_tail.load;
    const Lane other_room = gaps_.room[other] + other_tail.load - one_tail.load;
    if (one_room < 0 || other_room < 0) return false;

    attach(one, other_tail);
    attach(other, one_tail);
    if (timed_) {
        const Timing<Lane> one_timing = gaps_.tail[one];
        gaps_.tail.set(one, gaps_.tail[other]);
        gaps_.tail.set(other, one_timing);
    }
    refresh(one, one_room);
    refresh(other, other_room);
    return true;
}

void Rings::reverse_between(Slot one, Slot other) {
    Slot ahead = gaps_.next[one];
    while (ahead != other && !subproblem_->is_anchor(ahead)) ahead = gaps_.next[ahead];
    if (ahead != other || subproblem_->is_anchor(other)) std::swap(one, other);

    const Slot first = gaps_.next[one];
    Slot follower = gaps_.next[other];
    for (Slot customer = first; follower != other;) {
        const Slot upcoming = gaps_.next[customer];
        link(customer, follower);
        follower = std::exchange(customer, upcoming);
    }
    link(one, other);
}

void Rings::save() {
    copy(gaps_, saved_gaps_);
    saved_change_ = change_;
}

void Rings::restore() {
    copy(saved_gaps_, gaps_);
    change_ = saved_change_;
}

void Rings::copy(const Gaps& from, Gaps& to) const {
    const auto copy_column = [width = subproblem_->width()](const Column& source, Column& target) {
        std::memcpy(target.data(), source.data(), width * sizeof(Lane));
    };
    for (const auto column : {&Gaps::next, &Gaps::previous, &Gaps::anchor, &Gaps::cost, &Gaps::room}) {
        copy_column(from.*column, to.*column);
    }
    if (!timed_) return;
    for (const auto column : {&Gaps::travel, &Gaps::waiting}) copy_column(from.*column, to.*column);
    for (const auto part :
         {&TimingColumns::busy, &TimingColumns::earliest_end, &TimingColumns::latest_start}) {
        copy_column(from.head.*part, to.head.*part);
        copy_column(from.tail.*part, to.tail.*part);
    }
}

void Rings::link(Slot from, Slot to) {
    const Lane cost = subproblem_->cost(from, to);
    change_.cost += Cost(cost - std::exchange(gaps_.cost[from], cost));
    gaps_.next[from] = to;
    gaps_.previous[to] = from;
    if (timed_) gaps_.travel[from] = subproblem_->travel(from, to);
}

bool Rings::fits(Timing<Lane> head, Lane travel, Timing<Lane> tail) const {
    return reaches_in_time(head, travel, tail) && join(head, travel, tail).busy <= max_busy_;
}

void Rings::refresh(Slot gap, Lane room) {
    const Slot anchor = gaps_.anchor[gap];
    if (!timed_) {
        gaps_.room[gap] = room;
        if (weightless_) return;
        for (Slot slot = gaps_.next[gap]; slot != gap; slot = gaps_.next[slot]) gaps_.room[slot] = room;
        return;
    }

    const Subproblem::Stop* const stops = &subproblem_->stop(0);
    Timing<Lane> head = gaps_.head[gap];
    Timing<Lane> tail = gaps_.tail[gap];
    const Lane idle = waiting(join(head, gaps_.travel[gap], tail));
    change_.waiting += Duration(idle - gaps_.waiting[anchor]);
    gaps_.room[gap] = room;
    gaps_.waiting[gap] = idle;
    for (Slot before = gap, slot = gaps_.next[gap]; slot != anchor; before = slot, slot = gaps_.next[slot]) {
        head = join(head, gaps_.travel[before], stops[slot].timing);
        gaps_.head.set(slot, head);
        gaps_.room[slot] = room;
        gaps_.waiting[slot] = idle;
    }
    for (Slot slot = gap; slot != anchor;) {
        tail = join(stops[slot].timing, gaps_.travel[slot], tail);
        slot = gaps_.previous[slot];
        gaps_.tail.set(slot, tail);
        gaps_.room[slot] = room;
        gaps_.waiting[slot] = idle;
    }
}

}  // namespace skd
