#include "data/cell_texts.hpp"

namespace clusterlab::data {

CellTexts CellTexts::of(std::span<const std::string> texts) {
  CellTexts cells;
  for (const std::string& text : texts) cells.set(cells.size(), text);
  return cells;
}

void CellTexts::set(std::size_t row, std::string_view text) {
  const Extent extent{static_cast<std::uint32_t>(letters.size()), static_cast<std::uint32_t>(text.size())};
  letters += text;
  if (row > size()) extents.resize(row);
  if (row == size()) extents.emplace_back();
  extents[row] = extent;
}

} // namespace clusterlab::data
