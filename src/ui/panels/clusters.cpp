// The pages that say what the clusters mean, and whether to trust them.
#include <algorithm>

#include "core/text.hpp"
#include "results/meaning.hpp"
#include "story/meaning.hpp"
#include "story/timeline.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float sideBySideFrom = 800;
constexpr float widestName = 220;

/// Says what is in the way, if there are no final clusters.
bool hasClusters(Screen& screen, Rect& rest) {
  if (screen.results().snapshot(results::lastStep)) return true;
  screen.widgets.paragraph(rest, story::narration(screen.results()).sentence,
                           {.color = screen.widgets.theme().mutedText}, "status");
  return false;
}

/// Two columns where there is room for them, and otherwise one under the other.
void drawPair(Rect& rest, const Widgets::Column& first, const Widgets::Column& second) {
  if (rest.width < sideBySideFrom) {
    first(rest);
    return second(rest);
  }
  Rect right = rest;
  Rect left = right.cutLeft(std::floor(rest.width / 2) - space::pad, 2 * space::pad);
  first(left);
  second(right);
  rest.cutTop(std::max(left.y, right.y) - rest.y);
}

void drawCard(Screen& screen, Rect& rest, const story::ClusterCard& card, std::size_t cluster) {
  Widgets& widgets = screen.widgets;
  const float top = rest.y;
  Rect row = rest.cutTop(widgets.rowHeight(), space::tight);
  widgets.drawClusterMarker(cluster, row.cutLeft(space::wide, space::gap).center(), 6.5f);
  const Rect name =
      row.cutLeft(std::min(widestName, row.width - widgets.textWidth(card.share) - space::pad), space::pad);
  const FieldOptions options{.placeholder = text("Cluster {}", cluster + 1), .help = "Type a name for this cluster"};
  if (!screen.shows("cluster-names") || screen.locks("cluster-names")) {
    widgets.label(name, screen.results().clusterName(cluster), {.bold = true});
  } else if (auto typed = widgets.textField(name, text("Name of cluster {}", cluster + 1), card.name, options)) {
    screen.act(model::NameCluster{cluster, std::move(*typed), screen.results().fingerprint()});
  }
  widgets.label(row, card.share);
  widgets.paragraph(rest, card.sentence.empty() ? card.members : card.sentence);
  if (!card.sentence.empty()) {
    rest.y -= space::gap;
    widgets.paragraph(rest, card.members, {.size = 13, .color = widgets.theme().mutedText});
  }
  const Rect whole = Rect{rest.x, top, rest.width, rest.y - top};
  if (widgets.isUnderPointer(whole)) screen.figures.highlight({.cluster = cluster});
  rest.cutTop(space::tight);
}

void saveNewRows(Screen& screen) {
  for (const files::Export& file : files::exports(screen.results())) {
    if (file.fileName.ends_with("-new-rows.csv")) screen.save(file.fileName, file.mediaType, file.contents);
  }
}

/// The rows of another file, with the clusters that they join.
void drawNewRows(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  story::Working working = story::assignment(screen.results());
  const jobs::Status status = results::assigned(screen.results());
  const std::vector<std::string> notes = std::exchange(working.notes, {});
  drawWorking(screen, rest, working);
  if (!screen.document().data->isMatrix() && !screen.locks(Part::Open)) {
    const ButtonOptions options{.icon = Icon::Folder,
                                .help = "Put the rows of another file into these clusters, which stay as they are"};
    if (widgets.buttonRow(rest, "Assign another file…", options)) widgets.host().pickFile(FileUse::NewRows);
  }
  if (!screen.document().newRows) return;
  const bool failed = status.phase == jobs::Phase::Impossible;
  for (const std::string& note : notes)
    widgets.paragraph(rest, note, {.size = 14, .color = failed ? widgets.theme().danger : Color{}},
                      failed ? "alert" : "text");
  if (status.ready() && screen.shows(Part::Export) &&
      widgets.buttonRow(rest, "Save the new rows (CSV)", {.disabled = screen.locks(Part::Export)})) {
    screen.later([&screen] { saveNewRows(screen); });
  }
  drawOffers(screen, rest, allowedOffers(screen, working.offers));
}

void drawSection(Screen& screen, Rect& rest, std::string_view title, const story::Working& working) {
  screen.widgets.heading(rest, title);
  drawWorking(screen, rest, working);
  drawOffers(screen, rest, allowedOffers(screen, working.offers));
  rest.cutTop(space::pad);
}

} // namespace

void drawClusters(Screen& screen, Rect& rest) {
  if (!hasClusters(screen, rest)) return;
  story::ClusterCards page = story::profiles(screen.results());
  const auto picture = [&](Rect& room) {
    const float height = screen.figures.profilesHeight(room.width);
    if (height > 0) screen.figures.draw(plot::Figure::Profiles, room.cutTop(height, space::pad));
  };
  const auto cards = [&](Rect& room) {
    // An offer is about the names, so it goes above them with the note that explains it.
    if (!page.working.offers.empty()) {
      screen.widgets.paragraph(room, page.working.notes.back(), screen.widgets.noteStyle());
      page.working.notes.pop_back();
      drawOffers(screen, room, allowedOffers(screen, page.working.offers));
    }
    for (std::size_t cluster = 0; cluster < page.clusters.size(); ++cluster)
      drawCard(screen, room, page.clusters[cluster], cluster);
  };
  // Whoever has just opened new rows wants to see where they went.
  const bool hasNewRows = screen.document().newRows != nullptr;
  if (hasNewRows) drawNewRows(screen, rest);
  screen.document().data->isMatrix() ? cards(rest) : drawPair(rest, picture, cards);
  if (!hasNewRows) drawNewRows(screen, rest);
  drawWorking(screen, rest, page.working);
}

void drawTrust(Screen& screen, Rect& rest) {
  if (!hasClusters(screen, rest)) return;
  drawPair(
      rest,
      [&](Rect& room) {
        drawSection(screen, room, "Would other samples give these clusters?", story::stability(screen.results()));
      },
      [&](Rect& room) { drawSection(screen, room, "Would other settings?", story::comparison(screen.results())); });
}

} // namespace clusterlab::ui
