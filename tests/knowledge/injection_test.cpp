#include "solver/knowledge/injection.hpp"

#include <set>

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

struct Fragments {
    std::vector<Tour> untouched;
    std::vector<Tour> heads;
    std::vector<std::pair<bool, Tour>> loose;  // and whether it is a tail
};

Fragments fragments_around(const std::vector<Tour>& tours, const Tour& pattern) {
    Fragments fragments{{}, {}, {{false, pattern}}};
    for (const Tour& tour : tours) {
        std::vector<Tour> parts(1);
        for (const Node customer : tour) {
            if (std::count(pattern.begin(), pattern.end(), customer) > 0) {
                parts.emplace_back();
            } else {
                parts.back().push_back(customer);
            }
        }
        (parts.size() == 1 ? fragments.untouched : fragments.heads).push_back(parts.front());
        for (std::size_t part = 1; part < parts.size(); ++part) {
            const bool is_tail = part + 1 == parts.size();
            if (is_tail || !parts[part].empty()) fragments.loose.emplace_back(is_tail, parts[part]);
        }
    }
    return fragments;
}

/// Tries every order of the loose fragments, each tail closing the next head's route.
std::set<Objectives> all_reconnections(const Instance& instance, const std::vector<Tour>& tours,
                                       const Tour& pattern) {
    auto [untouched, heads, loose] = fragments_around(tours, pattern);
    std::set<Objectives> points;
    std::sort(loose.begin(), loose.end());
    for (bool more = true; more; more = std::next_permutation(loose.begin(), loose.end())) {
        if (!loose.back().first) continue;
        std::vector<Tour> joined = heads;
        auto open = joined.begin();
        for (const auto& [is_tail, customers] : loose) {
            open->insert(open->end(), customers.begin(), customers.end());
            if (is_tail) ++open;
        }
        joined.insert(joined.end(), untouched.begin(), untouched.end());
        if (const auto point = plain_objectives(instance, joined)) points.insert(*point);
    }
    return points;
}

/// Calls `check(plan, pattern, points)`, where the points are those of all feasible reconnections.
void for_random_injections(
    const std::function<void(Plan&, const Pattern&, const std::set<Objectives>&)>& check) {
    Random random(1);
    for (int trial = 0; trial < 1500; ++trial) {
        const Instance instance(random_data(random.between(4, 14), random));
        const std::vector<Tour> tours = random_tours(instance, random);
        Tour pattern = random_tours(instance, random).front();
        pattern.resize(std::min<std::size_t>(pattern.size(), random.between(2, 4)));
        Plan plan(instance, Solution(instance, tours));
        if (pattern.size() < 2 || holds(plan, Pattern(pattern))) continue;
        check(plan, Pattern(pattern), all_reconnections(instance, tours, pattern));
    }
}

}  // namespace

TEST_CASE("an injection makes the best of all reconnections, and predicts its objectives") {
    int turn = 0;
    int successes = 0;
    for_random_injections([&](Plan& plan, const Pattern& pattern, const std::set<Objectives>& points) {
        const WeightVector weight_vector = uniform_weight_vector(++turn % 5, 5);
        const Preference preference =
            turn % 2 == 0 ? Preference(weight_vector) : Preference(weight_vector, {Cost(100), {}});
        const Objectives before = plan.objectives();
        Objectives best = before;
        for (const Objectives point : points) best = preference.prefers(point, best) ? point : best;

        const bool injected = inject(plan, pattern, preference);
        CHECK(injected == (best != before));
        CHECK(injected == holds(plan, pattern));
        CHECK(plain_objectives(plan.instance(), plan.solution()) == best);
        successes += injected ? 1 : 0;
    });
    CHECK(successes > 100);
}

TEST_CASE(
    "without a weight vector, an injection yields every reconnection that is better in some objective") {
    std::size_t yielded = 0;
    for_random_injections([&](const Plan& plan, const Pattern& pattern, std::set<Objectives> points) {
        std::erase_if(points, [&](Objectives point) { return weakly_dominates(plan.objectives(), point); });
        std::set<Objectives> predicted;
        std::set<Objectives> found;
        Objectives last_asked;
        const auto wanted = [&](Objectives point) {
            last_asked = point;
            return true;
        };
        const bool any = inject_unweighted(plan, pattern, wanted, [&](const Solution& solution) {
            predicted.insert(last_asked);
            found.insert(plain_objectives(plan.instance(), solution).value());
        });
        CHECK(found == points);
        CHECK(predicted == points);
        CHECK(any == !points.empty());
        yielded += found.size();
    });
    CHECK(yielded > 100);
}

}  // namespace skd::test
