// The parameters that the thesis's algorithms share. Each row in settings.cpp describes its member.
#pragma once

#include "solver/algorithms/algorithm.hpp"
#include "solver/knowledge/knowledge_base.hpp"
#include "solver/search/local/descent.hpp"

namespace skd {

/// The largest size of a population, an archive or a set of groups.
inline constexpr std::int64_t largest_set = 1000;

enum class Start : std::uint8_t { random, initial_front };

struct StartSettings {
    Start method{};
    int weight_vectors = 0;
    int rounds = 0;
};

struct LocalSearchSettings {
    Strategy strategy{};
    Metric metric{};
    int granularity = 0;
    unsigned extra_moves = 0;  // a move_bit() for each optional kind of move that is on
};

enum class Learning : std::uint8_t { none, skd, kd1 };
enum class LearningSet : std::uint8_t { non_dominated, all, local_optima };
enum class Grouping : std::uint8_t { weight_vectors, extremes };
enum class Seeding : std::uint8_t { none, start };

struct LearningSettings : KnowledgeSettings {
    Learning scheme{};
    LearningSet learning_set{};
    Grouping grouping{};
    Seeding seeding{};
    double extraction_rate = 0;
    double injection_rate = 0;
};

extern const Section<StartSettings> start_section;
/// The rows of a descent apply only with an Evolution's `mutation`. The switches of moves always apply.
extern const Section<LocalSearchSettings> local_search_section;
/// As in the thesis, `groups` and `groups-fed` can be given in terms of MOEA/D's `subproblems` and
/// `neighbourhood`. Under another algorithm, those two have their defaults.
extern const Section<LearningSettings> learning_section;
extern const Section<PatternSettings> pattern_section;

/// The input `learn-from`: an EarlierResult, whose patterns are in the knowledge groups from the start.
extern const InputFile learn_from_input;

/// Reads learning_section and pattern_section together.
[[nodiscard]] LearningSettings learning_settings(const Search& search);

/// Whether both the capacity and the day leave room for 25 average customers. Window widths do not tell
/// Solomon's and Homberger's class 1 from class 2, but this room does: under 14 customers against over 37.
[[nodiscard]] bool has_room_for_long_routes(const Instance& instance);

/// The thesis takes 5 customers for Solomon's and Homberger's class 1, and 8 for class 2.
[[nodiscard]] int usual_pattern_size(const Instance& instance);

}  // namespace skd
