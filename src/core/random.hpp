#pragma once

#include <cstddef>
#include <cstdint>

namespace clusterlab {

/// 2^64 over the golden ratio. Its multiples spread evenly, which makes it a good factor in a hash.
constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;

/// SplitMix64 with its own distributions: the standard library's differ between platforms, and so does libm.
class Random {
 public:
  /// Each (seed, stream, substream) is its own sequence, such as (seed, K, restart).
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0, std::uint64_t substream = 0) : state_(seed) {
    state_ = next() ^ stream;
    state_ = next() ^ substream;
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += goldenRatio;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// In [0, 1).
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }

  /// In [0, count). The bias is below count / 2^64.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  /// Close to a standard normal, within ±6: the sum of twelve uniforms needs no logarithm.
  double normal() {
    double sum = -6;
    for (int term = 0; term < 12; ++term) sum += uniform();
    return sum;
  }

 private:
  std::uint64_t state_;
};

} // namespace clusterlab
