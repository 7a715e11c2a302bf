#pragma once

#include <cmath>
#include <string_view>

#include "solver/formats/instances/matrix.hpp"
#include "solver/formats/instances/rounding.hpp"
#include "solver/model/arc_table.hpp"

namespace skd {

/// The power of ten that turns a file's numbers into steps: exactly if that fits, or else as finely as fits.
class Scale {
public:
    /// No coarser than `least`.
    explicit Scale(double least = 1) : least_(least), needed_(least) {}

    /// `value` should be a whole number of steps.
    void keep(double value);
    /// For lengths that no scale makes whole.
    void keep_every_digit() { endless_ = true; }
    /// `value` must stay under max_steps. Fails with Fault::bad_input if it cannot.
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
    double needed_;
    double fitting_ = finest;
    bool endless_ = false;
};

/// Rounds the length of an arc by a rule, and gives it in steps.
class ArcRounder {
public:
    ArcRounder(const Rounding& rounding, const Scale& scale);

    [[nodiscard]] std::int32_t operator()(double length) const {
        if (length == unbounded) return no_road;
        return static_cast<std::int32_t>(length * marks_per_unit_ + offset_) * steps_per_mark_;
    }

private:
    double marks_per_unit_;
    double offset_;
    std::int32_t steps_per_mark_;
};

}  // namespace skd
