#pragma once

#include <imgui.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "jobs/call.hpp"
#include "lab/lab.hpp"
#include "ui/app.hpp"

namespace clusterlab::ui {

/// Keeps what the UI hands to its platform.
struct RecordingHost final : Host {
  bool mirrors = false;
  std::map<std::string, std::string, std::less<>> files;
  std::string copied, lessons, followed;
  std::string app = "https://example.org/lab/?a=1&b=\"2\"";
  /// How many texts were to be remembered, of each kind.
  int privateTexts = 0, otherTexts = 0;

  bool mirrorsControls() const override { return mirrors; }
  void pickFile(FileUse) override {}
  void saveFile(std::string_view name, std::string_view, std::string contents) override {
    files[std::string(name)] = std::move(contents);
  }
  void copy(std::string text) override { copied = std::move(text); }
  void openLink(std::string_view address) override { followed = address; }
  std::string appAddress() const override { return app; }
  std::string lessonsAddress() const override { return lessons; }
  std::string standalonePage(std::string_view) const override { return ""; }
  void remember(const std::string&, const std::string& words, bool isPrivate) override {
    if (!words.empty()) ++(isPrivate ? privateTexts : otherTexts);
  }
  void drawBulk(ImDrawList&, const plot::Bulk&) override {}
  jobs::Call<std::string> png(ImDrawList&, int, int) override {
    return jobs::call(0, [](const Context&) { return std::string("PNG"); });
  }
};

/// The real UI without a window, driven by pointer and keys.
struct Driver {
  RecordingHost host;
  lab::Lab lab;
  App app{lab, host};
  FrameInput input;
  FrameOutput output;
  static inline std::string clipboard;

  explicit Driver(ImVec2 size = {1200, 720}, jobs::Runner* runner = nullptr) : lab(runner) {
    io().DisplaySize = size;
    io().DeltaTime = 0.1f;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* words) { clipboard = words; };
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return clipboard.c_str(); };
    io().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    settle();
  }

  static ImGuiIO& io() { return ImGui::GetIO(); }

  void frame() {
    output = app.frame(input);
    input.events.clear();
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
      const bool unwanted =
          texture->Status == ImTextureStatus_WantDestroy || texture->Status == ImTextureStatus_Destroyed;
      texture->SetStatus(unwanted ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
    }
  }

  /// Fails if the UI never stops asking for frames.
  void settle() {
    int frames = 0;
    do frame();
    while ((output.animating || frames < 2) && ++frames < 100);
    REQUIRE(frames < 100);
  }

  const Control* find(std::string_view role, std::string_view name) const {
    const auto found = std::ranges::find_if(output.controls, [&](const Control& control) {
      return control.role == role && control.name.starts_with(name);
    });
    return found == output.controls.end() ? nullptr : &*found;
  }

  Control get(std::string_view role, std::string_view name) const {
    INFO(role << " " << name);
    const Control* control = find(role, name);
    REQUIRE(control != nullptr);
    return *control;
  }

  void click(plot::Position at) {
    io().AddMousePosEvent(at.x, at.y);
    io().AddMouseButtonEvent(0, true);
    frame();
    io().AddMouseButtonEvent(0, false);
    settle();
  }
  void click(std::string_view role, std::string_view name) { click(get(role, name).box.center()); }

  void press(std::string key) {
    input.events.push_back({.kind = Event::Kind::Key, .text = std::move(key)});
    settle();
  }

  void type(const char* letters) {
    io().AddInputCharactersUTF8(letters);
    settle();
  }

  /// As the page's author.
  void act(const model::Action& action) {
    lab.dispatch(action);
    settle();
  }
  void set(std::string name, std::string value) { act(model::Set{std::move(name), std::move(value)}); }
};

} // namespace clusterlab::ui
