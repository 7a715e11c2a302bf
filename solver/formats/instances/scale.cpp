#include "solver/formats/instances/scale.hpp"

#include "solver/support/errors.hpp"

namespace skd {
namespace {

bool is_whole(double steps) { return std::abs(steps - std::rint(steps)) <= 1e-13 * std::abs(steps); }

}  // namespace

void Scale::keep(double value) {
    if (value == unbounded) return;
    while (needed_ < finest && !is_whole(value * needed_)) needed_ *= 10;
}

void Scale::fit(double value, std::string_view meaning) {
    const auto fits_at = [&](double scale) { return std::abs(value) * scale < max_steps; };
    if (!fits_at(least_)) {
        fail(Fault::bad_input, "{} is {:.10g}, and the limit is {:.10g}; use larger units", meaning, value,
             (max_steps - 1) / least_);
    }
    while (!fits_at(fitting_)) fitting_ /= 10;
}

void Scale::fit_if_exact(double value) {
    if (std::abs(value) * needed_ < max_steps) fit(value, "");
}

ArcRounder::ArcRounder(const Rounding& rounding, const Scale& scale)
    : parts_per_unit_(rounding.rounds() ? static_cast<double>(rounding.parts_per_unit)
                                        : scale.steps_per_unit()),
      offset_(rounding.offset),
      steps_per_part_(static_cast<std::int32_t>(scale.steps_per_unit() / parts_per_unit_)) {}

}  // namespace skd
