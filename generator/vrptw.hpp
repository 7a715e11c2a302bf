#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace skd {

// The first value of each enumeration is the default. docs/generator.md gives the ranges that they stand for.
enum class Layout : std::uint8_t { random, clustered, mixed };
enum class DepotLocation : std::uint8_t { either, centre, random };
enum class Horizon : std::uint8_t { large, small };
enum class Windows : std::uint8_t { wide, tight };
/// The size of demands or of service times. In a mix, each customer's is large or small with equal chance.
enum class Amounts : std::uint8_t { mixed, large, small };

/// All that decides an instance with time windows, by the recipe of the thesis's section 2.3.4.
struct Recipe {
    std::string name;
    int customers = 100;
    std::uint64_t seed = 1;
    Layout layout{};
    DepotLocation depot_location{};
    Horizon horizon{};
    Windows windows{};
    Amounts demands{};
    Amounts services{};
};

/// Three letters, such as MLW: mixed layout, large horizon, wide windows.
[[nodiscard]] std::string class_name(const Recipe& recipe);

/// The text of an instance in Solomon's layout, in which every customer can be served. The recipe needs a
/// name of one word and at least one customer, and gives the same bytes on any machine.
[[nodiscard]] std::string generate_vrptw(const Recipe& recipe);

inline constexpr int instances_per_class = 8;

/// The recipes of the 96 tuning instances of the thesis's section 2.3.4, class by class, from RLW01 to MST08.
/// Each has a seed of its own, which follows from `seed`.
[[nodiscard]] std::vector<Recipe> tuning_set(int customers = 100, std::uint64_t seed = 1);

}  // namespace skd
