#pragma once

#include <emscripten/val.h>

struct GLFWwindow;

namespace clusterlab::web {

/// A GLFW window on a canvas, with its WebGL 2 context current for as long as it lives.
class Window {
 public:
  /// Fails when the browser gives no context.
  explicit Window(const emscripten::val& canvas);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

 private:
  GLFWwindow* window_ = nullptr;
};

} // namespace clusterlab::web
