#include "solver/experiment/statistics/correction.hpp"

#include <algorithm>
#include <cmath>

namespace skd {

std::vector<double> adjusted(std::vector<double> p_values, Correction correction, std::size_t untested) {
    std::vector<double*> rising;
    for (double& p : p_values) {
        if (!std::isnan(p)) rising.push_back(&p);
    }
    std::sort(rising.begin(), rising.end(), [](const double* a, const double* b) { return *a < *b; });
    auto tests = static_cast<double>(rising.size() + untested);
    double highest = 0;
    for (double* p : rising) {
        *p = highest = std::clamp(*p * tests, highest, 1.0);
        if (correction == Correction::holm) --tests;
    }
    return p_values;
}

}  // namespace skd
