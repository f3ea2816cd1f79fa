#pragma once

#include <vector>

#include "ui/widgets.hpp"

namespace clusterlab::ui {

/// Of what a cell shows beside its text.
constexpr float cellMarkerWidth = 16;
constexpr float cellIconWidth = 18;

struct ColumnWidths {
  /// The left edge of each column, and the right edge of the last.
  std::vector<float> edges;
  float padding = 0;
};

/// Spare room is shared out, up to a point. Where room is short the padding gives way, and then names, but no number.
ColumnWidths measureColumns(const Widgets& widgets, const GridSource& grid, float room);

bool hasControls(const GridSource& grid);

/// Whether the text names the members of a cluster, as "MI/TO" does.
bool isListOfNames(std::string_view words);

} // namespace clusterlab::ui
