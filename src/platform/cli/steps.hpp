#pragma once

#include <string>

#include "api/answer.hpp"
#include "teach/handout/handout.hpp"

namespace clusterlab::cli {

/// The sentence and the working of each step, as the app shows them.
std::string workedSteps(const api::Answer& answer);

/// The same as a document with figures. Fails if the data is too large to work through by hand.
teach::Handout workedSolution(const api::Request& request, data::Dataset dataset);

/// Without its figures.
std::string asText(const teach::Handout& handout);

} // namespace clusterlab::cli
