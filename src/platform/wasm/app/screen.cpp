#include "platform/wasm/app/screen.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/html5_webgl.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <utility>

#include "core/error.hpp"
#include "lab/lab.hpp"

// In quiet_glfw.js.
extern "C" void useCanvas(emscripten::EM_VAL canvas);

namespace clusterlab::web {
namespace {

using emscripten::val;

const char* cssCursor(ImGuiMouseCursor cursor) {
  static constexpr auto names = std::to_array<std::pair<ImGuiMouseCursor, const char*>>({
      {ImGuiMouseCursor_TextInput, "text"},
      {ImGuiMouseCursor_ResizeAll, "move"},
      {ImGuiMouseCursor_ResizeNS, "ns-resize"},
      {ImGuiMouseCursor_ResizeEW, "ew-resize"},
      {ImGuiMouseCursor_Hand, "pointer"},
  });
  const auto found = std::ranges::find(names, cursor, &std::pair<ImGuiMouseCursor, const char*>::first);
  return found == names.end() ? "default" : found->second;
}

val describe(const ui::Control& control) {
  val states = val::object();
  for (const auto& [name, value] : control.states) states.set(std::string(name), value);
  val described = val::object();
  described.set("id", control.id);
  described.set("parent", control.parent);
  described.set("role", std::string(control.role));
  described.set("name", control.name);
  described.set("value", control.value);
  described.set("description", control.description);
  described.set("states", states);
  described.set("box", control.box);
  described.set("focusable", control.focusable);
  described.set("takesSwipes", control.takesSwipes);
  return described;
}

} // namespace

PageScreen::PageScreen(lab::Lab& lab, val page) : lab_(lab), page_(std::move(page)) { startApp(); }

void PageScreen::startApp() {
  lab_.cancelFileJobs(); // They would report to the UI that goes.
  renderer_.reset();
  app_.emplace(lab_, *this, &canvasFont());
  renderer_.emplace();
  if (window_) renderer_->start();
}

void PageScreen::post(const val& event) {
  input_.events.push_back({.kind = val::module_property("EventKind")[event["kind"]].as<ui::Event::Kind>(),
                           .control = event["control"].as<ui::ControlId>(),
                           .text = event["text"].as<std::string>(),
                           .at = event["at"].as<plot::Position>(),
                           .shift = event["shift"].as<plot::Position>(),
                           .amount = event["amount"].as<float>()});
}

void PageScreen::movePointer(float x, float y, bool touch) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(x, y);
}

void PageScreen::pressPointer(bool down) { ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down); }

void PageScreen::leavePointer() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

const ui::FrameOutput& PageScreen::build(const val& input) {
  ImGuiIO& io = ImGui::GetIO();
  const auto ratio = input["pixelRatio"].as<float>();
  const auto seconds = input["seconds"].as<double>();
  io.DisplaySize = {input["width"].as<float>(), input["height"].as<float>()};
  io.DisplayFramebufferScale = {ratio, ratio};
  io.DeltaTime = static_cast<float>(std::max(seconds - seconds_, 1e-4));
  seconds_ = seconds;

  input_.visible = input["visible"].as<plot::Rect>();
  input_.prefersDark = input["prefersDark"].as<bool>();
  input_.reducedMotion = input["reducedMotion"].as<bool>();
  input_.coarsePointer = input["coarsePointer"].as<bool>();
  renderer_->beginFrame();
  return app_->frame(std::exchange(input_, {}));
}

val PageScreen::frame(const val& input) {
  const ui::FrameOutput* output = nullptr;
  try {
    output = &build(input);
  } catch (const std::exception&) {
    // A frame left half built cannot go on, but the work is in the lab, so a new UI loses none of it.
    const jobs::Failure failure = jobs::currentFailure();
    startApp();
    app_->notify(failure.message, true);
    output = &build(input);
  }
  dark_ = output->dark;

  val described = val::object();
  described.set("controls", changedControls(output->controls));
  described.set("minimumHeight", output->minimumHeight);
  described.set("wantsFocus", output->wantsFocus);
  described.set("revealsFocus", output->revealsFocus);
  described.set("usedEvent", output->usedEvent);
  described.set("holdsPointer", output->holdsPointer);
  described.set("animating", output->animating);
  described.set("dark", output->dark);
  described.set("presenting", output->presenting);
  described.set("cursor", cssCursor(ImGui::GetMouseCursor()));
  described.set("inputWaiting", !ImGui::GetCurrentContext()->InputEventsQueue.empty());
  return described;
}

val PageScreen::changedControls(const std::vector<ui::Control>& controls) {
  if (controls == mirrored_) return val::undefined();
  std::ranges::sort(mirrored_, {}, &ui::Control::id);
  val list = val::array();
  for (std::size_t index = 0; index < controls.size(); ++index) {
    const ui::Control& control = controls[index];
    const auto before = std::ranges::lower_bound(mirrored_, control.id, {}, &ui::Control::id);
    list.set(index, before != mirrored_.end() && *before == control ? val(control.id) : describe(control));
  }
  mirrored_ = controls;
  return list;
}

bool PageScreen::startGraphics(const val& canvas) {
  useCanvas(canvas.as_handle());
  glfwInit();
  for (const int unwanted : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS}) glfwWindowHint(unwanted, 0);
  window_ = glfwCreateWindow(1, 1, "", nullptr, nullptr);
  try {
    if (window_) renderer_->start();
  } catch (const Error&) {
    stopGraphics();
  }
  return window_ != nullptr;
}

void PageScreen::stopGraphics() {
  if (!window_) return;
  renderer_->stop();
  glfwDestroyWindow(std::exchange(window_, nullptr));
  emscripten_webgl_destroy_context(emscripten_webgl_get_current_context());
}

void PageScreen::paint() { renderer_->show((dark_ ? plot::darkTheme() : plot::lightTheme()).page); }

} // namespace clusterlab::web
