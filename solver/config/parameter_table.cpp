#include "solver/config/parameter_table.hpp"

#include "solver/config/sections.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {

const std::vector<ParameterSection>& parameter_table() {
    static const std::vector<ParameterSection> table{
        run_section(),       algorithm_section(),    expedition_section(), polish_section(),
        ruin_section(),      start_section(),        moead_section(),      nsga2_section(),
        variation_section(), local_search_section(), mols_section(),       knowledge_section(),
        pattern_section(),   neuopt_section()};
    return table;
}

const std::vector<const Parameter*>& all_parameters() {
    static const std::vector<const Parameter*> rows = [] {
        std::vector<const Parameter*> list;
        for (const ParameterSection& section : parameter_table()) {
            for (const Parameter& parameter : section.parameters) list.push_back(&parameter);
        }
        return list;
    }();
    return rows;
}

const Parameter& find_parameter(std::string_view key) {
    std::vector<std::string_view> spellings;
    for (const Parameter* parameter : all_parameters()) {
        for (const std::string_view spelling : {parameter->name, parameter->symbol}) {
            if (spelling.empty()) continue;
            if (spelling == key) return *parameter;
            spellings.push_back(spelling);
        }
    }
    fail(Fault::bad_setting, "unknown parameter '{}'{}", key, spelling_hint(key, spellings));
}

}  // namespace skd
