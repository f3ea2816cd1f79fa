#include "ui/screen.hpp"

#include "core/text.hpp"

namespace clusterlab::ui {
namespace {

std::string describeLoaded(const data::Dataset& data) {
  constexpr std::size_t mostNotes = 3;
  std::vector<std::string> sentences{
      data.isMatrix()
          ? text("Loaded the {} between {}.", nameOf(data.kind), counted(data.rows(), "item"))
          : text("Loaded {} with {}.", counted(data.rows(), "row"), counted(data.features().size(), "feature"))};
  for (const std::string& note : data.origin.notes) {
    if (sentences.size() > mostNotes) {
      sentences.emplace_back("The Data tab says more.");
      break;
    }
    sentences.push_back(note);
  }
  return joined(sentences, " ");
}

} // namespace

void Screen::open(std::string name, std::string contents) {
  const auto done = [this](const lab::Standing& standing) {
    if (standing.status == lab::Status::Cancelled) return;
    if (!standing.ready()) return widgets.notify(standing.message, true);
    if (dialog == Dialog::Open) dialog = Dialog::None;
    pastedText.clear();
    // K-means has nothing to show for a matrix.
    if (document().data->isMatrix() && view() != lab::View::Data) lab.dispatch(lab::Show{lab::View::Hierarchy});
    widgets.notify(describeLoaded(*document().data));
  };
  widgets.attempt([&] { lab.open({.name = std::move(name), .contents = std::move(contents), .done = done}); });
}

Rect Screen::card(Rect box, float padding) const {
  widgets.fill(box, widgets.theme().surface, space::cardRadius);
  widgets.outline(box, widgets.theme().rule, space::cardRadius);
  return box.inset(padding);
}

} // namespace clusterlab::ui
