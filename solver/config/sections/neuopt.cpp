#include <cmath>

#include "solver/config/sections.hpp"
#include "solver/neuopt/search/appraiser.hpp"

namespace skd {
namespace {

template <float neuopt::Prices::* Price>
double usual_price(const Instance& instance, const Settings& /*settings*/) {
    // To hundredths, or a result would record a float's stray digits.
    return std::round(100.0 * (neuopt::usual_prices(neuopt::kind_of(instance)).*Price)) / 100;
}

double usual_first_cycle(const Instance& instance, const Settings& /*settings*/) {
    return static_cast<int>(instance.customers() > 100 ? FirstCycle::nearest : FirstCycle::random);
}

}  // namespace

ParameterSection neuopt_section() {
    using S = NeuoptSettings;
    const Condition neuopt{"algorithm", {"neuopt"}};
    const Condition learned{"policy", {"learned"}};
    const Condition teacher{"policy", {"teacher"}};
    constexpr auto logarithmic = TuningRange::Scale::logarithmic;
    return {
        "NeuOpt",
        {{"policy",
          "",
          Choice{{"learned", "teacher", "random"}},
          "learned",
          "what chooses the moves",
          field<&Settings::neuopt, &S::policy>,
          {neuopt}},
         {"first-cycle",
          "",
          Choice{{"random", "nearest"}},
          automatic,
          "begin as the paper does, or by nearest neighbours; auto is nearest above 100 customers",
          field<&Settings::neuopt, &S::first_cycle>,
          {neuopt},
          {},
          usual_first_cycle},
         {"augment",
          "D2A",
          Count{1, 256},
          "1",
          "independent walks, each of which takes every step",
          field<&Settings::neuopt, &S::walks>,
          {neuopt}},
         {"max-cuts",
          "K",
          Count{2, neuopt::most_cuts},
          "4",
          "most edges that one move exchanges",
          field<&Settings::neuopt, &S::choices>,
          {neuopt},
          TuningRange{2, 5}},
         {"redraw-after",
          "T_D2A",
          Count{0, 1'000'000},
          "10",
          "steps without a better tour before the network sees the square turned or mirrored; 0 for never",
          field<&Settings::neuopt, &S::patience>,
          {learned},
          TuningRange{1, 100, logarithmic}},
         {"sharpness",
          "",
          Real{0.01, 100},
          "1",
          "multiplies the network's logits; higher is greedier",
          field<&Settings::neuopt, &S::sharpness>,
          {learned},
          TuningRange{0.5, 4, logarithmic}},
         {"teacher-temperature",
          "",
          Real{0.001, 100},
          "0.05",
          "a move that is worth this many spacings less is e times rarer",
          field<&Settings::neuopt, &S::temperature>,
          {teacher},
          TuningRange{0.02, 0.3, logarithmic}},
         {"overload-price",
          "",
          Real{0.001, 1000},
          "2",
          "spacings per mean demand above the capacity",
          field<&Settings::neuopt, &S::overload_price>,
          {teacher},
          TuningRange{0.5, 8, logarithmic}},
         {"removal-price",
          "",
          Real{0, 100},
          automatic,
          "spacings per recent removal of an edge that comes back; auto is 0.4, or 0.2 for a CVRP",
          field<&Settings::neuopt, &S::removal_price>,
          {teacher},
          TuningRange{0, 1},
          usual_price<&neuopt::Prices::removal>},
         {"span-reward",
          "",
          Real{0, 100},
          automatic,
          "spacings for a move that rearranges 20 stops; auto is 1, or 0 for a CVRP",
          field<&Settings::neuopt, &S::span_reward>,
          {teacher},
          TuningRange{0, 3},
          usual_price<&neuopt::Prices::span>}}};
}

}  // namespace skd
