#include "solver/cli/program.hpp"

#include <csignal>
#include <cstring>
#include <iostream>

#include "solver/io/path.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<bool> interrupted = false;
std::atomic<int> caught_signal = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void note_signal(int number) {
    caught_signal = number;
    interrupted = true;
}

}  // namespace

int run_program(int argc, const char* const* argv, void (*program)(const Arguments&)) {
    const Arguments words(argv, argv + argc);
    const std::string name = Path(words.front()).filename().string();
    try {
        program({words.begin() + 1, words.end()});
        if (std::fflush(stdout) != 0) fail(ExitCode::cannot_write, "cannot print: {}", std::strerror(errno));
        return interrupted ? 128 + caught_signal : 0;
    } catch (const Error& error) {
        std::cerr << name << ": " << error.what() << '\n';
        return static_cast<int>(error.code());
    } catch (const std::exception& error) {
        std::cerr << name << ": internal fault: " << error.what() << '\n';
        return static_cast<int>(ExitCode::internal_fault);
    }
}

const std::atomic<bool>& catch_interrupts() {
    for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, note_signal));
    return interrupted;
}

}  // namespace skd
