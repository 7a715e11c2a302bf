#pragma once

#include "solver/neuopt/train/actor_critic.hpp"
#include "solver/support/path.hpp"

// What a training keeps in its folder besides weights. The members' names are keys of stored checkpoints.
namespace skd::neuopt {

/// One validation, as a point of the learning curve.
struct CurvePoint {
    std::int64_t updates = 0;
    double seconds = 0;
    double loss = 0;           // the mean since the last point; 0 if there was no update
    std::vector<double> gaps;  // in percent, by size
};

/// Which training this is, and how far it has come.
struct TrainingProgress {
    std::string command;
    std::string first_checksum;  // of the weights that it began with
    std::int64_t updates = 0;
    double seconds = 0;
    std::vector<CurvePoint> curve;
};

/// Saves the progress, both networks and their optimisers. The file appears whole or not at all.
void write_checkpoint(const Path& path, const TrainingProgress& progress, const ActorCritic& networks);

/// Loads the networks and their optimisers, and gives the progress. Fails with Fault::bad_input if the file
/// is damaged, or if its command or first checksum is not that of `start`.
[[nodiscard]] TrainingProgress read_checkpoint(const Path& path, const TrainingProgress& start,
                                               ActorCritic& networks);

/// Writes curve.csv and curve.svg. Each point has a gap for each of the `sizes`.
void write_curve(const Path& folder, const std::vector<CurvePoint>& curve, const std::vector<int>& sizes);

}  // namespace skd::neuopt
