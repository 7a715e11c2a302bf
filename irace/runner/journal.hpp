#pragma once

#include "irace/runner/trial.hpp"
#include "solver/support/path.hpp"

namespace skd {

/// A trial's place in a folder that remembers answers. Given the same seed and answers, irace asks the same
/// questions again, so a killed tuning resumes by starting afresh. That works at any moment and in every
/// version of irace, which its own recovery does not.
class JournalEntry {
public:
    /// `other_inputs` is the content of the files that the trial reads besides the instance.
    JournalEntry(const Path& folder, const Instance& instance, const Trial& trial,
                 std::string_view other_inputs);

    /// Fails with Fault::bad_input if the answer is in a newer format.
    [[nodiscard]] std::optional<Answer> recall() const;
    /// Safe beside other processes that do the same. Fails with Fault::cannot_write.
    void record(const Answer& answer) const;

private:
    Path file_;        // one per seed, which keeps each short
    std::string key_;  // a hash of all that the answer depends on
};

/// The build of skd that a journal's answers count for, if it names one; answers made under another name are
/// passed over. Without a name, answers count for the version of skd that gave them.
[[nodiscard]] std::optional<std::string> journal_build(const Path& folder);
void set_journal_build(const Path& folder, std::string_view build);

}  // namespace skd
