#include "solver/algorithms/registry.hpp"

#include <array>

namespace skd {

std::span<const RegisteredAlgorithm> registered_algorithms() {
    static constexpr std::array algorithms{
        RegisteredAlgorithm{"moead", start_moead},
    };
    return algorithms;
}

}  // namespace skd
