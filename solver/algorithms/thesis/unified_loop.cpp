#include "solver/algorithms/thesis/unified_loop.hpp"

#include <utility>

namespace skd {

Verdict UnifiedLoop::accepts(const Instance& instance, const ParameterValues& /*values*/,
                             const Inputs& /*inputs*/) {
    if (instance.customers() <= most_customers) return {};
    return {Error(Fault::bad_setting, fmt::format("the thesis's algorithms take up to {} customers, and this "
                                                  "instance has {}; the default algorithm takes more",
                                                  most_customers, instance.customers()))};
}

UnifiedLoop::UnifiedLoop(Search& search, int turns)
    : search_(&search),
      turns_(turns),
      learn_from_(search.inputs().find<EarlierResult>(learn_from_input.name)) {
    if (learn_from_ != nullptr) examples_ = learn_from_->solutions(search.instance());
    starter_.emplace(search);
    spent_on(Phase::start);
}

void UnifiedLoop::iterate() {
    charged_until_ = stopwatch_.elapsed();
    if (starter_ && !start()) return;
    run_turns();
    if (search_->deadline().passed()) return;
    if (discovery_) {
        discovery_->end_cycle();
        spent_on(Phase::extraction);
    }
    perturb();
    spent_on(Phase::perturbation);
    if (discovery_) inject_between_cycles();
}

void UnifiedLoop::describe(RunRecord& record) const {
    for (std::size_t phase = 0; phase < times_.size(); ++phase)
        record.activity.phases.push_back({phase_names[phase], times_[phase]});
    if (discovery_) record.activity.learned = discovery_->learned();
    if (learn_from_ != nullptr) record.learned_from = learn_from_->source;
}

/// Under a tight fleet limit, this takes several iterations.
bool UnifiedLoop::start() {
    const bool ready = starter_->prepare();
    if (ready) {
        populate(*starter_);
        starter_.reset();
        if (search_->settings(learning_section).scheme != Learning::none)
            discovery_.emplace(*search_, examples_);
    }
    spent_on(Phase::start);
    return ready;
}

void UnifiedLoop::run_turns() {
    for (int turn = 0; turn < turns_ && !search_->deadline().passed(); ++turn) {
        std::vector<Candidate> selected = select(turn);
        spent_on(Phase::selection);
        if (selected.empty()) return;
        for (Candidate& candidate : selected) {
            if (discovery_ && candidate.preference) {
                discovery_->inject_into(candidate);
                spent_on(Phase::injection);
            }
            explore(candidate);
            spent_on(Phase::exploration);
            accept(candidate);
            if (search_->deadline().passed()) return;
        }
    }
}

void UnifiedLoop::inject_between_cycles() {
    for (const Solution& target : injection_targets()) {
        if (search_->deadline().passed()) break;
        const auto receive = [&](Solution solution) {
            spent_on(Phase::injection);
            accept({std::move(solution), target.objectives()});
        };
        discovery_->inject_around(target, [&](Objectives point) { return admits(point); }, receive);
    }
    spent_on(Phase::injection);
}

void UnifiedLoop::accept(const Candidate& candidate) {
    if (candidate.solution.vehicles() > search_->instance().max_vehicles()) return;
    search_->offer(candidate.solution);
    update(candidate);
    spent_on(Phase::update);
    if (discovery_) {
        discovery_->note(candidate);
        spent_on(Phase::extraction);
    }
}

void UnifiedLoop::spent_on(Phase phase) {
    const Seconds now = stopwatch_.elapsed();
    times_[static_cast<std::size_t>(phase)] += now - std::exchange(charged_until_, now);
}

}  // namespace skd
