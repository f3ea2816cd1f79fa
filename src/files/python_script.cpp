#include "core/text.hpp"
#include "files/code.hpp"
#include "files/script.hpp"

namespace clusterlab::files::python {
namespace {

std::string imports(const Script& script) {
  std::string lines = script.usesMedoids() ? "import kmedoids\n" : "";
  if (script.isTree || script.isSweep) lines += "import matplotlib.pyplot as plt\n";
  lines += "import numpy as np\n";
  if (script.isTree) {
    if (script.withoutMatrix) lines += "from fastcluster import linkage_vector\n";
    lines += text("from scipy.cluster.hierarchy import {}fcluster{}\n", script.isSweep ? "" : "dendrogram, ",
                  script.withoutMatrix ? "" : ", linkage");
    if (script.withoutMatrix) return lines;
  } else if (script.variant.squares()) {
    return lines + "from sklearn.cluster import KMeans\n";
  }
  const std::string_view distances = script.isTree           ? (script.isMatrix ? "squareform" : "pdist")
                                     : !script.usesMedoids() ? "cdist"
                                     : script.isMatrix       ? ""
                                                             : "pdist, squareform";
  return distances.empty() ? lines : lines + text("from scipy.spatial.distance import {}\n", distances);
}

std::string data(const Script& script) {
  const char name = script.isMatrix ? 'D' : 'X';
  std::string lines;
  if (!script.features.empty()) lines += text("features = [{}]\n", filled(literals(script.features)));
  if (!script.names.empty()) lines += text("names = [{}]\n", filled(literals(script.names)));
  if (script.file.empty()) {
    lines +=
        text("{} = np.array([{}], dtype=float)\n", name, filled(rowsOf(script.numbers, "[", "]"), script.isMatrix));
  } else {
    lines += text("# Save this file with Export > {}.\n{} = np.loadtxt({}, delimiter=\",\", ndmin=2)\n", numbersTitle,
                  name, literal(script.file));
  }
  if (script.standardize) {
    lines +=
        "scale = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0, ddof=1), np.inf)  # A constant column becomes 0.\n"
        "X = (X - X.mean(axis=0)) / scale\n";
  }
  return lines;
}

/// Of the rows of X.
std::string distances(const Script& script, std::string_view rows = "X") {
  const MetricTraits& metric = traitsOf(script.metric);
  return text("pdist({}{}, \"{}\")", rows, metric.scaling == RowScaling::Presence ? " != 0" : "", metric.scipyName);
}

std::string plainLoop(const Script& script) {
  const std::string_view metric = traitsOf(script.metric).scipyName;
  return text(R"(def run(centers, labels=np.zeros(len(X), dtype=int)):
    rows = np.arange(len(X))
    for done in range({0}):
        distances = cdist(X, centers, "{1}")
        is_nearest = distances <= distances.min(axis=1, keepdims=True) * (1 + 1e-12)
        nearest = np.where(is_nearest[rows, labels], labels, is_nearest.argmax(axis=1))  # A tied point stays.
        if done > 0 and (nearest == labels).all():
            break
        labels = nearest
        centers = np.array([np.{2}(X[labels == j], axis=0) for j in range(len(centers))])
    return labels, centers, cdist(X, centers, "{1}")[rows, labels].sum()

)",
              script.maxIterations, metric, script.variant.center == kmeans::Center::Median ? "median" : "mean");
}

std::string matrix(const Script& script) {
  return script.isMatrix ? "" : text("D = squareform({})\n", distances(script));
}

std::string run(const Script& script) {
  if (script.usesMedoids()) {
    return text(R"({}fit = kmedoids.pam(D, np.array([{}]), max_iter={})
labels = fit.labels + 1
cost = fit.loss
print("Clusters:", labels)
print("Medoids, as rows from 1:", fit.medoids + 1)
print("Cost =", cost)
)",
                matrix(script), filled(numerals(script.medoids.front(), 0)), script.maxIterations);
  }
  const std::string start =
      text("start = np.array([{}], dtype=float)\n", filled(rowsOf(script.starts.front(), "[", "]")));
  if (script.variant.squares()) {
    return text(R"({}fit = KMeans(len(start), init=start, n_init=1, max_iter={}, tol=0).fit(X)
labels = fit.labels_ + 1
print("Clusters:", labels)
print("Centroids:", fit.cluster_centers_, sep="\n")
print("J =", fit.inertia_ / len(X), "SSE =", fit.inertia_)
)",
                start, script.maxIterations);
  }
  return text(R"({}{}labels, centers, cost = run(start{})
labels = labels + 1
print("Clusters:", labels)
print("Centres:", centers, sep="\n")
print("Cost =", cost)
)",
              plainLoop(script), start,
              script.startLabels.empty() ? "" : text(", np.array([{}])", filled(numerals(script.startLabels, 0))));
}

