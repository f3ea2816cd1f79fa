#pragma once

#include <exception>

#include "platform/desktop/desktop_host.hpp"
#include "platform/desktop/input.hpp"
#include "platform/desktop/thread_runner.hpp"
#include "platform/desktop/window.hpp"

namespace clusterlab::desktop {

/// One lab in one window. It sleeps until there is input or news of a job.
class DesktopApp final : private Input::Listener {
 public:
  /// `listsControls` prints the controls of each frame that is shown.
  explicit DesktopApp(bool listsControls);

  void open(const std::filesystem::path& file) { host_.open(file); }
  /// Returns when the user quits, or a signal asks the app to stop.
  void run();

 private:
  void onInput(std::optional<ui::Event> event) override;
  void onChange() override { stale_ = true; }
  void onDrop(const std::filesystem::path& file) override;
  void onClose() override;

  void showFrame();
  const ui::FrameOutput& buildFrame(const std::optional<ui::Event>& event);
  void useShortcut(std::string_view key);
  void guarded(const std::function<void()>& work);

  Window window_;
  ThreadRunner runner_;
  lab::Lab lab_;
  DesktopHost host_;
  Input input_;
  /// The window does not show the latest frame.
  bool stale_ = true;
  int framesOwed_ = 0;
  bool listsControls_;
  std::exception_ptr fault_;
};

} // namespace clusterlab::desktop
