#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/formats/instances/keyword_file.hpp"
#include "solver/formats/instances/readers.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

struct ProblemType {
    std::string_view name;
    bool one_vehicle;
    bool needs_demands;
    bool needs_windows;
};

constexpr auto problem_types = std::to_array<ProblemType>({
    {"TSP", true, false, false},
    {"ATSP", true, false, false},
    {"TSPTW", true, false, true},
    {"CVRP", false, true, false},
    {"ACVRP", false, true, false},
    {"DCVRP", false, true, false},
    {"VRPTW", false, false, true},
    {"CVRPTW", false, true, true},
});

struct EdgeWeightType {
    std::string_view name;
    Norm norm;
    Rounding rounding;
};

constexpr auto edge_weight_types = std::to_array<EdgeWeightType>({
    {"EUC_2D", Norm::euclidean, round_to_nearest},
    {"CEIL_2D", Norm::euclidean, round_up},
    {"FLOOR_2D", Norm::euclidean, round_down},
    {"EXACT_2D", Norm::euclidean, unrounded},
    {"MAN_2D", Norm::manhattan, round_to_nearest},
    {"MAX_2D", Norm::maximum, round_to_nearest},
    {"ATT", Norm::att, round_up},
    {"GEO", Norm::tsplib_globe, round_up},
    {"EXPLICIT", Norm::euclidean, unrounded},
});

/// These say EUC_2D, but their published costs are unrounded. Each name goes on with a digit.
constexpr auto unrounded_families = std::to_array<std::string_view>({"CMT", "GOLDEN_", "LI_", "TAI"});

bool in_unrounded_family(std::string_view name) {
    const std::string upper = upper_case(name);
    return std::ranges::any_of(unrounded_families, [&](std::string_view family) {
        return upper.starts_with(family) && is_digit(upper[family.size()]);
    });
}

template <class Table>
auto row_named_by(const KeywordFile& file, std::string_view key, const Table& table) {
    const KeywordEntry entry = file.required(key);
    std::vector<std::string_view> names;
    for (const auto& row : table) {
        if (row.name == file.word(key)) return row;
        names.push_back(row.name);
    }
    entry.reader.refuse(
        fmt::format("{} '{:.40}' is not modelled; these are: {}", key, entry.value, fmt::join(names, ", ")));
}

ProblemType problem_type(const KeywordFile& file) {
    if (file.has("TYPE")) return row_named_by(file, "TYPE", problem_types);
    const bool constrained =
        file.has("DEMAND_SECTION") || file.has("TIME_WINDOW_SECTION") || file.has("DISTANCE");
    return {.one_vehicle = !constrained, .needs_demands = file.has("CAPACITY")};
}

std::string instance_name(const KeywordFile& file) {
    const auto entry = file.find("NAME");
    const std::string_view name = entry ? entry->value : "";
    for (const std::string_view extension : {".TSP", ".ATSP", ".VRP"}) {
        if (upper_case(name).ends_with(extension))
            return std::string(name.substr(0, name.size() - extension.size()));
    }
    return std::string(name);
}

int dimension_of(const KeywordFile& file) {
    const KeywordEntry entry = file.required("DIMENSION");
    if (entry.reader.number(entry.value, entry.key) > max_customers + 1) {
        entry.reader.refuse(fmt::format("DIMENSION {:.40} is over the limit of {} customers and the depot",
                                        entry.value, max_customers));
    }
    return static_cast<int>(entry.reader.integer(entry.value, entry.key, 1, max_customers + 1));
}

double amount_of(const KeywordEntry& entry) { return entry.reader.non_negative(entry.value, entry.key); }

/// Reads a section that has one row per node: its id, then `values` numbers, which `store` takes.
void read_node_rows(KeywordEntry section, std::size_t values, std::vector<DraftSite>& sites,
                    void (*store)(DraftSite&, const LineReader&)) {
    const LineReader& row = section.reader;
    std::vector<bool> seen(sites.size());
    while (section.next_row()) {
        if (row.words().size() != values + 1) {
            row.refuse(fmt::format("a row of {} has {} values, not {}", section.key, values + 1,
                                   row.words().size()));
        }
        const auto id = row.integer(row.words()[0], "by DIMENSION, a node's id", 1, std::ssize(sites));
        if (seen[id - 1]) row.refuse(fmt::format("node {} is listed twice in {}", id, section.key));
        seen[id - 1] = true;
        store(sites[id - 1], row);
    }
    if (const auto missing = std::ranges::find(seen, false); missing != seen.end()) {
        row.refuse(fmt::format("{} ends without node {}, and DIMENSION is {}", section.key,
                               missing - seen.begin() + 1, sites.size()));
    }
}

void store_location(DraftSite& site, const LineReader& row) {
    site.location = {row.number(row.words()[1], "x"), row.number(row.words()[2], "y")};
}

void store_tsplib_degrees(DraftSite& site, const LineReader& row) {
    site.location = {degrees_from_tsplib(row.number(row.words()[2], "the longitude")),
                     degrees_from_tsplib(row.number(row.words()[1], "the latitude"))};
}

void store_demand(DraftSite& site, const LineReader& row) {
    site.demand = row.number(row.words()[1], "the demand");
    if (site.demand < 0) row.refuse("the demand is negative, and pickups are not modelled");
}

