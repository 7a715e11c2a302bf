#pragma once

#include <algorithm>
#include <limits>
#include <string_view>
#include <vector>

#include "solver/model/quantity.hpp"
#include "solver/support/input_file.hpp"

namespace skd {

/// Stands for a window that never closes, an unlimited capacity, or a road that does not exist.
inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// A square table of distances or times in a file's units, with a row per origin. It starts as all zeros.
class Matrix {
public:
    explicit Matrix(int nodes) : nodes_(nodes), lengths_(nodes_ * nodes_) {}

    [[nodiscard]] double operator()(Node from, Node to) const { return lengths_[from * nodes_ + to]; }
    /// The diagonal stays 0, whatever a file has there. From 999,999,999 up, a length means "no road".
    void set(Node from, Node to, double length);
    void multiply(double factor);
    /// Renumbers the sites so that this one comes first.
    void move_to_front(std::ptrdiff_t site);
    /// The table among the first `nodes` sites.
    [[nodiscard]] Matrix first_sites(int nodes) const;

    /// The greatest length among the roads that exist.
    [[nodiscard]] double longest() const { return longest_; }
    [[nodiscard]] bool lacks_roads() const { return lacks_roads_; }
    [[nodiscard]] const std::vector<double>& lengths() const { return lengths_; }

private:
    std::int64_t nodes_;
    std::vector<double> lengths_;
    double longest_ = 0;
    bool lacks_roads_ = false;
};

/// Moves block number `index`, of `width` items, before the others.
template <class Iterator>
void bring_forward(Iterator first, std::ptrdiff_t index, std::ptrdiff_t width = 1) {
    std::rotate(first, first + index * width, first + (index + 1) * width);
}

/// Whether a text is long enough for that many values. Asked first, so that a false size costs no memory.
[[nodiscard]] constexpr bool can_hold(std::string_view text, std::int64_t values) {
    return std::ssize(text) >= 2 * values - 1;
}

/// Whether a word is `inf` or `infinity`, in any letter case.
[[nodiscard]] bool spells_infinity(std::string_view word);

}  // namespace skd
