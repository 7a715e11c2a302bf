#pragma once

#include <cstdint>
#include <string>

namespace skd {

enum class Layout : std::uint8_t { random, clustered, mixed };
enum class DepotPlace : std::uint8_t { either, centre, random };
enum class Horizon : std::uint8_t { large, small };
enum class Windows : std::uint8_t { wide, tight };
/// Of demands and of service times. In a mix, each customer is of either kind with equal probability.
enum class Amounts : std::uint8_t { mixed, large, small };

/// The choices of the thesis's section 2.3.4.
struct Recipe {
    std::string name;
    int customers = 100;
    std::uint64_t seed = 1;
    Layout layout{};
    DepotPlace depot_place{};
    Horizon horizon{};
    Windows windows{};
    Amounts demands{};
    Amounts services{};
};

/// Such as MLW: mixed layout, large horizon, wide windows.
[[nodiscard]] std::string class_name(const Recipe& recipe);

/// An instance in Solomon's layout, in which every customer can be served.
[[nodiscard]] std::string generate_vrptw(const Recipe& recipe);

}  // namespace skd
