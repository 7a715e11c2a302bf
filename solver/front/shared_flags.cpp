#include "solver/front/shared_flags.hpp"

#include <algorithm>

#include "solver/cli/instance_flags.hpp"
#include "solver/io/text.hpp"
#include "solver/model/errors.hpp"

namespace skd {

Flag point_flag(std::string_view default_points) {
    return {"point", "WHICH",
            fmt::format("cheapest, least-waiting, knee, all, or a number from 1 for the cheapest; can be "
                        "repeated (default: {})",
                        default_points),
            "", true};
}

Flag clock_flag() { return {"clock", "", "the instance's times are minutes; show 510 as 08:30"}; }

TimeStyle time_style(const CommandLine& line) {
    return line.has("clock") ? TimeStyle::clock : TimeStyle::number;
}

FlagGroup optional_instance_flags(const std::string& help) {
    FlagGroup group = instance_flags();
    group.flags.insert(group.flags.begin(), {"instance", "FILE", help});
    return group;
}

std::optional<Instance> optional_instance(const CommandLine& line) {
    if (const auto path = line.text("instance")) return read_instance(*path, instance_options(line));
    for (const Flag& flag : instance_flags().flags) {
        if (line.has(flag.name)) fail(ExitCode::usage, "--{} needs --instance", flag.name);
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
        fail(ExitCode::usage, "--{} takes the numbers {}, not '{}'", flag, pattern, *line.text(flag));
    }
    return numbers;
}

}  // namespace skd
