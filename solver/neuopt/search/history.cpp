#include "solver/neuopt/search/history.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace skd::neuopt {
namespace {

constexpr float tiny_share = 1e-5F;

float lack_of_entropy(float probability) {
    constexpr float scale = 2.5F * std::numbers::pi_v<float> * std::numbers::e_v<float>;
    return std::clamp(1 - 0.5F * std::log2(scale * probability * (1 - probability) + tiny_share), 0.0F, 1.0F);
}

}  // namespace

void FeasibilityHistory::add(bool feasible) {
    (overloaded_ <<= 1U)[0] = !feasible;
    steps_ = std::min(steps_ + 1, transitions);
    streak_ = feasible ? 0 : streak_ + 1;
}

float FeasibilityHistory::joint(bool from_feasible, bool to_feasible) const {
    const auto from = (from_feasible ? ~overloaded_ : overloaded_) >> 1U;
    const auto to = to_feasible ? ~overloaded_ : overloaded_;
    return static_cast<float>((from & to).count()) / transitions;
}

float FeasibilityHistory::conditional(bool from_feasible, bool to_feasible) const {
    return joint(from_feasible, to_feasible) /
           (joint(from_feasible, true) + joint(from_feasible, false) + tiny_share);
}

std::array<float, FeasibilityHistory::statistic_count> FeasibilityHistory::statistics() const {
    std::array<float, statistic_count> values{};
    values.back() = overloaded_[0] ? 0 : 1;
    if (steps_ < transitions) return values;
    std::size_t next = 0;
    for (const auto& [from, to] : {std::pair{false, false}, {true, true}, {false, true}, {true, false}}) {
        values[next++] = joint(from, to);
        values[next++] = conditional(from, to);
    }
    return values;
}

float FeasibilityHistory::entropy_penalty() const {
    return lack_of_entropy(conditional(true, true)) + lack_of_entropy(conditional(false, false));
}

}  // namespace skd::neuopt
