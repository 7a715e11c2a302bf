#include "solver/model/arc_table.hpp"

namespace skd {

ArcTable::ArcTable(int nodes, std::vector<std::int32_t> matrix) : nodes_(nodes), matrix_(std::move(matrix)) {
    // An unused vehicle drives from the depot to the depot, which must be free whatever a file says.
    for (Node node = 0; node < nodes; ++node) matrix_[node * (nodes_ + 1)] = 0;
}

ArcTable::ArcTable(int nodes, Formula formula) : nodes_(nodes), formula_(std::move(formula)) {
    constexpr int most_tabulated_nodes = 2048;
    if (nodes > most_tabulated_nodes) return;
    matrix_.reserve(nodes_ * nodes_);
    for (Node from = 0; from < nodes; ++from) {
        for (Node to = 0; to < nodes; ++to) matrix_.push_back(compute(from, to));
    }
}

std::int32_t ArcTable::compute(Node from, Node to) const { return from == to ? 0 : formula_(from, to); }

}  // namespace skd
