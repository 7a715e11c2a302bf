#include "irace/tune/parameter_space.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "solver/api/registry.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

bool is_run_setting(const Parameter& parameter) {
    return std::ranges::count(run_section.parameters, parameter.name, &Parameter::name) > 0;
}

Levels levels_of(std::string_view choice, const ParameterSpace& space, const Configuration& base) {
    const Dimension* const dimension = find_dimension(space, choice);
    return dimension != nullptr ? std::get<Levels>(dimension->values)
                                : Levels{std::string(base.value(choice))};
}

/// Narrows `allowed` to the levels at which `parameter` applies, for each choice that it depends on, directly
/// or through another choice.
void narrow_levels(std::map<std::string_view, Levels>& allowed, const Parameter& parameter,
                   const ParameterSpace& space, const Configuration& base) {
    for (const Condition& condition : parameter.conditions) {
        const Parameter& choice = parameter_table().find(condition.parameter);
        narrow_levels(allowed, choice, space, base);
        Levels& levels = allowed.try_emplace(choice.name, levels_of(choice.name, space, base)).first->second;
        std::erase_if(levels,
                      [&](const auto& level) { return std::ranges::count(condition.values, level) == 0; });
    }
}

/// An upper bound that does not vary becomes a number. irace 4 crashes on one that is conditional.
void settle_upper_bound(Range& range, const ParameterSpace& space, const Configuration& base,
                        const Instance& instance) {
    const Dimension* const dimension = find_dimension(space, range.upper_bound->name);
    if (dimension == nullptr) {
        range.high = number_on(instance, base, *range.upper_bound).value_or(0);
        range.upper_bound = nullptr;
        return;
    }
    const auto* const other = std::get_if<Range>(&dimension->values);
    if (other == nullptr || other->upper_bound != nullptr || !dimension->conditions.empty() ||
        other->low < range.low) {
        fail(Fault::bad_setting,
             "{} is the upper bound of another range, so it must be fixed, or always apply and "
             "have a range of numbers from at least {}",
             range.upper_bound->name, range.low);
    }
    range.high = other->high;
}

void settle_ranges(ParameterSpace& space, const Configuration& base, const Instance& instance) {
    for (Dimension& dimension : space) {
        auto* const range = std::get_if<Range>(&dimension.values);
        if (range == nullptr) continue;
        if (range->upper_bound != nullptr) settle_upper_bound(*range, space, base, instance);
        if (range->low > range->high) {
            fail(Fault::bad_setting, "the range of {}, from {} to {}, is empty", dimension.parameter->name,
                 range->low, range->high);
        }
        // Refuses an upper bound that the parameter itself cannot take.
        static_cast<void>(dimension.parameter->parse(fmt::format("{}", range->high)));
        if (range->low == range->high) dimension.values = Levels{fmt::format("{}", range->low)};
    }
}

/// irace takes neighbours in the list for neighbours in value.
void sort_levels(ParameterSpace& space, const Configuration& base, const Instance& instance) {
    for (Dimension& dimension : space) {
        auto* const levels = std::get_if<Levels>(&dimension.values);
        if (levels == nullptr) continue;
        const auto number = [&](const std::string& level) {
            return number_on(instance, base, *dimension.parameter, level);
        };
        std::ranges::stable_sort(*levels, {}, number);
    }
}

std::string nearest_value(const Dimension& dimension, const Configuration& base, const Instance& instance) {
    const Parameter& parameter = *dimension.parameter;
    const auto present = number_on(instance, base, parameter);
    if (const auto* const range = std::get_if<Range>(&dimension.values))
        return fmt::format("{}", std::clamp(to_irace_digits(*present), range->low, range->high));
    const auto distance = [&](const std::string& level) {
        if (level == base.value(parameter)) return -1.0;
        return present ? std::abs(*number_on(instance, base, parameter, level) - *present) : 0;
    };
    return std::ranges::min(std::get<Levels>(dimension.values), {}, distance);
}

}  // namespace

bool Dimension::varies() const {
    return std::holds_alternative<Range>(values) || std::get<Levels>(values).size() > 1;
}

const Parameter* Dimension::upper_bound() const {
    return std::holds_alternative<Range>(values) ? std::get<Range>(values).upper_bound : nullptr;
}

SpaceRequest::value_type parse_request(std::string_view text) {
    const std::string_view name = text.substr(0, text.find('='));
    const std::string_view values = name.size() < text.size() ? text.substr(name.size() + 1) : "";
    return {parameter_table().find(trimmed(name)).name, std::string(trimmed(values))};
}

SpaceRequest tunable_parameters() {
    SpaceRequest request;
    for (const Parameter* parameter : parameter_table().parameters()) {
        const auto* const choice = std::get_if<Choice>(&parameter->domain);
        const bool tuned = choice != nullptr ? choice->tuned : parameter->tuning.has_value();
        if (tuned && !is_run_setting(*parameter)) request[parameter->name] = "";
    }
    return request;
}

ParameterSpace make_space(const SpaceRequest& request, const Configuration& base, const Instance& instance) {
    ParameterSpace space;
    for (const Parameter* parameter : parameter_table().parameters()) {
        const auto asked = request.find(parameter->name);
        if (asked == request.end()) continue;
        if (is_run_setting(*parameter)) {
            fail(Fault::bad_setting, "{} is the same for every run of a race, and cannot vary",
                 parameter->name);
        }
        std::map<std::string_view, Levels> allowed;
        narrow_levels(allowed, *parameter, space, base);
        const auto never_met = [](const auto& choice) { return choice.second.empty(); };
        const auto always_met = [&](const auto& choice) {
            return choice.second == levels_of(choice.first, space, base);
        };
        if (std::ranges::any_of(allowed, never_met)) continue;
        std::erase_if(allowed, always_met);
        const auto present = number_on(instance, base, *parameter);
        space.push_back({parameter, parse_values(*parameter, asked->second, present), std::move(allowed)});
    }
    settle_ranges(space, base, instance);
    sort_levels(space, base, instance);
    std::ranges::stable_partition(space, std::not_fn(&Dimension::upper_bound));
    return space;
}

const Dimension* find_dimension(const ParameterSpace& space, std::string_view name) {
    const auto found =
        std::ranges::find(space, name, [](const Dimension& each) { return each.parameter->name; });
    return found == space.end() ? nullptr : &*found;
}

Configuration nearest_configuration(const ParameterSpace& space, Configuration base,
                                    const Instance& instance) {
    for (const Dimension& dimension : space) {
        const Parameter& parameter = *dimension.parameter;
        if (!base.applies(parameter)) continue;
        base.set(parameter.name, nearest_value(dimension, base, instance));
        if (dimension.upper_bound() == nullptr) continue;
        const double most = *number_on(instance, base, *dimension.upper_bound());
        base.set(parameter.name, fmt::format("{}", std::min(*number_on(instance, base, parameter), most)));
    }
    return base;
}

}  // namespace skd
