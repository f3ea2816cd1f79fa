#pragma once

#include <algorithm>

#include "core/text.hpp"
#include "model/document.hpp"

namespace clusterlab::testing {

/// As text, all of `now` that `page` locks. It follows the manual, and uses nothing of the gate.
inline std::string whatIsLocked(const model::Document& page, const model::Document& now) {
  const std::vector<std::string>& lock = page.presentation.lock;
  const auto locks = [&](std::initializer_list<std::string_view> nameThenGroups) {
    for (const std::string_view name : nameThenGroups) {
      if (std::ranges::contains(lock, name)) return true;
      if (std::ranges::contains(lock, text("-{}", name))) return false;
    }
    return std::ranges::contains(lock, "all");
  };
  std::string locked = settingText(now, "lock") + "; " + settingText(now, "hide");
  const auto add = [&](std::string_view name) { locked += text("; {} = {}", name, settingText(now, name)); };
  for (const char* name :
       {"k",        "restarts", "seed",      "init",     "centroids",     "partition",    "max-iterations",
        "max-k",    "linkage",  "metric",    "height",   "ties",          "columns",      "standardize",
        "minimum",  "axes",     "x",         "y",        "voronoi",       "criterion",    "price",
        "flipped",  "sideways", "compare",   "center",   "tie-breaks",    "half-heights", "squared",
        "emphasis", "kept",     "stability", "color-by", "cluster-names", "zoom",         "enlarge"}) {
    if (locks({name, "settings"})) add(name);
  }
  if (locks({"k", "settings"}) && !std::ranges::contains(lock, "-height")) add("height");
  if (locks({"kmeans-metric", "metric", "settings"})) add("kmeans-metric");
  if (locks({"view", "tabs", "header"})) add("view");
  if (locks({"practice", "header"})) add("practice");
  if (locks({"panel"})) add("panel");
  if (locks({"points"})) locked += text("; data at {}", static_cast<const void*>(now.data.get()));
  if (locks({"step", "timeline"})) add("step");
  return locked;
}

} // namespace clusterlab::testing
