// Writes docs/parameters.md from the parameter table and the presets, or checks that it is up to date.
#include <algorithm>
#include <map>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include "solver/api/registry.hpp"
#include "solver/cli/program.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"

namespace skd {
namespace {

constexpr std::string_view regenerate = "cmake --build build --target parameter-page";

constexpr std::string_view introduction = R"(# Parameters

<!-- Generated from the parameter table by `{}`. -->

Each name or symbol is a flag (`--subproblems 60`, `--M 60`) and a key of a [config file](solving.md#config-files) or a
campaign. Symbols are those of [the thesis](algorithms.md). A parameter has no effect where it does not apply, or where
the choice that its condition names does not: `granularity` needs `mutation`, which only `moead` and `nsga2` have. The
[glossary](concepts.md#glossary) explains the terms. "Tuned in" is the range that [`skd-tune`](tuning.md) uses for a number
unless it is given another.
)";

using Cells = std::vector<std::string>;

std::string table_row(Cells cells) {
    for (std::string& cell : cells) {
        boost::replace_all(cell, "|", "\\|");
        boost::replace_all(cell, "\n", "<br>");
    }
    return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

std::string table_head(const Cells& titles) {
    return table_row(titles) + table_row(Cells(titles.size(), "---"));
}

std::string allowed(const Count& count) {
    return fmt::format("{}..{}{}{}", count.low, count.high, count.percent_of.empty() ? "" : ", or % of ",
                       count.percent_of);
}

std::string allowed(const Real& real) { return fmt::format("[{}, {}]", real.low, real.high); }

std::string allowed(const Choice& choice) { return fmt::format("`{}`", fmt::join(choice.names, "`, `")); }

std::string tuning_cell(const std::optional<TuningRange>& range) {
    if (!range) return "";
    return fmt::format("{}–{}{}", range->low, range->high,
                       range->scale == TuningRange::Scale::logarithmic ? ", log" : "");
}

std::string condition_words(const Conditions& conditions) { return in_words(conditions, "`"); }

std::string section_text(const ParameterSection& section) {
    // An algorithm's rows all begin with the condition that it is chosen.
    const Conditions& first = section.parameters.front().conditions;
    const std::ptrdiff_t shared = first.empty() ? 0 : 1;
    std::string text = fmt::format("\n## {}\n\n", section.title);
    if (shared > 0) text += fmt::format("These apply when {}.\n\n", condition_words({first.front()}));
    text += table_head({"Name", "Symbol", "Default", "Meaning", "Values", "Tuned in"});
    for (const Parameter& row : section.parameters) {
        std::string meaning(row.help);
        const std::string own = condition_words({row.conditions.begin() + shared, row.conditions.end()});
        if (!own.empty()) meaning += fmt::format(" (only when {})", own);
        text +=
            table_row({fmt::format("`{}`", row.name), std::string(row.symbol), std::string(row.default_value),
                       meaning, std::visit([](const auto& domain) { return allowed(domain); }, row.domain),
                       tuning_cell(row.tuning)});
    }
    return text;
}

std::string presets_text() {
    std::string text =
        "\n## Presets\n\n`--preset NAME` sets these values. All others keep their defaults.\n\n";
    text += table_head({"Preset", "Algorithm", "Values"});
    for (const Preset& preset : parameter_table().presets()) {
        Cells values;
        for (const auto& [key, value] : preset.values) values.push_back(fmt::format("`{}: {}`", key, value));
        text += table_row({fmt::format("`{}`", preset.name), std::string(preset.help),
                           fmt::to_string(fmt::join(values, ", "))});
    }
    return text;
}

std::string parameter_page() {
    std::string page = fmt::format(introduction, regenerate);
    for (const ParameterSection& section : parameter_table().sections()) page += section_text(section);
    return page + presets_text();
}

void keep_parameter_page(const Arguments& arguments) {
    if (arguments.size() == 2 && arguments[0] == "write") {
        write_file(arguments[1], parameter_page());
    } else if (arguments.size() != 2 || arguments[0] != "check") {
        fail(Fault::bad_setting, "usage: parameter-page-writer write|check PAGE");
    } else if (read_text(arguments[1]) != parameter_page()) {
        fail(Fault::bad_input, "{} differs from the parameter table. Regenerate it with\n    {}",
             arguments[1], regenerate);
    }
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::keep_parameter_page); }
