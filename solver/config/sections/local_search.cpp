#include "solver/config/sections.hpp"

namespace skd {

ParameterSection local_search_section() {
    using S = LocalSearchSettings;
    const Condition descends{"mutation", {"local-search"}};
    return {"Local search",
            {{"strategy",
              "S",
              Choice{{"first-best", "best"}},
              "first-best",
              "make the best move of the first customer that has one, or of all customers",
              field<&Settings::local_search, &S::strategy>,
              {descends}},
             {"metric",
              "d",
              Choice{{"d1", "d2", "d3"}},
              "d2",
              "nearness: distance, or distance and waiting under the search's weights, or under equal ones",
              field<&Settings::local_search, &S::metric>,
              {descends}},
             {"granularity",
              "delta",
              Count{1, max_customers, customer_count},
              "50%",
              "nearest customers that moves are tried with",
              field<&Settings::local_search, &S::granularity>,
              {descends},
              TuningRange{10, 100}}}};
}

}  // namespace skd
