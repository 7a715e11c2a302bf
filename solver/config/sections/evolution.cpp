#include "solver/config/sections.hpp"

namespace skd {

ParameterSection moead_section() {
    using S = MoeadSettings;
    const Condition moead{"algorithm", {"moead"}};
    return {"MOEA/D",
            {{"subproblems",
              "M",
              Count{2, 10'000, customer_count},
              "40",
              "weight vectors, each with one solution",
              field<&Settings::moead, &S::subproblems>,
              {moead},
              TuningRange{20, 100}},
             {"neighbourhood",
              "m",
              Count{2, 10'000, "subproblems"},
              "25%",
              "nearest subproblems that mate and share offspring",
              field<&Settings::moead, &S::neighbourhood>,
              {moead},
              TuningRange{2, 25}},
             {"replacements",
              "m_r",
              Count{1, 10'000},
              "2",
              "most solutions that one offspring replaces",
              field<&Settings::moead, &S::replacements>,
              {moead},
              TuningRange{1, 5}},
             {"crossover-rate",
              "p_x",
              probability,
              "0.5",
              "probability of PMX",
              field<&Settings::moead, &S::crossover_rate>,
              {moead},
              TuningRange{0, 1}},
             {"mutation-rate",
              "p_m",
              probability,
              "0.1",
              "probability of local search",
              field<&Settings::moead, &S::mutation_rate>,
              {moead},
              TuningRange{0, 1}}}};
}

}  // namespace skd
