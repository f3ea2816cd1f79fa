#pragma once

#include <memory>
#include <string>

#include "plot/geometry.hpp"

struct GLFWwindow;

namespace clusterlab::desktop {

/// The app's one window, with its GL context current. The UI sees it in CSS pixels, as it would a browser's.
class Window {
 public:
  Window();

  GLFWwindow* handle() const { return handle_.get(); }
  void setTitle(const std::string& title);

  /// Device pixels to a CSS pixel.
  float pixelRatio() const;
  plot::Position size() const;
  /// From GLFW's screen coordinates.
  plot::Position toLab(double x, double y) const;

  /// Enlarges the whole UI, as for a projector, or with negative `steps` reduces it.
  void zoom(int steps);
  void resetZoom() { zoomSteps_ = 0; }

 private:
  struct Library {
    Library();
    ~Library();
  };

  plot::Position pixels() const;

  Library library_;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
  std::string title_;
  int zoomSteps_ = 0;
};

} // namespace clusterlab::desktop
