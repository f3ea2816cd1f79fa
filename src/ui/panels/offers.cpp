// The buttons that a working offers, such as "Refine with k-means".
#include <algorithm>

#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

std::vector<story::Offer> allowedOffers(const Screen& screen, std::vector<story::Offer> offers) {
  std::erase_if(offers, [&](const story::Offer& offer) {
    const bool strands = !offer.wayBack.empty() && !screen.shows(offer.wayBack);
    return strands || !screen.allows(offer.action, Part::Working);
  });
  return offers;
}

bool fitInOneRow(const Widgets& widgets, std::span<const story::Offer> offers, float width) {
  for (const story::Offer& offer : offers) width -= widgets.buttonWidth(offer.label) + space::tight;
  return width >= 0;
}

void drawOffers(Screen& screen, Rect& rest, std::span<const story::Offer> offers) {
  Widgets& widgets = screen.widgets;
  Rect row;
  for (const story::Offer& offer : offers) {
    const float width = std::min(rest.width, widgets.buttonWidth(offer.label));
    if (row.width < width) row = rest.cutTop(widgets.rowHeight(), space::tight);
    if (!widgets.button(row.cutLeft(width, space::tight), offer.label)) continue;
    screen.act(offer.action, Part::Working);
    if (!offer.wayBack.empty()) showEffect(screen);
  }
}

} // namespace clusterlab::ui
