#pragma once

#include <filesystem>
#include <optional>

#include "platform/desktop/window.hpp"
#include "ui/frame.hpp"

namespace clusterlab::desktop {

/// Gives the window's pointer and keys to the current ImGui context, and tells a listener the rest.
class Input {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    /// A key, button or wheel. Each needs a frame of its own, or fast typing would land in the wrong field.
    virtual void onInput(std::optional<ui::Event> event) = 0;
    /// The pointer moved, or the window needs painting again.
    virtual void onChange() = 0;
    virtual void onDrop(const std::filesystem::path& file) = 0;
    virtual void onClose() = 0;
  };

  Input(const Window& window, Listener& listener);
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  /// Sets ImGui's size, pixel ratio and time.
  void beginFrame() const;

 private:
  static Input& of(GLFWwindow* handle);
  void onKey(int key, int scancode, int action, int modifiers);
  void onCharacter(unsigned character);
  void onWheel(double right, double up);
  void onPointer(plot::Position at);
  bool held(int left, int right) const;

  const Window& window_;
  Listener& listener_;
  plot::Position pointer_;
};

} // namespace clusterlab::desktop
