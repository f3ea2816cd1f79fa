#include "platform/desktop/window.hpp"

#define GLAD_GL_IMPLEMENTATION
#include <glad/gl.h>

#include <GLFW/glfw3.h>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "ui/frame.hpp"

namespace clusterlab::desktop {
namespace {

constexpr plot::Position usualSize{1280, 800};
/// A window cannot scroll as a page does, so one smaller than this shows the lab reduced instead of stacked.
constexpr plot::Position leastLabSize{760, 520};
constexpr float zoomStep = 1.125f;
constexpr int leastZoomSteps = -4;

const char* lastError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : "no reason was given";
}

GLFWwindow* createWindow() {
  // Left to find out for itself, GLFW tries Wayland first, whose library then complains on the terminal.
  if (!std::getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  }
  if (!glfwInit())
    fail("There is no display to open a window on ({}). The command clusterlab needs none.", lastError());
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // It stays on the projector while notes are read on the laptop.
  // The name of the desktop entry, by which a dock finds the window's icon.
  for (const int hint : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, GLFW_WAYLAND_APP_ID}) {
    glfwWindowHintString(hint, "clusterlab");
  }
  GLFWwindow* window = glfwCreateWindow(usualSize.x, usualSize.y, "Cluster Lab", nullptr, nullptr);
  if (!window) fail("The app needs OpenGL 3.3 ({}). Update the graphics driver, or use the web app.", lastError());
  return window;
}

DesktopWindow::Place placeOf(GLFWwindow* window) {
  DesktopWindow::Place place;
  glfwGetWindowPos(window, &place.x, &place.y);
  glfwGetWindowSize(window, &place.width, &place.height);
  return place;
}

DesktopWindow::Place roomOn(GLFWmonitor* monitor) {
  DesktopWindow::Place room;
  glfwGetMonitorWorkarea(monitor, &room.x, &room.y, &room.width, &room.height);
  return room;
}

/// The one under the window's middle, or else the main one.
GLFWmonitor* monitorOf(const DesktopWindow::Place& place) {
  const int x = place.x + place.width / 2, y = place.y + place.height / 2;
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, count)) {
    const DesktopWindow::Place room = roomOn(monitor);
    if (x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

/// On a laptop's scaled display the usual size is more than there is. A margin stays for the title bar.
void centreOnScreen(GLFWwindow* window) {
  const DesktopWindow::Place place = placeOf(window);
  GLFWmonitor* monitor = monitorOf(place);
  if (!monitor) return;
  const DesktopWindow::Place room = roomOn(monitor);
  const int width = std::min(place.width, room.width * 19 / 20), height = std::min(place.height, room.height * 9 / 10);
  glfwSetWindowSize(window, width, height);
  glfwSetWindowPos(window, room.x + (room.width - width) / 2, room.y + (room.height - height) * 3 / 4);
}

void setIcon(GLFWwindow* window) {
  static constexpr unsigned char png[]{
#include "icon.inc"
  };
  GLFWimage icon{};
  icon.pixels = stbi_load_from_memory(png, sizeof png, &icon.width, &icon.height, nullptr, 4);
  glfwSetWindowIcon(window, 1, &icon);
  stbi_image_free(icon.pixels);
}

} // namespace

DesktopWindow::DesktopWindow() : handle_(createWindow()) {
  centreOnScreen(handle());
  glfwSetWindowSizeLimits(handle(), leastLabSize.x / 2, leastLabSize.y / 2, GLFW_DONT_CARE, GLFW_DONT_CARE);
  setIcon(handle());
  glfwMakeContextCurrent(handle());
  if (!gladLoadGL(glfwGetProcAddress)) fail("The graphics driver could not be loaded.");
  glfwSwapInterval(1);
  glfwShowWindow(handle());
}

DesktopWindow::~DesktopWindow() { glfwTerminate(); }

void DesktopWindow::setTitle(const std::string& title) {
  if (title != glfwGetWindowTitle(handle())) glfwSetWindowTitle(handle(), title.c_str());
}

bool DesktopWindow::present(bool presenting) {
  if (presenting == beforePresenting_.has_value()) return false;
  if (presenting) {
    beforePresenting_ = placeOf(handle());
    GLFWmonitor* monitor = monitorOf(*beforePresenting_);
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    if (mode) glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  } else {
    const auto [x, y, width, height] = *std::exchange(beforePresenting_, {});
    glfwSetWindowMonitor(handle(), nullptr, x, y, width, height, GLFW_DONT_CARE);
  }
  return true;
}

plot::Position DesktopWindow::pixels() const {
  int width = 0, height = 0;
  glfwGetFramebufferSize(handle(), &width, &height);
  if (width == 0 || height == 0) return usualSize; // It is minimised.
  return {static_cast<float>(width), static_cast<float>(height)};
}

float DesktopWindow::pixelRatio() const {
  float monitorScale = 1;
  glfwGetWindowContentScale(handle(), &monitorScale, nullptr);
  const auto [width, height] = pixels();
  const float ratio = std::min<float>({monitorScale * std::pow(zoomStep, static_cast<float>(zoomSteps_)),
                                       width / leastLabSize.x, height / leastLabSize.y});
  return beforePresenting_ ? ratio * ui::presentingZoom(width / ratio, height / ratio) : ratio;
}

plot::Position DesktopWindow::size() const {
  const auto [width, height] = pixels();
  const float ratio = pixelRatio();
  return {width / ratio, height / ratio};
}

plot::Position DesktopWindow::toLab(double x, double y) const {
  int width = 0;
  glfwGetWindowSize(handle(), &width, nullptr);
  const float factor = size().x / std::max(width, 1);
  return {static_cast<float>(x * factor), static_cast<float>(y * factor)};
}

void DesktopWindow::zoom(int steps) {
  const float before = pixelRatio();
  zoomSteps_ = std::max(zoomSteps_ + steps, leastZoomSteps);
  if (steps > 0 && pixelRatio() == before) zoomSteps_ -= steps; // the window has no room for more
}

} // namespace clusterlab::desktop
