#include "solver/support/process.hpp"

#include <csignal>

#include <doctest/doctest.h>

#include "tests/helpers/failure.hpp"

namespace skd {

TEST_CASE("a process's streams and exit code come back apart") {
    const Outcome outcome = run_process({{"sh", "-c", "echo out; echo err >&2; exit 7"}});
    CHECK(outcome.output == "out\n");
    CHECK(outcome.errors == "err\n");
    CHECK(outcome.exit_code == 7);
    CHECK(run_process({{"sh", "-c", "kill -KILL $$"}}).exit_code == 128 + SIGKILL);
}

TEST_CASE("a failure is seen even if SIGCHLD was ignored") {
    static_cast<void>(std::signal(SIGCHLD, SIG_IGN));
    CHECK(run_process({{"sh", "-c", "exit 7"}}).exit_code == 7);
}

TEST_CASE("a process that fills both pipes does not block") {
    std::size_t seen = 0;
    const Outcome outcome = run_process({.words = {"sh", "-c", "head -c 300000 /dev/zero >&2; seq 100000"},
                                         .on_output = [&](std::string_view text) { seen += text.size(); }});
    CHECK(outcome.errors.size() == 300'000);
    CHECK(outcome.output.ends_with("\n100000\n"));
    CHECK(seen == outcome.output.size());
}

TEST_CASE("a process gets its folder and environment") {
    CHECK(run_process({{"sh", "-c", "echo $PWD $SKD_WORD"}, "/", {{"SKD_WORD", "x"}}}).output == "/ x\n");
}

TEST_CASE("a deadline stops a process") {
    const Outcome outcome = run_process(
        {.words = {"sh", "-c", "sleep 600; echo late"}, .deadline = Deadline{.limit = Seconds(0.05)}});
    CHECK(outcome.stopped);
    CHECK(outcome.output.empty());
}

TEST_CASE("a missing program is named") {
    const auto failure = test::failure_of([] { return run_process({{"skd-no-such-program"}}); });
    CHECK(failure.fault == Fault::bad_input);
    CHECK(failure.message == "cannot find the program 'skd-no-such-program'");
}

TEST_CASE("words stay text, with and without a shell") {
    const std::vector<std::string> words{"printf", "[%s]", "a b", "it's", "$(echo x)",
                                         "",       "*",    "~",   "a\nb", "\\\""};
    const std::string expected = "[a b][it's][$(echo x)][][*][~][a\nb][\\\"]";
    CHECK(run_process({words}).output == expected);
    CHECK(run_process({{"sh", "-c", shell_line(words)}}).output == expected);
}

}  // namespace skd
