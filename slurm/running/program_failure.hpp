#pragma once

#include "solver/support/errors.hpp"
#include "solver/support/process.hpp"

namespace skd::campaigns {

/// A solver that did not succeed. The message is the cause, in one line.
class ProgramFailure : public Error {
public:
    explicit ProgramFailure(const Outcome& outcome);

    /// Whether someone asked it to stop, which is no fault of the run.
    [[nodiscard]] bool interrupted() const { return interrupted_; }

private:
    bool interrupted_;
};

}  // namespace skd::campaigns
