#pragma once

#include <string>

#include "api/answer.hpp"
#include "files/exports.hpp"
#include "model/document.hpp"

namespace clusterlab::teach {

/// Makes one HTML file to print or hand over: the final clusters, what they mean, why this K, and how far to trust
/// them. The job works everything out afresh, and fails if the document has no clusters.
files::FileJob reportJob(const model::Document& document);

/// The same for a command's clusters.
std::string reportOn(const api::Answer& answer, const Context& context = {});

/// The lab that shows what a command asks for.
model::Document documentOf(const api::Request& request, model::SharedData dataset);

} // namespace clusterlab::teach
