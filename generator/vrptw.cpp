#include "generator/vrptw.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "solver/support/hash.hpp"
#include "solver/support/portable_math.hpp"
#include "solver/support/random.hpp"

namespace skd {
namespace {

constexpr int grid_side = 1000;

struct Range {
    int low;
    int high;

    int draw(Random& random) const { return random.between(low, high); }
};

struct Cell {
    int x = 0;
    int y = 0;

    friend auto operator<=>(Cell, Cell) = default;
};

/// A line of the file, in its whole units.
struct Row {
    Cell cell;
    int demand = 0;
    int ready = 0;
    int due = 0;
    int service = 0;
};

double distance_between(Cell a, Cell b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

int rounded_up(double value) { return static_cast<int>(std::ceil(value)); }

Cell random_cell(Random& random) { return {random.between(0, grid_side), random.between(0, grid_side)}; }

Cell cell_near(const std::vector<Cell>& centres, Random& random) {
    constexpr double decay = 40;
    while (true) {
        const Cell cell = random_cell(random);
        double attraction = 0;
        for (const Cell centre : centres)
            attraction += portable::exp(-distance_between(cell, centre) / decay);
        if (random.chance(attraction)) return cell;
    }
}

/// Distinct cells: the depot, the centres of the clusters, their other members, then the rest.
std::vector<Cell> draw_cells(const Recipe& recipe, Random& random) {
    const bool central = recipe.depot_location == DepotLocation::either
                             ? random.chance(0.5)
                             : recipe.depot_location == DepotLocation::centre;
    std::vector cells{central ? Cell{grid_side / 2, grid_side / 2} : random_cell(random)};
    std::set taken{cells.front()};
    const auto fill_to = [&](int customers, const auto& draw) {
        while (std::ssize(cells) <= customers) {
            if (const Cell cell = draw(); taken.insert(cell).second) cells.push_back(cell);
        }
    };
    const auto anywhere = [&] { return random_cell(random); };
    const int unless_random = recipe.layout == Layout::mixed ? recipe.customers / 2 : recipe.customers;
    const int clustered = recipe.layout == Layout::random ? 0 : unless_random;
    fill_to(std::min(random.between(3, 8), clustered), anywhere);
    const std::vector centres(cells.begin() + 1, cells.end());
    fill_to(clustered, [&] { return cell_near(centres, random); });
    fill_to(recipe.customers, anywhere);
    return cells;
}

int draw_amount(Amounts amounts, Range large, Range small, Random& random) {
    const bool is_large = amounts == Amounts::mixed ? random.chance(0.5) : amounts == Amounts::large;
    return (is_large ? large : small).draw(random);
}

int earliest_due(double trip) { return rounded_up(1.1 * trip); }

/// The thesis's recipe leaves no time for service and the way back, so the horizon is raised and windows are
/// brought forward where a customer needs it.
void draw_windows(const Recipe& recipe, Row& depot_row, std::vector<Row>& customers, Random& random) {
    depot_row.due = (recipe.horizon == Horizon::large ? Range{2500, 5000} : Range{1500, 2500}).draw(random);
    for (const Row& row : customers) {
        const double trip = distance_between(depot_row.cell, row.cell);
        depot_row.due = std::max(depot_row.due, earliest_due(trip) + row.service + rounded_up(trip));
    }
    for (Row& row : customers) {
        const double trip = distance_between(depot_row.cell, row.cell);
        const int width = (recipe.windows == Windows::wide ? Range{200, 500} : Range{50, 200}).draw(random);
        const int middle = random.between(0, depot_row.due);
        const int latest_due = depot_row.due - row.service - rounded_up(trip);
        row.due = std::clamp(middle + width / 2, earliest_due(trip), latest_due);
        row.ready = std::max(0, row.due - width);
    }
}

std::int64_t draw_capacity(const std::vector<Row>& customers, Random& random) {
    const auto count = static_cast<int>(customers.size());
    const int per_route = random.between(std::max(1, count / 15), std::max(1, count / 5));
    std::int64_t total = 0;
    for (const Row& row : customers) total += row.demand;
    const int largest = std::ranges::max(customers, {}, &Row::demand).demand;
    const std::int64_t route_demand = (per_route * total + count - 1) / count;
    return std::max<std::int64_t>(route_demand, largest * 11 / 10);
}

std::string row_text(int number, const Row& row) {
    return fmt::format("{:5} {:10} {:10} {:9} {:10} {:10} {:10}\n", number, row.cell.x, row.cell.y,
                       row.demand, row.ready, row.due, row.service);
}

}  // namespace

std::string class_name(const Recipe& recipe) {
    return {"RCM"[static_cast<int>(recipe.layout)], "LS"[static_cast<int>(recipe.horizon)],
            "WT"[static_cast<int>(recipe.windows)]};
}

std::string generate_vrptw(const Recipe& recipe) {
    Random random(recipe.seed);
    const std::vector<Cell> cells = draw_cells(recipe, random);
    Row depot_row{cells.front()};
    std::vector<Row> customers;
    for (auto cell = cells.begin() + 1; cell != cells.end(); ++cell) {
        customers.push_back({.cell = *cell,
                             .demand = draw_amount(recipe.demands, {50, 100}, {1, 50}, random),
                             .service = draw_amount(recipe.services, {100, 200}, {50, 100}, random)});
    }
    draw_windows(recipe, depot_row, customers, random);

    std::string text = fmt::format(
        "{}\n\nVEHICLE\nNUMBER     CAPACITY\n{:5} {:11}\n\nCUSTOMER\n"
        "CUST NO.   XCOORD.    YCOORD.    DEMAND   READY TIME  DUE DATE  SERVICE TIME\n\n{}",
        recipe.name, recipe.customers, draw_capacity(customers, random), row_text(0, depot_row));
    for (int number = 1; const Row& row : customers) text += row_text(number++, row);
    return text;
}

std::vector<Recipe> tuning_set(int customers, std::uint64_t seed) {
    std::vector<Recipe> recipes;
    for (const Layout layout : {Layout::random, Layout::clustered, Layout::mixed}) {
        for (const Horizon horizon : {Horizon::large, Horizon::small}) {
            for (const Windows windows : {Windows::wide, Windows::tight}) {
                Recipe recipe{
                    .customers = customers, .layout = layout, .horizon = horizon, .windows = windows};
                for (int number = 1; number <= instances_per_class; ++number) {
                    recipe.name = fmt::format("{}{:02}", class_name(recipe), number);
                    recipe.seed = Hash().add(seed, recipes.size()).value();
                    recipes.push_back(recipe);
                }
            }
        }
    }
    return recipes;
}

}  // namespace skd
