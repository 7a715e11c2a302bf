#include "solver/algorithms/thesis/discovery.hpp"

#include "solver/knowledge/injection.hpp"
#include "solver/search/tour/split.hpp"

namespace skd {

Discovery::Discovery(Search& search, const std::vector<Solution>& examples)
    : search_(&search), settings_(learning_settings(search)), knowledge_(settings_) {
    for (int size = shortest_pattern; size <= settings_.patterns.longest; ++size)
        injections_.push_back({size});
    seed(examples);
    if (settings_.seeding == Seeding::start) seed(search.front().items());
    map_ = FrontMap(search.front().points());
}

void Discovery::note(const Candidate& candidate) {
    if (settings_.learning_set == LearningSet::local_optima && !candidate.local_optimum) return;
    if (settings_.scheme == Learning::kd1) {
        learn_from(candidate);
    } else if (settings_.learning_set == LearningSet::non_dominated) {
        const Objectives point = search_->judged(candidate.solution.objectives());
        if (!non_dominated_learning_set_.covers(point)) non_dominated_learning_set_.add(point, candidate);
    } else {
        learning_set_.push_back(candidate);
    }
}

void Discovery::end_cycle() {
    map_ = FrontMap(search_->front().points());
    knowledge_.decay();
    for (const Candidate& candidate : non_dominated_learning_set_.items()) learn_from(candidate);
    for (const Candidate& candidate : learning_set_) learn_from(candidate);
    non_dominated_learning_set_.clear();
    learning_set_.clear();
}

void Discovery::inject_into(Candidate& candidate) {
    if (!search_->random().chance(settings_.injection_rate)) return;
    Plan plan(search_->instance(), candidate.solution);
    // A fresh offspring lies far behind the front, so its origin says better where it is heading.
    try_patterns(plan, trade_off(candidate.origin, candidate.preference),
                 [&](const Pattern& pattern) { return inject(plan, pattern, *candidate.preference); });
    if (plan.revision() > 0) candidate.solution = split_again(plan, *candidate.preference);
}

void Discovery::inject_around(const Solution& solution, const std::function<bool(Objectives)>& wanted,
                              const std::function<void(Solution)>& receive) {
    if (!search_->random().chance(settings_.injection_rate)) return;
    const Plan plan(search_->instance(), solution);
    try_patterns(plan, trade_off(solution.objectives()),
                 [&](const Pattern& pattern) { return inject_unweighted(plan, pattern, wanted, receive); });
}

Learned Discovery::learned() const {
    Learned learned{{}, injections_};
    for (const KnowledgeGroup& group : knowledge_.groups()) {
        std::vector<int>& row = learned.patterns.emplace_back();
        for (const InjectionCount& count : injections_)
            row.push_back(static_cast<int>(group.candidates(count.size).size()));
    }
    return learned;
}

/// Counts each pattern often enough to be injected at once.
void Discovery::seed(const std::vector<Solution>& solutions) {
    if (solutions.empty()) return;
    Archive<const Solution*> front;
    for (const Solution& solution : solutions) front.add(solution.objectives(), &solution);
    map_ = FrontMap(front.points());
    for (const Solution* solution : front.items()) {
        if (search_->deadline().passed()) return;
        knowledge_.count(*solution, trade_off(solution->objectives()), settings_.patterns.min_count);
    }
}

void Discovery::learn_from(const Candidate& candidate) {
    if (!search_->random().chance(settings_.extraction_rate) || search_->deadline().passed()) return;
    const TradeOff where = trade_off(candidate.solution.objectives(), candidate.preference);
    if (settings_.scheme == Learning::kd1) {
        knowledge_.count(candidate.solution, where, 1);
    } else {
        knowledge_.extract(candidate.solution, where);
    }
}

TradeOff Discovery::trade_off(Objectives point, const std::optional<Preference>& preference) const {
    if (search_->cost_only()) return {1};
    if (settings_.grouping == Grouping::extremes) return map_.by_extremes(point);
    if (preference) return {preference->weight_vector().cost_share()};
    return map_.by_rays(point, settings_.groups);
}

void Discovery::try_patterns(const Plan& plan, TradeOff where,
                             const std::function<bool(const Pattern&)>& attempt) {
    constexpr int attempts_per_clock_reading = 8;
    for (const Pattern& pattern : knowledge_.draw(where, search_->random())) {
        if (holds(plan, pattern)) continue;
        InjectionCount& count = injections_[pattern.customers().size() - shortest_pattern];
        if (count.tried % attempts_per_clock_reading == 0 && search_->deadline().passed()) return;
        ++count.tried;
        if (!attempt(pattern)) continue;
        ++count.successful;
        knowledge_.reward(pattern, where);
    }
}

}  // namespace skd
