#include "irace/tune/nearest_point.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd {
namespace {

std::string nearest_value(const Dimension& dimension, const Configuration& base, const Instance& sample) {
    const Parameter& parameter = *dimension.parameter;
    const auto present = number_on(sample, base, parameter);
    if (const auto* const range = std::get_if<Range>(&dimension.values)) {
        return fmt::format("{}", std::clamp(to_irace_digits(*present), range->low, range->high));
    }
    const auto remoteness = [&](const std::string& level) {
        if (level == base.value(parameter)) return -1.0;
        return present ? std::abs(*number_on(sample, base, parameter, level) - *present) : 0;
    };
    const auto& levels = std::get<Levels>(dimension.values);
    return *std::min_element(levels.begin(), levels.end(),
                             [&](const auto& a, const auto& b) { return remoteness(a) < remoteness(b); });
}

}  // namespace

SpacePoint nearest_point(const Space& space, Configuration base, const Instance& sample) {
    for (const Dimension& dimension : space) {
        if (!base.applies(*dimension.parameter)) continue;
        base.set(dimension.parameter->name, nearest_value(dimension, base, sample));
    }
    SpacePoint point;
    for (const Dimension& dimension : space) {
        const Parameter& parameter = *dimension.parameter;
        std::optional<std::string>& value = point.emplace_back();
        if (!base.applies(parameter)) continue;
        value = base.value(parameter);
        if (!dimension.has_ceiling()) continue;
        const double ceiling = *number_on(sample, base, *std::get<Range>(dimension.values).ceiling);
        value = fmt::format("{}", std::min(*parse_number(*value), ceiling));
    }
    return point;
}

}  // namespace skd
