#pragma once

namespace clusterlab {

/// Two neighbouring columns as one SIMD value, of the same width on every platform.
using SimdPair [[gnu::vector_size(16)]] = double;

} // namespace clusterlab
