#include "platform/desktop/desktop_app.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <imgui.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "core/text.hpp"

namespace clusterlab::desktop {
namespace {

/// For where swapping buffers does not wait for the screen.
constexpr double leastFrameSeconds = 1.0 / 120;
/// A signal does not end GLFW's wait, so a resting app looks for one this often.
constexpr double longestWaitSeconds = 0.25;
/// After the app has come to rest, ImGui takes these frames to start typing in a field that got the focus.
constexpr int trailingFrames = 3;
/// Enough for a key to open a dialog, the dialog to take the focus, and its field to start typing.
constexpr int mostSettlingFrames = 5;

std::string windowTitle(const lab::Lab& lab) {
  const std::string& title = lab.document().data->title;
  return text("{}{}{}Cluster Lab", lab.hasUnsavedWork() ? "*" : "", title, title.empty() ? "" : " - ");
}

/// For scripts that drive the window, as the DOM mirror is for those that drive a page.
void listControls(const ui::FrameOutput& output, float pixelRatio, bool moving) {
  std::string lines;
  for (const ui::Control& control : output.controls) {
    const plot::Rect& box = control.box;
    std::string line = text("{}\t{}\t{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}", control.role, control.name, control.value,
                            box.x * pixelRatio, box.y * pixelRatio, box.width * pixelRatio, box.height * pixelRatio);
    std::ranges::replace(line, '\n', ' ');
    lines += line + '\n';
  }
  lines += moving ? "moving\n" : "still\n";
  std::fputs(lines.c_str(), stdout);
  std::fflush(stdout);
}

void waitForEvents(bool animating, double frameStart) {
  if (!animating) return glfwWaitEventsTimeout(longestWaitSeconds);
  glfwWaitEventsTimeout(std::max(0.0, frameStart + leastFrameSeconds - glfwGetTime()));
}

} // namespace

DesktopApp::DesktopApp(bool listsControls)
    : runner_(glfwPostEmptyEvent),
      lab_(&runner_, model::openingDocument()),
      host_(lab_),
      listsControls_(listsControls) {
  listen();
}

DesktopApp::~DesktopApp() { ImGui_ImplGlfw_Shutdown(); }

void DesktopApp::run() {
  while (!host_.hasEnded()) {
    const double start = glfwGetTime();
    guarded([this] {
      if (runner_.deliver() || stale_ || framesOwed_ > 0) showFrame();
    });
    if (fault_) std::rethrow_exception(fault_);
    if (!host_.hasEnded()) waitForEvents(stale_ || framesOwed_ > 0, start);
  }
  glfwHideWindow(window_.handle()); // a job may take a moment to stop
}

void DesktopApp::showFrame() {
  stale_ = false;
  const ui::FrameOutput& output = buildFrame({});
  if (window_.present(output.presenting)) { // This frame has the old size.
    framesOwed_ = trailingFrames;
    return;
  }
  host_.renderer().show((output.dark ? plot::darkTheme() : plot::lightTheme()).page);
  glfwSwapBuffers(window_.handle());
  window_.setTitle(windowTitle(lab_));
  if (listsControls_) listControls(output, window_.pixelRatio(), framesOwed_ > 0);
}

const ui::FrameOutput& DesktopApp::buildFrame(const std::optional<ui::Event>& event) {
  ui::FrameInput input;
  if (event) input.events.push_back(*event);
  ImGui_ImplGlfw_NewFrame();
  ImGui::GetIO().DisplaySize = {window_.size().x, window_.size().y};
  ImGui::GetIO().DisplayFramebufferScale = {window_.pixelRatio(), window_.pixelRatio()};
  host_.renderer().beginFrame();
  const ui::FrameOutput& output = host_.app().frame(input);
  host_.unsaved().follow();
  framesOwed_ = output.animating ? trailingFrames : std::max(0, framesOwed_ - 1);
  return output;
}

void DesktopApp::onInput(std::optional<ui::Event> event) {
  stale_ = true;
  guarded([&] {
    const bool used = buildFrame(event).usedEvent;
    if (event && event->kind != ui::Event::Kind::Key) return;
    if (event && !used) useShortcut(event->text);
    for (int frame = 0; frame < mostSettlingFrames && framesOwed_ > 0; ++frame) buildFrame({});
  });
}

/// The keys that a browser would handle for the web app.
void DesktopApp::useShortcut(std::string_view key) {
  if (!key.starts_with("Ctrl+")) return;
  framesOwed_ = trailingFrames;
  if (key == "Ctrl+q" || key == "Ctrl+w") host_.quit();
  if (key == "Ctrl+=" || key == "Ctrl+Shift+=" || key == "Ctrl++") window_.zoom(1);
  if (key == "Ctrl+-") window_.zoom(-1);
  if (key == "Ctrl+0") window_.resetZoom();
  if (key == "Ctrl+v" && !host_.showsDialog() && !ImGui::GetIO().WantTextInput) host_.paste();
}

/// An exception must not pass through GLFW's callbacks. It leaves a frame half built, so no other may follow.
/// Windows also calls back from within a frame, as when a link is opened, and frames cannot nest.
void DesktopApp::guarded(const std::function<void()>& work) {
  if (fault_ || std::exchange(working_, true)) return;
  try {
    work();
  } catch (...) {
    fault_ = std::current_exception();
  }
  working_ = false;
  host_.unsaved().follow();
}

} // namespace clusterlab::desktop
