#include "model/history.hpp"

#include <span>
#include <utility>

namespace clusterlab::model {
namespace {

std::size_t bytesBesideData(const Document& document) {
  const settings::Settings& settings = document.settings;
  return sizeof document + std::span(settings.partition).size_bytes() +
         std::span(settings.centroids.points.values).size_bytes() + std::span(document.display.kept).size_bytes() +
         std::span(document.display.flipped).size_bytes();
}

} // namespace

void History::push(Document document) {
  const bool shared = !past_.empty() && past_.back().document.data == document.data;
  const std::size_t dataBytes = shared ? 0 : document.data->bytes();
  bytes_ += dataBytes + bytesBesideData(document);
  past_.push_back({std::move(document), dataBytes});
}

void History::record(Document before) {
  future_.clear();
  push(std::move(before));
  while (bytes_ > budget_ && past_.size() > 1) {
    Past& oldest = past_[0];
    if (past_[1].document.data == oldest.document.data) past_[1].dataBytes = std::exchange(oldest.dataBytes, 0);
    bytes_ -= oldest.dataBytes + bytesBesideData(oldest.document);
    past_.pop_front();
  }
}

void History::present(const Presentation& presentation) {
  // A document's scene says where it came from, so that goes back with it.
  const auto show = [&](Document& document) {
    document.presentation.scene = std::exchange(document.presentation, presentation).scene;
  };
  for (Past& entry : past_) show(entry.document);
  for (Document& document : future_) show(document);
}

void History::undo(Document present) {
  future_.push_back(std::move(present));
  bytes_ -= past_.back().dataBytes + bytesBesideData(previous());
  past_.pop_back();
}

void History::redo(Document present) {
  push(std::move(present));
  future_.pop_back();
}

} // namespace clusterlab::model
