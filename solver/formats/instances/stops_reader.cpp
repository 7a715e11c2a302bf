#include <algorithm>
#include <utility>

#include "solver/formats/instances/cells.hpp"
#include "solver/formats/instances/readers.hpp"
#include "solver/formats/instances/stop_times.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr double minutes_per_hour = 60;
constexpr int most_columns = 1000;

struct StopTable {
    CsvReader reader;
    std::vector<StopColumn> columns;
};

/// The header is the first line with three known titles under some delimiter, or else the one with most.
StopTable find_stop_table(std::string_view text, const std::string& source, const ColumnTitles& titles) {
    struct Candidate {
        int known = 0;
        int line = 0;
        char delimiter = ',';
    } best;
    std::string_view rest = text;
    for (int line = 1; line <= most_title_lines && !rest.empty() && best.known < 3; ++line) {
        const std::string_view row = take_line(rest);
        for (const char delimiter : {',', ';', '\t', '|'}) {
            const auto cells = split_csv_line(row, delimiter);
            const int known = std::ssize(cells) > most_columns ? 0 : titles.count_known(cells);
            const bool may_be_header = known >= 2 || known == std::ssize(cells);
            if (may_be_header && known > best.known) best = {known, line, delimiter};
        }
    }
    if (best.known == 0) {
        refuse_line(source, 1,
                    "this is in no format that skd reads: it has no VEHICLE heading (Solomon), no DIMENSION "
                    "(TSPLIB, CVRPLIB), and no row of titles such as name,x,y,demand (CSV). A CSV with other "
                    "titles needs their roles",
                    {{"columns", "TITLE=ROLE"}});
    }
    StopTable table{{text, source, best.delimiter}};
    table.reader.skip_lines(best.line - 1);
    table.reader.advance();
    table.columns = titles.columns(table.reader);
    return table;
}

class StopsReader {
public:
    StopsReader(StopTable table, const InstanceOptions& options)
        : options_(&options), reader_(std::move(table.reader)), columns_(std::move(table.columns)) {}

    [[nodiscard]] InstanceDraft read() && {
        check_header();
        while (reader_.advance()) read_row();
        if (draft_.sites.empty()) reader_.refuse("the table has no rows; the first is the depot's");
        if (same_letters(draft_.labels.back(), "total") || same_letters(draft_.labels.back(), "sum")) {
            reader_.refuse("the last row looks like a total; delete it, or rename the stop");
        }
        numbers_.require_unambiguous();
        times_.require_unambiguous(options_->speed.has_value());
        read_travel();
        draft_.has_clock_times = times_.has_clock_times();
        draft_.move_to_front(depot_row());
        if (name_column_ == nullptr) draft_.labels.clear();
        return std::move(draft_);
    }

private:
    [[nodiscard]] const StopColumn* find(Role role) const {
        const auto column = std::ranges::find(columns_, role, &StopColumn::role);
        return column == columns_.end() ? nullptr : &*column;
    }
    [[nodiscard]] bool has(Role role) const { return find(role) != nullptr; }

    /// For a fault that no single row has. It names the first.
    [[noreturn]] void refuse_table(std::string_view reason, const std::vector<Remedy>& remedies = {}) const {
        reader_.refuse_at(first_line_, reason, remedies);
    }

    void check_header() {
        const bool planar = has(Role::x) || has(Role::y);
        const bool geographic = has(Role::latitude) || has(Role::longitude);
        const bool has_matrix = options_->distance_matrix || options_->time_matrix;
        const bool half_a_pair = has(Role::x) != has(Role::y) || has(Role::latitude) != has(Role::longitude);
        if (half_a_pair || (planar && geographic) || !(planar || geographic || has_matrix)) {
            reader_.refuse(
                "the header needs either x and y, or latitude and longitude, or else a distance matrix",
                {{"columns", "TITLE=ROLE"}, {"distance-matrix", "FILE"}});
        }
        if (has(Role::window) && (has(Role::ready) || has(Role::due))) {
            refuse_column(reader_, find(Role::window)->title,
                          "the header has both a window and an opening or closing time");
        }
        if (options_->capacity && !has(Role::demand)) {
            refuse_column(reader_, "TITLE", "a capacity needs a column of demands");
        }
        draft_.coordinates = planar ? Coordinates::planar : Coordinates::none;
        if (geographic) {
            draft_.coordinates = Coordinates::geographic;
            draft_.norm = Norm::globe;
        }
        name_column_ = has(Role::name) ? find(Role::name) : find(Role::id);
    }

    void read_row() {
        const auto& cells = reader_.cells();
        if (reader_.filled() > std::ssize(columns_) || cells.size() < columns_.size()) {
            reader_.refuse(fmt::format(
                "this row has {} cells, and the header has {}; a cell that holds '{}' needs quotes",
                cells.size(), columns_.size(), reader_.delimiter()));
        }
        if (std::ssize(draft_.sites) > max_customers) reader_.refuse(too_many_customers());
        draft_.labels.push_back(std::to_string(draft_.sites.size()));
        DraftSite& site = draft_.sites.emplace_back();
        for (std::size_t index = 0; index < columns_.size(); ++index)
            read_cell(cells[index], columns_[index], site);
        if (first_line_ == 0) first_line_ = reader_.line_number();
    }

