#pragma once

#include <memory>
#include <string>

#include "ui/frame.hpp"
#include "ui/host.hpp"

struct ImFontConfig;

namespace clusterlab::lab {
class Lab;
}

namespace clusterlab::ui {

/// The whole UI of one lab. It owns an ImGui context, so a platform starts its ImGui backends after making one.
class App {
 public:
  /// `fallbackFont`, if any, supplies the glyphs that the built-in typeface lacks.
  App(lab::Lab& lab, Host& host, const ImFontConfig* fallbackFont = nullptr);
  ~App();

  /// Builds one frame, from ImGui::NewFrame to ImGui::Render. The platform need not show every frame.
  const FrameOutput& frame(const FrameInput& input);

  /// Loads a table or a saved lab, from a file or (without a name) from the clipboard.
  void open(std::string name, std::string contents, FileUse use = FileUse::Data);
  /// Shows text in a dialog, for the user to select and copy.
  void showText(std::string title, std::string contents);
  /// Shows a passing message, or an error that stays until it is dismissed.
  void notify(std::string message, bool isError = false);

  /// What is now on the screen, as an HTML page for printing.
  std::string printable();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace clusterlab::ui
