#pragma once

#include "irace/runner/trial.hpp"
#include "solver/io/path.hpp"

namespace skd {

/// A trial's place in a folder that remembers answers. Given the same seed and answers, irace asks the same
/// questions again, so a killed tuning resumes by starting afresh. That works at any moment and in every
/// version of irace, which its own recovery does not.
class JournalEntry {
public:
    /// `other_inputs` is the content of the files that the trial reads besides the instance.
    JournalEntry(const Path& folder, const Instance& instance, const Trial& trial,
                 std::string_view other_inputs);

    [[nodiscard]] std::optional<Answer> recall() const;
    /// Safe beside other processes that do the same. Fails with ExitCode::cannot_write.
    void record(const Answer& answer) const;

private:
    Path file_;        // one per seed, which keeps each short
    std::string key_;  // a hash of all that the answer depends on
};

}  // namespace skd
