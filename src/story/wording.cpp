#include "story/wording.hpp"

#include <cmath>

#include "data/number.hpp"

namespace clusterlab::story {

std::string centerName(const model::Document& document, std::size_t cluster) {
  constexpr std::string_view subscripts = "₀₁₂₃₄₅₆₇₈₉";
  constexpr std::size_t width = subscripts.size() / 10;
  std::string name = document.method == model::Method::Medoids ? "M" : "μ";
  for (const char digit : text("{}", cluster + 1)) name += subscripts.substr((digit - '0') * width, width);
  return name;
}

std::string sumOf(std::span<const double> terms) {
  std::string sum;
  for (const double term : terms) {
    sum += sum.empty() ? rounded(term) : text(" {} {}", term < 0 ? "−" : "+", rounded(std::abs(term)));
  }
  return sum;
}

std::string itemName(const api::Source& source, std::size_t item) {
  std::string name = source.nameOf(item);
  if (name.find_first_not_of("0123456789") != std::string::npos) return name;
  return (source.dataset.isMatrix() ? "item " : "point ") + name;
}

std::string coordinates(std::span<const double> point) {
  constexpr std::size_t most = 4;
  std::vector<std::string> parts;
  for (const double value : point.first(std::min(point.size(), most))) parts.push_back(rounded(value));
  if (point.size() > most) parts.emplace_back("…");
  return point.size() == 1 ? parts[0] : text("({})", joined(parts, ", "));
}

double asShown(double value, int digits) { return data::parseNumber(rounded(value, digits), '.').value_or(value); }

double shownError(double value) { return std::abs(asShown(value) - value); }

std::string tooMany(std::size_t count, std::size_t most, std::string_view things) {
  return count <= most ? "" : say(says::tooMany, {{"things", say(things, {{"n", count}})}, {"most", most}});
}

TableCell numberCell(double value, Subject subject, Mark mark) { return {rounded(value), value, mark, subject}; }

TableCell clusterCell(std::string name, std::size_t cluster) {
  return {.text = std::move(name), .subject = {.cluster = cluster}, .swatch = cluster};
}

Table dataTable(const Results& results, const Labels* partition) {
  const api::Source source = results.source();
  const Items items = *results.items();
  Table table = items.points
                    ? Table{source.space.standardized() ? "The points, standardised" : "The points", {{"Point"}}}
                    : Table{"Distances", {{"Item"}}};
  for (const std::string& name : items.points ? source.space.names : source.names()) table.header.push_back({name});
  const std::size_t width = table.header.size() - 1;
  if (partition != nullptr) table.header.push_back({"Starts in cluster"});
  for (std::size_t item = 0; item < source.size(); ++item) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, TableCell{source.nameOf(item)});
    for (std::size_t column = 0; column < width; ++column) {
      row.push_back(numberCell(items.points ? (*items.points)[item][column] : (*items.distances)(item, column)));
    }
    if (partition != nullptr) row.push_back(numberCell((*partition)[item] + 1));
  }
  return table;
}

} // namespace clusterlab::story
