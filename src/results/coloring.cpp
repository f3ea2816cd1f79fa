#include "results/coloring.hpp"

#include <algorithm>

#include "jobs/call.hpp"
#include "results/cache.hpp"
#include "results/costs.hpp"

namespace clusterlab::results {
namespace {

/// As many as plots have colours for.
constexpr std::size_t mostCategories = 16;

jobs::Outcome<data::ColumnView> coloringBy(const Results& results, const data::Column* column) {
  const auto space = results.space();
  if (column == nullptr || !space) return {};
  const model::SharedData& dataset = results.document().data;
  const std::size_t place = column - dataset->columns.data();
  return results.cache().run({"Colouring the points…"}, {Identity(), place}, [&] {
    const auto view = [](const Context&, const auto& table, const auto& features, std::size_t at) {
      return data::viewOfColumn(*table, *features, at, mostCategories);
    };
    return jobs::call(costs::secondsPerRow * dataset->rows(), view, dataset, space.value, place);
  });
}

} // namespace

const data::Column* columnNamed(const data::Dataset& dataset, std::string_view name) {
  if (name.empty()) return nullptr;
  const auto found = std::ranges::find(dataset.columns, name, &data::Column::name);
  return found == dataset.columns.end() ? nullptr : &*found;
}

jobs::Outcome<data::ColumnView> chosenColoring(const Results& results) {
  return coloringBy(results, columnNamed(*results.document().data, results.document().display.colorBy));
}

jobs::Outcome<data::ColumnView> stripColoring(const Results& results) {
  const data::Dataset& dataset = *results.document().data;
  const data::Column* chosen = columnNamed(dataset, results.document().display.colorBy);
  return coloringBy(results, chosen ? chosen : dataset.column(data::Role::Class));
}

} // namespace clusterlab::results
