#include "solver/config/sections.hpp"

namespace skd {

ParameterSection moead_section() {
    using S = MoeadSettings;
    const Condition moead{"algorithm", {"moead"}};
    return {"MOEA/D",
            {{"subproblems",
              "M",
              Count{2, largest_set, customer_count},
              "40",
              "weight vectors, each with one solution",
              field<&Settings::moead, &S::subproblems>,
              {moead},
              TuningRange{20, 100}},
             {"neighbourhood",
              "m",
              Count{2, largest_set, "subproblems"},
              "25%",
              "nearest subproblems that mate and share offspring",
              field<&Settings::moead, &S::neighbourhood>,
              {moead},
              TuningRange{2, 25}},
             {"replacements",
              "m_r",
              Count{1, largest_set},
              "2",
              "most solutions that one offspring replaces",
              field<&Settings::moead, &S::replacements>,
              {moead},
              TuningRange{1, 5}}}};
}

ParameterSection nsga2_section() {
    const Condition nsga2{"algorithm", {"nsga2"}};
    return {"NSGA-II",
            {{"population",
              "",
              Count{2, largest_set, customer_count},
              "40",
              "solutions that survive a generation, and offspring in it",
              field<&Settings::nsga2, &Nsga2Settings::population>,
              {nsga2},
              TuningRange{20, 100}}}};
}

ParameterSection variation_section() {
    using S = VariationSettings;
    const Condition evolves{"algorithm", {"moead", "nsga2"}};
    return {"Offspring (MOEA/D and NSGA-II)",
            {{"scalarisation",
              "",
              Choice{{"weighted-sum", "tchebycheff"}},
              "weighted-sum",
              "how a weight vector ranks solutions",
              field<&Settings::variation, &S::scalarisation>,
              {evolves}},
             {"crossover-rate",
              "p_x",
              probability,
              "0.5",
              "probability of PMX",
              field<&Settings::variation, &S::crossover_rate>,
              {evolves},
              any_probability},
             {"mutation-rate",
              "p_m",
              probability,
              "0.1",
              "probability of the mutation",
              field<&Settings::variation, &S::mutation_rate>,
              {evolves},
              any_probability},
             {"mutation",
              "",
              Choice{{"local-search", "swap"}},
              "local-search",
              "a descent, or the exchange of two customers in the giant tour",
              field<&Settings::variation, &S::mutation>,
              {evolves}}}};
}

}  // namespace skd
