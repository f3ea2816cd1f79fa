#include <algorithm>

#include "core/error.hpp"
#include "data/words.hpp"
#include "files/exports.hpp"
#include "files/link.hpp"
#include "files/sharing.hpp"
#include "model/scenes.hpp"
#include "plot/svg.hpp"
#include "teach/qr_code.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/qr_code.hpp"
#include "ui/lecture/lecture.hpp"

namespace clusterlab::ui {
namespace {

void drawCopyable(Screen& screen, Rect& rest, std::string_view caption, const std::string& contents) {
  Widgets& widgets = screen.widgets;
  Rect row = widgets.captioned(rest, caption);
  const Rect button = row.cutRight(widgets.buttonWidth("Copy"), space::gap);
  widgets.textField(row, caption, contents, {.readOnly = true});
  if (!widgets.button(button, "Copy", {.fullName = text("Copy: {}", caption)})) return;
  widgets.host().copy(contents);
  screen.noteHandedOver();
}

void drawLinks(Screen& screen, Rect& rest, const std::string& state) {
  Widgets& widgets = screen.widgets;
  const TextStyle note = widgets.noteStyle();
  const std::string address = widgets.host().appAddress();
  if (address.empty()) {
    widgets.paragraph(rest, "Add this to the address of a site that hosts Cluster Lab, or paste it into another lab.",
                      note);
    drawCopyable(screen, rest, "Link", "#" + state);
  } else {
    const std::string link = text("{}#{}", address, state);
    if (isOnlyLocal(address)) {
      widgets.paragraph(rest, "This address works only on this computer. For other people, use the single page below.",
                        note);
    }
    drawCopyable(screen, rest, "Link", link);
    drawCopyable(screen, rest, "Frame for a course page",
                 text(R"(<iframe src="{}" title="Cluster Lab" width="100%" height="640" style="border:0" )"
                      R"(allow="clipboard-write; fullscreen"></iframe>)",
                      plot::escaped(link)));
  }
  drawCopyable(screen, rest, "Element for a page that loads clusterlab.js",
               text(R"(<cluster-lab state="{}"></cluster-lab>)", state));
}

void savePage(Screen& screen) {
  const std::string name = files::fileName(screen.document(), ".html");
  const auto offer = [&screen, name](const std::string& state) {
    Host& host = screen.widgets.host();
    std::string page = host.standalonePage(state);
    if (page.empty()) fail("The single page cannot be made here. Save the lab, and open it in the web app.");
    host.saveFile(name, "text/html", std::move(page));
    screen.noteHandedOver();
  };
  screen.write(name, files::linkJob(files::withoutHiddenWork(screen.results()), screen.link.withIgnored), offer);
}

/// Those who follow a lecture on their phones want the lab itself.
model::Document toShare(const Screen& screen) {
  model::Document document = files::withoutHiddenWork(screen.results());
  document.presentation.present = false;
  return document;
}

bool phonesReach(std::string_view address) { return address.starts_with("http") && !isOnlyLocal(address); }

/// A lecture seldom fits in a code, but the scene on show often does.
void makeCode(SharedLink& link, const std::string& address, model::Document document) try {
  if (!phonesReach(address)) return;
  if (!link.state.empty()) link.code = teach::qrCode(text("{}#{}", address, link.state));
  if (!link.code.empty() || document.scenes.empty()) return;
  const std::string caption = captionOnShow(document);
  document.scenes.clear();
  document.presentation.scene.reset();
  const auto codeOf = [&](const model::Document& lab) {
    return teach::qrCode(text("{}#{}", address, files::toSharedLink(lab, link.withIgnored)));
  };
  link.code = codeOf(document);
  link.codeLacksScenes = true;
  if (caption.empty()) return;
  keepScene(document, caption);
  if (std::vector<bool> captioned = codeOf(document); !captioned.empty()) link.code = std::move(captioned);
} catch (const Error&) {
  return; // The scene is too long for a link too.
}

SharedLink linkTo(const Screen& screen, bool withIgnored) {
  SharedLink link{screen.lab.revision(), withIgnored};
  // The presenter's button asks for a large code before there is a link.
  link.enlargesCode = screen.link.enlargesCode && !screen.link.revision;
  const model::Document document = toShare(screen);
  try {
    for (const std::string& name : files::ignoredColumns(document)) link.ignored.push_back(data::inQuotes(name));
    link.summary = files::describeShared(document, withIgnored);
    link.state = files::toSharedLink(document, withIgnored);
  } catch (const Error& error) {
    link.refusal = error.what();
  }
  makeCode(link, screen.widgets.host().appAddress(), document);
  return link;
}

/// A press on it makes it fill the dialog, and another brings the rest back.
void drawCode(Screen& screen, Rect box) {
  SharedLink& link = screen.link;
  const Control control{.role = "button",
                        .name = link.codeLacksScenes ? "QR code of this scene" : "QR code of the link",
                        .states = {{"pressed", link.enlargesCode ? "true" : "false"}},
                        .box = box};
  drawQrCode(screen.widgets, box, link.code);
  const char* tip = link.enlargesCode ? "Show the link" : "Enlarge it for the room";
  if (screen.widgets.operate(control, false, tip, "code").chosen()) {
    screen.later([&link] { link.enlargesCode = !link.enlargesCode; });
  }
}

/// The large code, or why there is none. A clicker's keys put it away.
void drawForTheRoom(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  for (const char* key : {"PageDown", "PageUp", "ArrowRight", "ArrowLeft"}) {
    if (widgets.shortcut(key)) screen.later([&screen] { screen.dialog = Dialog::None; });
  }
  if (screen.link.code.empty()) {
    const char* why = phonesReach(widgets.host().appAddress())
                          ? "This lab has too much data for a QR code."
                          : "Phones cannot reach this copy of Cluster Lab: for a QR code, present from one on the web.";
    return widgets.paragraph(rest, why);
  }
  const float label = screen.link.codeLacksScenes ? widgets.rowHeight() : 0;
  const float frame = widgets.rowHeight() + 4 * space::wide + label;
  drawCode(screen, rest.cutTop(std::min(rest.width, widgets.visible().height - frame)));
  if (label > 0) widgets.label(rest.cutTop(label), "This scene only", {.bold = true, .align = Align::Center});
}

void drawSummary(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const SharedLink& link = screen.link;
  const float side = link.code.empty() ? 0 : std::min(160.f, rest.width / 2);
  Rect words = rest;
  if (side > 0) drawCode(screen, words.cutRight(side, space::pad).cutTop(side));
  if (!link.summary.empty()) widgets.paragraph(words, link.summary);
  if (side > 0) {
    const char* opens = link.codeLacksScenes ? "this scene, without the others," : "the lab";
    widgets.paragraph(words, text("The code opens {} on a phone. Press it to enlarge it.", opens), widgets.noteStyle());
  }
  rest.cutTop(std::max(side, words.y - rest.y));
}

void drawIgnoredColumns(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const SharedLink& link = screen.link;
  if (!link.withIgnored) widgets.paragraph(rest, text("Left out: {}.", data::listed(link.ignored)));
  const Rect row = rest.cutTop(widgets.rowHeight(), space::tight);
  if (const auto asked = widgets.checkbox(row, "Include the ignored columns", link.withIgnored)) {
    screen.later([&screen, asked] { screen.link = linkTo(screen, *asked); });
  }
}

} // namespace

void drawShareDialog(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  SharedLink& link = screen.link;
  if (link.revision != screen.lab.revision()) link = linkTo(screen, false);
  if (link.enlargesCode) return drawForTheRoom(screen, rest);
  drawSummary(screen, rest);
  if (!link.ignored.empty()) drawIgnoredColumns(screen, rest);
  if (link.refusal.empty()) {
    drawLinks(screen, rest, link.state);
  } else {
    widgets.paragraph(rest, link.refusal, {}, "alert");
  }
  if (widgets.buttonRow(rest, "Save as one page that works offline")) {
    screen.later([&screen] { savePage(screen); });
  }
  if (link.refusal.empty()) return;
  const char* saving = link.ignored.empty() ? "Save the lab as a file" : "Save the lab as a file, with every column";
  if (widgets.buttonRow(rest, saving)) saveLab(screen);
}

} // namespace clusterlab::ui
