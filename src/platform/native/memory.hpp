#pragma once

namespace clusterlab::native {

/// Has freed memory kept for the next step of a job, as in wasm, where the system would take it back and hand it out
/// again page by page. It is for a program that ends with its job.
void keepFreedMemory();

} // namespace clusterlab::native
