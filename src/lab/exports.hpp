#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/lab.hpp"

namespace clusterlab::lab {

struct Export {
  /// For a menu: "Rows with their cluster (CSV)".
  std::string_view title;
  std::string fileName;
  std::string_view mediaType;
  /// Makes the file, from the results that there were when the list was made.
  FileJob contents;
};

/// The tables and files that the current view has results for. The saved lab (lab/saved_lab.hpp), the code
/// (lab/code.hpp) and the figures are separate.
std::vector<Export> exports(Lab& lab);

/// A name for a file about this data: "iris-centroids.csv" for "-centroids.csv".
std::string fileName(const Document& document, std::string_view ending);

/// The current view's result, as the JSON that the command line prints.
Outcome<std::string> resultJson(Lab& lab);

} // namespace clusterlab::lab
