#pragma once

#include <map>

#include "solver/formats/results/result.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/process.hpp"

namespace skd {

using NamedValues = std::map<std::string, std::string>;

/// Replaces each `{name}` that `values` has, and leaves other braces alone. A value is put in as it is.
[[nodiscard]] std::string fill_placeholders(std::string_view pattern, const NamedValues& values);

/// Where a path that is written in a file leads: from that file's `folder`, or after ~/ from the user's home.
[[nodiscard]] Path located(const std::string& text, const Path& folder);

/// Someone else's solver, which is run as a command without a shell.
struct OutsideSolver {
    std::vector<std::string> command;  // not empty; its words hold placeholders
    NamedValues settings;              // for the placeholders that are the same in every run
    Path folder;                       // in which the command runs

    /// The command's program: an absolute path, or a name on PATH.
    [[nodiscard]] std::string program() const;

    /// Runs the command once, recomputes each of its solutions from the routes, and keeps the non-dominated
    /// ones. `values` fill this run's placeholders, such as {instance}, and win over the settings. They must
    /// have a `seed`. {output} and {problem} are temporary files, and {threads} is 1 unless it is given.
    ///
    /// Fails with a ProgramFailure, or with Fault::bad_input if the output is absent or is not valid.
    [[nodiscard]] Result solve(const Instance& instance, NamedValues values, const Deadline& deadline) const;
};

/// How long a solver's process may last, given its time limit, before it is taken to hang.
[[nodiscard]] inline Seconds time_allowed(Seconds time_limit) { return 2 * time_limit + Seconds(60); }

/// A solver's process that did not succeed, or outlasted time_allowed(). Its message is the cause, in a line.
class ProgramFailure : public Error {
public:
    explicit ProgramFailure(const Outcome& outcome);

    /// Whether someone asked it to stop, which is no fault of the run.
    [[nodiscard]] bool interrupted() const { return interrupted_; }

private:
    bool interrupted_;
};

}  // namespace skd
