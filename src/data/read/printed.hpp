#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clusterlab::data {

/// Data as books and programs print it, rewritten as tab-separated text: points in brackets such as "A1(2, 10)",
/// nested lists, or a LaTeX table. Nothing if the text is none of these.
std::optional<std::string> printedAsTable(std::string_view input);

} // namespace clusterlab::data
