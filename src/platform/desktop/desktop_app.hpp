#pragma once

#include <exception>

#include "platform/desktop/desktop_host.hpp"
#include "platform/desktop/thread_runner.hpp"
#include "platform/desktop/window.hpp"

namespace clusterlab::desktop {

/// One lab in one window. It sleeps until there is input or news of a job.
class DesktopApp {
 public:
  /// `listsControls` prints the controls of each frame that is shown.
  explicit DesktopApp(bool listsControls);
  ~DesktopApp();

  void open(const std::filesystem::path& file) { host_.open(file); }
  /// Returns when the user quits, or a signal asks the app to stop.
  void run();

 private:
  // In input.cpp. They give the window's pointer and keys to ImGui, and the rest to the app.
  void listen();
  void onKey(int key, int scancode, int action, int modifiers);
  void onCharacter(unsigned character);
  void onWheel(double right, double up);
  void onPointer(plot::Position at);

  /// A key, button or wheel. Each needs a frame of its own, or fast typing would land in the wrong field.
  void onInput(std::optional<ui::Event> event);
  void showFrame();
  const ui::FrameOutput& buildFrame(const std::optional<ui::Event>& event);
  void useShortcut(std::string_view key);
  void guarded(const std::function<void()>& work);

  DesktopWindow window_;
  ThreadRunner runner_;
  lab::Lab lab_;
  DesktopHost host_;
  plot::Position pointer_;
  /// The window does not show the latest frame.
  bool stale_ = true;
  int framesOwed_ = 0;
  bool working_ = false;
  bool listsControls_;
  std::exception_ptr fault_;
};

} // namespace clusterlab::desktop
