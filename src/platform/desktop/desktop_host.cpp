#include "platform/desktop/desktop_host.hpp"

#include <GLFW/glfw3.h>

#include <utility>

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
  guardWork({"Save this lab before opening the file?",
             [this, file, contents = native::readFile(file, lab::checkSizeToOpen)]() mutable {
               app_.open(file.filename().string(), std::move(contents));
             }});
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
  fileDialog_.reset();
  guardWork({"Save this lab before closing?", [this] { quit_ = true; }});
}

void DesktopHost::guardWork(Discarding discarding) {
  if (!lab_.hasUnsavedWork()) return discarding.proceed();
  discarding_ = std::move(discarding);
}

void DesktopHost::drawDialogs(ui::Widgets& widgets) {
  if (fileDialog_) {
    if (!fileDialog_->draw(widgets)) fileDialog_.reset();
  } else if (discarding_) {
    const auto question = [&](ui::Rect& rest) { drawSaveQuestion(widgets, rest); };
    if (!widgets.dialog(discarding_->question, questionWidth, question)) discarding_.reset();
  }
}

void DesktopHost::drawSaveQuestion(ui::Widgets& widgets, ui::Rect& rest) {
  widgets.paragraph(rest, "You have changed the data or settings since the lab was last saved.");
  const auto pressed = answer(widgets, rest.cutTop(widgets.rowHeight()), {"Save…", "Cancel", "Don't save"});
  if (!pressed) return;
  const std::function<void()> proceed = std::exchange(discarding_, {})->proceed;
  if (pressed == "Don't save") proceed();
  if (pressed != "Save…") return;
  widgets.attempt([&] {
    const lab::Document& document = lab_.document();
    askWhereToSave(lab::fileName(document, lab::savedLabExtension), lab::toSavedLab(document), proceed);
  });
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
