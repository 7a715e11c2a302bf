#include "solver/formats/instances/missing_roads.hpp"

namespace skd {
namespace {

bool lacks_roads(const InstanceDraft& draft) {
    return (draft.distances && draft.distances->lacks_roads()) || (draft.times && draft.times->lacks_roads());
}

}  // namespace

bool lacks_depot_roads(const InstanceDraft& draft) {
    for (Node node = 1; draft.distances && node < std::ssize(draft.sites); ++node) {
        if (std::max((*draft.distances)(depot, node), (*draft.distances)(node, depot)) == unbounded)
            return true;
    }
    return false;
}

void share_missing_roads(InstanceDraft& draft, const Geometry& geometry) {
    if (!draft.times || !lacks_roads(draft)) return;
    const int nodes = static_cast<int>(draft.sites.size());
    Matrix distances(nodes);
    for (Node from = 0; from < nodes; ++from) {
        for (Node to = 0; to < nodes; ++to) {
            const double length = draft.distances ? (*draft.distances)(from, to) : geometry(from, to);
            distances.set(from, to, (*draft.times)(from, to) == unbounded ? unbounded : length);
            if (distances(from, to) == unbounded) draft.times->set(from, to, unbounded);
        }
    }
    draft.distances = std::move(distances);
}

void close_missing_roads(const InstanceDraft& draft, bool horizon_fits, InstanceData& data) {
    if (!lacks_roads(draft)) return;
    if (!horizon_fits) {
        for (Site& site : data.sites) site.service = Duration{};
    }
    if (!horizon_fits || lacks_depot_roads(draft)) {
        const auto travel = [times = data.times, horizon_fits](Node from, Node to) {
            const std::int32_t steps = (*times)(from, to);
            if (steps == no_road) return from == depot || to == depot ? 0 : no_road;
            return horizon_fits ? steps : 0;
        };
        data.times = std::make_shared<const ArcTable>(static_cast<int>(data.sites.size()), travel);
    }
    const Duration latest_closing = Duration(max_steps) + std::min(data.sites[depot].ready, Duration{});
    data.sites[depot].due = std::min(data.sites[depot].due, latest_closing);
}

}  // namespace skd
