#include "platform/desktop/desktop_host.hpp"

#include <GLFW/glfw3.h>

#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "data/picture.hpp"
#include "files/exports.hpp"
#include "files/saved_lab.hpp"
#include "platform/desktop/system_font.hpp"
#include "platform/native/files.hpp"
#include "platform/native/shipped.hpp"

namespace clusterlab::desktop {

namespace fs = std::filesystem;

namespace {

std::string describe(const data::Dataset& dataset) {
  const std::string size = counted(dataset.rows(), dataset.isMatrix() ? "item" : "point");
  return text("• {} ({})", dataset.title.empty() ? "Untitled" : dataset.title, size);
}

} // namespace

DesktopHost::DesktopHost(lab::Lab& lab) : lab_(lab), app_(lab, *this, systemFont()) { renderer_.start(); }

void DesktopHost::load(const fs::path& file) {
  Discarding discarding{"Save this lab before opening the file?"};
  if (lab_.hasUnsavedWork()) discarding.documents = {lab_.document()};
  discarding.proceed = [this, file, contents = native::readFile(file, files::checkSizeToOpen)]() mutable {
    unsaved_.giveUpShown();
    app_.open(file.filename().string(), std::move(contents));
  };
  guardWork(std::move(discarding));
  folder_ = file.has_parent_path() ? file.parent_path() : ".";
  std::error_code gone;
  std::erase_if(rescued_, [&](const fs::path& offered) { return fs::equivalent(offered, file, gone); });
  rescue_.spare(file);
}

void DesktopHost::open(const fs::path& file) {
  try {
    load(file);
  } catch (const Error& error) {
    app_.notify(error.what(), true);
  }
}

void DesktopHost::paste() {
  const char* words = glfwGetClipboardString(nullptr);
  // A spreadsheet copies a picture of its cells too, so text comes first.
  if (words && *words) return app_.open("", words);
  if (std::string png = pngOnClipboard(); data::isPicture(png)) return app_.open("", std::move(png));
  app_.notify("There is no text on the clipboard. Copy a table and paste again, or save a picture and open its file.");
}

void DesktopHost::copy(std::string words) { glfwSetClipboardString(nullptr, words.c_str()); }

void DesktopHost::pickFile(ui::FileUse use) {
  fileDialog_.emplace(FileDialog::Purpose::Open, folder_, "", [this, use](const fs::path& file) {
    if (use == ui::FileUse::Data) return load(file);
    app_.open(file.filename().string(), native::readFile(file), use);
  });
}

void DesktopHost::saveFile(std::string_view name, std::string_view, std::string contents) {
  askWhereToSave(std::string(name), std::move(contents), lab_.document(), {});
}

void DesktopHost::askWhereToSave(std::string name, std::string contents, const model::Document& source,
                                 std::function<void()> afterwards) {
  const bool isLab = name.ends_with(files::savedLabExtension);
  auto save = [this, isLab, source, contents = std::move(contents),
               afterwards = std::move(afterwards)](const fs::path& file) {
    native::saveFile(file, contents);
    folder_ = file.parent_path();
    rescue_.spare(file);
    if (isLab) unsaved_.settle(source);
    if (isLab && lab_.document().data == source.data) lab_.markSaved();
    app_.notify(text("Saved {}.", file.filename().string()));
    if (afterwards) afterwards();
  };
  fileDialog_.emplace(FileDialog::Purpose::Save, folder_, std::move(name), std::move(save));
}

void DesktopHost::quit() {
  fileDialog_.reset();
  guardWork({"Save your work before closing?", unsaved_.documents(), [this] {
               rescue_.dismiss();
               quit_ = true;
             }});
}

void DesktopHost::guardWork(Discarding discarding) {
  if (discarding.documents.empty()) return discarding.proceed();
  discarding_ = std::move(discarding);
}

void DesktopHost::drawDialogs(ui::Widgets& widgets) {
  if (fileDialog_) {
    if (!fileDialog_->draw(widgets)) fileDialog_.reset();
  } else if (discarding_) {
    const auto question = [&](ui::Rect& rest) { drawSaveQuestion(widgets, rest); };
    if (!widgets.dialog(discarding_->question, questionWidth, question)) discarding_.reset();
  } else if (!rescued_.empty()) {
    const auto offer = [&](ui::Rect& rest) { drawRescueOffer(widgets, rest); };
    if (!widgets.dialog("Open your rescued work?", questionWidth, offer)) rescued_.clear();
  }
}

void DesktopHost::drawSaveQuestion(ui::Widgets& widgets, ui::Rect& rest) {
  const std::vector<model::Document>& documents = discarding_->documents;
  if (documents.front().data == lab_.document().data) {
    widgets.paragraph(rest, "You have changed the data or settings since the lab was last saved.");
  } else {
    widgets.paragraph(rest, "Other data has replaced work that you had not saved. Still unsaved:");
    for (const model::Document& each : documents | std::views::reverse) widgets.paragraph(rest, describe(*each.data));
  }
  const auto pressed = answer(widgets, rest.cutTop(widgets.rowHeight()), {"Save…", "Cancel", "Don't save"});
  if (!pressed) return;
  Discarding next = *std::exchange(discarding_, {});
  if (pressed == "Don't save") next.proceed();
  if (pressed != "Save…") return;
  const model::Document latest = next.documents.back();
  next.documents.pop_back();
  widgets.attempt([&] {
    askWhereToSave(files::fileName(latest, files::savedLabExtension), files::toSavedLab(latest), latest,
                   [this, next = std::move(next)] { guardWork(next); });
  });
}

void DesktopHost::drawRescueOffer(ui::Widgets& widgets, ui::Rect& rest) {
  widgets.paragraph(rest, "Cluster Lab was stopped before you had saved your work, and kept it in your home folder:");
  for (const fs::path& file : rescued_) widgets.paragraph(rest, text("• {}", file.filename().string()));
  if (rescued_.size() > 1) widgets.paragraph(rest, "Open shows the latest, and Undo goes back through the others.");
  const auto pressed = answer(widgets, rest.cutTop(widgets.rowHeight()), {"Open", "Not now", "Delete"});
  if (!pressed) return;
  for (const fs::path& file : std::exchange(rescued_, {})) {
    if (pressed == "Open") widgets.attempt([&] { openRescued(file); });
    if (std::error_code problem; pressed == "Delete" && !fs::remove(file, problem) && problem) {
      app_.notify(text("Cannot delete {}: {}.", file.string(), problem.message()), true);
    }
  }
}

/// Unlike a file that is opened, it counts as unsaved.
void DesktopHost::openRescued(const fs::path& file) {
  lab_.dispatch(model::Restore{files::fromSavedLab(native::readFile(file, files::checkSizeToOpen))});
  unsaved_.follow();
  rescue_.takeOver(file);
}

void DesktopHost::openLink(std::string_view address) {
  if (!openInBrowser(std::string(address))) app_.showText("Open this in a browser", std::string(address));
}

std::string DesktopHost::lessonsAddress() const {
  static const fs::path folder =
      native::findShipped("dist/clusterlab.js").empty() ? "" : native::findShipped("web/lessons");
  return folder.empty() ? "" : fileAddress(folder) + "/";
}

std::string DesktopHost::appScript() const { return native::readShipped("dist/clusterlab.js"); }

std::optional<std::string> DesktopHost::lessonFile(const std::string& address) {
  return native::readShipped("web/lessons/" + address);
}

std::string DesktopHost::standalonePage(std::string_view state) const {
  constexpr std::string_view element = "<cluster-lab standalone";
  std::string page = native::readShipped("dist/clusterlab.html");
  const std::size_t start = page.find(element);
  if (start == std::string::npos) return "";
  return page.insert(start + element.size(), text(" state=\"{}\"", state));
}

} // namespace clusterlab::desktop
