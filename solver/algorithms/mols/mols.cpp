#include "solver/algorithms/mols/mols.hpp"

#include "solver/algorithms/mols/bounded_archive.hpp"
#include "solver/algorithms/thesis/unified_loop.hpp"
#include "solver/pareto/indicators.hpp"
#include "solver/search/local/first_move.hpp"

namespace skd::mols {
namespace {

struct Settings {
    int archive_size = 0;
    int additional_size = 0;
    int memory_size = 0;
    int cycle_length = 0;
    double min_gain = 0;
    double slack = 0;
    int perturbation_moves = 0;
};

const Section<Settings> section{
    "Multi-objective local search (MOLS)",
    {{&Settings::archive_size,
      {"archive-size", "U_a", Count{2, largest_set}, "30",
       "most non-dominated solutions in the archive that MOLS explores", TuningRange{10, 100, log_scale}}},
     {&Settings::additional_size,
      {"additional-size", "U_s", Count{0, largest_set}, "10",
       "most dominated solutions that a perturbation keeps beside the archive", TuningRange{0, 30}}},
     {&Settings::memory_size,
      {"memory-size", "U_m", Count{1, largest_set}, "1",
       "solutions that MOLS selects at a time, to make one move from each", TuningRange{1, 10}}},
     {&Settings::cycle_length,
      {"cycle-length", "l_c", Count{1, 100'000}, "100", "selections in one iteration of MOLS",
       TuningRange{20, 1000, log_scale}}},
     {&Settings::min_gain,
      {"min-gain", "e_uHV", Real{0, 1}, "0.01",
       "an iteration that adds less normalised hypervolume to the archive ends in a perturbation",
       TuningRange{0.0001, 0.1, log_scale}}},
     {&Settings::slack,
      {"perturbation-slack", "eps_p", Real{1, 10}, "1.02",
       "largest factor by which a move of a perturbation may worsen an objective", TuningRange{1, 1.1}}},
     {&Settings::perturbation_moves,
      {"perturbation-moves", "", Count{1, 1000}, "3",
       "random moves that a perturbation makes in each solution", TuningRange{1, 10}}}}};

class Mols final : public UnifiedLoop {
public:
    explicit Mols(Search& search)
        : UnifiedLoop(search, search.settings(section).cycle_length),
          settings_(search.settings(section)),
          extra_moves_(search.settings(local_search_section).extra_moves),
          archive_(settings_.archive_size) {}

private:
    using Member = BoundedArchive::Member;

    /// A candidate's source is its index in the memory, counted from 1, or this if it comes from an
    /// injection.
    static constexpr int injected = 0;

    void populate(Starter& starter) override {
        for (int index = 0; index < settings_.archive_size && !search().deadline().passed(); ++index)
            add(starter.solution_for(Preference(search().weight_vector(index, settings_.archive_size))));
        for (const Solution& solution : search().front().items()) add(solution);
        last_cycle_ = archive_.points();
    }

    std::vector<Candidate> select(int /*turn*/) override {
        memory_ = unexplored(archive_.members());
        exploring_additional_ = memory_.empty();
        if (exploring_additional_) memory_ = unexplored(additional_);
        search().random().keep_sample(memory_, settings_.memory_size);
        std::vector<Candidate> selected;
        for (const Member& member : memory_) {
            const int source = static_cast<int>(selected.size()) + 1;
            selected.push_back({member->solution, member->solution.objectives(), std::nullopt, source});
        }
        return selected;
    }

    void explore(Candidate& candidate) override {
        const Plan plan(search().instance(), candidate.solution);
        const Objectives origin = search().judged(candidate.origin);
        const auto wanted = [&](Objectives after) {
            const Objectives point = search().judged(after);
            return (exploring_additional_ && dominates(point, origin)) || !archive_.covers(point);
        };
        const auto move = first_move(plan, wanted, extra_moves_, search().random(), search().deadline());
        if (move) candidate.solution = plan.solution_after(*move);
        candidate.local_optimum = !move;
    }

    void update(const Candidate& candidate) override {
        if (candidate.local_optimum) {
            memory_[candidate.source - 1]->explored = true;
        } else if (!add(candidate.solution) && exploring_additional_ && candidate.source != injected) {
            memory_[candidate.source - 1]->solution = candidate.solution;
        }
    }

    void perturb() override {
        if (stalled()) restart();
        last_cycle_ = archive_.points();
    }

    [[nodiscard]] std::vector<Solution> injection_targets() const override {
        std::vector<Solution> targets;
        for (const Member& member : archive_.members()) targets.push_back(member->solution);
        return targets;
    }

    [[nodiscard]] bool admits(Objectives point) const override {
        return !archive_.covers(search().judged(point));
    }

    bool add(const Solution& solution) {
        return archive_.add(search().judged(solution.objectives()), solution);
    }

    [[nodiscard]] static std::vector<Member> unexplored(std::vector<Member> members) {
        std::erase_if(members, [](const Member& member) { return member->explored; });
        return members;
    }

    /// Whether nothing is left to explore, or the cycle has added too little hypervolume.
    [[nodiscard]] bool stalled() const {
        if (unexplored(archive_.members()).empty() && unexplored(additional_).empty()) return true;
        const Conventions& conventions = search().instance().conventions();
        const Front reference = in_units(search().front().points(), conventions);
        const double before = thesis_uhv(in_units(last_cycle_, conventions), reference);
        const double after = thesis_uhv(in_units(archive_.points(), conventions), reference);
        return after - before < settings_.min_gain;
    }

    /// Fills the archive and the additional set anew, with perturbed members of the front.
    void restart() {
        const int count = settings_.archive_size + settings_.additional_size;
        std::vector<Solution> draws = search().front().items();
        search().random().keep_sample(draws, count);
        archive_.clear();
        additional_.clear();
        for (int index = 0; index < count && !search().deadline().passed(); ++index) {
            Solution solution = perturbed(draws[index % draws.size()]);
            search().offer(solution);
            if (!add(solution) && std::ssize(additional_) < settings_.additional_size)
                additional_.push_back(std::make_shared<TaggedSolution>(TaggedSolution{std::move(solution)}));
        }
    }

    [[nodiscard]] Solution perturbed(const Solution& solution) const {
        Plan plan(search().instance(), solution);
        for (int step = 0; step < settings_.perturbation_moves; ++step) {
            const Objectives before = search().judged(plan.objectives());
            const auto wanted = [&](Objectives after) {
                const Objectives point = search().judged(after);
                return point.cost.real() <= settings_.slack * before.cost.real() &&
                       point.waiting.real() <= settings_.slack * before.waiting.real() && point != before;
            };
            const auto move = first_move(plan, wanted, extra_moves_, search().random(), search().deadline());
            if (!move) break;
            plan.apply(*move);
        }
        return plan.solution();
    }

    Settings settings_;
    unsigned extra_moves_;
    BoundedArchive archive_;
    std::vector<Member> additional_;  // dominated solutions, explored once the archive is
    std::vector<Member> memory_;      // those selected in this turn
    bool exploring_additional_ = false;
    std::vector<Objectives> last_cycle_;  // the archive that it left, before any injection
};

}  // namespace

AlgorithmEntry entry() {
    return {
        .name = "mols",
        .help = "iterated multi-objective local search",
        .start = construct<Mols>,
        .sections = {&start_section, &local_search_section, &section, &learning_section, &pattern_section},
        .presets = {{"mols",
                     "iterated multi-objective local search with no learning (the thesis's Table 7.2)",
                     {{"start", "initial-front"}, {"learning", "none"}}},
                    {"skd-mols-wg",
                     "MOLS that learns, in groups by weight vector (the thesis's Table 7.2)",
                     {{"start", "initial-front"}}},
                    {"skd-mols-eg",
                     "MOLS that learns, in groups between the front's ends (the thesis's Table 7.2)",
                     {{"start", "initial-front"}, {"grouping", "extremes"}}}},
        .accepts = UnifiedLoop::accepts,
        .inputs = {&learn_from_input}};
}

}  // namespace skd::mols
