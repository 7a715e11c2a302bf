#include "solver/algorithms/anneal/expedition.hpp"

#include "solver/algorithms/anneal/front_shape.hpp"
#include "solver/search/ruin/route_picker.hpp"
#include "solver/support/portable_math.hpp"

namespace skd {

Expedition::Expedition(Search& search, int number, double budget_share, double ends_by)
    : search_(&search),
      start_heat_(search.settings().anneal.expedition.start_heat),
      began_at_(search.progress()),
      ends_by_(ends_by),
      budget_share_(budget_share) {
    const ExpeditionSettings& settings = search.settings().anneal.expedition;
    const double customers = search.instance().customers();
    least_moves_ = settings.floor * customers;
    most_moves_ = std::max(least_moves_, settings.length * customers * customers * customers);

    Random& random = search.random();
    const FrontShape shape(search.front().points());
    const int last = search.front().size() - 1;
    // The two ends come first, as they tell how far the front reaches.
    const int member = number < 2 ? number * last : shape.draw_member(random);
    solution_ = search.front()[member];
    if (search.cost_only() || (member == 0 && (last > 0 || number % 2 == 0))) return;

    const double price = shape.draw_price(member, settings.jitter, random);
    direction_ = member == last ? Direction{.surcharge = price} : Direction{.price = price};
}

void Expedition::confine_to_a_region(const NearLists& near) {
    const RegionSettings& settings = search_->settings().anneal.region;
    Random& random = search_->random();
    const int size =
        std::min(random.between((settings.size + 1) / 2, 3 * settings.size / 2), largest_subproblem);
    region_ = RoutePicker(search_->instance(), near, solution_).pick(size, random);
    if (!std::all_of(region_.begin(), region_.end(), std::mem_fn(&Stretch::whole))) region_.clear();
    double customers = 0;
    for (const Stretch& stretch : region_) customers += stretch.end - stretch.begin;
    most_moves_ = std::max(1.0, settings.length * customers * customers);
    start_heat_ = settings.start_heat;
}

double Expedition::phase() const {
    const double spent = search_->progress() - began_at_;
    return std::max({moves_ / most_moves_, std::min(moves_ / least_moves_, spent / budget_share_),
                     began_at_ < ends_by_ ? spent / (ends_by_ - began_at_) : 1});
}

std::vector<Expedition::Leg>& Expedition::plan_legs(int count, int moves, const NearLists& near) {
    const ExpeditionSettings& settings = search_->settings().anneal.expedition;
    const double heat = portable::geometric_between(start_heat_, settings.end_heat, phase());
    int spare_vehicles = search_->instance().max_vehicles() - solution_.vehicles();
    const auto add_leg = [&](const std::vector<Stretch>& stretches, int spares) {
        spare_vehicles -= spares;
        legs_.push_back(
            {{solution_, stretches, static_cast<int>(stretches.size()) + spares, direction_, heat, moves}});
    };
    legs_.clear();
    if (!region_.empty()) {
        add_leg(region_, spare_vehicles);
        return legs_;
    }
    for (RoutePicker picker(search_->instance(), near, solution_); count > 0 && !picker.exhausted();
         --count) {
        add_leg(picker.pick(settings.size, search_->random()), (spare_vehicles + count - 1) / count);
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
    if (!region_.empty()) {
        region_.clear();
        for (const SharedRoute& route : routes)
            region_.push_back({route, 0, static_cast<int>(route->customers.size())});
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
