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

} // namespace

std::vector<story::Table> fittedToPage(const story::Table& table) {
  std::vector<story::Table> parts;
  const std::size_t columns = table.header.size();
  for (std::size_t from = 1, to = 1; from < columns; from = to) {
    std::size_t letters = widthOf(table, 0);
    while (to < columns && ((letters += widthOf(table, to)) <= lettersAcross || to == from || columns <= mostWrapped))
      ++to;
    const auto cellsOf = [&](const std::vector<story::TableCell>& row) {
      std::vector<story::TableCell> cells{row.front()};
      cells.insert(cells.end(), row.begin() + from, row.begin() + to);
      return cells;
    };
    story::Table part{from == 1 ? table.title : table.title + " (continued)", cellsOf(table.header)};
    std::ranges::transform(table.rows, std::back_inserter(part.rows), cellsOf);
    parts.push_back(std::move(part));
  }
  return parts;
}

std::string withTypeface(std::string html) {
  return html.insert(html.find("</style>"), fontFace(400, typefaceRegular()) + fontFace(600, typefaceSemibold()));
}

} // namespace clusterlab::teach
