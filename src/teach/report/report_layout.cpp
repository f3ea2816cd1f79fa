#include "teach/report/report_layout.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "files/base64.hpp"
#include "teach/typeface.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::size_t lettersAcross = 120;
/// A table with no more columns than this wraps its words instead.
constexpr std::size_t mostWrapped = 4;

std::string fontFace(int weight, std::span<const unsigned char> file) {
  const std::string letters = files::standardBase64({reinterpret_cast<const char*>(file.data()), file.size()});
  return text("@font-face {{ font-family: \"Source Sans 3\"; font-weight: {}; src: url(data:font/ttf;base64,{}) }}\n",
              weight, letters);
}

/// In letters, with its padding. Long words can wrap.
std::size_t widthOf(const story::Table& table, std::size_t column) {
  constexpr std::size_t longestUnbroken = 20;
  const auto lettersIn = [](const story::TableCell& cell) {
    const std::size_t capitals = std::ranges::count_if(cell.text, [](char each) { return each >= 'A' && each <= 'Z'; });
    return cell.text.size() + capitals / 3 + (cell.swatch ? 2 : 0);
  };
  std::size_t letters = lettersIn(table.header[column]);
  for (const auto& row : table.rows) letters = std::max(letters, lettersIn(row[column]));
  return std::min(letters, longestUnbroken) + 2;
}

/// Where the part that starts at `from` ends, if it may have `most` columns of its own.
std::size_t endOfPart(const story::Table& table, std::size_t repeated, std::size_t from, std::size_t most) {
  const std::size_t columns = table.header.size();
  if (columns <= mostWrapped) return columns;
  std::size_t letters = widthOf(table, from);
  for (std::size_t column = 0; column < repeated; ++column) letters += widthOf(table, column);
  std::size_t to = from + 1;
  while (to < std::min(columns, from + most) && (letters += widthOf(table, to)) <= lettersAcross) ++to;
  return to;
}

} // namespace

std::vector<story::Table> fittedToPage(const story::Table& table, std::size_t repeated) {
  const std::size_t columns = table.header.size();
  std::size_t needed = 0;
  for (std::size_t from = repeated; from < columns; from = endOfPart(table, repeated, from, columns)) ++needed;
  std::vector<story::Table> parts;
  for (std::size_t from = repeated, to = from; from < columns; from = to) {
    // The columns are shared out evenly, so that none is left by itself.
    const std::size_t partsLeft = needed - std::min(parts.size(), needed - 1);
    to = endOfPart(table, repeated, from, (columns - from + partsLeft - 1) / partsLeft);
    const auto cellsOf = [&](const std::vector<story::TableCell>& row) {
      std::vector<story::TableCell> cells(row.begin(), row.begin() + repeated);
      cells.insert(cells.end(), row.begin() + from, row.begin() + to);
      return cells;
    };
    story::Table part{parts.empty() ? table.title : table.title + " (continued)", cellsOf(table.header)};
    std::ranges::transform(table.rows, std::back_inserter(part.rows), cellsOf);
    parts.push_back(std::move(part));
  }
  return parts;
}

std::string withTypeface(std::string html) {
  return html.insert(html.find("</style>"), fontFace(400, typefaceRegular()) + fontFace(600, typefaceSemibold()));
}

} // namespace clusterlab::teach
