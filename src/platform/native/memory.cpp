#include "platform/native/memory.hpp"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace clusterlab::native {

void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 32 << 20); // the most that it takes
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

} // namespace clusterlab::native
