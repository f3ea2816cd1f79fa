#pragma once

#include <string>
#include <vector>

#include "jobs/answer.hpp"

namespace clusterlab::cli {

/// The sentence and the working of each step, as the app shows them, in paragraphs.
std::vector<std::string> workedSteps(const jobs::Answer& answer);

} // namespace clusterlab::cli
