// The lab for a hall. The platform magnifies it, so that it is laid out as if in a small window.
#include <algorithm>

#include "story/timeline.hpp"
#include "ui/lecture/lecture.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

using model::Enlarged;
using model::Panel;
using model::View;

constexpr TextStyle presentedCaption{.size = 19, .bold = true};
constexpr TextStyle presentedSentence{.size = 17};
constexpr float narrowest = 600;
constexpr float plotShare = 0.44f;

void drawFittedWorking(Screen& screen, Rect box) {
  const Panel panel = screen.document().display.panel;
  if (panel == Panel::Automatic || panel == Panel::Working) return drawBriefWorking(screen, box);
  drawDetails(screen, box, {});
}

using DrawPane = void (*)(Screen&, Rect);

/// The plot, and what stands beside it, if anything.
std::pair<DrawPane, DrawPane> presentedPanes(const Screen& screen) {
  const model::Document& document = screen.document();
  const model::Display& display = document.display;
  if (display.enlarged == Enlarged::Points || display.view == View::Data) return {drawPoints, nullptr};
  if (display.enlarged == Enlarged::Chart) return {drawChart, nullptr};
  if (display.enlarged == Enlarged::Working) return {drawFittedWorking, nullptr};
  if (display.view == View::Hierarchy && display.compare) return {drawComparison, nullptr};
  if (screen.hasPicture() && display.view == View::KMeans) return {drawPicture, nullptr};
  if (detailsFillTheLab(screen)) return {drawFittedWorking, nullptr};

  const bool isSmall = document.data->rows() <= story::workedItems && document.showsSteps();
  const bool hasWorking = screen.shows(Part::Working) && (isSmall || display.panel != Panel::Automatic);
  const bool isOfPoints = display.view == View::KMeans;
  return {isOfPoints ? drawPoints : drawChart, hasWorking ? drawFittedWorking : isOfPoints ? drawChart : drawPoints};
}

void drawPresenterButtons(Screen& screen, Rect row) {
  const Rect stop = row.cutRight(screen.locks("present") ? 0 : row.height);
  const Rect share = row.cutRight(screen.shows(Part::Share) && !screen.locks(Part::Share) ? row.height : 0);
  const auto pressed = [&](Rect box, std::string_view name, Icon icon) {
    return !box.empty() && screen.widgets.button(box, name, {.icon = icon, .iconOnly = true, .look = Look::Quiet});
  };
  drawLectureButtons(screen, row);
  if (pressed(share, "Share", Icon::QrCode)) {
    screen.dialog = Dialog::Share;
    screen.link = {.enlargesCode = true};
  }
  if (pressed(stop, "Stop presenting", Icon::Close)) screen.set("present", "false");
}

/// The sentence, and beside it the step's title over the few controls.
void drawFoot(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const story::Narration narration = story::narration(screen.results());
  const bool isNarrow = rest.width < narrowest;
  const float controls = isNarrow ? 0 : 4 * widgets.rowHeight() + 56;
  // Room for a long sentence, so that the panes keep still from step to step.
  const float usual = isNarrow ? 3 * Widgets::fontSize(presentedSentence.size) : captionHeight + widgets.rowHeight();
  const float height =
      std::max(usual, widgets.wrappedHeight(narration.sentence, rest.width - controls, presentedSentence));
  Rect corner = isNarrow ? rest.cutBottom(captionHeight + widgets.rowHeight()) : Rect{};
  Rect foot = rest.cutBottom(height, space::gap);
  if (!isNarrow) corner = foot.cutRight(controls);
  if (screen.shows(Part::Sentence)) {
    widgets.record({.role = "status", .name = spoken(narration), .box = foot}, "sentence");
    widgets.drawWrapped(foot, narration.sentence, presentedSentence);
    widgets.drawText(corner.cutTop(captionHeight).inset(space::gap, 0), narration.title,
                     {.bold = true, .color = widgets.theme().accent, .align = Align::Right});
  }
  drawPresenterButtons(screen, corner.cutBottom(widgets.rowHeight()));
}

} // namespace

bool drawPresented(Screen& screen, Rect whole) {
  Widgets& widgets = screen.widgets;
  const model::Presentation& presentation = screen.document().presentation;
  if (presentation.present && !screen.locks("present") && widgets.shortcut("Escape")) screen.set("present", "false");
  if (!presentation.present || presentation.practice) return false;
  widgets.fill(whole, widgets.theme().page);
  Rect rest = whole.inset(space::pad, space::gap);
  drawCaption(screen, rest, presentedCaption);
  drawFoot(screen, rest);
  const Rect body = rest;
  const auto [plot, beside] = presentedPanes(screen);
  if (beside == nullptr) {
    plot(screen, rest);
  } else {
    const float share = beside == drawFittedWorking ? plotShare : 1 - plotShare;
    plot(screen, rest.width < rest.height ? rest.cutTop(std::round(share * rest.height), space::gap)
                                          : rest.cutLeft(std::round(share * rest.width), space::gap));
    beside(screen, rest);
  }
  drawActivity(screen, body);
  widgets.drawMessage(body);
  return true;
}

} // namespace clusterlab::ui
