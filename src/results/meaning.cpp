#include "results/meaning.hpp"

#include "api/explain.hpp"
#include "data/summary.hpp"
#include "jobs/call.hpp"
#include "results/cache.hpp"
#include "results/costs.hpp"

namespace clusterlab::results {
namespace {

enum class Explanation : std::uint8_t { Stability, NewRows, Kept, Classes };

/// The parts of the findings that a job adds, so that the data need not come back from a worker.
struct Explained {
  api::Shared<scores::Stability> stability;
  api::Shared<api::AssignedTable> assigned;
  api::Shared<api::CrossTable> crossTable;
};

Explained explain(const Context& context, Explanation wanted, const api::Findings& found,
                  const model::SharedData& newRows, const Labels& kept) {
  api::Answer answer{found, {.labels = kept, .newRows = newRows, .stability = wanted == Explanation::Stability}};
  if (wanted == Explanation::Classes) {
    data::Classes classes = data::classesOf(*found.dataset, *found.space).value_or(data::Classes{});
    answer.request.labels = std::move(classes.labels);
    answer.request.labelNames = std::move(classes.names);
  }
  explainClusters(answer, context);
  return {answer.stability, answer.assigned, answer.crossTable};
}

double secondsFor(Explanation wanted, const Results& results) {
  const Items items = *results.items();
  const double once = items.size() * costs::secondsPerRow;
  if (wanted == Explanation::Stability) return jobs::neverWithinAFrame;
  if (wanted != Explanation::NewRows) return once;
  const model::Document& document = results.document();
  const double centers = document.method == model::Method::Hierarchy ? items.size() : document.settings.k;
  return once + model::valuesIn(*document.newRows) * costs::secondsPerRow +
         costs::distances((document.newRows->rows() + document.settings.k) * centers, costs::columnsOf(items));
}

template <class Part>
jobs::Outcome<Part> explained(const Results& results, bool isAsked, Explanation wanted, std::string_view doing,
                              api::Shared<Part> Explained::* part) {
  if (!isAsked) return {};
  const auto last = results.snapshot(lastStep);
  if (!last) return {last.status()};
  const auto whole =
      results.cache().run({doing, std::to_underlying(wanted)}, {last.value, results.cache().others}, [&] {
        const model::Document& document = results.document();
        api::Findings found = findingsOf(results);
        found.settings.clusterNames.clear();
        const auto run = [](const Context& context, const auto&... given) { return explain(context, given...); };
        return jobs::call(secondsFor(wanted, results), run, wanted, found,
                          wanted == Explanation::NewRows ? document.newRows : nullptr,
                          wanted == Explanation::Kept ? document.display.kept : Labels());
      });
  return {whole.status(), whole ? *whole.*part : nullptr};
}

} // namespace

api::Findings findingsOf(const Results& results) {
  const model::Document& document = results.document();
  api::Findings found{document.data, results.space().value, document.settings};
  const auto last = results.snapshot(lastStep);
  found.settings.clusterNames.assign_range(results.clusterNames());
  if (!last) return found;
  found.labels = last->labels;
  if (const auto run = results.trace()) found.fit = {run.value, &run->fit};
  if (!found.fit) found.cut = results.cut().value;
  return found;
}

jobs::Outcome<data::Profiles> profiles(const Results& results) {
  const auto last = results.snapshot(lastStep);
  if (!last) return {last.status()};
  return results.cache().run({"Describing the clusters…"}, {last.value, 0}, [&] {
    const auto profile = [](const Context& context, const auto& dataset, const auto& space, const auto& labels) {
      return data::profileClusters(*dataset, *space, *labels, {}, context);
    };
    const model::SharedData& dataset = results.document().data;
    return jobs::call(data::secondsToProfile(*dataset), profile, dataset, results.space().value, last->labels);
  });
}

jobs::Outcome<scores::SumsOfSquares> sumsOfSquares(const Results& results) {
  const auto last = results.snapshot(lastStep);
  if (!last) return {last.status()};
  const SharedPoints points = results.items()->points;
  if (!points) return {};
  return results.cache().run({"Adding up squares…"}, {last.value, 0}, [&] {
    const auto add = [](const Context&, const auto& of, const auto& labels) {
      return scores::sumsOfSquares(*of, *labels);
    };
    return jobs::call(costs::distances(4.0 * points->size(), points->columns), add, points, last->labels);
  });
}

jobs::Outcome<scores::Stability> stability(const Results& results) {
  return explained(results, results.document().display.stability, Explanation::Stability, "Resampling…",
                   &Explained::stability);
}

jobs::Outcome<api::AssignedTable> assigned(const Results& results) {
  return explained(results, results.document().newRows != nullptr, Explanation::NewRows, "Assigning the new rows…",
                   &Explained::assigned);
}

jobs::Outcome<api::CrossTable> againstKept(const Results& results) {
  return explained(results, !results.document().display.kept.empty(), Explanation::Kept, "Comparing…",
                   &Explained::crossTable);
}

jobs::Outcome<api::CrossTable> againstClasses(const Results& results) {
  const bool hasClasses = results.document().data->column(data::Role::Class) != nullptr;
  return explained(results, hasClasses, Explanation::Classes, "Comparing…", &Explained::crossTable);
}

} // namespace clusterlab::results
