#pragma once

#include <initializer_list>

#include <doctest/doctest.h>

#include "solver/formats/instances/instance_file.hpp"
#include "solver/model/solution.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/plain_evaluation.hpp"

// What the tests of the instance readers share.
namespace skd::test {

using OptionList = std::initializer_list<std::pair<std::string_view, std::string_view>>;

inline InstanceOptions options_of(OptionList list) {
    InstanceOptions options;
    for (const auto& [key, text] : list) options.set(key, text);
    return options;
}

inline Instance parsed(std::string_view text, OptionList options = {}) {
    return parse_instance(text, "f", options_of(options));
}

inline Failure parse_failure(std::string_view text, OptionList options = {}) {
    return failure_of([&] { return parsed(text, options); });
}

inline void check_failure(const Failure& failure, std::string_view cause, Fault fault = Fault::bad_input) {
    INFO("expected: ", std::string(cause), "\nmessage: ", failure.message);
    CHECK(failure.message.find(cause) != std::string::npos);
    CHECK(failure.fault == fault);
}

/// In the file's units.
inline double distance(const Instance& instance, Node from, Node to) {
    return instance.conventions().in_units(instance.cost(from, to));
}

inline double minutes(const Instance& instance, Duration time) {
    return instance.conventions().in_units(time);
}

/// In the file's units. Nothing if the routes are not feasible.
inline std::optional<double> total_distance(const Instance& instance, const std::vector<Tour>& tours) {
    const auto objectives = plain_objectives(instance, tours);
    return objectives ? std::optional(instance.conventions().in_units(objectives->cost)) : std::nullopt;
}

/// `text` with every `part`, of which it has at least one, replaced.
inline std::string edited(std::string_view text, std::string_view part, std::string_view replacement) {
    REQUIRE(text.find(part) != std::string_view::npos);
    std::string result;
    for (auto index = text.find(part); index != std::string_view::npos; index = text.find(part)) {
        result.append(text.substr(0, index)).append(replacement);
        text.remove_prefix(index + part.size());
    }
    return result.append(text);
}

}  // namespace skd::test
