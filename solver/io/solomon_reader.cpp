#include "solver/io/solomon_reader.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "solver/io/text.hpp"

namespace skd {
namespace {

bool holds_a_number(const LineReader& reader) {
    return std::any_of(reader.words().begin(), reader.words().end(),
                       [](std::string_view word) { return parse_number(word).has_value(); });
}

void skip_titles(LineReader& reader, std::string_view wanted) {
    while (reader.advance()) {
        if (holds_a_number(reader)) return;
    }
    reader.refuse(fmt::format("the file ends before {}", wanted));
}

/// The first line, unless that is already the VEHICLE heading at which this stops.
std::string read_solomon_name(LineReader& reader) {
    std::string name;
    while (reader.advance()) {
        if (upper_case(reader.line()) == "VEHICLE") return name;
        if (name.empty()) name = reader.line();
    }
    reader.refuse("the file ends without the VEHICLE heading of Solomon's layout");
}

Site read_solomon_row(const LineReader& reader, const Rounding& rounding) {
    const auto& words = reader.words();
    if (words.size() != 7) {
        reader.refuse(fmt::format(
            "expected 7 values (number, x, y, demand, ready time, due date, service time), found {}",
            words.size()));
    }
    const Site site{{reader.number(words[1], "x"), reader.number(words[2], "y")},
                    Load(reader.integer(words[3], "the demand", 0, max_steps)),
                    read_duration(reader, words[4], "the ready time", rounding),
                    read_duration(reader, words[5], "the due date", rounding),
                    read_duration(reader, words[6], "the service time", rounding)};
    if (site.service < Duration{}) reader.refuse("the service time is negative");
    return site;
}

}  // namespace

InstanceData read_solomon(LineReader reader, const InstanceOptions& options) {
    const Rounding rounding = options.rounding.value_or(truncate_to_tenths);
    InstanceData data{read_solomon_name(reader), rounding.conventions()};

    skip_titles(reader, "the number of vehicles and their capacity");
    if (reader.words().size() != 2)
        reader.refuse("expected 2 values: the number of vehicles and their capacity");
    static_cast<void>(reader.number(reader.words()[0], "the number of vehicles"));
    data.fleet.capacity = Load(reader.integer(reader.words()[1], "the capacity", 0, max_steps));

    skip_titles(reader, "the depot's row");
    if (parse_number(reader.words()[0]) != 0) reader.refuse("the first row must be the depot, numbered 0");
    std::set<std::int64_t> numbers;
    for (bool more = true; more; more = reader.advance()) {
        if (std::ssize(data.sites) > max_customers) {
            reader.refuse(fmt::format("more than {} customers, which is the limit", max_customers));
        }
        data.sites.push_back(read_solomon_row(reader, rounding));
        if (!numbers.insert(reader.integer(reader.words()[0], "the customer number", 0, max_steps)).second) {
            reader.refuse(fmt::format("customer {} is listed twice", reader.words()[0]));
        }
    }
    data.costs = data.times = euclidean_arcs(data.sites, rounding);
    return data;
}

}  // namespace skd