/// Defines `curve`.
std::string runsByK(const Script& script) {
  std::vector<std::string> starts;
  starts.reserve(script.clusters);
  for (const Points& start : script.starts) starts.push_back(text("[{}]", joined(rowsOf(start, "[", "]"), ", ")));
  for (const auto& rows : script.medoids) starts.push_back(text("[{}]", joined(numerals(rows, 0), ", ")));
  const bool squares = script.variant.squares();
  return text("{}starts = [{}]\ncurve = [{} for start in starts]\n",
              squares ? "" : (script.usesMedoids() ? matrix : plainLoop)(script), filled(starts, true),
              squares ? "KMeans(len(start), init=np.array(start), n_init=1, tol=0).fit(X).inertia_ / len(X)"
              : script.usesMedoids() ? "kmedoids.pam(D, np.array(start)).loss"
                                     : "run(np.array(start))[2]");
}

/// Defines `Z`, and `cut`.
std::string merges(const Script& script) {
  const std::string call = script.withoutMatrix
                               ? text("linkage_vector(X, metric=\"{}\"", traitsOf(script.metric).scipyName)
                           : script.isMatrix ? "linkage(squareform(D)"
                                             : "linkage(" + distances(script);
  return text(R"(Z = {}, method="{}")

# Cutting by the order of the merges gives exactly K clusters, even through ties and inversions.
def cut(k):
    groups = fcluster(Z, len(Z) + 1 - k, "monocrit", monocrit=np.arange(1.0, len(Z) + 1))
    numbers = {{}}
    return np.array([numbers.setdefault(group, len(numbers) + 1) for group in groups])

)",
              call, traitsOf(script.linkage).scipyName);
}

/// Defines `curve`.
std::string cutsByK(const Script& script) {
  const std::string spread = script.quantity == kmeans::CurveQuantity::SquaredError
                                 ? "((X[rows] - X[rows].mean(axis=0)) ** 2).sum() / len(X)"
                             : script.isMatrix ? "(D[rows][:, rows] ** 2).sum() / 2 / rows.sum()"
                                               : text("({} ** 2).sum() / rows.sum()", distances(script, "X[rows]"));
  return text(R"({}def spread(rows):
    return {}

curve = [sum(spread(labels == j) for j in set(labels)) for labels in map(cut, range(1, {}))]
)",
              merges(script), spread, script.clusters + 1);
}

std::string sweep(const Script& script) {
  return text(R"({0}print("{1}:", curve)
plt.plot(range(1, len(curve) + 1), curve, "o-")
plt.xlabel("K")
plt.ylabel("{1}")
plt.show()
)",
              (script.isTree ? cutsByK : runsByK)(script), curveTitle(script.quantity));
}

std::string tree(const Script& script) {
  std::string levels = shownHeights(script.scale);
  if (!levels.empty()) levels = text("print(\"{}:\", {})\n", script.scale.title(), levels);
  if (script.scale.isHalved()) levels += "Z = Z * [1, 1, 0.5, 1]\n";
  if (measures(script.linkage, hierarchy::Measure::AddedError))
    levels = "print(\"Error sum of squares:\", np.cumsum(heights**2 / 2))\n";
  const std::string_view leaves = !script.names.empty() ? "labels=names"
                                  : script.file.empty() ? "labels=np.arange(1, len(Z) + 2)"
                                                        : "truncate_mode=\"lastp\", p=100";
  return text(R"({}heights = Z[:, 2]
labels = cut({})
print("Heights:", heights)
{}print("Clusters:", labels)
plt.rcParams["text.parse_math"] = False
dendrogram(Z, {})
plt.show()
)",
              merges(script), script.clusters, levels, leaves);
}

} // namespace

std::string written(const Script& script) {
  std::string body = (script.isSweep ? sweep : script.isTree ? tree : run)(script);
  if (!script.clusterNames.empty())
    body += text("cluster_names = np.array([{}])\nprint(cluster_names[labels - 1])\n",
                 filled(literals(script.clusterNames)));
  return text("{}\n{}\n{}{}", imports(script), data(script), commented(script), body);
}

} // namespace clusterlab::files::python
