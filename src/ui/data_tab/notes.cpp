#include <algorithm>

#include "core/text.hpp"
#include "ui/data_tab/data_tab.hpp"
#include "ui/pane_needs.hpp"

namespace clusterlab::ui {
namespace {

/// Those that can be taken. The file must be at hand to be read another way.
std::vector<data::Alternative> alternativesOf(const Screen& screen, const data::Note& note, bool isOnReading) {
  std::vector<data::Alternative> offers;
  if (isOnReading && screen.document().data->origin.source.empty()) return offers;
  for (const data::Alternative& each : note.alternatives) {
    const bool isTaken = each.setting == "centroids" && settingText(screen.document(), each.setting) == each.value;
    if (!isTaken && screen.shows(each.setting) && !screen.locks(each.setting)) offers.push_back(each);
  }
  return offers;
}

/// Gives what is left of the last row.
Rect drawAlternatives(Screen& screen, Rect& rest, const data::Note& note, std::span<const data::Alternative> offers,
                      float reserved) {
  Widgets& widgets = screen.widgets;
  Rect row;
  for (const data::Alternative& offer : offers) {
    const float width = std::min(widgets.buttonWidth(offer.label), rest.width - reserved);
    if (width + reserved > row.width) row = rest.cutTop(widgets.rowHeight(), space::gap);
    const ButtonOptions options{.help = note.text, .key = text("{} {}", offer.setting, offer.value)};
    if (widgets.button(row.cutLeft(width, space::tight), offer.label, options)) screen.set(offer.setting, offer.value);
  }
  return row;
}

} // namespace

void drawAllNotes(Screen& screen, Rect& rest) {
  const auto notes = screen.results().notes();
  for (std::size_t place = 0; notes && place < notes->size(); ++place) {
    const data::Note& note = (*notes)[place];
    screen.widgets.paragraph(rest, note.text, {.size = 14});
    drawAlternatives(screen, rest, note,
                     alternativesOf(screen, note, place < screen.document().data->origin.notes.size()), 0);
  }
}

void drawChiefNotes(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const TextStyle quiet{.size = 13, .color = widgets.theme().mutedText};
  const auto space = screen.results().space();
  if (!space) return;
  // An example is as it should be, and so are points that were drawn by hand.
  if (!screen.document().presetsFrom.empty() || screen.document().data->origin.notes.empty()) {
    for (const std::string& note : space->notes) widgets.paragraph(rest, note, quiet);
    return;
  }
  if (widgets.visible().width < stackBelow && !screen.readingNews.words.empty())
    widgets.paragraph(rest, screen.document().data->origin.notes.front().text, quiet, "status");
  // Not during a drag, since the note can move the plot.
  if (screen.document().edited && model::startsOnClusters(*screen.document().data) && !screen.lab.isDragging())
    widgets.paragraph(rest, "Edited since it was opened.", {.size = 13, .bold = true});
  const auto notes = screen.results().notes();
  for (std::size_t place = 0; notes && place < notes->size(); ++place) {
    const data::Note& note = (*notes)[place];
    const bool isOnReading = place < screen.document().data->origin.notes.size();
    const bool isSettled = std::ranges::contains(screen.settledNotes, note.text);
    const std::vector<data::Alternative> offers =
        isSettled ? std::vector<data::Alternative>() : alternativesOf(screen, note, isOnReading);
    if ((isSettled && !std::ranges::contains(space->notes, note.text)) || (isOnReading && offers.empty())) continue;
    widgets.paragraph(rest, note.text, offers.empty() ? quiet : TextStyle{.size = 13});
    if (offers.empty()) continue;
    Rect row = drawAlternatives(screen, rest, note, offers, widgets.rowHeight() + space::tight);
    const ButtonOptions options{.icon = Icon::Close, .iconOnly = true, .look = Look::Quiet, .key = note.text};
    if (widgets.button(row.cutLeft(widgets.rowHeight()), "Keep it as it is", options))
      screen.settledNotes.push_back(note.text);
  }
}

} // namespace clusterlab::ui
