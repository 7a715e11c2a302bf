#include "tests/helpers/instances.hpp"

#include <cstdlib>

#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

std::shared_ptr<const ArcTable> random_arcs(int nodes, Random& random) {
    std::vector<std::int32_t> matrix(static_cast<std::size_t>(nodes) * nodes);
    for (std::int32_t& arc : matrix) arc = random.between(0, 40);
    return std::make_shared<const ArcTable>(nodes, std::move(matrix));
}

}  // namespace

InstanceData line_data() {
    const auto arcs =
        std::make_shared<const ArcTable>(4, [](Node from, Node to) { return 10 * std::abs(from - to); });
    return {"line",
            {"nearest", 1},
            {Load(10)},
            {{{0, 0}, Load(0), Duration(0), Duration(200), Duration(0)},
             {{10, 0}, Load(4), Duration(10), Duration(20), Duration(5)},
             {{20, 0}, Load(4), Duration(50), Duration(60), Duration(5)},
             {{30, 0}, Load(4), Duration(0), Duration(200), Duration(5)}},
            arcs,
            arcs};
}

InstanceData random_data(int customers, Random& random) {
    constexpr int horizon = 500;
    InstanceData data{"random", {"nearest", 1}, {Load(random.between(15, 60))}, {{.due = Duration(horizon)}}};
    const int widest = random.between(20, 300);
    for (int customer = 1; customer <= customers; ++customer) {
        const int due = random.between(40, horizon - 55);
        data.sites.push_back({{},
                              Load(random.between(0, 10)),
                              Duration(std::max(0, due - random.between(0, widest))),
                              Duration(due),
                              Duration(random.between(0, 15))});
    }
    data.costs = random_arcs(customers + 1, random);
    data.times = random_arcs(customers + 1, random);
    return data;
}

std::vector<Tour> random_tours(const Instance& instance, Random& random) {
    Tour customers = instance.customer_list();
    random.shuffle(customers);
    std::vector<Tour> tours;
    for (const Node customer : customers) {
        bool placed = false;
        for (int attempt = 0; attempt < 20 && !placed && !tours.empty(); ++attempt) {
            Tour& tour = random.pick(tours);
            const auto inserted = tour.insert(tour.begin() + random.below(std::ssize(tour) + 1), customer);
            placed = plain_objectives(instance, tour).has_value();
            if (!placed) tour.erase(inserted);
        }
        if (!placed) tours.push_back({customer});
    }
    return tours;
}

}  // namespace skd::test
