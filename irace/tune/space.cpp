#include "irace/tune/space.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include <boost/algorithm/string/split.hpp>

#include "solver/config/parameter_table.hpp"
#include "solver/io/text.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

constexpr double irace_steps_per_unit = 1e4;

/// The first three would turn one preset into another, and the last leaves the search as it is.
constexpr std::array<std::string_view, 4> untuned_choices{"algorithm", "learning", "grouping", "vector-code"};

bool is_run_setting(const Parameter& parameter) {
    const auto& rows = parameter_table().front().parameters;
    return std::any_of(rows.begin(), rows.end(), [&](const Parameter& row) { return &row == &parameter; });
}

/// None for a choice, or a parameter that does not apply.
std::optional<double> number_on(const Instance& sample, const Configuration& configuration,
                                const Parameter& parameter) {
    for (const ParameterRecord& record : configuration.resolve(sample).applied) {
        if (record.name != parameter.name) continue;
        if (const auto* const count = std::get_if<std::int64_t>(&record.value))
            return static_cast<double>(*count);
        if (const auto* const real = std::get_if<double>(&record.value)) return *real;
    }
    return std::nullopt;
}

Levels parse_levels(const Parameter& parameter, const std::string& text) {
    Levels words;
    boost::split(words, text, [](char letter) { return letter == ','; });
    Levels levels;
    for (const std::string& word : words) {
        Configuration checked;
        checked.set(parameter.name, word);
        std::string level(checked.value(parameter));
        std::erase(level, ' ');
        if (std::count(levels.begin(), levels.end(), level) == 0) levels.push_back(level);
    }
    return levels;
}

double parse_bound(const Parameter& parameter, std::string_view text) {
    const Value value = parameter.parse(text);
    if (value.form != Value::Form::plain || std::holds_alternative<Choice>(parameter.domain)) {
        fail(ExitCode::usage, "a range of {} is of plain numbers, not '{}'; list other values with commas",
             parameter.name, text);
    }
    if (to_irace_digits(value.number) != value.number) {
        fail(ExitCode::usage, "irace keeps four decimals, so {} cannot be a bound of {}", text,
             parameter.name);
    }
    return value.number;
}

Range parse_range(const Parameter& parameter, std::string_view text) {
    constexpr std::string_view log_suffix = ":log";
    Range range{.logarithmic = text.ends_with(log_suffix)};
    if (range.logarithmic) text.remove_suffix(log_suffix.size());
    const std::size_t dots = text.find("..");
    const std::string_view high = trimmed(text.substr(dots + 2));
    range.low = parse_bound(parameter, text.substr(0, dots));
    if (!high.empty() && std::isalpha(static_cast<unsigned char>(high.front())) != 0) {
        range.ceiling = &find_parameter(high);
    } else {
        range.high = parse_bound(parameter, high);
    }
    if (range.logarithmic && range.low <= 0) {
        fail(ExitCode::usage, "a logarithmic range of {} must start above 0", parameter.name);
    }
    return range;
}

/// Widened to hold the present value, so that the defaults can race.
Range table_range(const Parameter& parameter, std::optional<double> present) {
    if (!parameter.tuning) {
        fail(ExitCode::usage, "{0} has no usual range; give one, as in --vary {0}=LOW..HIGH", parameter.name);
    }
    const auto [low, high, scale] = *parameter.tuning;
    const bool logarithmic = scale == TuningRange::Scale::logarithmic;
    const double kept = present && (*present > 0 || !logarithmic) ? *present : low;
    Range range{to_irace_digits(std::min(low, kept)), to_irace_digits(std::max(high, kept)), logarithmic};
    if (logarithmic) range.low = std::max(range.low, 1 / irace_steps_per_unit);
    return range;
}

std::variant<Levels, Range> parse_values(const Parameter& parameter, const std::string& text,
                                         std::optional<double> present) {
    if (text.find("..") != std::string::npos) return parse_range(parameter, text);
    if (!text.empty()) return parse_levels(parameter, text);
    if (const auto* const choice = std::get_if<Choice>(&parameter.domain)) {
        return Levels(choice->names.begin(), choice->names.end());
    }
    return table_range(parameter, present);
}

