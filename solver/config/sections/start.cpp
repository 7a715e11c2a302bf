#include "solver/config/sections.hpp"

namespace skd {

ParameterSection start_section() {
    using S = StartSettings;
    const Condition built{"start", {"initial-front"}};
    return {"Start",
            {{"start",
              "",
              Choice{{"random", "initial-front"}},
              "random",
              "begin with random solutions, or with a front built by descents; --warm-start replaces both",
              field<&Settings::start, &S::method>,
              {thesis_algorithm()}},
             {"start-weights",
              "",
              Count{1, largest_set},
              "12",
              "directions in which the initial front is built",
              field<&Settings::start, &S::weights>,
              {built}},
             {"start-rounds",
              "",
              Count{0, 1000},
              "20",
              "further descents in each direction",
              field<&Settings::start, &S::rounds>,
              {built}}}};
}

}  // namespace skd
