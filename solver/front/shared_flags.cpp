#include "solver/front/shared_flags.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

int chosen_point(const Front& front, const std::string& choice) {
    const int size = static_cast<int>(front.size());
    if (choice == "cheapest") return 0;
    if (choice == "least-waiting") return size - 1;
    if (choice == "knee") return knee(front);
    const double number = parse_number(choice).value_or(0);
    if (number < 1 || number > size || number != std::floor(number)) {
        fail(Fault::bad_setting,
             "--point must be cheapest, least-waiting, knee, all or a number from 1 to {}, not '{}'", size,
             choice);
    }
    return static_cast<int>(number) - 1;
}

}  // namespace

Flag point_flag(std::string_view default_points) {
    const std::string help = fmt::format(
        "the point of the front to take: cheapest, least-waiting, knee, all, or its number, counted from 1 "
        "for "
        "the cheapest; can be repeated (default: {})",
        default_points);
    return {"point", "WHICH", help, "", true, {"cheapest", "least-waiting", "knee", "all"}};
}

std::vector<int> chosen_points(const CommandLine& line, const Front& front, const Arguments& defaults) {
    std::set<int> indices;
    for (const std::string& choice : line.has("point") ? line.all("point") : defaults) {
        if (choice != "all") indices.insert(chosen_point(front, choice));
        for (int index = 0; choice == "all" && index < std::ssize(front); ++index) indices.insert(index);
    }
    return {indices.begin(), indices.end()};
}

FlagGroup time_flags() {
    return {"Times of day",
            {{"clock", "", "take times as minutes, and write 510 as 08:30 (default: as the instance does)"},
             {"no-clock", "", "write times as numbers, so 08:30 as 510 (default: as the instance does)"}}};
}

TimeStyle time_style(const CommandLine& line, const InstanceFile& file) {
    if (line.has("clock") && line.has("no-clock"))
        fail(Fault::bad_setting, "give --clock or --no-clock, not both");
    const bool clock = line.has("clock") || (file.has_clock_times && !line.has("no-clock"));
    return clock ? TimeStyle::clock : TimeStyle::number;
}

FlagGroup optional_instance_flags(const std::string& help) {
    FlagGroup group = instance_flags();
    group.flags.insert(group.flags.begin(), {"instance", "FILE", help});
    return group;
}

std::optional<InstanceFile> optional_instance(const CommandLine& line) {
    if (const auto path = line.text("instance")) return load_instance(line, *path);
    for (const Flag& flag : instance_flags().flags) {
        if (line.has(flag.name)) fail(Fault::bad_setting, "--{} needs --instance", flag.name);
    }
    return std::nullopt;
}

std::vector<double> number_list(const CommandLine& line, const std::string& flag, std::string_view pattern) {
    std::vector<double> numbers;
    auto text = line.text(flag);
    if (!text) return numbers;
    std::ranges::replace(*text, ',', ' ');
    const auto words = split_words(*text);
    for (const std::string_view word : words) {
        if (const auto number = parse_number(word)) numbers.push_back(*number);
    }
    if (numbers.size() != words.size() || std::ssize(words) != 1 + std::ranges::count(pattern, ',')) {
        fail(Fault::bad_setting, "--{} takes the numbers {}, not '{}'", flag, pattern, *line.text(flag));
    }
    return numbers;
}

}  // namespace skd
