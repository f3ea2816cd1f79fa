// The start and end of a frame: which events it gets, what the pointer is over, and where the focus goes.
#include <algorithm>
#include <ranges>

#include "teach/typeface.hpp"
#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

ImFont* loadFont(std::span<const unsigned char> file, const ImFontConfig* fallback) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  ImFont* font =
      atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()), 0, &config);
  if (fallback != nullptr) {
    ImFontConfig merged = *fallback;
    merged.MergeMode = true;
    atlas.AddFont(&merged);
  }
  return font;
}

void beginWindow(std::size_t layer) {
  constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                                     ImGuiWindowFlags_NoScrollWithMouse;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin(std::to_string(layer).c_str(), nullptr,
               flags | (layer == 0 ? ImGuiWindowFlags_NoBringToFrontOnFocus : 0));
}

/// A key can move the focus or open a dialog, so what follows it waits for the next frame.
void admitEvents(State& state) {
  while (!state.waiting.empty()) {
    Event event = std::move(state.waiting.front());
    state.waiting.pop_front();
    if (event.kind == Event::Kind::Focus) {
      if (event.control != state.focus) state.focusVisible = event.amount > 0;
      state.focus = event.control;
      if (state.focusVisible) state.reveal(state.focus);
    } else if (event.kind == Event::Kind::CancelPointer) {
      state.cancelled = true;
      state.held = 0;
    } else {
      state.lastPressFrame = state.frame;
      if (!event.text.ends_with("Tab")) state.tip.from = HUGE_VAL;
      // Two clicks with a key between them are no double click.
      if (event.kind == Event::Kind::Text || event.kind == Event::Kind::Key)
        ImGui::GetIO().MouseClickedTime[ImGuiMouseButton_Left] = -1;
      state.input.events.push_back(std::move(event));
      if (state.input.events.back().kind == Event::Kind::Key) return;
    }
  }
}

ControlId targetAt(const State::Layer& layer, Position at) {
  for (const auto& [id, box] : std::views::reverse(layer.targets)) {
    if (box.contains(at)) return id;
  }
  return 0;
}

void moveFocusOnTab(Widgets& widgets, State& state) {
  const auto tab = state.use([](const Event& event) {
    return event.kind == Event::Kind::Key && (event.text == "Tab" || event.text == "Shift+Tab");
  });
  if (!tab) return;
  std::vector<ControlId> stops;
  for (const Control& control : state.layers.back().controls) {
    if (control.focusable) stops.push_back(control.id);
  }
  if (stops.empty()) return;
  if (tab->text != "Tab") std::ranges::reverse(stops);
  const auto at = std::ranges::find(stops, state.focus);
  state.focusVisible = true;
  widgets.focus(stops.end() - at <= 1 ? stops.front() : at[1]);
}

/// An overlay takes the focus when it opens, and gives it back when it closes.
void trackOverlays(Widgets& widgets, State& state, ControlId focusBefore) {
  std::size_t kept = 0;
  while (kept < state.overlays.size() && kept + 1 < state.layers.size() &&
         state.overlays[kept].first == state.layers[kept + 1].id) {
    ++kept;
  }
  if (kept < state.overlays.size()) {
    focusBefore = state.overlays[kept].second;
    if (!state.focusIsDrawn && state.focus != 0) widgets.focus(focusBefore);
    state.overlays.resize(kept);
    widgets.animate();
  }
  for (std::size_t index = kept + 1; index < state.layers.size(); ++index) {
    const auto& controls = state.layers[index].controls;
    state.overlays.emplace_back(state.layers[index].id, focusBefore);
    const auto first = std::ranges::find_if(controls, &Control::focusable);
    if (first != controls.end()) widgets.focus(first->id);
    widgets.animate();
  }
}

void drawFocusRing(const State& state) {
  const auto& controls = state.layers.back().controls;
  const auto focused = std::ranges::find(controls, state.focus, &Control::id);
  if (!state.focusVisible || focused == controls.end() || focused->box.empty()) return;
  const Rect ring = focused->box.inset(-1.5f);
  ImGui::GetForegroundDrawList()->AddRect(corner(ring), farCorner(ring), toImGui(state.theme->text), space::radius + 1,
                                          0, 2);
}

} // namespace

