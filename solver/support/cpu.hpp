#pragma once

#include <cstdint>

// Nodes of a cluster differ, so vector code is compiled for each instruction set and chosen at run time.
namespace skd {

/// From the narrowest to the widest. A kernel must give the same answers with each.
enum class VectorCode : std::uint8_t { scalar, baseline, avx2, avx512 };

namespace compiled {

template <class Kernel, class Argument>
[[gnu::flatten]] auto for_baseline(const Argument& argument) {
    return Kernel::template run<4>(argument);
}

#ifdef __x86_64__
template <class Kernel, class Argument>
[[gnu::target("avx2"), gnu::flatten]] auto for_avx2(const Argument& argument) {
    return Kernel::template run<8>(argument);
}

template <class Kernel, class Argument>
[[gnu::target("avx512f,avx512vl,avx512dq"), gnu::flatten]] auto for_avx512(const Argument& argument) {
    return Kernel::template run<16>(argument);
}
#endif

}  // namespace compiled

/// A pointer to `Kernel::run<Lanes>(const Argument&)`, compiled with all that it calls for the widest
/// vectors that this processor has and `limit` allows. `Lanes` is the number of 32-bit values in one.
template <class Kernel, class Argument>
[[nodiscard]] auto widest_kernel([[maybe_unused]] VectorCode limit = VectorCode::avx512) {
#ifdef __x86_64__
    if (limit >= VectorCode::avx512 && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq"))
        return &compiled::for_avx512<Kernel, Argument>;
    if (limit >= VectorCode::avx2 && __builtin_cpu_supports("avx2"))
        return &compiled::for_avx2<Kernel, Argument>;
#endif
    return &compiled::for_baseline<Kernel, Argument>;
}

}  // namespace skd
