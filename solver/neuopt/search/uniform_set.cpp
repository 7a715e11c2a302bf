#include "solver/neuopt/search/uniform_set.hpp"

#include <random>

#include <fmt/format.h>

#include "solver/formats/instances/instance_file.hpp"

namespace skd::neuopt {
namespace {

/// The draws of numpy's legacy generator.
class NumpyRandom {
public:
    explicit NumpyRandom(std::uint32_t seed) : words_(seed) {}

    Location location() { return {unit(), unit()}; }
    void skip_locations(std::int64_t count) { words_.discard(4 * count); }

    int demand() {
        for (;;) {
            const auto drawn = static_cast<int>(words_() & 15U);
            if (drawn < largest_uniform_demand) return drawn + 1;
        }
    }

private:
    double unit() {
        const auto high = static_cast<double>(words_() >> 5U);
        const auto low = static_cast<double>(words_() >> 6U);
        return (high * 0x1p26 + low) * 0x1p-53;
    }

    std::mt19937 words_;
};

}  // namespace

int default_capacity(int customers) {
    if (customers <= 20) return std::max(10 + customers, 20);
    if (customers <= 50) return 30 + (customers - 20) / 3;
    return std::min(40 + (customers - 50) / 5, 50);
}

std::vector<UniformInstance> first_instances(const UniformSet& set, int count) {
    NumpyRandom random(set.seed);
    std::vector<UniformInstance> instances(count);
    const auto draw_locations = [&](int each) {
        for (UniformInstance& instance : instances) {
            for (int drawn = 0; drawn < each; ++drawn) instance.locations.push_back(random.location());
        }
        if (set.problem == Problem::cvrp) random.skip_locations(std::int64_t{set.instances - count} * each);
    };
    if (set.problem == Problem::cvrp) draw_locations(1);
    draw_locations(set.size);
    for (int index = 0; index < count; ++index) {
        UniformInstance& instance = instances[index];
        instance.name =
            fmt::format("{}{}-{:04}", problem_names[static_cast<int>(set.problem)], set.size, index);
        if (set.problem == Problem::tsp) continue;
        instance.capacity = set.capacity.value_or(default_capacity(set.size));
        for (int drawn = 0; drawn < set.size; ++drawn) instance.demands.push_back(random.demand());
    }
    return instances;
}

std::string keyword_text(const UniformInstance& instance) {
    const bool tsp = instance.demands.empty();
    std::string text = fmt::format("NAME : {}\nTYPE : {}\nDIMENSION : {}\nEDGE_WEIGHT_TYPE : EXACT_2D\n",
                                   instance.name, tsp ? "TSP" : "CVRP", instance.locations.size());
    if (!tsp) text += fmt::format("CAPACITY : {}\n", instance.capacity);
    text += "NODE_COORD_SECTION\n";
    for (int id = 1; const Location& location : instance.locations) {
        text += fmt::format("{} {} {}\n", id++, location.x, location.y);
    }
    if (!tsp) {
        text += "DEMAND_SECTION\n1 0\n";
        for (int id = 2; const int demand : instance.demands) text += fmt::format("{} {}\n", id++, demand);
        text += "DEPOT_SECTION\n1\n-1\n";
    }
    return text + "EOF\n";
}

Instance instance_of(const UniformInstance& instance) {
    return parse_instance(keyword_text(instance), instance.name);
}

}  // namespace skd::neuopt
