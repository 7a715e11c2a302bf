#pragma once

#include <cstdint>

namespace skd {

/// The finaliser of SplitMix64.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// A hash of a sequence of integers that, unlike std::hash, is the same on every machine.
class Hash {
public:
    template <class... Integers>
    constexpr Hash& add(Integers... values) {
        ((state_ = (state_ ^ (state_ >> 29U) ^ static_cast<std::uint64_t>(values)) * 0x9e3779b97f4a7c15U),
         ...);
        return *this;
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return scramble(state_); }

private:
    std::uint64_t state_ = 0x243f6a8885a308d3U;
};

}  // namespace skd
