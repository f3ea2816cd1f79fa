#include "platform/desktop/desktop_host.hpp"

#include <GLFW/glfw3.h>

#include "core/error.hpp"
#include "lab/exports.hpp"
#include "lab/saved_lab.hpp"
#include "platform/desktop/question.hpp"
#include "platform/desktop/system.hpp"
#include "platform/desktop/system_font.hpp"
#include "platform/native/files.hpp"

namespace clusterlab::desktop {

namespace fs = std::filesystem;

DesktopHost::DesktopHost(lab::Lab& lab) : lab_(lab), app_(lab, *this, systemFont()) { renderer_.start(); }

void DesktopHost::load(const fs::path& file) {
  app_.open(file.filename().string(), native::readFile(file));
  folder_ = fs::absolute(file).parent_path();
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
  if (!words) return app_.notify("There is no text on the clipboard. Copy a table, and paste again.");
  app_.open("", words);
}

void DesktopHost::copy(std::string words) { glfwSetClipboardString(nullptr, words.c_str()); }

void DesktopHost::pickFile() {
  fileDialog_.emplace(FileDialog::Purpose::Open, folder_, "", [this](const fs::path& file) { load(file); });
}

void DesktopHost::saveFile(std::string_view name, std::string_view, std::string contents) {
  askWhereToSave(std::string(name), std::move(contents), {});
}

void DesktopHost::saveAndQuit() {
  const lab::Document& document = lab_.document();
  askWhereToSave(lab::fileName(document, lab::savedLabExtension), lab::toSavedLab(document), [this] { quit_ = true; });
}

void DesktopHost::askWhereToSave(std::string name, std::string contents, std::function<void()> afterwards) {
  const bool isLab = name.ends_with(lab::savedLabExtension);
  auto save = [this, isLab, data = lab_.document().data, contents = std::move(contents),
               afterwards = std::move(afterwards)](const fs::path& file) {
    native::saveFile(file, contents);
    folder_ = file.parent_path();
    if (isLab && lab_.document().data == data) lab_.markSaved(); // a large file may have finished loading meanwhile
    app_.notify(text("Saved {}.", file.filename().string()));
    if (afterwards) afterwards();
  };
  fileDialog_.emplace(FileDialog::Purpose::Save, folder_, std::move(name), std::move(save));
}

void DesktopHost::quit() {
  if (!lab_.hasUnsavedWork()) {
    quit_ = true;
    return;
  }
  fileDialog_.reset();
  askingToQuit_ = true;
}

void DesktopHost::drawDialogs(ui::Widgets& widgets) {
  if (fileDialog_ && !fileDialog_->draw(widgets)) fileDialog_.reset();
  if (!askingToQuit_) return;
  const auto question = [&](ui::Rect& rest) { drawQuitQuestion(widgets, rest); };
  if (!widgets.dialog("Save this lab before closing?", questionWidth, question)) askingToQuit_ = false;
}

void DesktopHost::drawQuitQuestion(ui::Widgets& widgets, ui::Rect& rest) {
  widgets.paragraph(rest, "Your changes to the data and settings will be lost unless you save them.");
  const auto pressed = answer(widgets, rest.cutTop(widgets.rowHeight()), {"Save…", "Cancel", "Don't save"});
  if (pressed) askingToQuit_ = false;
  if (pressed == "Save…") widgets.attempt([this] { saveAndQuit(); });
  if (pressed == "Don't save") quit_ = true;
}

void DesktopHost::openLink(std::string_view address) {
  if (!openInBrowser(std::string(address))) app_.showText("Open this in a browser", std::string(address));
}

std::string DesktopHost::lessonsAddress() const {
  static const fs::path folder = findShipped("dist/clusterlab.js").empty() ? "" : findShipped("web/lessons");
  return folder.empty() ? "" : fileAddress(folder) + "/";
}

std::string DesktopHost::standalonePage(std::string_view state) const {
  constexpr std::string_view element = "<cluster-lab standalone";
  static const std::string blank = [] {
    const fs::path file = findShipped("dist/clusterlab.html");
    return file.empty() ? "" : native::readFile(file);
  }();
  const std::size_t start = blank.find(element);
  if (start == std::string::npos) return "";
  return std::string(blank).insert(start + element.size(), text(" state=\"{}\"", state));
}

} // namespace clusterlab::desktop
