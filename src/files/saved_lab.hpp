#pragma once

#include <string>
#include <string_view>

#include "jobs/job.hpp"
#include "model/document.hpp"

namespace clusterlab::files {

constexpr int savedLabVersion = 2;
constexpr std::string_view savedLabExtension = ".clusterlab";
/// More than a table may have, because exact numbers take more room: the largest matrix makes 509 MB.
constexpr std::size_t savedLabBytes = std::size_t{600} << 20;

/// A lab as versioned JSON (docs/saving-and-exporting.md), without the work that an exercise hides.
std::string toSavedLab(model::Document document);
jobs::Call<std::string> savingJob(model::Document document);

/// A whole lab, hidden work included, is these two texts, one after the other. The start is always short. The bulk
/// has none of the lab's own settings but its lists of labels, so whoever keeps a lab after each change need seldom
/// write it again.
std::string savedLabStart(model::Document document);
std::string savedLabBulk(const model::Document& document, std::string start = {});

/// How many numbers and cells saving would write, to tell at once what is too large.
std::size_t savedValues(const model::Document& document);

/// Fails for a file that is damaged or newer.
model::Document fromSavedLab(std::string_view contents);
jobs::Call<model::Document> openingJob(std::string contents);

/// Whether the text is meant as a saved lab rather than a table.
bool isSavedLab(std::string_view contents);

/// Fails for a table or a saved lab that is too large. `start` is its first hundred bytes or more.
void checkSizeToOpen(std::uint64_t bytes, std::string_view start);

} // namespace clusterlab::files
