#pragma once

#include <compare>
#include <cstdint>

namespace skd {

/// A whole number of steps of one kind. Readers scale a file's values once, so all arithmetic is exact.
template <class Kind>
class Quantity {
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(std::int64_t steps) : steps_(steps) {}

    [[nodiscard]] constexpr std::int64_t steps() const { return steps_; }
    [[nodiscard]] constexpr double real() const { return static_cast<double>(steps_); }

    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.steps_ + b.steps_); }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.steps_ - b.steps_); }
    friend constexpr auto operator<=>(Quantity, Quantity) = default;

private:
    std::int64_t steps_ = 0;
};

using Cost = Quantity<struct CostKind>;
using Duration = Quantity<struct DurationKind>;
using Load = Quantity<struct LoadKind>;

/// The depot is 0; customers are 1..n in file order.
using Node = std::int32_t;
inline constexpr Node depot = 0;

}  // namespace skd
