#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <vector>

#include "platform/gl/renderer.hpp"
#include "platform/wasm/app/parcel.hpp"
#include "ui/app.hpp"

struct GLFWwindow;

namespace clusterlab::web {

/// A font of every script that the browser has a typeface for, drawn one glyph at a time on a 2D canvas.
const ImFontConfig& canvasFont();

/// The UI of a lab on a canvas: input in, pixels and controls out. The types are in web/element/engine.ts.
class PageScreen final : public ui::Host {
 public:
  PageScreen(lab::Lab& lab, emscripten::val page);
  ~PageScreen() override { stopGraphics(); }

  void post(const emscripten::val& event);
  void movePointer(float x, float y, bool touch);
  void pressPointer(bool down);
  void leavePointer();
  emscripten::val frame(const emscripten::val& input);

  bool startGraphics(const emscripten::val& canvas);
  void stopGraphics();
  void paint();

  void open(std::string name, Parcel& contents, bool asNewRows) {
    app_->open(std::move(name), contents.take<std::string>(), asNewRows ? ui::FileUse::NewRows : ui::FileUse::Data);
  }
  void showText(std::string title, std::string contents) { app_->showText(std::move(title), std::move(contents)); }
  void notify(std::string message, bool isError) { app_->notify(std::move(message), isError); }
  std::string printable() { return app_->printable(); }

 private:
  // The UI's requests go on to web/element/page.ts and to the renderer.
  bool mirrorsControls() const override { return true; }

  void pickFile(ui::FileUse use) override { page_.call<void>("pickFile", use == ui::FileUse::NewRows); }
  void saveFile(std::string_view name, std::string_view mediaType, std::string contents) override {
    page_.call<void>("saveFile", std::string(name), std::string(mediaType), Parcel::ofFile(std::move(contents)));
  }
  void copy(std::string text) override { page_.call<void>("copy", text); }
  void openLink(std::string_view address) override { page_.call<void>("openLink", std::string(address)); }

  std::string appAddress() const override { return page_.call<std::string>("appAddress"); }
  std::string lessonsAddress() const override { return page_.call<std::string>("lessonsAddress"); }
  bool hasNextProblem() const override { return page_.call<bool>("hasNextProblem"); }
  void showNextProblem() override { page_.call<void>("showNextProblem"); }
  std::string standalonePage(std::string_view state) const override {
    return page_.call<std::string>("standalonePage", std::string(state));
  }
  std::string appScript() const override { return page_.call<std::string>("appScript"); }
  std::optional<std::string> lessonFile(const std::string& address) override {
    const auto file = page_.call<emscripten::val>("lessonFile", address);
    return file.isUndefined() ? std::nullopt : std::optional(file.as<std::string>());
  }

  void drawBulk(ImDrawList& list, const plot::Bulk& bulk) override { renderer_->drawBulk(list, bulk); }
  jobs::Call<std::string> png(ImDrawList& list, int width, int height) override {
    return renderer_->png(list, width, height);
  }

  void emit(std::string_view name, std::string_view json) override {
    page_.call<void>("emit", std::string(name), std::string(json));
  }

  void remember(const std::string& key, const std::string& words, bool isPrivate) override {
    page_.call<void>("remember", key, words, isPrivate);
  }
  std::string recall(const std::string& key) const override { return page_.call<std::string>("recall", key); }

  void startApp();
  const ui::FrameOutput& build(const emscripten::val& input);
  emscripten::val changedControls(const std::vector<ui::Control>& controls);

  lab::Lab& lab_;
  emscripten::val page_;
  std::optional<ui::App> app_;
  /// On the canvas. Its WebGL 2 context is current for as long as it lives.
  GLFWwindow* window_ = nullptr;
  std::optional<gl::Renderer> renderer_;
  ui::FrameInput input_;
  std::vector<ui::Control> mirrored_;
  double seconds_ = 0;
  bool dark_ = false;
};

} // namespace clusterlab::web
