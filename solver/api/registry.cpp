#include "solver/api/registry.hpp"

#include <algorithm>

#include "algorithm_headers.hpp"

namespace skd {

std::span<const AlgorithmEntry> algorithms() {
    // clang-format off
    static const std::vector<AlgorithmEntry> entries{
        anneal::entry(),
        moead::entry(),
        mols::entry(),
        nsga2::entry(),
        neuopt::entry(),
    };
    // clang-format on
    return entries;
}

namespace {

constexpr std::string_view algorithm_key = "algorithm";

/// Each of the parts that entries list, once, in an order that agrees with every entry's.
template <class Part>
std::vector<const Part*> all_of(std::vector<const Part*> AlgorithmEntry::* parts) {
    std::vector<const Part*> all;
    for (const AlgorithmEntry& entry : algorithms()) {
        auto next = all.end();
        for (auto part = (entry.*parts).rbegin(); part != (entry.*parts).rend(); ++part) {
            const auto shared = std::ranges::find(all, *part);
            next = shared != all.end() ? shared : all.insert(next, *part);
        }
    }
    return all;
}

/// Holds for the algorithms that list the part.
template <class Part>
Condition listed_by(std::vector<const Part*> AlgorithmEntry::* parts, const Part* part) {
    Condition condition{algorithm_key};
    for (const AlgorithmEntry& entry : algorithms()) {
        if (std::ranges::count(entry.*parts, part) > 0) condition.values.push_back(entry.name);
    }
    return condition;
}

ParameterSection algorithm_section() {
    static const std::string help = [] {
        std::string text = "the search method:";
        for (const AlgorithmEntry& entry : algorithms())
            text += fmt::format("\n{}: {}", entry.name, entry.help);
        return text;
    }();
    Choice choice{.tuned = false};
    for (const AlgorithmEntry& entry : algorithms()) choice.names.push_back(entry.name);
    return {"Algorithm", {{algorithm_key, "", choice, choice.names.front(), help}}};
}

std::vector<ParameterSection> all_sections() {
    std::vector<ParameterSection> sections{{run_section.title, run_section.parameters}, algorithm_section()};
    for (const ParameterSection* section : all_of(&AlgorithmEntry::sections)) {
        const Condition chosen = listed_by(&AlgorithmEntry::sections, section);
        for (Parameter& row : sections.emplace_back(*section).parameters)
            row.conditions.insert(row.conditions.begin(), chosen);
    }
    return sections;
}

std::vector<Preset> all_presets() {
    std::vector<Preset> presets;
    for (const AlgorithmEntry& entry : algorithms()) {
        for (Preset preset : entry.presets) {
            preset.values.emplace(preset.values.begin(), algorithm_key, entry.name);
            presets.push_back(std::move(preset));
        }
    }
    return presets;
}

}  // namespace

const ParameterTable& parameter_table() {
    static const ParameterTable table(all_sections(), all_presets());
    return table;
}

const std::vector<InputFile>& input_files() {
    static const std::vector<InputFile> files = [] {
        std::vector<InputFile> list;
        for (const InputFile* file : all_of(&AlgorithmEntry::inputs))
            list.emplace_back(*file).conditions.push_back(listed_by(&AlgorithmEntry::inputs, file));
        return list;
    }();
    return files;
}

}  // namespace skd