/// The conditions that depend on the point of the space, or nothing if no point meets them all.
std::optional<std::vector<Condition>> open_conditions(const Parameter& parameter, const Space& space,
                                                      const Configuration& base) {
    std::vector<Condition> open;
    for (const Condition& condition : parameter.conditions) {
        const Parameter& choice = find_parameter(condition.parameter);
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
        fail(ExitCode::usage,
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
            fail(ExitCode::usage, "the range of {}, from {} to {}, is empty", dimension.parameter->name,
                 range->low, range->high);
        }
        static_cast<void>(dimension.parameter->parse(fmt::format("{}", range->high)));
        if (range->low == range->high) dimension.values = Levels{fmt::format("{}", range->low)};
    }
}

std::string nearest_value(const Dimension& dimension, const Configuration& base, const Instance& sample) {
    const Parameter& parameter = *dimension.parameter;
    const auto present = number_on(sample, base, parameter);
    if (const auto* const range = std::get_if<Range>(&dimension.values)) {
        return fmt::format("{}", std::clamp(to_irace_digits(*present), range->low, range->high));
    }
    const auto remoteness = [&](const std::string& level) {
        if (level == base.value(parameter)) return -1.0;
        Configuration changed = base;
        changed.set(parameter.name, level);
        return present ? std::abs(*number_on(sample, changed, parameter) - *present) : 0;
    };
    const auto& levels = std::get<Levels>(dimension.values);
    return *std::min_element(levels.begin(), levels.end(),
                             [&](const auto& a, const auto& b) { return remoteness(a) < remoteness(b); });
}

}  // namespace

double to_irace_digits(double value) {
    return std::round(value * irace_steps_per_unit) / irace_steps_per_unit;
}

bool Dimension::varies() const {
    return std::holds_alternative<Range>(values) || std::get<Levels>(values).size() > 1;
}

bool Dimension::has_ceiling() const {
    return std::holds_alternative<Range>(values) && std::get<Range>(values).ceiling != nullptr;
}

SpaceRequest tunable_parameters() {
    SpaceRequest request;
    for (const Parameter* parameter : all_parameters()) {
        const bool free_choice =
            std::holds_alternative<Choice>(parameter->domain) &&
            std::count(untuned_choices.begin(), untuned_choices.end(), parameter->name) == 0;
        if (!is_run_setting(*parameter) && (parameter->tuning || free_choice)) request[parameter->name];
    }
    return request;
}

Space make_space(const SpaceRequest& request, const Configuration& base, const Instance& sample) {
    Space space;
    for (const Parameter* parameter : all_parameters()) {
        const auto asked = request.find(parameter->name);
        if (asked == request.end()) continue;
        if (is_run_setting(*parameter)) {
            fail(ExitCode::usage, "{} is the same for every run of a race, and cannot vary", parameter->name);
        }
        if (const auto conditions = open_conditions(*parameter, space, base)) {
            space.push_back({parameter,
                             parse_values(*parameter, asked->second, number_on(sample, base, *parameter)),
                             *conditions});
        }
    }
    settle_ranges(space, base, sample);
    std::stable_partition(space.begin(), space.end(), std::not_fn(&Dimension::has_ceiling));
    return space;
}

const Dimension* find_dimension(const Space& space, std::string_view name) {
    const auto found = std::find_if(space.begin(), space.end(), [&](const Dimension& dimension) {
        return dimension.parameter->name == name;
    });
    return found == space.end() ? nullptr : &*found;
}

std::vector<std::optional<std::string>> nearest_point(const Space& space, Configuration base,
                                                      const Instance& sample) {
    for (const Dimension& dimension : space) {
        if (!base.applies(*dimension.parameter)) continue;
        base.set(dimension.parameter->name, nearest_value(dimension, base, sample));
    }
    std::vector<std::optional<std::string>> point;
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
