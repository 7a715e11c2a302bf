#include "solver/formats/instances/instance_draft.hpp"

#include "solver/formats/instances/missing_roads.hpp"
#include "solver/formats/instances/scale.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

void require_plain_depot(const DraftSite& site) {
    if (site.demand != 0) fail(Fault::bad_input, "the depot has a demand of {}; it must be 0", site.demand);
    if (site.service != 0) {
        fail(Fault::bad_input, "the depot has a service time of {}, which is not modelled; it must be 0",
             site.service);
    }
}

Geometry geometry_of(const InstanceDraft& draft) {
    std::vector<Location> locations(draft.sites.size());
    std::ranges::transform(draft.sites, locations.begin(), &DraftSite::location);
    return {locations, draft.norm};
}

/// Chooses the size of a step for a draft, and then converts one kind of quantity at a time.
class DraftConverter {
public:
    explicit DraftConverter(InstanceDraft draft)
        : draft_(std::move(draft)),
          nodes_(static_cast<int>(draft_.sites.size())),
          geometry_(geometry_of(draft_)),
          scale_(static_cast<double>(std::max<std::int64_t>(1, draft_.rounding.parts_per_unit))) {
        share_missing_roads(draft_, geometry_);
        keep_digits();
        fit_distances_and_times();
    }

    void require_distances_survive_rounding() const {
        const Rounding& rounding = draft_.rounding;
        if (rounding.rounds() && mostly_shorter_than(1.0 / static_cast<double>(rounding.parts_per_unit))) {
            throw Error(
                Fault::bad_input,
                fmt::format("most distances are too short for this format's rounding, '{}'", rounding.name),
                {{"rounding", "none"}});
        }
    }

    [[nodiscard]] InstanceData convert() && {
        InstanceData data{std::move(draft_.name),
                          {std::string(draft_.rounding.name), scale_.steps(1)},
                          {.max_vehicles = draft_.max_vehicles},
                          std::vector<Site>(nodes_)};
        convert_loads(data);
        convert_sites(data);
        convert_arcs(data);
        data.labels = std::move(draft_.labels);
        data.coordinates = draft_.coordinates;
        if (!draft_.distances) data.spots = geometry_.ranking_spots();
        return data;
    }

private:
    [[nodiscard]] double distance(Node from, Node to) const {
        return draft_.distances ? (*draft_.distances)(from, to) : geometry_(from, to);
    }

    /// Whether most arcs are shorter, of those that are neither 0 nor missing. Large instances are sampled.
    [[nodiscard]] bool mostly_shorter_than(double length) const {
        const int stride = 1 + nodes_ / 64;
        int balance = 0;
        for (Node from = 0; from < nodes_; from += stride) {
            for (Node to = 0; to < nodes_; to += stride) {
                const double arc = distance(from, to);
                if (from != to && arc > 0 && arc != unbounded) balance += arc < length ? 1 : -1;
            }
        }
        return balance > 0;
    }

    void keep_digits() {
        const auto keep_all = [&](const Matrix& matrix) {
            for (const double length : matrix.lengths()) scale_.keep(length);
        };
        for (const DraftSite& site : draft_.sites) {
            for (const double time : {site.ready, site.due, site.service}) scale_.keep(time);
        }
        scale_.keep(draft_.max_route_time);
        if (draft_.times) keep_all(*draft_.times);
        if (!draft_.times && draft_.time_per_distance != 1) scale_.keep_every_digit();
        if (draft_.rounding.rounds()) return;
        draft_.distances ? keep_all(*draft_.distances) : scale_.keep_every_digit();
    }

    void fit_distances_and_times() {
        double longest = draft_.distances ? draft_.distances->longest() : geometry_.longest();
        if (draft_.rounding.rounds()) longest = std::ceil(longest);
        const double slowest = draft_.times ? draft_.times->longest() : longest * draft_.time_per_distance;
        scale_.fit(longest, draft_.distances ? "the longest distance" : "the span of the coordinates");
        if (lacks_depot_roads(draft_))
            scale_.fit(2 * nodes_ * longest,
                       "with roads missing at the depot, the longest possible solution");
        scale_.fit(slowest, "the longest travel time");
        for (const DraftSite& site : draft_.sites) {
            scale_.fit(site.ready, "an opening time");
            scale_.fit(std::min(site.due, 0.0), "a closing time");
            scale_.fit(site.service, "a service time");
        }
        horizon_ = latest_return(slowest) - std::min(draft_.sites[depot].ready, 0.0);
        if (draft_.timed()) scale_.fit(horizon_, "the latest time at which a route may end");
        for (const DraftSite& site : draft_.sites) {
            // A closing time that binds nothing is still shown to the user, unless it stands for "never".
            if (site.due < 100 * horizon_) scale_.fit_if_exact(site.due);
        }

        constexpr double fewest_steps = 100;
        const bool loses_digits = !scale_.exact() && !draft_.rounding.rounds();
        if (loses_digits && mostly_shorter_than(fewest_steps / scale_.steps_per_unit())) {
            fail(Fault::bad_input,
                 "the largest distance or time leaves a precision of {}, too coarse for most distances; look "
                 "for an outlier, write 'inf' for a missing road, or give the depot a closing time",
                 1 / scale_.steps_per_unit());
        }
    }

