#pragma once

#include <atomic>
#include <exception>
#include <string>
#include <vector>

#include "solver/support/errors.hpp"

namespace skd {

using Arguments = std::vector<std::string>;

/// How a program's user gives a setting, and so how an error's remedies are put.
enum class SettingsAre : std::uint8_t { flags, yaml_keys };

/// The error's message, followed by its remedies as advice.
[[nodiscard]] std::string with_advice(const Error& error, SettingsAre style = SettingsAre::flags);

/// The body of every main(): runs `program`, and turns an exception into a message and an exit code.
/// After a signal caught by catch_interrupts(), the code is 128 plus its number.
int run_program(int argc, const char* const* argv, void (*program)(const Arguments&),
                SettingsAre style = SettingsAre::flags);

/// From now on SIGINT and SIGTERM raise the returned flag, so that the program can save its work.
const std::atomic<bool>& catch_interrupts();

/// Leaves a long piece of work once that flag is raised.
struct Interrupted : std::exception {};

}  // namespace skd
