#include <algorithm>

#include "core/text.hpp"
#include "files/code.hpp"
#include "files/script.hpp"

namespace clusterlab::files::r {
namespace {

std::string matrixOf(std::string_view cells, std::size_t columns) {
  return text("matrix(c({}), ncol = {}, byrow = TRUE)", cells, columns);
}

std::string data(const Script& script) {
  const char name = script.isMatrix ? 'D' : 'X';
  std::string lines;
  if (script.file.empty()) {
    const std::string cells = filled(rowsOf(script.numbers, "", ""), script.isMatrix);
    lines += text("{} <- {}\n", name, matrixOf(cells, script.numbers.columns));
  } else {
    lines += text("# Save this file with Export > {}.\n{} <- as.matrix(read.csv({}, header = FALSE))\n", numbersTitle,
                  name, literal(script.file));
  }
  if (!script.features.empty()) lines += text("colnames(X) <- c({})\n", filled(literals(script.features)));
  if (!script.names.empty()) lines += text("rownames({}) <- c({})\n", name, filled(literals(script.names)));
  if (script.standardize) {
    lines += "constant <- apply(X, 2, function(column) all(column == column[1]))\nX <- scale(X)\nX[, constant] <- 0\n";
  }
  return lines;
}

/// R's kmeans takes a single number as K, not as a centroid.
std::string startOf(const Script& script, const Points& start) {
  if (start.size() == 1 && script.variant.squares()) return "1";
  const std::vector<std::string> rows = rowsOf(start, "", "");
  return matrixOf(script.isSweep ? joined(rows, ", ") : filled(rows), start.columns);
}

std::string_view distances(const Script& script) {
  return script.isMatrix ? "as.dist(D)" : traitsOf(script.metric).inR;
}

std::string plainLoop(const Script& script) {
  return text(R"(distances_to <- function(centers) apply(centers, 1, function(center) {})

run <- function(centers, labels = rep(1, nrow(X))) {{
  rows <- seq_len(nrow(X))
  for (round in 1:{}) {{
    distances <- distances_to(centers)
    is_nearest <- distances <= apply(distances, 1, min) * (1 + 1e-12)
    nearest <- ifelse(is_nearest[cbind(rows, labels)], labels, max.col(is_nearest, "first")) # A tied point stays.
    if (round > 1 && all(nearest == labels)) break
    labels <- nearest
    for (j in seq_len(nrow(centers))) centers[j, ] <- apply(X[labels == j, , drop = FALSE], 2, {})
  }}
  list(labels = labels, centers = centers, cost = sum(distances_to(centers)[cbind(rows, labels)]))
}}

)",
              script.metric == Metric::Manhattan ? "colSums(abs(t(X) - center))" : "sqrt(colSums((t(X) - center)^2))",
              script.maxIterations, script.variant.center == kmeans::Center::Median ? "median" : "mean");
}

std::string medoidRun(const Script& script) {
  const std::string numbers =
      std::ranges::is_sorted(script.numbering)
          ? "fit$clustering"
          : text("c({})[fit$clustering] # As the lab numbers them.", filled(numerals(script.numbering, 1)));
  return text(R"(start <- c({})
d <- {}
# pam wants fewer clusters than items. With as many, each item is its own medoid.
fit <- if (length(start) < attr(d, "Size")) cluster::pam(d, length(start), medoids = start) else
  list(clustering = seq_along(start), id.med = seq_along(start), objective = c(swap = 0))
labels <- {}
cost <- fit$objective[["swap"]] * length(labels)
print(labels)
cat("Medoids, as rows:", fit$id.med, "\nCost =", cost, "\n")
)",
              filled(numerals(script.medoids.front(), 1)), distances(script), numbers);
}

std::string run(const Script& script) {
  if (script.usesMedoids()) return medoidRun(script);
  const std::string start = startOf(script, script.starts.front());
  if (script.variant.squares()) {
    return text(R"(start <- {}
fit <- kmeans(X, start, iter.max = {}, algorithm = "Lloyd")
labels <- fit$cluster
print(labels)
print(fit$centers)
cat("J =", fit$tot.withinss / nrow(X), "SSE =", fit$tot.withinss, "\n")
)",
                start, script.maxIterations);
  }
  return text(R"({}start <- {}
fit <- run(start{})
labels <- fit$labels
cost <- fit$cost
print(labels)
print(fit$centers)
cat("Cost =", cost, "\n")
)",
              plainLoop(script), start,
              script.startLabels.empty() ? "" : text(", c({})", filled(numerals(script.startLabels, 1))));
}

