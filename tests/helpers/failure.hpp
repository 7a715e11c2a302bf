#pragma once

#include <optional>
#include <string>

#include "solver/support/errors.hpp"

namespace skd::test {

struct Failure {
    std::optional<Fault> fault;
    std::string message;  // then each remedy, as " [setting value]"
};

/// How `action` fails; with no fault if it does not.
template <class Action>
[[nodiscard]] Failure failure_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        Failure failure{error.fault(), error.what()};
        for (const auto& [setting, value] : error.remedies())
            failure.message += fmt::format(" [{} {}]", setting, value);
        return failure;
    }
    return {};
}

}  // namespace skd::test
