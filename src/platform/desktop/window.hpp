#pragma once

#include <optional>
#include <string>

#include "plot/geometry.hpp"

struct GLFWwindow;

namespace clusterlab::desktop {

/// The app's one window, with its GL context current. The UI sees it in CSS pixels, as it would a browser's.
class DesktopWindow {
 public:
  /// In GLFW's screen coordinates.
  struct Place {
    int x = 0, y = 0, width = 0, height = 0;
  };

  DesktopWindow();
  ~DesktopWindow();
  DesktopWindow(const DesktopWindow&) = delete;
  DesktopWindow& operator=(const DesktopWindow&) = delete;

  GLFWwindow* handle() const { return handle_; }
  void setTitle(const std::string& title);
  /// A presented lab fills the screen that it is on, and is magnified. Returns whether that was a change.
  bool present(bool presenting);

  /// Device pixels to a CSS pixel.
  float pixelRatio() const;
  plot::Position size() const;
  /// From GLFW's screen coordinates.
  plot::Position toLab(double x, double y) const;

  /// Enlarges the whole UI, as for a projector, or with negative `steps` reduces it.
  void zoom(int steps);
  void resetZoom() { zoomSteps_ = 0; }

 private:
  plot::Position pixels() const;

  GLFWwindow* handle_;
  int zoomSteps_ = 0;
  std::optional<Place> beforePresenting_;
};

} // namespace clusterlab::desktop
