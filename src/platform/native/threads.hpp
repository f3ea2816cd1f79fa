#pragma once

#include "core/context.hpp"

namespace clusterlab::native {

/// A context that spreads tasks over up to `threads` threads, or with 0 over one for each processor.
Context threadedContext(std::size_t threads = 0);

} // namespace clusterlab::native
