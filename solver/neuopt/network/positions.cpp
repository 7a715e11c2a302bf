#include "solver/neuopt/network/positions.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace skd::neuopt {
namespace {

std::vector<double> wave(int places, int width, int column) {
    const int half = width / 2;
    const int band = (3 * (column / 3)) + 1;
    const double shortest = std::pow(places, 1.0 / half);
    const double period =
        band < half - 1 ? std::floor(shortest + band * ((places - shortest) / (half - 1))) : places;
    const double phase = column <= half ? 0 : 2 * std::numbers::pi * (half - column) / half;
    const double hundredths_per_place = 100 * period * std::ceil(places / period) / places;
    std::vector<double> values;
    for (int place = 0; place < places; ++place) {
        const double along = 0.01 * std::floor(place * hundredths_per_place);
        const double angle =
            2 * std::numbers::pi / period * std::abs(std::fmod(along, 2 * period) - period) + phase;
        values.push_back(column % 2 == 0 ? std::sin(angle) : std::cos(angle));
    }
    return values;
}

}  // namespace

Matrix cyclic_positions(int places, int width) {
    Matrix table(places, width);
    for (int column = 0; column < width; ++column) {
        const std::vector<double> values = wave(places, width, column);
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / places;
        for (int place = 0; place < places; ++place) {
            double around = 0;
            for (int shift = -2; shift <= 2; ++shift) around += values[(place + shift + 2 * places) % places];
            table[place][column] = static_cast<float>(around / 5 - mean);
        }
    }
    return table;
}

}  // namespace skd::neuopt
