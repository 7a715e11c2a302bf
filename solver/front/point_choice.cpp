#include "solver/front/point_choice.hpp"

#include <cmath>
#include <set>

#include "solver/pareto/indicators.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

int chosen_point(const Front& front, const std::string& choice) {
    const int size = static_cast<int>(front.size());
    if (choice == "cheapest") return 0;
    if (choice == "least-waiting") return size - 1;
    if (choice == "knee") return knee(front);
    const double number = parse_number(choice).value_or(0);
    if (number < 1 || number > size || number != std::floor(number)) {
        fail(Fault::bad_setting,
             "--point must be cheapest, least-waiting, knee, all or a number from 1 to {}, not '{}'", size,
             choice);
    }
    return static_cast<int>(number) - 1;
}

}  // namespace

std::vector<int> chosen_points(const std::vector<StoredSolution>& front,
                               const std::vector<std::string>& choices) {
    const Front points = points_of(front);
    std::set<int> places;
    for (const std::string& choice : choices) {
        if (choice != "all") places.insert(chosen_point(points, choice));
        for (int place = 0; choice == "all" && place < std::ssize(points); ++place) places.insert(place);
    }
    return {places.begin(), places.end()};
}

}  // namespace skd
