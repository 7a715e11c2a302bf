#include "solver/neuopt/network/weights.hpp"

#include <bit>
#include <cmath>

#include <fmt/format.h>

#include "solver/neuopt/network/actor.hpp"
#include "solver/neuopt/network/matrix_ops.hpp"

namespace skd::neuopt {

std::int64_t Weights::parameter_count() const {
    std::int64_t count = 0;
    for (const auto& [name, matrix] : matrices) count += std::int64_t{matrix.rows()} * matrix.columns();
    return count;
}

std::string Weights::checksum() const {
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    const auto& [problem, width, layers, gire, gru, streams, depots, guided, ahead, prices] = architecture;
    Hash hash;
    hash.add(problem, width, layers, gire, gru, streams, depots, guided, ahead);
    hash.add(bits(prices.overload), bits(prices.removal), bits(prices.span));
    for (const auto& [name, matrix] : matrices) {
        for (int row = 0; row < matrix.rows(); ++row) {
            for (int column = 0; column < matrix.columns(); ++column) hash.add(bits(matrix[row][column]));
        }
    }
    return fmt::format("{:016x}", hash.value());
}

std::map<std::string, Shape> actor_shapes(const Architecture& architecture) {
    std::map<std::string, Shape> shapes;
    const Actor<MatrixOps> asks_for_each(architecture, {[&](const std::string& name, Shape shape) {
                                             shapes[name] = shape;
                                             return Matrix{};
                                         }});
    return shapes;
}

Matrix random_matrix(Shape shape, Random& random) {
    Matrix matrix(shape.rows, shape.columns);
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < shape.columns; ++column) {
            matrix[row][column] = static_cast<float>((2 * random.unit() - 1) / std::sqrt(shape.fan));
        }
    }
    return matrix;
}

Weights random_weights(const Architecture& architecture, Random& random) {
    Weights weights{architecture};
    for (const auto& [name, shape] : actor_shapes(architecture))
        weights.matrices[name] = random_matrix(shape, random);
    return weights;
}

}  // namespace skd::neuopt
