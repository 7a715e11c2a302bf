#include "solver/formats/instances/stop_columns.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/formats/instances/cells.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Each role's titles, in the order of Role, without spaces or punctuation. The first is its name.
constexpr auto usual_titles = std::to_array<std::string_view>({
    "name stop customer client location site place label stopname customername clientname locationname",
    "x xcoord xcoordinate coordx easting",
    "y ycoord ycoordinate coordy northing",
    "latitude lat",
    "longitude lon lng long",
    "demand load quantity qty weight volume amount delivery",
    "ready readytime open opens opening opentime openingtime earliest earliesttime start starttime from "
    "windowstart windowopen windowfrom twstart twopen twearly timewindowstart timefrom",
    "due duedate duetime close closes closing closetime closingtime latest latesttime end endtime to until "
    "deadline windowend windowclose windowto twend twclose twlate timewindowend timeto",
    "window timewindow tw hours openinghours deliverywindow",
    "service servicetime serviceduration duration stoptime",
    "ignore zip zipcode postcode postalcode phone telephone housenumber order orderid orderno ordernumber "
    "index",
    "id no number node custno stopid customerid customerno customernumber",
    "pickup pickups backhaul",
});
static_assert(usual_titles.size() == static_cast<std::size_t>(Role::unknown));

std::vector<std::string_view> role_names() {
    std::vector<std::string_view> names;
    for (std::size_t role = 0; role <= static_cast<std::size_t>(Role::ignore); ++role) {
        names.push_back(usual_titles.at(role).substr(0, usual_titles.at(role).find(' ')));
    }
    return names;
}

bool is_punctuation(char letter) {
    const auto code = static_cast<unsigned char>(letter);
    return std::ispunct(code) != 0 || std::isspace(code) != 0;
}

/// In capitals, without spaces or punctuation.
std::string title_letters(std::string_view title) {
    std::string letters = upper_case(title);
    std::erase_if(letters, is_punctuation);
    return letters;
}

Role usual_role(std::string_view title) {
    static const auto roles = [] {
        std::map<std::string, Role> by_title;
        for (std::size_t role = 0; role < usual_titles.size(); ++role) {
            for (const auto word : split_words(usual_titles.at(role)))
                by_title[upper_case(word)] = static_cast<Role>(role);
        }
        return by_title;
    }();
    const std::string letters = title_letters(title);
    if (letters.starts_with("PICKUP")) return Role::pickup;
    const auto found = roles.find(letters);
    return found == roles.end() ? Role::unknown : found->second;
}

/// The last word, and what comes before it.
std::pair<std::string_view, std::string_view> split_unit(std::string_view title) {
    while (!title.empty() && is_punctuation(title.back())) title.remove_suffix(1);
    const std::size_t begin = title.rend() - std::find_if(title.rbegin(), title.rend(), is_punctuation);
    return {title.substr(0, begin), title.substr(begin)};
}

}  // namespace

ColumnTitles::ColumnTitles(std::string_view own) {
    const auto names = role_names();
    while (!own.empty()) {
        const std::string_view pair = own.substr(0, own.find(','));
        own.remove_prefix(std::min(own.size(), pair.size() + 1));
        const std::size_t sign = pair.rfind('=');
        const std::string_view name = sign == std::string_view::npos ? "" : trimmed(pair.substr(sign + 1));
        const auto role = std::ranges::find_if(names, [&](auto known) { return same_letters(known, name); });
        if (role == names.end()) {
            fail(Fault::bad_setting, "columns must be a list of TITLE=ROLE, not '{}'; the roles are {}", pair,
                 fmt::join(names, ", "));
        }
        own_[title_letters(pair.substr(0, sign))] = static_cast<Role>(role - names.begin());
    }
}

StopColumn ColumnTitles::column(std::string_view title) const {
    const auto [stem, unit] = split_unit(title);
    StopColumn column{std::string(title), usual_role(title), stem.empty() ? std::nullopt : minutes_per(unit)};
    if (column.role != Role::unknown) {
        column.minutes_per_unit.reset();
    } else if (column.minutes_per_unit || same_letters(unit, "kg")) {
        column.role = usual_role(stem);
    }
    if (column.role == Role::unknown) column.role = usual_role(title.substr(0, title.find_first_of("([")));
    if (title.empty()) column.role = Role::ignore;
    if (const auto own = own_.find(title_letters(title)); own != own_.end()) column.role = own->second;
    return column;
}

int ColumnTitles::count_known(const std::vector<std::string>& cells) const {
    return static_cast<int>(std::ranges::count_if(cells, [&](const std::string& cell) {
        const Role role = column(cell).role;
        return role != Role::unknown && role != Role::ignore;
    }));
}

std::vector<StopColumn> ColumnTitles::columns(const CsvReader& reader) const {
    std::vector<StopColumn> columns;
    columns.reserve(reader.filled());
    for (int index = 0; index < reader.filled(); ++index) columns.push_back(column(reader.cells()[index]));
    std::map<Role, std::string_view> titles;
    std::map<std::string, Role> missing = own_;
    for (const auto& [title, role, unit] : columns) {
        missing.erase(title_letters(title));
        if (role == Role::pickup)
            reader.refuse(fmt::format("the column '{:.40}': pickups are not modelled", title));
        if (role == Role::name || role >= Role::ignore || titles.try_emplace(role, title).second) continue;
        refuse_column(
            reader, title,
            fmt::format("the columns '{:.40}' and '{:.40}' both give the {}, and only one is modelled",
                        titles[role], title, role_names()[static_cast<std::size_t>(role)]));
    }
    if (!missing.empty())
        reader.refuse(
            fmt::format("the column '{}' is given a role, but the header lacks it", missing.begin()->first));
    return columns;
}

void refuse_column(const CsvReader& reader, std::string_view title, std::string_view reason) {
    reader.refuse(
        fmt::format("{}. Any title can be given a role ({})", reason, fmt::join(role_names(), ", ")),
        {{"columns", fmt::format("{:.40}=ROLE", title)}});
}

}  // namespace skd
