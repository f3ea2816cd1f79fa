#include "platform/wasm/app/window.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/html5_webgl.h>

#include "core/error.hpp"

// In quiet_glfw.js.
extern "C" void useCanvas(emscripten::EM_VAL canvas);

namespace clusterlab::web {

Window::Window(const emscripten::val& canvas) {
  useCanvas(canvas.as_handle());
  glfwInit();
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  window_ = glfwCreateWindow(1, 1, "", nullptr, nullptr);
  if (!window_) fail("This browser gives no WebGL 2 context.");
}

Window::~Window() {
  glfwDestroyWindow(window_);
  emscripten_webgl_destroy_context(emscripten_webgl_get_current_context());
}

} // namespace clusterlab::web
