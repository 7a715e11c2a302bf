#include "irace/tune/study.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "irace/tune/workers.hpp"
#include "solver/support/output_file.hpp"

namespace skd {
namespace {

constexpr std::int64_t usual_sample = 20;

}  // namespace

std::optional<CommandLine> parse_study(const std::string& name, const std::string& description,
                                       const Arguments& arguments) {
    const Flag sample{"sample", "N", fmt::format("training instances to run on (default {})", usual_sample)};
    return CommandLine::parse(
        {fmt::format("skd-tune {} DIR [flags]", name), description, {{"Flags", {sample, jobs_flag()}}}, 1, 1},
        arguments);
}

Arguments sampled_instances(const Tuning& tuning, const CommandLine& line) {
    const Arguments all = tuning.list("train.txt");
    Arguments sample(
        std::min<std::size_t>(line.integer("sample", 1, 1'000'000).value_or(usual_sample), all.size()));
    for (std::size_t index = 0; index < sample.size(); ++index)
        sample[index] = all[index * all.size() / sample.size()];
    return sample;
}

void publish_study(const Tuning& tuning, const std::string& name, const std::vector<Row>& rows,
                   const plot::Figure& figure) {
    const Path stem = tuning.folder() / name;
    write_file(stem.string() + ".csv", csv_text(rows));
    write_file(stem.string() + ".svg", plot::to_svg(figure));
    print_table(rows);
    fmt::print("\nWrote {0}.csv and {0}.svg\n", stem.string());
}

}  // namespace skd
