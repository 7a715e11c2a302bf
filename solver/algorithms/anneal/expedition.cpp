#include "solver/algorithms/anneal/expedition.hpp"

#include "solver/algorithms/anneal/front_shape.hpp"
#include "solver/model/portable_math.hpp"
#include "solver/search/ruin/route_picker.hpp"

namespace skd {

Expedition::Expedition(Search& search, int number, double budget_share)
    : search_(&search), began_at_(search.progress()), budget_share_(budget_share) {
    Random& random = search.random();
    const FrontShape shape(search.front().points());
    const int last = search.front().size() - 1;
    // The two ends come first, as they tell how far the front reaches.
    const int member = number < 2 ? number * last : shape.draw_member(random);
    solution_ = search.front()[member];
    if (search.cost_only() || (member == 0 && (last > 0 || number % 2 == 0))) return;

    const double price = shape.draw_price(member, search.settings().anneal.expedition.jitter, random);
    direction_ = member == last ? Direction{.surcharge = price} : Direction{.price = price};
}

double Expedition::phase() const {
    constexpr double least_moves_per_customer = 50;
    const double customers = search_->instance().customers();
    const double shortest = least_moves_per_customer * customers;
    const double longest =
        std::max(shortest, search_->settings().anneal.expedition.length * customers * customers * customers);
    const double spent = search_->progress() - began_at_;
    return std::max({moves_ / longest, std::min(moves_ / shortest, spent / budget_share_),
                     began_at_ < 1 ? spent / (1 - began_at_) : 1});
}

std::vector<Expedition::Leg>& Expedition::plan_legs(int count, int moves, const NearLists& near) {
    const ExpeditionSettings& settings = search_->settings().anneal.expedition;
    const double heat = portable::geometric_between(settings.start_heat, settings.end_heat, phase());
    RoutePicker picker(search_->instance(), near, solution_);
    int spare_vehicles = search_->instance().max_vehicles() - solution_.vehicles();
    legs_.clear();
    for (; count > 0 && !picker.exhausted(); --count) {
        std::vector<Stretch> stretches = picker.pick(settings.size, search_->random());
        const int spares = (spare_vehicles + count - 1) / count;
        spare_vehicles -= spares;
        const int max_routes = static_cast<int>(stretches.size()) + spares;
        legs_.push_back({{solution_, std::move(stretches), max_routes, direction_, heat, moves}});
    }
    return legs_;
}

void Expedition::finish_legs() {
    std::vector<Stretch> walked;
    std::vector<SharedRoute> routes;
    double share_over_cap = 0;
    for (const Leg& leg : legs_) {
        walked.insert(walked.end(), leg.walk.stretches.begin(), leg.walk.stretches.end());
        routes.insert(routes.end(), leg.routes.begin(), leg.routes.end());
        share_over_cap += leg.share_over_cap / static_cast<double>(legs_.size());
        moves_ += leg.walk.moves;
    }
    for (SharedRoute& route : routes_outside(solution_, walked)) routes.push_back(std::move(route));
    solution_ = Solution(std::move(routes));
    search_->offer(solution_);

    // No waiting is best approached from both sides, at the least surcharge that gets there now and then.
    constexpr double wanted_share_over_cap = 0.7;
    constexpr double step = 1.15;
    if (direction_.surcharge > 0) {
        direction_.surcharge = std::clamp(
            direction_.surcharge * (share_over_cap > wanted_share_over_cap ? step : 1 / step), 0.02, 50.0);
    }
}

}  // namespace skd
