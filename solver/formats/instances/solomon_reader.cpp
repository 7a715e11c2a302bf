#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "solver/formats/instances/readers.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

void skip_titles(LineReader& reader, std::string_view wanted) {
    const auto is_number = [](std::string_view word) { return parse_number(word).has_value(); };
    while (reader.advance()) {
        if (std::ranges::any_of(reader.words(), is_number)) return;
    }
    reader.refuse(fmt::format("the file ends before {}", wanted));
}

/// The first line, unless that is already the VEHICLE heading at which this stops.
std::string read_solomon_name(LineReader& reader) {
    std::string name;
    while (reader.advance()) {
        if (is_solomon_heading(reader.line())) return name;
        if (name.empty()) name = reader.line();
    }
    reader.refuse("the file ends without the VEHICLE heading of Solomon's layout");
}

double read_solomon_capacity(LineReader& reader) {
    skip_titles(reader, "the number of vehicles and their capacity");
    if (reader.words().size() != 2)
        reader.refuse("expected 2 values: the number of vehicles and their capacity");
    static_cast<void>(reader.number(reader.words()[0], "the number of vehicles"));
    return reader.non_negative(reader.words()[1], "the capacity");
}

DraftSite read_solomon_row(const LineReader& reader) {
    const auto& words = reader.words();
    if (words.size() != 7) {
        reader.refuse(fmt::format(
            "expected 7 values (number, x, y, demand, ready time, due date, service time), found {}",
            words.size()));
    }
    return {{reader.number(words[1], "x"), reader.number(words[2], "y")},
            reader.non_negative(words[3], "the demand"),
            reader.number(words[4], "the ready time"),
            reader.number(words[5], "the due date"),
            reader.non_negative(words[6], "the service time")};
}

/// Does nothing unless the labels are the numbers 0..n.
void order_by_number(InstanceDraft& draft) {
    std::vector<DraftSite> ordered(draft.sites.size());
    for (std::size_t row = 0; row < ordered.size(); ++row) {
        const std::size_t number = std::stoul(draft.labels[row]);
        if (number >= ordered.size()) return;
        ordered[number] = draft.sites[row];
    }
    draft.sites = std::move(ordered);
    draft.labels.clear();
}

}  // namespace

bool is_solomon_heading(std::string_view line) { return same_letters(line, "VEHICLE"); }

InstanceDraft read_solomon_rows(LineReader reader) {
    InstanceDraft draft{.name = read_solomon_name(reader), .rounding = truncate_to_tenths};
    draft.capacity = read_solomon_capacity(reader);
    skip_titles(reader, "the depot's row");
    std::set<std::int64_t> numbers;
    for (bool more = true; more; more = reader.advance()) {
        if (std::ssize(draft.sites) > max_customers) reader.refuse(too_many_customers());
        draft.sites.push_back(read_solomon_row(reader));
        const std::int64_t number = reader.integer(reader.words()[0], "the customer number", 0, max_steps);
        if (!numbers.insert(number).second) reader.refuse(fmt::format("customer {} is listed twice", number));
        draft.labels.push_back(std::to_string(number));
    }
    if (!numbers.contains(0)) reader.refuse("the file ends without a row numbered 0, which is the depot's");
    return draft;
}

InstanceDraft read_solomon(LineReader reader) {
    InstanceDraft draft = read_solomon_rows(std::move(reader));
    draft.move_to_front(std::ranges::find(draft.labels, "0") - draft.labels.begin());
    order_by_number(draft);
    return draft;
}

}  // namespace skd
