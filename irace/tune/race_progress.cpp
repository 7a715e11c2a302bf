#include "irace/tune/race_progress.hpp"

#include <vector>

#include <boost/algorithm/string/split.hpp>
#include <fmt/core.h>

#include "solver/io/text.hpp"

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
    return fmt::format("Iteration {}: {} of {} runs", iteration_, runs_before_ + runs_within_,
                       runs_before_ + runs_left_);
}

}  // namespace skd
