#pragma once

#include "slurm/running/survey.hpp"
#include "slurm/store/pinning.hpp"
#include "solver/support/file_lock.hpp"

namespace skd::campaigns {

/// What is left of a campaign, with everything checked that its runs need.
struct Agenda {
    BatchActivity activity;
    Survey survey;
    Pinning pinning;
    /// Seed by seed, so that a partial report is balanced; and shuffled within a seed, so that no algorithm
    /// has a slow node or a busy hour to itself.
    std::vector<std::size_t> runs;
};

/// Changes nothing on disk. Prints the notes that a user should see before runs begin.
[[nodiscard]] Agenda agenda_of(const Campaign& campaign);

/// While it lives, no other `run` or `submit` takes any of the campaign's runs.
class Claim {
public:
    /// Fails if Slurm may hold some of the runs but cannot be asked.
    explicit Claim(const Campaign& campaign);

    [[nodiscard]] const Agenda& agenda() const { return agenda_; }

    /// Stores what workers need, and returns a new batch with these runs, which is yet to be written.
    [[nodiscard]] Batch take(const std::vector<std::size_t>& runs,
                             const std::vector<std::size_t>& task_sizes) const;

private:
    const Campaign* campaign_;
    FileLock lock_;
    Agenda agenda_;
};

}  // namespace skd::campaigns
