#include "irace/tune/space.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "solver/api/registry.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// The last leaves the search as it is, and the others would turn one algorithm into another.
constexpr std::array<std::string_view, 5> untuned_choices{"algorithm", "learning", "grouping", "policy",
                                                          "vector-code"};

bool is_run_setting(const Parameter& parameter) {
    const auto& rows = parameter_table().sections().front().parameters;
    return std::any_of(rows.begin(), rows.end(), [&](const Parameter& row) { return &row == &parameter; });
}

/// The conditions that depend on the point of the space, or nothing if no point meets them all.
std::optional<Conditions> open_conditions(const Parameter& parameter, const Space& space,
                                          const Configuration& base) {
    Conditions open;
    for (const Condition& condition : parameter.conditions) {
        const Parameter& choice = parameter_table().find(condition.parameter);
        const Dimension* const dimension = find_dimension(space, choice.name);
        const Levels levels = dimension != nullptr ? std::get<Levels>(dimension->values)
                                                   : Levels{std::string(base.value(choice))};
        Condition met{choice.name};
        std::copy_if(
            condition.values.begin(), condition.values.end(), std::back_inserter(met.values),
            [&](std::string_view value) { return std::count(levels.begin(), levels.end(), value) > 0; });
        const auto inherited = open_conditions(choice, space, base);
        if (met.values.empty() || !inherited) return std::nullopt;
        if (met.values.size() < levels.size()) {
            open.push_back(met);
        } else {
            open.insert(open.end(), inherited->begin(), inherited->end());
        }
    }
    return open;
}

/// A ceiling that does not vary becomes a number. irace 4 crashes on one that is conditional.
void settle_ceiling(Range& range, const Space& space, const Configuration& base, const Instance& sample) {
    const Dimension* const dimension = find_dimension(space, range.ceiling->name);
    if (dimension == nullptr) {
        range.high = number_on(sample, base, *std::exchange(range.ceiling, nullptr)).value_or(0);
        return;
    }
    const auto* const other = std::get_if<Range>(&dimension->values);
    if (other == nullptr || other->ceiling != nullptr || !dimension->conditions.empty() ||
        other->low < range.low) {
        fail(Fault::bad_setting,
             "{} is the upper bound of another range, so it must be fixed, or always apply and "
             "have a range of numbers from at least {}",
             range.ceiling->name, range.low);
    }
    range.high = other->high;
}

void settle_ranges(Space& space, const Configuration& base, const Instance& sample) {
    for (Dimension& dimension : space) {
        auto* const range = std::get_if<Range>(&dimension.values);
        if (range == nullptr) continue;
        if (range->ceiling != nullptr) settle_ceiling(*range, space, base, sample);
        if (range->low > range->high) {
            fail(Fault::bad_setting, "the range of {}, from {} to {}, is empty", dimension.parameter->name,
                 range->low, range->high);
        }
        static_cast<void>(dimension.parameter->parse(fmt::format("{}", range->high)));
        if (range->low == range->high) dimension.values = Levels{fmt::format("{}", range->low)};
    }
}

/// irace takes neighbours in the list for neighbours in value.
void sort_levels(Space& space, const Configuration& base, const Instance& sample) {
    for (Dimension& dimension : space) {
        auto* const levels = std::get_if<Levels>(&dimension.values);
        if (levels == nullptr) continue;
        const auto number = [&](const std::string& level) {
            return number_on(sample, base, *dimension.parameter, level);
        };
        std::stable_sort(levels->begin(), levels->end(),
                         [&](const auto& a, const auto& b) { return number(a) < number(b); });
    }
}

}  // namespace

bool Dimension::varies() const {
    return std::holds_alternative<Range>(values) || std::get<Levels>(values).size() > 1;
}

bool Dimension::has_ceiling() const {
    return std::holds_alternative<Range>(values) && std::get<Range>(values).ceiling != nullptr;
}

SpaceRequest::value_type parse_request(std::string_view text) {
    const std::size_t equals = std::min(text.find('='), text.size());
    return {parameter_table().find(trimmed(text.substr(0, equals))).name,
            std::string(trimmed(text.substr(std::min(equals + 1, text.size()))))};
}

SpaceRequest tunable_parameters() {
    SpaceRequest request;
    for (const Parameter* parameter : parameter_table().parameters()) {
        const bool free_choice =
            std::holds_alternative<Choice>(parameter->domain) &&
            std::count(untuned_choices.begin(), untuned_choices.end(), parameter->name) == 0;
        if (!is_run_setting(*parameter) && (parameter->tuning || free_choice)) request[parameter->name];
    }
    return request;
}

Space make_space(const SpaceRequest& request, const Configuration& base, const Instance& sample) {
    Space space;
    for (const Parameter* parameter : parameter_table().parameters()) {
        const auto asked = request.find(parameter->name);
        if (asked == request.end()) continue;
        if (is_run_setting(*parameter)) {
            fail(Fault::bad_setting, "{} is the same for every run of a race, and cannot vary",
                 parameter->name);
        }
        if (const auto conditions = open_conditions(*parameter, space, base)) {
            space.push_back({parameter,
                             parse_values(*parameter, asked->second, number_on(sample, base, *parameter)),
                             *conditions});
        }
    }
    settle_ranges(space, base, sample);
    sort_levels(space, base, sample);
    std::stable_partition(space.begin(), space.end(), std::not_fn(&Dimension::has_ceiling));
    return space;
}

const Dimension* find_dimension(const Space& space, std::string_view name) {
    const auto found = std::find_if(space.begin(), space.end(), [&](const Dimension& dimension) {
        return dimension.parameter->name == name;
    });
    return found == space.end() ? nullptr : &*found;
}

}  // namespace skd
