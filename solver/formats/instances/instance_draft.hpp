#pragma once

#include "solver/formats/instances/instance_options.hpp"
#include "solver/formats/instances/matrix.hpp"
#include "solver/model/geometry.hpp"

namespace skd {

/// The depot or a customer, in the file's units.
struct DraftSite {
    Location location;
    double demand = 0;
    double ready = 0;
    double due = unbounded;
    double service = 0;
};

/// An instance as a reader found it: in the file's units, unrounded, and with the depot first. Every format
/// is read into one, so that in_steps() alone applies the options and the rounding.
struct InstanceDraft {
    std::string name;
    std::vector<DraftSite> sites;
    std::vector<std::string> labels;  // a name for each site, or none at all
    Coordinates coordinates = Coordinates::planar;
    double capacity = unbounded;
    std::optional<int> max_vehicles;
    double max_route_time = unbounded;

    Rounding rounding = unrounded;
    Norm norm = Norm::euclidean;
    std::optional<Matrix> distances;  // in place of the norm
    std::optional<Matrix> times;      // in place of time_per_distance
    double time_per_distance = 1;
    bool has_clock_times = false;  // such as 8:30

    /// Whether a window or a limit on routes makes travel times matter.
    [[nodiscard]] bool timed() const;
    /// Makes the site of that row the depot. The others keep their order.
    void move_to_front(std::ptrdiff_t row);
    /// Drops all but the first customers. Fails with Fault::bad_input if there are not that many.
    void keep_first(int customers);
};

/// Applies the options, rounds the distances, and turns every quantity into the model's whole steps. Fails
/// with Fault::bad_input if a number is too large, or if the rounding would wipe out most distances.
[[nodiscard]] InstanceData in_steps(InstanceDraft draft, const InstanceOptions& options);

/// The reason that a reader gives when it meets one row more than the limit allows.
[[nodiscard]] std::string too_many_customers();

}  // namespace skd
