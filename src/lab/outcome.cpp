#include "lab/outcome.hpp"

namespace clusterlab::lab {

Standing standingOf(jobs::Failure failure) {
  return {failure.outOfMemory ? Status::Failed : Status::Impossible, std::move(failure.message)};
}

Standing currentStanding() { return standingOf(jobs::currentFailure()); }

} // namespace clusterlab::lab
