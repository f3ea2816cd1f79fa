#include "ui/given_data.hpp"

#include <algorithm>

#include "model/scenes.hpp"

namespace clusterlab::ui {

void GivenData::follow(const lab::Lab& lab) {
  if (lab.canUndo() || lab.canRedo()) return;
  given_.clear();
  for (const model::Document* part : labsWithOwnData(lab.document())) add(part->data);
}

bool GivenData::covers(const model::Document& document) const {
  const auto isGiven = [this](const model::Document* part) {
    return !part->example.name.empty() ||
           std::ranges::any_of(given_, [part](const auto& data) { return data.lock() == part->data; });
  };
  return !document.newRows && std::ranges::all_of(labsWithOwnData(document), isGiven);
}

} // namespace clusterlab::ui
