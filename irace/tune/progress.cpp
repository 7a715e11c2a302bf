#include "irace/tune/progress.hpp"

#include <algorithm>
#include <vector>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd {

bool RaceProgress::read(std::string_view line) {
    if (line.starts_with("# Markers:")) return true;
    const auto words = split_words(line);
    if (line.starts_with('|')) read_race_step(line);
    if (words.size() < 3 || words.front() != "#") return false;
    if (words.size() > 4 && words[words.size() - 4] == "Iteration") iteration_ = words[words.size() - 3];
    const auto number = parse_number(words[2]);
    if (number && words[1].starts_with("experimentsUsed")) {
        runs_before_ = *number;
        runs_within_ = 0;
    }
    if (number && words[1] == "remainingBudget:") runs_left_ = *number;
    return false;
}

void RaceProgress::read_race_step(std::string_view line) {
    std::vector<std::string> cells;
    boost::split(cells, line, [](char letter) { return letter == '|'; });
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (trimmed(cells[column]) == "Exp so far") runs_column_ = column;
    }
    if (runs_column_ < cells.size())
        runs_within_ = parse_number(trimmed(cells[runs_column_])).value_or(runs_within_);
}

double RaceProgress::share() const {
    return (runs_before_ + runs_within_) / std::max(1.0, runs_before_ + runs_left_);
}

std::string RaceProgress::text() const {
    if (iteration_.empty()) return "irace is starting";
    return fmt::format("Iteration {}: {} of {} runs", iteration_, runs_before_ + runs_within_,
                       runs_before_ + runs_left_);
}

void AblationProgress::read(std::string_view line) {
    if (!line.starts_with("# Generating configurations")) return;
    changes_left_ = static_cast<double>(split_words(line.substr(line.find(':') + 1)).size());
    changes_ = std::max(changes_, changes_left_);
}

double AblationProgress::share() const {
    const auto runs_for = [](double changes) { return changes * (changes + 1) / 2; };
    return changes_ > 0 ? 1 - runs_for(changes_left_) / runs_for(changes_) : 0;
}

std::string AblationProgress::text() const {
    return changes_ > 0 ? fmt::format("{} of {} changes left", changes_left_, changes_) : "irace is starting";
}

}  // namespace skd
