#pragma once

#include <span>
#include <string>

#include "api/source.hpp"
#include "story/cost.hpp"
#include "story/messages.hpp"
#include "story/working.hpp"

// The words and cells that the stories of all methods share.
namespace clusterlab::story {

/// "μ₁" for cluster 0, or "M₁" for its medoid.
std::string centerName(const model::Document& document, std::size_t cluster);
/// "2 + 5 − 1"
std::string sumOf(std::span<const double> terms);

/// "A1", or "point 3" where points have no names.
std::string itemName(const api::Source& source, std::size_t item);

/// "(2, 10)". Of many coordinates, the first few.
std::string coordinates(std::span<const double> point);

/// The number that a table shows for a value, and how far the value is from that.
double asShown(double value, int digits = 4);
double shownError(double value);

/// Why so many of `things`, a message with the part n, cannot be worked by hand. Empty if they can.
std::string tooMany(std::size_t count, std::size_t most, std::string_view things);

TableCell numberCell(double value, Subject subject = {}, Mark mark = Mark::None);
TableCell clusterCell(std::string name, std::size_t cluster);

/// The points or the matrix of a problem, with the cluster that each item starts in if that is given.
Table dataTable(const Results& results, const Labels* partition = nullptr);

/// A sum of more terms than this is shown as its total.
constexpr std::size_t mostTerms = 8;
/// How much of a long or wide table is shown.
constexpr std::size_t shownRows = 100;
constexpr std::size_t shownFeatures = 12;

} // namespace clusterlab::story