Widgets::Widgets(Host& host, const ImFontConfig* fallbackFont) : state_(std::make_unique<State>(host)) {
  state_->context = ImGui::CreateContext();
  ImGui::SetCurrentContext(state_->context);
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigInputTextCursorBlink = false; // An idle lab draws no frames.
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.FontSizeBase = fontSize(TextStyle{}.size);
  state_->regular = loadFont(teach::typefaceRegular(), fallbackFont);
  state_->semibold = loadFont(teach::typefaceSemibold(), fallbackFont);
}

Widgets::~Widgets() { ImGui::DestroyContext(state_->context); }

void Widgets::beginFrame(const FrameInput& input, const plot::Theme& theme) {
  State& state = *state_;
  ImGui::SetCurrentContext(state.context);
  ImGui::NewFrame();
  ++state.frame;
  state.theme = &theme;
  state.input = input;
  state.input.events.clear();
  state.waiting.insert(state.waiting.end(), input.events.begin(), input.events.end());
  state.output = {};
  state.cancelled = false;
  admitEvents(state);

  state.pointerActed =
      std::exchange(state.lastPointer, pointer()) != pointer() || ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  state.underPointer = state.layers.empty() ? 0 : targetAt(state.layers.back(), pointer());
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !state.cancelled) {
    // The second half of a double click is not meant for what took the place of the first half's control.
    if (!isSecondClick()) state.lastPressed = state.underPointer;
    state.held = state.underPointer == state.lastPressed ? state.underPointer : 0;
    state.lastPressFrame = state.frame;
    state.focusVisible = false;
    if (state.typing && state.underPointer != state.focus) state.focus = 0;
  }
  state.layers.assign(1, {});
  state.taken.clear();
  state.focusIsDrawn = false;
  state.boxToReveal.reset();
  beginWindow(0);
}

FrameOutput& Widgets::endFrame() {
  State& state = *state_;
  if (!state.host.mirrorsControls()) moveFocusOnTab(*this, state);
  trackOverlays(*this, state, state.focus);
  drawFocusRing(state);
  drawTip(*this, state);
  ImGui::End();
  ImGui::Render();

  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) state.held = 0;
  if (state.frame >= state.revealing.lastFrame) state.revealing = {};
  const bool acted = state.output.usedEvent || ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  // No timer takes a message away: slow readers keep it, and an idle lab draws no frames.
  if (acted && !state.messageIsError && state.frame > state.messageFrame + 1) state.message.clear();
  // What was drawn before a change in this frame shows the old state.
  if (acted || !state.waiting.empty() || state.revealing.id != 0) animate();

  state.typing = false;
  for (State::Layer& layer : state.layers) {
    for (Control& control : layer.controls) {
      if (&layer != &state.layers.back()) control.focusable = false;
      if (control.id == state.focus) state.typing = control.role == "textbox" || control.role == "spinbutton";
      state.output.controls.push_back(std::move(control));
    }
  }
  return state.output;
}

bool overlay(Widgets& widgets, State& state, ControlId id, const std::function<void()>& content) {
  const std::size_t below = std::exchange(state.layer, state.layers.size());
  const ControlId parent = std::exchange(state.parent, 0);
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  state.layers.push_back({.id = id, .targets = {{id + 1, {0, 0, size.x, size.y}}}});
  beginWindow(state.layer);
  content();
  const bool clickedOutside =
      state.held == id + 1 && state.underPointer == id + 1 && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  const bool escaped = state.onTop() && widgets.key(state.focus, "Escape");
  ImGui::End();
  state.layer = below;
  state.parent = parent;
  return !clickedOutside && !escaped;
}

Position pointer() { return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y}; }

bool isSecondClick() { return ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 2; }

Host& Widgets::host() const { return state_->host; }
const FrameInput& Widgets::input() const { return state_->input; }
const plot::Theme& Widgets::theme() const { return *state_->theme; }
float Widgets::rowHeight() const { return state_->input.coarsePointer ? 44 : 32; }
void Widgets::animate() { state_->output.animating = true; }

void Widgets::remeasure(float& known, float measured) {
  if (std::exchange(known, measured) != measured) animate();
}

Rect Widgets::visible() const {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const Rect whole{0, 0, size.x, size.y};
  const Rect seen = state_->input.visible.within(whole);
  return seen.empty() ? whole : seen;
}

} // namespace clusterlab::ui
