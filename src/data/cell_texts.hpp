#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clusterlab::data {

/// A text for each row of a column. They share one string, since a million small ones are slow to make, copy and free.
struct CellTexts {
  struct Extent {
    std::uint32_t start = 0, length = 0;
  };

  std::string letters;
  std::vector<Extent> extents;

  static CellTexts of(std::span<const std::string> texts);

  bool empty() const { return extents.empty(); }
  std::size_t size() const { return extents.size(); }
  std::size_t bytes() const { return letters.size() + size() * sizeof(Extent); }

  /// Good until the next change. Empty for a row past the last.
  [[gnu::always_inline]] std::string_view operator[](std::size_t row) const {
    return row < size() ? textAt(extents[row]) : "";
  }
  auto all() const {
    return extents | std::views::transform([this](Extent extent) { return textAt(extent); });
  }

  /// Adds empty rows up to this one if need be.
  void set(std::size_t row, std::string_view text);

 private:
  [[gnu::always_inline]] std::string_view textAt(Extent extent) const {
    return {letters.data() + extent.start, extent.length};
  }
};

} // namespace clusterlab::data
