#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "solver/support/hash.hpp"

namespace skd {

/// SplitMix64 with its own draws: those of the standard library differ between implementations.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    /// 64 random bits, which also serve as the seed of another Random.
    std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// In 0..bound-1, for a positive bound that an int holds.
    int below(std::int64_t bound) {
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    /// In low..high.
    int between(int low, int high) { return low + below(high - low + 1); }

    /// In [0, 1).
    double unit() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11U)) * 0x1p-53; }

    bool chance(double probability) { return unit() < probability; }

    /// One of the items, of which there must be one.
    template <class Items>
    decltype(auto) pick(Items& items) {
        return items[below(std::ssize(items))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (auto left = std::ssize(items); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

    /// Keeps at most `count` of the items, in random order.
    template <class Items>
    void keep_sample(Items& items, int count) {
        const int size = static_cast<int>(items.size());
        count = std::min(count, size);
        for (int kept = 0; kept < count; ++kept) std::swap(items[kept], items[between(kept, size - 1)]);
        items.erase(items.begin() + count, items.end());
    }

private:
    std::uint64_t state_;
};

}  // namespace skd
