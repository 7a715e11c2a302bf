#pragma once

#include <cmath>
#include <string_view>

#include "solver/formats/instances/matrix.hpp"
#include "solver/formats/instances/rounding.hpp"
#include "solver/model/arc_table.hpp"

namespace skd {

/// Chooses the power of ten that turns a file's numbers into whole steps. Tell it all the numbers first. It
/// then gives the least power that keeps them exact or, if that overflows, the greatest that does not.
class Scale {
public:
    /// There will be at least `least` steps per unit.
    explicit Scale(double least = 1) : least_(least), needed_(least) {}

    /// Asks that `value` be a whole number of steps.
    void keep(double value);
    /// Asks for the finest steps that fit, for lengths such as square roots that no scale makes whole.
    void keep_every_digit() { endless_ = true; }
    /// Makes `value` stay under max_steps. If it cannot, fails with Fault::bad_input and names it by
    /// `meaning`.
    void fit(double value, std::string_view meaning);
    /// As fit(), if that costs no digit of the values that were kept.
    void fit_if_exact(double value);

    [[nodiscard]] double steps_per_unit() const { return exact() ? needed_ : fitting_; }
    [[nodiscard]] bool exact() const { return !endless_ && needed_ <= fitting_; }
    [[nodiscard]] bool fits(double value) const { return value * steps_per_unit() < max_steps; }
    [[nodiscard]] std::int64_t steps(double value) const { return std::llround(value * steps_per_unit()); }

private:
    static constexpr double finest = 1e9;

    double least_;
    double needed_;            // the least that keeps the values exact
    double fitting_ = finest;  // the greatest at which they fit
    bool endless_ = false;
};

/// Rounds the length of an arc by a rule, and gives it in steps. An unbounded length gives no_road.
class ArcRounder {
public:
    ArcRounder(const Rounding& rounding, const Scale& scale);

    [[nodiscard]] std::int32_t operator()(double length) const {
        if (length == unbounded) return no_road;
        return static_cast<std::int32_t>(length * parts_per_unit_ + offset_) * steps_per_part_;
    }

private:
    double parts_per_unit_;
    double offset_;
    std::int32_t steps_per_part_;
};

}  // namespace skd
