#pragma once

#include "irace/runner/experiment.hpp"

// A journal is a folder that remembers the answer to every experiment. Given the same seed and answers, irace
// asks for the same experiments again, so a killed tuning resumes by starting afresh. That works at any
// moment and in every version of irace, which its own recovery does not.
//
// The file SEED.txt has a line "KEY COST SECONDS vFORMAT" for each experiment with that seed.
namespace skd {

/// The content of each file that an experiment reads besides its instance, by the name of its flag.
using InputContents = std::map<std::string, std::string>;

/// One experiment's line in a journal, whether or not it has been written.
///
/// Its key is a hash of the instance, the cost, the bound, the input files, and the values that differ from
/// the defaults. So two spellings of one run share a key, and a parameter that is added later changes none.
class JournalEntry {
public:
    /// Looks the experiment up, passing over damaged lines. The journal need not exist. Fails with
    /// Fault::bad_input on a line of a newer format.
    JournalEntry(const Path& journal, const Instance& instance, const Experiment& experiment,
                 const InputContents& inputs);

    /// The answer that the journal had at that time, if any.
    [[nodiscard]] const std::optional<Answer>& recorded() const { return recorded_; }
    /// Appends the answer. This is safe beside other processes that do the same. Fails with
    /// Fault::cannot_write.
    void record(const Answer& answer) const;

private:
    Path file_;
    std::string key_;
    std::optional<Answer> recorded_;
};

/// The build of skd that a journal's answers count for, if it names one. The name is part of every key, so
/// setting another puts all earlier answers out of use. Without a name, the version of skd stands in.
[[nodiscard]] std::optional<std::string> journal_build(const Path& journal);
/// Makes the folder if need be. Fails with Fault::cannot_write.
void set_journal_build(const Path& journal, std::string_view build);

}  // namespace skd
