#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cfloat>
#include <cmath>

#include "platform/desktop/desktop_app.hpp"

namespace clusterlab::desktop {
namespace {

/// As browsers have it.
constexpr float pixelsPerNotch = 100;
constexpr float zoomPerNotch = 1.25f;

/// The DOM's name of a key that types nothing, or "".
std::string_view commandKeyName(int key) {
  static constexpr auto names = std::to_array<std::pair<int, std::string_view>>({
      {GLFW_KEY_ENTER, "Enter"},
      {GLFW_KEY_KP_ENTER, "Enter"},
      {GLFW_KEY_ESCAPE, "Escape"},
      {GLFW_KEY_TAB, "Tab"},
      {GLFW_KEY_BACKSPACE, "Backspace"},
      {GLFW_KEY_DELETE, "Delete"},
      {GLFW_KEY_LEFT, "ArrowLeft"},
      {GLFW_KEY_RIGHT, "ArrowRight"},
      {GLFW_KEY_UP, "ArrowUp"},
      {GLFW_KEY_DOWN, "ArrowDown"},
      {GLFW_KEY_PAGE_UP, "PageUp"},
      {GLFW_KEY_PAGE_DOWN, "PageDown"},
      {GLFW_KEY_HOME, "Home"},
      {GLFW_KEY_END, "End"},
      {GLFW_KEY_F1, "F1"},
  });
  const auto found = std::ranges::find(names, key, &std::pair<int, std::string_view>::first);
  return found == names.end() ? "" : found->second;
}

/// The key of a shortcut: what the layout prints on it, or in a script other than Latin what a US keyboard does.
std::string shortcutKeyName(int key, int scancode) {
  if (const char* printed = glfwGetKeyName(key, scancode); printed && printed[1] == '\0') return printed;
  if (key >= GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) return {static_cast<char>(std::tolower(key))};
  return "";
}

ui::Event keyEvent(bool control, bool shift, std::string_view name) {
  return {.kind = ui::Event::Kind::Key,
          .text = std::string(control ? "Ctrl+" : "").append(shift ? "Shift+" : "").append(name)};
}

DesktopApp& of(GLFWwindow* handle) { return *static_cast<DesktopApp*>(glfwGetWindowUserPointer(handle)); }

bool held(int left, int right) {
  GLFWwindow* const window = glfwGetCurrentContext();
  return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
}

} // namespace

void DesktopApp::listen() {
  GLFWwindow* const own = window_.handle();
  ImGui_ImplGlfw_InitForOpenGL(own, false);
  // Believing the pointer outside, the backend would poll its position, and not in CSS pixels.
  ImGui_ImplGlfw_CursorEnterCallback(own, GLFW_TRUE);
  ImGui_ImplGlfw_CursorPosCallback(own, -FLT_MAX, -FLT_MAX);
  ImGui::GetIO().ConfigInputTrickleEventQueue = false; // each event has its own frame already

  glfwSetWindowUserPointer(own, this);
  glfwSetKeyCallback(own, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
    of(handle).onKey(key, scancode, action, modifiers);
  });
  glfwSetCharCallback(own, [](GLFWwindow* handle, unsigned character) { of(handle).onCharacter(character); });
  glfwSetScrollCallback(own, [](GLFWwindow* handle, double right, double up) { of(handle).onWheel(right, up); });
  glfwSetCursorPosCallback(
      own, [](GLFWwindow* handle, double x, double y) { of(handle).onPointer(of(handle).window_.toLab(x, y)); });
  glfwSetCursorEnterCallback(own, [](GLFWwindow* handle, int entered) {
    if (!entered && !ImGui::IsAnyMouseDown()) of(handle).onPointer({-FLT_MAX, -FLT_MAX});
  });
  glfwSetMouseButtonCallback(own, [](GLFWwindow* handle, int button, int action, int modifiers) {
    of(handle).onPointer(of(handle).pointer_); // ImGui forgets where it is when the window loses the focus
    of(handle).onInput({});                    // the UI first sees the pointer arrive
    ImGui_ImplGlfw_MouseButtonCallback(handle, button, action, modifiers);
    of(handle).onInput({});
  });
  glfwSetWindowFocusCallback(own, [](GLFWwindow* handle, int focused) {
    ImGui_ImplGlfw_WindowFocusCallback(handle, focused);
    of(handle).onInput({});
  });
  glfwSetWindowRefreshCallback(own, [](GLFWwindow* handle) {
    DesktopApp& app = of(handle);
    app.stale_ = true;
    // These keep the event loop to themselves while the window's edge is dragged.
    if (glfwGetPlatform() == GLFW_PLATFORM_WIN32 || glfwGetPlatform() == GLFW_PLATFORM_COCOA) {
      app.guarded([&] { app.showFrame(); });
    }
  });
  glfwSetFramebufferSizeCallback(own, [](GLFWwindow* handle, int, int) { of(handle).stale_ = true; });
  glfwSetWindowContentScaleCallback(own, [](GLFWwindow* handle, float, float) { of(handle).stale_ = true; });
  glfwSetDropCallback(own, [](GLFWwindow* handle, int count, const char** files) {
    DesktopApp& app = of(handle);
    app.stale_ = true;
    if (count > 0 && !app.host_.showsDialog()) app.guarded([&] { app.open(files[0]); });
  });
  glfwSetWindowCloseCallback(own, [](GLFWwindow* handle) {
    of(handle).stale_ = true;
    of(handle).host_.quit();
  });
}

void DesktopApp::onKey(int key, int scancode, int action, int modifiers) {
  ImGui_ImplGlfw_KeyCallback(window_.handle(), key, scancode, action, modifiers);
  // Ctrl with Alt is how AltGr arrives on some systems, and that types a character.
  const bool control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) && !(modifiers & GLFW_MOD_ALT);
  std::string name(commandKeyName(key));
  if (name.empty() && control) name = shortcutKeyName(key, scancode);
  if (name.empty() || action == GLFW_RELEASE) return onInput({});
  onInput(keyEvent(control, modifiers & GLFW_MOD_SHIFT, name));
}

void DesktopApp::onCharacter(unsigned character) {
  ImGui_ImplGlfw_CharCallback(window_.handle(), character);
  if (character >= 128) return onInput({});
  const char lower = static_cast<char>(std::tolower(character));
  const bool shift = std::isalpha(lower) && held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
  onInput(keyEvent(false, shift, {&lower, 1}));
}

void DesktopApp::onWheel(double right, double up) {
  if (held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) || held(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER)) {
    return onInput(ui::Event{
        .kind = ui::Event::Kind::Zoom, .at = pointer_, .amount = std::pow(zoomPerNotch, static_cast<float>(up))});
  }
  plot::Position shift{static_cast<float>(-right * pixelsPerNotch), static_cast<float>(-up * pixelsPerNotch)};
  if (shift.x == 0 && held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)) std::swap(shift.x, shift.y);
  onInput(ui::Event{.kind = ui::Event::Kind::Scroll, .at = pointer_, .shift = shift});
}

void DesktopApp::onPointer(plot::Position at) {
  pointer_ = at;
  ImGui_ImplGlfw_CursorPosCallback(window_.handle(), at.x, at.y);
  stale_ = true;
}

} // namespace clusterlab::desktop
