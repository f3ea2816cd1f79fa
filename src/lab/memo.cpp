#include "lab/memo.hpp"

namespace clusterlab::lab {

Standing currentStanding() {
  jobs::Failure failure = jobs::currentFailure();
  return {failure.outOfMemory ? Status::Failed : Status::Impossible, std::move(failure.message)};
}

} // namespace clusterlab::lab