void store_window(DraftSite& site, const LineReader& row) {
    site.ready = row.number(row.words()[1], "the opening time");
    site.due = spells_infinity(row.words()[2]) ? unbounded : row.number(row.words()[2], "the closing time");
}

void store_service(DraftSite& site, const LineReader& row) {
    site.service = row.non_negative(row.words()[1], "the service time");
}

Rounding default_rounding(const KeywordFile& file, const EdgeWeightType& type, std::string_view name) {
    if (const auto scale = file.find("SCALE"); scale && amount_of(*scale) != 1 && type.name != "EXACT_2D") {
        if (type.name == "FLOOR_2D" && amount_of(*scale) == 10) return truncate_to_tenths;
        scale->reader.refuse("SCALE is understood only with EXACT_2D, and as 10 with FLOOR_2D");
    }
    if (type.name != "EUC_2D") return type.rounding;
    if (in_unrounded_family(name)) return unrounded;
    return file.has("TIME_WINDOW_SECTION") ? truncate_to_tenths : type.rounding;
}

void read_distances(const KeywordFile& file, const Progress& progress, InstanceDraft& draft) {
    const EdgeWeightType type = row_named_by(file, "EDGE_WEIGHT_TYPE", edge_weight_types);
    draft.norm = type.norm;
    draft.rounding = default_rounding(file, type, draft.name);
    if (type.name == "EXPLICIT") {
        draft.distances = read_edge_weights(file, static_cast<int>(draft.sites.size()), progress);
        auto section =
            file.find(file.has("NODE_COORD_SECTION") ? "NODE_COORD_SECTION" : "DISPLAY_DATA_SECTION");
        if (section) read_node_rows(std::move(*section), 2, draft.sites, store_location);
        if (!section) draft.coordinates = Coordinates::none;
        return;
    }
    if (const auto matrix = file.find("EDGE_WEIGHT_SECTION")) {
        matrix->reader.refuse(fmt::format("a matrix needs EDGE_WEIGHT_TYPE EXPLICIT, not {}", type.name));
    }
    const bool geographic = type.norm == Norm::tsplib_globe;
    if (geographic) draft.coordinates = Coordinates::geographic;
    read_node_rows(file.required("NODE_COORD_SECTION"), 2, draft.sites,
                   geographic ? store_tsplib_degrees : store_location);
}

void read_fleet(const KeywordFile& file, const ProblemType& type, InstanceDraft& draft) {
    if (type.one_vehicle) draft.max_vehicles = 1;
    if (const auto entry = file.find("VEHICLES")) {
        draft.max_vehicles = static_cast<int>(entry->reader.integer(entry->value, entry->key, 1, max_steps));
    }
    if (const auto entry = file.find("DISTANCE")) draft.max_route_time = amount_of(*entry);
    if (type.needs_demands || file.has("DEMAND_SECTION")) {
        draft.capacity = amount_of(file.required("CAPACITY"));
        read_node_rows(file.required("DEMAND_SECTION"), 1, draft.sites, store_demand);
    }
}

int depot_row_of(const KeywordFile& file, int dimension) {
    auto section = file.find("DEPOT_SECTION");
    std::optional<std::int64_t> id;
    while (section && section->next_row()) {
        for (const std::string_view word : section->reader.words()) {
            if (parse_number(word) == -1) continue;
            if (id) section->reader.refuse("DEPOT_SECTION: several depots are not modelled");
            id = section->reader.integer(word, "the depot's id", 1, dimension);
        }
    }
    return static_cast<int>(id.value_or(1)) - 1;
}

void read_times(const KeywordFile& file, const ProblemType& type, int depot_row, InstanceDraft& draft) {
    if (type.needs_windows || file.has("TIME_WINDOW_SECTION")) {
        read_node_rows(file.required("TIME_WINDOW_SECTION"), 2, draft.sites, store_window);
    }
    if (const auto entry = file.find("SERVICE_TIME")) {
        if (file.has("SERVICE_TIME_SECTION"))
            entry->reader.refuse("give SERVICE_TIME or SERVICE_TIME_SECTION, not both");
        const double service = amount_of(*entry);
        for (DraftSite& site : draft.sites) site.service = service;
        draft.sites[depot_row].service = 0;
    } else if (const auto section = file.find("SERVICE_TIME_SECTION")) {
        read_node_rows(*section, 1, draft.sites, store_service);
    }
}

}  // namespace

InstanceDraft read_keyword_instance(LineReader reader, const Progress& progress) {
    const KeywordFile file(std::move(reader));
    const ProblemType type = problem_type(file);
    const int dimension = dimension_of(file);
    const int depot_row = depot_row_of(file, dimension);
    InstanceDraft draft{instance_name(file), std::vector<DraftSite>(dimension)};
    read_distances(file, progress, draft);
    read_fleet(file, type, draft);
    read_times(file, type, depot_row, draft);
    if (depot_row != 0) {
        // Customers are no longer their ids less one, so exports carry the ids.
        for (int id = 1; id <= dimension; ++id) draft.labels.push_back(std::to_string(id));
        draft.move_to_front(depot_row);
    }
    return draft;
}

}  // namespace skd
