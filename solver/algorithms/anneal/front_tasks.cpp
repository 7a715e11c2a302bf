#include "solver/algorithms/anneal/front_tasks.hpp"

#include "solver/algorithms/anneal/front_shape.hpp"
#include "solver/knowledge/injection.hpp"
#include "solver/search/construct/route_crossover.hpp"
#include "solver/search/ruin/chain.hpp"
#include "solver/search/ruin/route_picker.hpp"
#include "solver/support/portable_math.hpp"

namespace skd::anneal {

void polish_member(const Search& search, const PolishSettings& settings, TaskContext& task) {
    if (search.deadline().passed()) return;
    const FrontShape shape(search.front().points());
    const int member = shape.draw_member(task.random);
    const Solution& start = search.front()[member];

    WeightedCost objective{shape.draw_weight(member, settings.jitter, task.random)};
    if (task.random.chance(settings.cap_rate)) {
        objective = {0.3 * objective.weight, 3 * objective.weight, start.objectives().waiting};
    }
    auto stretches =
        RoutePicker(search.instance(), task.workspace.near(), start).pick(settings.size, task.random);
    const int max_routes =
        static_cast<int>(stretches.size()) + search.instance().max_vehicles() - start.vehicles();
    run_chain({start, std::move(stretches), max_routes, objective, settings.temperature, settings.moves},
              task.workspace, task.finds, task.random, search.deadline());
}

void cross_members(const Search& search, int count, const Solution* donor, TaskContext& task) {
    const Archive<Solution>& front = search.front();
    const FrontShape shape(front.points());
    for (; count > 0 && !search.deadline().passed(); --count) {
        const int member = shape.draw_member(task.random);
        // Near members share more routes, and far ones bring more that is new: every scale gets its turn.
        const int step =
            static_cast<int>(portable::geometric_between(1, front.size() + 1, task.random.unit()));
        const int other =
            std::clamp(task.random.chance(0.5) ? member + step : member - step, 0, front.size() - 1);
        cross_routes(search.instance(), front[member], donor != nullptr ? *donor : front[other], task.finds);
    }
}

void inject_into_member(const Search& search, const KnowledgeBase& knowledge, TaskContext& task) {
    if (search.deadline().passed()) return;
    const FrontShape shape(search.front().points());
    const Solution& member = search.front()[shape.draw_member(task.random)];
    const Plan plan(search.instance(), member);
    for (const Pattern& pattern : knowledge.draw({shape.position(member.objectives())}, task.random)) {
        inject_without_weights(
            plan, pattern, [&](Objectives point) { return task.finds.wants(point); },
            [&](Solution solution) {
                const Objectives point = solution.objectives();
                task.finds.add(point, std::move(solution));
            });
    }
}

}  // namespace skd::anneal
