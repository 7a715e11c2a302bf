#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "solver/model/arc_table.hpp"
#include "solver/model/nearest_index.hpp"
#include "solver/model/quantity.hpp"

namespace skd {

inline constexpr int max_customers = 20'000;
inline constexpr Duration unlimited_time{std::numeric_limits<std::int64_t>::max() / 8};

/// What the sites' locations mean. If geographic, x is the longitude and y the latitude, in degrees.
enum class Coordinates : std::uint8_t { planar, geographic, none };

/// A point of the plane or of the globe; see Coordinates.
struct Location {
    double x = 0;
    double y = 0;
};

/// The depot or a customer. The window bounds the start of service; the depot's bounds the return too.
struct Site {
    Location location;
    Load demand;
    Duration ready;
    Duration due = unlimited_time;
    Duration service;
};

/// The vehicles, which are all alike. Without `max_vehicles` there is one for each customer.
struct Fleet {
    Load capacity;
    std::optional<int> max_vehicles;
    Duration max_route_time = unlimited_time;  // travel and service
};

/// How a file's numbers became steps.
struct Conventions {
    std::string rounding;
    std::int64_t steps_per_unit = 1;  // of cost and of time
    std::int64_t steps_per_load = 1;

    template <class Kind>
    [[nodiscard]] double in_units(Quantity<Kind> quantity) const {
        const bool is_load = std::is_same_v<Quantity<Kind>, Load>;
        return quantity.real() / static_cast<double>(is_load ? steps_per_load : steps_per_unit);
    }
};

/// What an Instance is made from. The first site is the depot, and both tables have a row for each site.
struct InstanceData {
    std::string name;
    Conventions conventions;
    Fleet fleet;
    std::vector<Site> sites;
    std::shared_ptr<const ArcTable> costs;
    std::shared_ptr<const ArcTable> times;  // may be the same table as `costs`
    std::vector<std::string> labels;        // the user's name for each site, if the file has any
    Coordinates coordinates = Coordinates::planar;
    /// If not empty, a point per site such that costs never fall as the straight line grows.
    std::vector<Spot> spots;
};

/// A depot, customers, a fleet and the arcs between them, such that every customer can be served by a vehicle
/// of its own. It never changes, so threads may share it, and copies share its arcs.
class Instance {
public:
    /// Fails with Fault::impossible_instance, naming the customer and the reason.
    explicit Instance(InstanceData data);

    [[nodiscard]] const std::string& name() const { return data_.name; }
    [[nodiscard]] const Conventions& conventions() const { return data_.conventions; }
    [[nodiscard]] const Fleet& fleet() const { return data_.fleet; }
    [[nodiscard]] Coordinates coordinates() const { return data_.coordinates; }
    [[nodiscard]] int customers() const { return nodes() - 1; }
    [[nodiscard]] int nodes() const { return static_cast<int>(data_.sites.size()); }
    [[nodiscard]] const Site& site(Node node) const { return data_.sites[node]; }
    [[nodiscard]] Cost cost(Node from, Node to) const { return Cost((*data_.costs)(from, to)); }
    [[nodiscard]] Duration travel(Node from, Node to) const { return Duration((*data_.times)(from, to)); }
    [[nodiscard]] bool has_road(Node from, Node to) const { return cost(from, to) < Cost(no_road); }

    /// Whether time constrains anything. If so, every window lies within max_steps.
    [[nodiscard]] bool timed() const { return timed_; }
    [[nodiscard]] bool travel_equals_cost() const { return data_.costs == data_.times; }
    [[nodiscard]] int max_vehicles() const { return data_.fleet.max_vehicles.value_or(customers()); }

    /// The user's name for a site, or else its number.
    [[nodiscard]] std::string label(Node node) const {
        return data_.labels.empty() ? std::to_string(node) : data_.labels[node];
    }
    /// 1..n
    [[nodiscard]] std::vector<Node> customer_list() const;
    /// The `count` other customers that cost least to reach from `from`, by cost and then by number.
    /// Thread-safe. Takes logarithmic time per customer found, if costs come from coordinates.
    [[nodiscard]] std::vector<Node> nearest_customers(Node from, int count) const;
    /// Identifies the instance, whatever the spelling of its file.
    [[nodiscard]] std::string hash() const;

private:
    void require_servable(Node customer) const;
    void require_enough_vehicles() const;

    InstanceData data_;
    std::shared_ptr<const NearestIndex> index_;
    bool timed_ = false;
};

}  // namespace skd
