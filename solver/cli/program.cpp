#include "solver/cli/program.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <utility>

#include "solver/support/errors.hpp"
#include "solver/support/path.hpp"
#include "solver/support/process.hpp"

namespace skd {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<bool> interrupted = false;
std::atomic<int> caught_signal = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

/// Users script against these, and docs/solving.md lists them.
int exit_code(Fault fault) {
    constexpr std::array codes{2, 3, 4, 5, 6};  // in the order of Fault
    return codes.at(static_cast<std::size_t>(fault));
}
constexpr int internal_fault = 70;

void note_signal(int number) {
    caught_signal = number;
    interrupted = true;
}

/// A write that failed earlier leaves nothing to flush, only the stream's error mark.
bool stdout_is_whole() { return std::fflush(stdout) == 0 && std::ferror(stdout) == 0; }

}  // namespace

std::string with_advice(const Error& error, SettingsAre style) {
    const bool flags = style == SettingsAre::flags;
    std::string text = error.what();
    const char* lead = flags ? "; pass " : "; set ";
    for (const auto& [setting, value] : error.remedies()) {
        text += std::exchange(lead, " or ");
        text += flags ? "--" + setting : setting;
        if (!value.empty()) text += flags ? " " + shell_quoted(value) : ": " + value;
    }
    return text;
}

int run_program(int argc, const char* const* argv, void (*program)(const Arguments&), SettingsAre style) {
    const Arguments words(argv, argv + argc);
    const auto complain = [&](int code, std::string_view message) {
        std::cerr << Path(words.front()).filename().string() << ": " << message << '\n';
        return code;
    };
    constexpr std::string_view cannot_print = "cannot write to standard output";
    try {
        program({words.begin() + 1, words.end()});
        if (!stdout_is_whole()) return complain(exit_code(Fault::cannot_write), cannot_print);
        return interrupted ? 128 + caught_signal : 0;
    } catch (const Error& error) {
        return complain(exit_code(error.fault()), with_advice(error, style));
    } catch (const std::bad_alloc&) {
        return complain(internal_fault, "out of memory");
    } catch (const std::exception& error) {
        // fmt::print throws as soon as a write fails.
        if (!stdout_is_whole()) return complain(exit_code(Fault::cannot_write), cannot_print);
        return complain(internal_fault, fmt::format("internal fault: {}", error.what()));
    }
}

const std::atomic<bool>& catch_interrupts() {
    for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, note_signal));
    return interrupted;
}

}  // namespace skd
