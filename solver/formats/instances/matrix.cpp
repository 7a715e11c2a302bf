#include "solver/formats/instances/matrix.hpp"

#include <algorithm>

#include "solver/support/text.hpp"

namespace skd {

void Matrix::set(Node from, Node to, double length) {
    constexpr double least_missing = 999'999'999;
    if (from == to) return;
    if (length >= least_missing) {
        length = unbounded;
        lacks_roads_ = true;
    } else {
        longest_ = std::max(longest_, length);
    }
    lengths_[from * nodes_ + to] = length;
}

void Matrix::multiply(double factor) {
    for (double& length : lengths_) length *= factor;
    longest_ *= factor;
}

void Matrix::move_to_front(std::ptrdiff_t site) {
    bring_forward(lengths_.begin(), site, nodes_);
    for (auto row = lengths_.begin(); row != lengths_.end(); row += nodes_) bring_forward(row, site);
}

Matrix Matrix::first_sites(int nodes) const {
    Matrix part(nodes);
    for (Node from = 0; from < nodes; ++from) {
        for (Node to = 0; to < nodes; ++to) part.set(from, to, (*this)(from, to));
    }
    return part;
}

bool spells_infinity(std::string_view word) {
    return same_letters(word, "inf") || same_letters(word, "infinity");
}

}  // namespace skd
