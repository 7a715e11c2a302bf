#include "slurm/running/problem_file.hpp"

#include <fmt/format.h>

#include "solver/support/output_file.hpp"

namespace skd::campaigns {
namespace {

std::string limit_or_null(Duration limit) {
    return limit >= unlimited_time ? "null" : std::to_string(limit.steps());
}

/// A JSON list with an item for each site.
template <class Item>
std::string list_by_site(const Instance& instance, Item item) {
    std::string list = "[";
    for (Node node = 0; node < instance.nodes(); ++node) {
        fmt::format_to(std::back_inserter(list), "{}{}", node == 0 ? "" : ",", item(node));
    }
    return list += ']';
}

template <class Arc>
void write_arcs(OutputFile& file, std::string_view key, const Instance& instance, Arc arc) {
    file.write(fmt::format(",\n\"{}\":[", key));
    for (Node from = 0; from < instance.nodes(); ++from) {
        file.write(from == 0 ? "\n" : ",\n");
        file.write(list_by_site(instance, [&](Node to) { return arc(from, to).steps(); }));
    }
    file.write("]");
}

}  // namespace

void write_problem(const Path& path, const Instance& instance) {
    const Fleet& fleet = instance.fleet();
    OutputFile file(path);
    file.write(
        fmt::format(R"({{"format":1,"steps_per_unit":{},"capacity":{},"max_vehicles":{},"max_route_time":{})",
                    instance.conventions().steps_per_unit, fleet.capacity.steps(),
                    fleet.max_vehicles ? std::to_string(*fleet.max_vehicles) : "null",
                    limit_or_null(fleet.max_route_time)));
    file.write(",\n\"sites\":");
    file.write(list_by_site(instance, [&](Node node) {
        const Site& site = instance.site(node);
        return fmt::format(R"({{"x":{},"y":{},"demand":{},"ready":{},"due":{},"service":{}}})",
                           site.location.x, site.location.y, site.demand.steps(), site.ready.steps(),
                           limit_or_null(site.due), site.service.steps());
    }));
    write_arcs(file, "costs", instance, [&](Node from, Node to) { return instance.cost(from, to); });
    write_arcs(file, "times", instance, [&](Node from, Node to) { return instance.travel(from, to); });
    file.write("}\n");
    file.commit();
}

}  // namespace skd::campaigns
