#include "solver/search/split.hpp"

#include <algorithm>

#include "solver/model/segment.hpp"

namespace skd {

std::vector<Tour> split(const Instance& instance, const Tour& giant_tour, Weights weights) {
    struct Label {
        Objectives objectives;
        int last_cut = -1;
    };
    const Preference preference(weights);
    const Segment home = visit(instance, depot);
    const int size = static_cast<int>(giant_tour.size());
    std::vector<Label> labels(size + 1);

    for (int begin = 0; begin < size; ++begin) {
        Segment open = home;
        for (int end = begin + 1; end <= size; ++end) {
            open = join(instance, open, visit(instance, giant_tour[end - 1]));
            if (!feasible(instance, open)) break;
            // Without the triangle inequality, a longer route may get home in time where this one does not.
            const Segment closed = join(instance, open, home);
            const Objectives objectives = labels[begin].objectives + closed.objectives();
            if (feasible(instance, closed) &&
                (labels[end].last_cut < 0 || preference.prefers(objectives, labels[end].objectives))) {
                labels[end] = {objectives, begin};
            }
        }
    }

    std::vector<Tour> tours;
    for (int end = size; end > 0; end = labels[end].last_cut) {
        tours.emplace_back(giant_tour.begin() + labels[end].last_cut, giant_tour.begin() + end);
    }
    std::reverse(tours.begin(), tours.end());
    return tours;
}

}  // namespace skd
