#include "solver/front/site_map.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"

namespace skd::test {

TEST_CASE("sites without coordinates are laid out at their distances, if a plane allows it") {
    InstanceData data = line_data();
    data.coordinates = Coordinates::none;
    const std::vector<std::int32_t> rectangle{0, 3, 5, 4, 3, 0, 4, 5, 5, 4, 0, 3, 4, 5, 3, 0};
    data.costs = std::make_shared<const ArcTable>(4, rectangle);
    const auto locations = site_map(Instance(data)).locations;
    for (int arc = 0; arc < 16; ++arc) {
        const Location from = locations[arc / 4];
        const Location to = locations[arc % 4];
        CHECK(std::hypot(from.x - to.x, from.y - to.y) == doctest::Approx(rectangle[arc]));
    }
}

TEST_CASE("a map narrows with the latitude, and does not tear at the date line") {
    InstanceData data = line_data();
    data.coordinates = Coordinates::geographic;
    data.sites[0].location = {179, 60};
    data.sites[1].location = {-179, 60};
    const SiteMap map = site_map(Instance(data));
    CHECK(map.locations[1].x == 181);
    CHECK(map.aspect == doctest::Approx(0.5));
}

}  // namespace skd::test