    void read_cell(std::string_view cell, const StopColumn& column, DraftSite& site) {
        if (column.role == Role::x) site.location.x = numbers_.read(cell, column.title);
        if (column.role == Role::y) site.location.y = numbers_.read(cell, column.title);
        if (column.role == Role::longitude) site.location.x = numbers_.degrees(cell, column.title, 180);
        if (column.role == Role::latitude) site.location.y = numbers_.degrees(cell, column.title, 90);
        // Only coordinates are required.
        if (cell.empty()) return;
        if (&column == name_column_) {
            draft_.labels.back() = cell;
        } else if (column.role == Role::demand) {
            site.demand = read_demand(cell, column);
        } else if (column.role == Role::unknown) {
            require_no_constraint(cell, column);
        } else {
            times_.read(cell, column, site);
        }
    }

    [[nodiscard]] double read_demand(std::string_view cell, const StopColumn& column) {
        const double demand = numbers_.read(cell, column.title);
        if (demand < 0) reader_.refuse("the demand is negative, and pickups are not modelled");
        if (demand > 0 && !options_->capacity)
            reader_.refuse("the stops have demands, but a vehicle's capacity is not given",
                           {{"capacity", "X"}});
        return demand;
    }

    /// Text is a remark, but a time, or a number while a role is vacant, may be a constraint under another
    /// title.
    void require_no_constraint(std::string_view cell, const StopColumn& column) const {
        const bool has_window = has(Role::window) || (has(Role::ready) && has(Role::due));
        const bool vacancy = !has(Role::demand) || !has(Role::service) || !has_window;
        const bool starts_with_time = parse_clock_time(trimmed(cell.substr(0, cell.find('-')))).has_value();
        if (starts_with_time || (vacancy && parse_cell_number(cell))) {
            refuse_column(reader_, column.title,
                          fmt::format("the column '{:.40}' holds '{:.40}', which may be a constraint",
                                      column.title, cell));
        }
    }

    void read_time_matrix() {
        for (const StopColumn& column : columns_) {
            if (options_->time_matrix_minutes || column.minutes_per_unit.value_or(1) == 1) continue;
            refuse_table(
                fmt::format("'{:.40}' is not in minutes, so the time matrix may not be", column.title),
                {{"time-matrix-unit", "UNIT"}});
        }
        draft_.times = read_matrix(*options_->time_matrix, draft_.labels, options_->progress);
        draft_.times->multiply(options_->time_matrix_minutes.value_or(1));
    }

    void read_travel() {
        if (options_->speed && options_->time_matrix)
            fail(Fault::bad_setting,
                 "a speed and a time matrix are both given, and only one can set the travel times");
        if (options_->distance_matrix)
            draft_.distances = read_matrix(*options_->distance_matrix, draft_.labels, options_->progress);
        if (options_->time_matrix) read_time_matrix();
        if (options_->speed) draft_.time_per_distance = minutes_per_hour / *options_->speed;
        if (draft_.coordinates == Coordinates::none && !draft_.distances)
            draft_.distances = std::exchange(draft_.times, {});
        const bool real_world = times_.in_minutes() || draft_.coordinates == Coordinates::geographic;
        if (real_world && draft_.timed() && !options_->speed && !options_->time_matrix) {
            refuse_table("the windows need travel times", {{"speed", "X"}, {"time-matrix", "FILE"}});
        }
    }

    [[nodiscard]] std::ptrdiff_t depot_row() const {
        const std::string name = options_->depot.value_or("depot");
        const auto& labels = draft_.labels;
        const auto is_depot = [&](const std::string& label) { return same_letters(label, name); };
        const auto depots = std::ranges::count_if(labels, is_depot);
        if (depots > 1)
            refuse_table(
                fmt::format("{} stops are named '{}': several depots are not modelled", depots, name));
        if (depots == 1) return std::ranges::find_if(labels, is_depot) - labels.begin();
        if (options_->depot)
            refuse_table(fmt::format("the depot is given as '{}', but no stop has that name", name));
        if (draft_.sites.front().demand > 0 || draft_.sites.front().service > 0) {
            refuse_table(
                "the first stop has a demand or a service time, so it cannot be the depot, and no stop is "
                "named 'depot'",
                {{"depot", "NAME"}});
        }
        return 0;
    }

    const InstanceOptions* options_;
    CsvReader reader_;
    std::vector<StopColumn> columns_;
    CellNumbers numbers_{reader_};
    StopTimes times_{reader_, numbers_};
    const StopColumn* name_column_ = nullptr;
    int first_line_ = 0;
    InstanceDraft draft_;
};

}  // namespace

InstanceDraft read_stops(std::string_view text, const std::string& source, const InstanceOptions& options) {
    const ColumnTitles titles(options.columns.value_or(""));
    return StopsReader(find_stop_table(text, source, titles), options).read();
}

}  // namespace skd
