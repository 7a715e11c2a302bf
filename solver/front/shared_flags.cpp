#include "solver/front/shared_flags.hpp"

#include <algorithm>

#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {

Flag point_flag(std::string_view default_points) {
    return {"point",
            "WHICH",
            fmt::format("cheapest, least-waiting, knee, all, or a number from 1 for the cheapest; can be "
                        "repeated (default: {})",
                        default_points),
            "",
            true,
            {"cheapest", "least-waiting", "knee", "all"}};
}

FlagGroup time_flags() {
    return {"Times of day (by default, as the instance writes them)",
            {{"clock", "", "take them as minutes, and show 510 as 08:30"},
             {"no-clock", "", "show 08:30 as 510"}}};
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
    std::replace(text->begin(), text->end(), ',', ' ');
    const auto words = split_words(*text);
    for (const std::string_view word : words) {
        if (const auto number = parse_number(word)) numbers.push_back(*number);
    }
    if (numbers.size() != words.size() ||
        std::ssize(words) != 1 + std::count(pattern.begin(), pattern.end(), ',')) {
        fail(Fault::bad_setting, "--{} takes the numbers {}, not '{}'", flag, pattern, *line.text(flag));
    }
    return numbers;
}

}  // namespace skd
