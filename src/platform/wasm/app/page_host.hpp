#pragma once

#include <emscripten/val.h>

#include <optional>

#include "platform/gl/renderer.hpp"
#include "platform/wasm/app/parcel.hpp"
#include "ui/host.hpp"

namespace clusterlab::web {

/// Passes the UI's requests on to web/element/page.ts and to the renderer.
class PageHost final : public ui::Host {
 public:
  PageHost(emscripten::val page, std::optional<gl::Renderer>& renderer) : page_(std::move(page)), renderer_(renderer) {}

  bool mirrorsControls() const override { return true; }

  void pickFile() override { page_.call<void>("pickFile"); }
  void saveFile(std::string_view name, std::string_view mediaType, std::string contents) override {
    page_.call<void>("saveFile", std::string(name), std::string(mediaType), Parcel::ofFile(std::move(contents)));
  }
  void copy(std::string text) override { page_.call<void>("copy", text); }
  void openLink(std::string_view address) override { page_.call<void>("openLink", std::string(address)); }

  std::string appAddress() const override { return page_.call<std::string>("appAddress"); }
  std::string lessonsAddress() const override { return page_.call<std::string>("lessonsAddress"); }
  std::string standalonePage(std::string_view state) const override {
    return page_.call<std::string>("standalonePage", std::string(state));
  }

  void drawCloud(ImDrawList& list, const plot::Cloud& cloud) override { renderer_->drawCloud(list, cloud); }
  jobs::Call<std::string> png(ImDrawList& list, int width, int height) override {
    return renderer_->png(list, width, height);
  }

  void emit(std::string_view name, std::string_view json) override {
    page_.call<void>("emit", std::string(name), std::string(json));
  }

  void remember(const std::string& key, const std::string& words) override { page_.call<void>("remember", key, words); }
  std::string recall(const std::string& key) const override { return page_.call<std::string>("recall", key); }

 private:
  emscripten::val page_;
  std::optional<gl::Renderer>& renderer_;
};

} // namespace clusterlab::web
