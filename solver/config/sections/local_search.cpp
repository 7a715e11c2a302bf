#include "solver/config/sections.hpp"
#include "solver/search/local/moves.hpp"

namespace skd {
namespace {

template <int Index>
void switch_move(Settings& settings, double on) {
    if (on != 0) settings.local_search.extra_moves |= move_bit(Index);
}

/// A row for each kind of move from the `Index`-th on.
template <int Index>
void add_move_switches(std::vector<Parameter>& rows) {
    if constexpr (Index < move_kind_count) {
        using Kind = std::tuple_element_t<Index, MoveKinds>;
        rows.push_back({Kind::name,
                        "",
                        Choice{{"off", "on"}},
                        "off",
                        Kind::help,
                        switch_move<Index>,
                        {thesis_algorithm()}});
        add_move_switches<Index + 1>(rows);
    }
}

}  // namespace

ParameterSection local_search_section() {
    using S = LocalSearchSettings;
    const Condition descends{"mutation", {"local-search"}};
    ParameterSection section{
        "Local search",
        {{"strategy",
          "S",
          Choice{{"first-best", "best"}},
          "first-best",
          "make the best move of the first customer that has one, or of all customers",
          field<&Settings::local_search, &S::strategy>,
          {descends}},
         {"metric",
          "d",
          Choice{{"d1", "d2", "d3"}},
          "d2",
          "nearness: distance, or distance and waiting under the search's weights, or under equal ones",
          field<&Settings::local_search, &S::metric>,
          {descends}},
         {"granularity",
          "delta",
          Count{1, max_customers, customer_count},
          "50%",
          "nearest customers that moves are tried with",
          field<&Settings::local_search, &S::granularity>,
          {descends},
          TuningRange{10, 100}}}};
    add_move_switches<thesis_move_kinds>(section.parameters);
    return section;
}

}  // namespace skd
