#pragma once

#include <string>
#include <string_view>

// What a progress bar shows while irace runs. Lines that are not understood are passed over.
namespace skd {

/// Follows what irace prints of a race.
class RaceProgress {
public:
    /// Takes irace's next line, and says whether it starts an iteration.
    bool read(std::string_view line);

    /// The share of the budget that is spent.
    [[nodiscard]] double share() const;
    /// Such as "Iteration 2: 50 of 100 runs".
    [[nodiscard]] std::string text() const;

private:
    void read_race_step(std::string_view line);

    std::string iteration_;
    double runs_before_ = 0;  // made before this iteration
    double runs_left_ = 0;    // at the start of this iteration
    double runs_within_ = 0;  // made in this iteration
    std::size_t runs_column_ = 0;
};

/// Follows what irace prints of an ablation, each step of which tries every change that is left.
class AblationProgress {
public:
    /// Takes irace's next line.
    void read(std::string_view line);

    /// The share of the runs that are done.
    [[nodiscard]] double share() const;
    /// Such as "2 of 3 changes left".
    [[nodiscard]] std::string text() const;

private:
    double changes_ = 0;
    double changes_left_ = 0;
};

}  // namespace skd
