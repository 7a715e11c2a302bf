#include "solver/config/configuration.hpp"

#include <algorithm>
#include <cmath>

#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr std::string_view preset_key = "preset";

ParameterRecord record_of(const Parameter& parameter, double number) {
    ParameterRecord record{std::string(parameter.name), number};
    if (const auto* const choice = std::get_if<Choice>(&parameter.domain)) {
        record.value = std::string(choice->names[static_cast<std::size_t>(number)]);
    } else if (std::holds_alternative<Count>(parameter.domain)) {
        record.value = static_cast<std::int64_t>(number);
    }
    return record;
}

}  // namespace

void Configuration::set(std::string_view key, std::string_view text) {
    if (key == preset_key) {
        preset_ = &table_->find_preset(text);
        return;
    }
    const Parameter& parameter = table_->find(key);
    const Value parsed = parameter.parse(text);
    const auto* const choice = std::get_if<Choice>(&parameter.domain);
    const bool named = choice != nullptr && parsed.form == Value::Form::plain;
    values_[parameter.name] = named ? choice->names[static_cast<std::size_t>(parsed.number)] : trimmed(text);
}

void Configuration::set_once(std::string_view key, std::string_view text) {
    if (key == preset_key ? preset_ != nullptr : values_.contains(table_->find(key).name)) {
        fail(Fault::bad_setting, "{} is given twice", key);
    }
    set(key, text);
}

void Configuration::override_with(const Configuration& other) {
    if (other.preset_ != nullptr) preset_ = other.preset_;
    for (const auto& [name, text] : other.values_) values_[name] = text;
}

std::map<std::string, std::string> Configuration::entries() const {
    std::map<std::string, std::string> entries(values_.begin(), values_.end());
    if (preset_ != nullptr) entries.emplace(preset_key, preset_->name);
    return entries;
}

std::string_view Configuration::value(const Parameter& parameter) const {
    if (const auto found = values_.find(parameter.name); found != values_.end()) return found->second;
    if (preset_ != nullptr) {
        for (const auto& [key, text] : preset_->values) {
            if (key == parameter.name || key == parameter.symbol) return text;
        }
    }
    return parameter.default_value;
}

bool Configuration::meets(const Conditions& conditions) const {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        const Parameter& choice = table_->find(condition.parameter);
        return applies(choice) &&
               std::count(condition.values.begin(), condition.values.end(), value(choice)) > 0;
    });
}

std::vector<std::string_view> Configuration::ignored() const {
    std::vector<std::string_view> names;
    for (const auto& [name, text] : values_) {
        if (!applies(table_->find(name))) names.push_back(name);
    }
    return names;
}

ResolvedConfiguration Configuration::resolve(const Instance& instance) const {
    ResolvedConfiguration resolved{{{customer_count, instance.customers()}}};
    for (const Parameter* parameter : table_->parameters()) {
        const bool applied = applies(*parameter);
        auto [form, number] = parameter->parse(applied ? value(*parameter) : parameter->default_value);
        if (form == Value::Form::by_instance) {
            number = parameter->by_instance(instance, resolved.values);
        } else if (form == Value::Form::percentage) {
            const auto& count = std::get<Count>(parameter->domain);
            number = std::clamp(std::round(number * resolved.values.at(count.percent_of) / 100),
                                static_cast<double>(count.low), static_cast<double>(count.high));
        }
        resolved.values[parameter->name] = number;
        if (applied) resolved.applied.push_back(record_of(*parameter, number));
    }
    return resolved;
}

}  // namespace skd