/// Defines `curve`.
std::string runsByK(const Script& script) {
  std::vector<std::string> starts;
  starts.reserve(script.clusters);
  for (const Points& start : script.starts) starts.push_back(startOf(script, start));
  for (const auto& rows : script.medoids) starts.push_back(text("c({})", joined(numerals(rows, 1), ", ")));
  const bool squares = script.variant.squares();
  return text("{}starts <- list({})\ncurve <- sapply(starts, function(start) {})\n",
              squares                ? ""
              : script.usesMedoids() ? text("d <- {}\nn <- attr(d, \"Size\")\n", distances(script))
                                     : plainLoop(script),
              filled(starts, true),
              squares                ? R"(kmeans(X, start, iter.max = 300, algorithm = "Lloyd")$tot.withinss / nrow(X))"
              : script.usesMedoids() ? "{\n  if (length(start) == n) 0 else cluster::pam(d, length(start), medoids = "
                                       "start)$objective[[\"swap\"]] * n\n}"
                                     : "run(start)$cost");
}

std::string treeFromMatrix(const Script& script) {
  const bool squares = traitsOf(script.linkage).squaredInR;
  return text("tree <- hclust({}{}, method = \"{}\")\n{}", distances(script), squares ? "^2" : "",
              traitsOf(script.linkage).rName,
              squares ? "tree$height <- sqrt(tree$height) # This method works on squared distances.\n" : "");
}

std::string treeFromPoints(const Script& script) {
  const MetricTraits& metric = traitsOf(script.metric);
  std::string call =
      text("tree <- fastcluster::hclust.vector(X, method = \"{}\", metric = \"{}\")\n",
           traitsOf(script.linkage).scipyName, metric.norm == Norm::Manhattan ? "manhattan" : "euclidean");
  if (metric.scaling == RowScaling::None) return call;
  return text(R"({}X <- X / sqrt(rowSums(X^2))
{}tree$height <- tree$height^2 / 2 # For rows of length 1, this is the {} distance.
)",
              metric.scaling == RowScaling::CentredUnitLength ? "X <- X - rowMeans(X)\n" : "", call, metric.phrase);
}

std::string merges(const Script& script) {
  return script.withoutMatrix ? treeFromPoints(script) : treeFromMatrix(script);
}

/// Defines `curve`.
std::string cutsByK(const Script& script) {
  const std::string spread =
      script.quantity == kmeans::CurveQuantity::SquaredError
          ? "spread <- function(rows) sum(scale(X[rows, , drop = FALSE], scale = FALSE)^2) / nrow(X)"
          : text("D <- as.matrix({})\nspread <- function(rows) sum(D[rows, rows]^2) / 2 / length(rows)",
                 distances(script));
  return text(R"({}{}
curve <- sapply(1:{}, function(k) sum(sapply(split(seq_along(tree$order), cutree(tree, k)), spread)))
)",
              merges(script), spread, script.clusters);
}

std::string sweep(const Script& script) {
  return text("{}print(curve)\nplot(curve, type = \"b\", xlab = \"K\", ylab = \"{}\")\n",
              (script.isTree ? cutsByK : runsByK)(script), curveTitle(script.quantity));
}

std::string tree(const Script& script) {
  std::string levels = shownHeights(script.scale);
  if (!levels.empty()) levels = text("cat(\"{}:\", {}, \"\\n\")\n", script.scale.title(), levels);
  if (script.scale.isHalved()) levels += "tree$height <- heights / 2\n";
  if (measures(script.linkage, hierarchy::Measure::AddedError))
    levels = "cat(\"Error sum of squares:\", cumsum(heights^2 / 2), \"\\n\")\n";
  return text(R"({}heights <- tree$height
labels <- cutree(tree, k = {})
print(heights)
{}print(labels)
{}
)",
              merges(script), script.clusters, levels,
              script.withoutMatrix ? R"(barplot(rev(tail(heights, 30)), xlab = "The last merges", ylab = "Height"))"
                                   : "plot(as.dendrogram(tree))");
}

} // namespace

std::string written(const Script& script) {
  std::string body = (script.isSweep ? sweep : script.isTree ? tree : run)(script);
  if (!script.clusterNames.empty())
    body += text("cluster_names <- c({})\nprint(cluster_names[labels])\n", filled(literals(script.clusterNames)));
  return text("{}\n{}{}", data(script), commented(script), body);
}

} // namespace clusterlab::files::r
