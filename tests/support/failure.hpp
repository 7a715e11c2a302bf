#pragma once

#include <string>

#include "solver/model/errors.hpp"

namespace skd::test {

struct Failure {
    ExitCode code = ExitCode::success;
    std::string message;
};

/// How `action` fails; success if it does not.
template <class Action>
[[nodiscard]] Failure failure_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return {error.code(), error.what()};
    }
    return {};
}

}  // namespace skd::test
