#include "solver/algorithms/moead/moead.hpp"

#include <numeric>

#include "solver/algorithms/thesis/evolution.hpp"

namespace skd::moead {
namespace {

struct Settings {
    int subproblems = 0;
    int neighbourhood = 0;
    int replacements = 0;
};

const Section<Settings> section{
    "MOEA/D",
    {{&Settings::subproblems,
      {"subproblems", "M", Count{2, largest_set, customer_count}, "40",
       "weight vectors of MOEA/D, each of which keeps one solution", TuningRange{20, 100}}},
     {&Settings::neighbourhood,
      {"neighbourhood", "m", Count{2, largest_set, "subproblems"}, "25%",
       "nearest subproblems among which parents are drawn and offspring are shared", TuningRange{2, 25}}},
     {&Settings::replacements,
      {"replacements", "m_r", Count{1, largest_set}, "2", "most solutions that one offspring replaces",
       TuningRange{1, 5}}}}};

class Moead final : public Evolution {
public:
    explicit Moead(Search& search)
        : Evolution(search, search.settings(section).subproblems),
          settings_(search.settings(section)),
          order_(size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

private:
    std::vector<Candidate> select(int turn) override {
        if (turn == 0) search().random().shuffle(order_);
        const int subproblem = order_[turn];
        std::vector<int> parents = neighbourhood(subproblem);
        search().random().keep_sample(parents, 2);
        const std::vector<Solution>& members = population();
        return {offspring(subproblem, members[subproblem], members[parents[0]], members[parents[1]])};
    }

    void update(const Candidate& candidate) override {
        int replaced = 0;
        for (const int other : neighbourhood(candidate.source)) {
            Solution& member = population()[other];
            if (!preference(other).prefers(candidate.solution.objectives(), member.objectives())) continue;
            member = candidate.solution;
            if (++replaced == settings_.replacements) return;
        }
    }

    /// Nearest first, so the subproblem itself leads.
    [[nodiscard]] std::vector<int> neighbourhood(int subproblem) const {
        const double cost_share = uniform_weight_vector(subproblem, size()).cost_share();
        return nearest_weight_vectors(cost_share, size(), settings_.neighbourhood);
    }

    Settings settings_;
    std::vector<int> order_;  // of the subproblems in this cycle
};

}  // namespace

AlgorithmEntry entry() {
    return {.name = "moead",
            .help = "the evolutionary algorithm by decomposition",
            .start = construct<Moead>,
            .sections = {&start_section, &section, &variation_section, &local_search_section,
                         &learning_section, &pattern_section},
            .presets = {{"moead",
                         "MOEA/D with local search and no learning (the thesis's Table 7.1)",
                         {{"learning", "none"}, {"p_x", "1"}}},
                        {"kd1",
                         "MOEA/D with a knowledge group per subproblem (the thesis's Table 4.7)",
                         {{"M", "50"},
                          {"m", "15"},
                          {"p_x", "0.86"},
                          {"p_m", "0.55"},
                          {"d", "d1"},
                          {"delta", "75%"},
                          {"learning", "kd1"},
                          {"learning-set", "local-optima"},
                          {"p_ext", "0.6"},
                          {"p_inj", "0.93"},
                          {"k_G", "100%"},
                          {"d_i", "100%"},
                          {"s_p", "5"},
                          {"l_f", "1"},
                          {"N_i", "34"},
                          {"N_f", "135"}}},
                        {"kd2",
                         "MOEA/D with fewer knowledge groups than subproblems (the thesis's Table 5.9, as "
                         "tuned on Solomon's class R)",
                         {{"p_m", "0.2"},
                          {"delta", "75%"},
                          {"learning-set", "all"},
                          {"k_G", "25%"},
                          {"s_p", "8"},
                          {"l_f", "1"},
                          {"N_i", "100%"}}},
                        {"skd-moead-wg",
                         "MOEA/D that learns, in groups by weight vector (the thesis's Table 7.1)"},
                        {"skd-moead-eg",
                         "MOEA/D that learns, in groups between the front's ends (the thesis's Table 7.1)",
                         {{"grouping", "extremes"}}}},
            .accepts = UnifiedLoop::accepts,
            .inputs = {&learn_from_input}};
}

}  // namespace skd::moead
