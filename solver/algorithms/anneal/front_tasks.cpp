#include "solver/algorithms/anneal/front_tasks.hpp"

#include "solver/algorithms/anneal/front_shape.hpp"
#include "solver/knowledge/injection.hpp"
#include "solver/search/construct/route_crossover.hpp"
#include "solver/search/ruin/route_picker.hpp"
#include "solver/support/portable_math.hpp"

namespace skd::anneal {

void polish_member(const Search& search, const PolishSettings& settings, const AdjacencyLists& adjacency,
                   TaskContext& context) {
    if (search.deadline().passed()) return;
    const FrontShape shape(search.front().points());
    const int member = shape.draw_member(context.random);
    const Solution& start = search.front()[member];

    const double weight = shape.draw_weight(member, settings.jitter, context.random);
    // Under this objective, waiting is cheap up to the member's own and dear beyond it.
    const WeightedCost capped{
        .weight = 0.3 * weight, .penalty = 3 * weight, .cap = start.objectives().waiting};
    const WeightedCost objective = context.random.chance(settings.cap_rate) ? capped : WeightedCost{weight};
    auto subroutes = RoutePicker(search.instance(), adjacency, start).pick(settings.size, context.random);
    const int spare_vehicles = search.instance().max_vehicles() - start.vehicles();
    const Chain chain{start,     std::move(subroutes), spare_vehicles,
                      objective, settings.temperature, settings.moves};
    context.workspace.run(chain, context.archive, context.random, search.deadline());
}

void cross_members(const Search& search, int count, const Solution* donor, TaskContext& context) {
    const Archive<Solution>& front = search.front();
    const FrontShape shape(front.points());
    Random& random = context.random;
    for (; count > 0 && !search.deadline().passed(); --count) {
        const int member = shape.draw_member(random);
        // Near members share more routes, and far ones bring more that is new. So the distance between the
        // two is uniform on a logarithmic scale.
        const int distance =
            static_cast<int>(portable::geometric_between(1, front.size() + 1, random.unit()));
        const int offset = random.chance(0.5) ? distance : -distance;
        const Solution& other = front[std::clamp(member + offset, 0, front.size() - 1)];
        cross_routes(search.instance(), front[member], donor != nullptr ? *donor : other, context.archive);
    }
}

void inject_into_member(const Search& search, const KnowledgeBase& knowledge, TaskContext& context) {
    if (search.deadline().passed()) return;
    const FrontShape shape(search.front().points());
    const Solution& member = search.front()[shape.draw_member(context.random)];
    const Plan plan(search.instance(), member);
    const auto wanted = [&](Objectives point) { return context.archive.wants(point); };
    const auto keep = [&](Solution solution) {
        const Objectives point = solution.objectives();
        context.archive.add(point, std::move(solution));
    };
    for (const Pattern& pattern : knowledge.draw(shape.trade_off(member.objectives()), context.random))
        inject_unweighted(plan, pattern, wanted, keep);
}

}  // namespace skd::anneal