    /// No feasible route ends later, so no later closing time constrains anything.
    [[nodiscard]] double latest_return(double slowest) const {
        double last_opening = 0;
        double last_departure = 0;
        double all_work = 0;
        for (const DraftSite& site : draft_.sites) {
            last_opening = std::max(last_opening, site.ready);
            all_work += site.service + slowest;
            if (&site != draft_.sites.data())
                last_departure = std::max(last_departure, site.due + site.service);
        }
        return std::min({draft_.sites[depot].due, last_departure + slowest,
                         last_opening + std::min(all_work, draft_.max_route_time)});
    }

    void convert_loads(InstanceData& data) const {
        Scale scale;
        double total = 0;
        for (const DraftSite& site : draft_.sites) {
            scale.keep(site.demand);
            scale.fit(site.demand, "a demand");
            total += site.demand;
        }
        scale.keep(draft_.capacity);
        scale.fit(std::min(draft_.capacity, total), "a vehicle's load");
        data.conventions.steps_per_load = scale.steps(1);
        data.fleet.capacity = Load(scale.fits(draft_.capacity) ? scale.steps(draft_.capacity) : max_steps);
        for (Node node = 0; node < nodes_; ++node) {
            data.sites[node].demand = Load(scale.steps(draft_.sites[node].demand));
        }
    }

    void convert_sites(InstanceData& data) const {
        const auto limit = [&](double time) {
            return scale_.fits(time) ? Duration(scale_.steps(time)) : unlimited_time;
        };
        for (Node node = 0; node < nodes_; ++node) {
            const DraftSite& given = draft_.sites[node];
            Site& site = data.sites[node];
            site.location = given.location;
            site.ready = Duration(scale_.steps(given.ready));
            site.due = limit(given.due);
            site.service = Duration(scale_.steps(given.service));
        }
        data.fleet.max_route_time = limit(draft_.max_route_time);
    }

    void convert_arcs(InstanceData& data) const {
        const ArcRounder rounder(draft_.rounding, scale_);
        data.costs = draft_.distances ? table_of(*draft_.distances, rounder)
                                      : table_of([rounder, geometry = geometry_](Node from, Node to) {
                                            return rounder(geometry(from, to));
                                        });
        data.times = draft_.times ? table_of(*draft_.times, ArcRounder(unrounded, scale_))
                                  : multiple_of(data.costs, draft_.time_per_distance);
        close_missing_roads(draft_, scale_.fits(horizon_), data);
    }

    [[nodiscard]] std::shared_ptr<const ArcTable> table_of(ArcTable::Formula formula) const {
        return std::make_shared<const ArcTable>(nodes_, std::move(formula));
    }

    [[nodiscard]] std::shared_ptr<const ArcTable> table_of(const Matrix& matrix, ArcRounder rounder) const {
        std::vector<std::int32_t> steps(matrix.lengths().size());
        std::ranges::transform(matrix.lengths(), steps.begin(), rounder);
        return std::make_shared<const ArcTable>(nodes_, std::move(steps));
    }

    [[nodiscard]] std::shared_ptr<const ArcTable> multiple_of(const std::shared_ptr<const ArcTable>& table,
                                                              double factor) const {
        if (factor == 1) return table;
        return table_of([table, factor](Node from, Node to) {
            const std::int32_t steps = (*table)(from, to);
            if (steps == no_road) return no_road;
            return static_cast<std::int32_t>(std::min<long>(max_steps, std::lrint(steps * factor)));
        });
    }

    InstanceDraft draft_;
    int nodes_;
    Geometry geometry_;
    Scale scale_;
    double horizon_ = 0;  // the longest that a route can last
};

}  // namespace

bool InstanceDraft::timed() const {
    const auto has_window = [](const DraftSite& site) { return site.ready > 0 || site.due != unbounded; };
    return max_route_time != unbounded || std::ranges::any_of(sites, has_window);
}

void InstanceDraft::move_to_front(std::ptrdiff_t row) {
    bring_forward(sites.begin(), row);
    if (!labels.empty()) bring_forward(labels.begin(), row);
    if (distances) distances->move_to_front(row);
    if (times) times->move_to_front(row);
}

void InstanceDraft::keep_first(int customers) {
    const int nodes = customers + 1;
    if (nodes > std::ssize(sites)) {
        fail(Fault::bad_input, "first-customers is {}, and there are only {}", customers, sites.size() - 1);
    }
    sites.resize(nodes);
    if (!labels.empty()) labels.resize(nodes);
    if (distances) distances = distances->first_sites(nodes);
    if (times) times = times->first_sites(nodes);
}

std::string too_many_customers() {
    return fmt::format("more than {} customers, which is the limit", max_customers);
}

InstanceData in_steps(InstanceDraft draft, const InstanceOptions& options) {
    require_plain_depot(draft.sites[depot]);
    if (options.first_customers) draft.keep_first(*options.first_customers);
    if (options.rounding) draft.rounding = *options.rounding;
    if (options.max_vehicles) draft.max_vehicles = options.max_vehicles;
    if (options.capacity) draft.capacity = *options.capacity;
    DraftConverter converter(std::move(draft));
    if (!options.rounding) converter.require_distances_survive_rounding();
    return std::move(converter).convert();
}

}  // namespace skd
