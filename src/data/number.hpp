#pragma once

#include <optional>
#include <string_view>

namespace clusterlab::data {

/// The finite number that a whole cell spells, as people write it: "1,234.5", "−3", "$12", "45%", "(7)", "3/4".
std::optional<double> parseNumber(std::string_view cell, char decimalMark);

/// With a decimal point if that gives a number, else with a decimal comma.
std::optional<double> parseNumber(std::string_view typed);

/// Whether the cell is empty or says that there is no value: "NA", "?", "-", "null" and the like.
bool isMissing(std::string_view cell);

} // namespace clusterlab::data
