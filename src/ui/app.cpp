#include "ui/app.hpp"

#include <imgui.h>

#include <functional>
#include <utility>

#include "model/update.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/layout.hpp"
#include "ui/lecture/lecture.hpp"
#include "ui/panels/panels.hpp"
#include "ui/printing.hpp"

namespace clusterlab::ui {
namespace {

/// A newcomer's first screen, and not a lab that an author has set up or hidden parts of.
bool isAsOpened(const Screen& screen) {
  static const model::Document opening = model::openingDocument();
  const model::Document& document = screen.document();
  return document.example == opening.example && document.settings == opening.settings &&
         document.display == opening.display && document.scenes.empty() && !document.presentation.hasRules() &&
         !document.presentation.practice && !screen.playback.playing;
}

} // namespace

struct App::State {
  State(lab::Lab& lab, Host& host, const ImFontConfig* fallbackFont)
      : widgets(host, fallbackFont),
        figures(screen),
        practice(lab, std::bind_front(&Host::emit, &host),
                 {std::bind_front(&Host::recall, &host), std::bind_front(&State::remember, this)}),
        screen{widgets, lab, figures, practice} {}

  /// Practice keeps its place in a run, which is private if the data is the reader's own.
  void remember(const std::string& key, const std::string& words) const {
    widgets.host().remember(key, words, !screen.givenData.covers(screen.document()));
  }

  Widgets widgets;
  Figures figures;
  teach::Practice practice;
  Screen screen;
  PaneLayout layout;
  bool hasGreeted = false;
};

App::App(lab::Lab& lab, Host& host, const ImFontConfig* fallbackFont)
    : state_(std::make_unique<State>(lab, host, fallbackFont)) {}

App::~App() = default;

const FrameOutput& App::frame(const FrameInput& input) {
  auto& [widgets, figures, practice, screen, layout, hasGreeted] = *state_;
  const model::ThemeChoice theme = screen.document().presentation.theme;
  const bool dark = theme == model::ThemeChoice::Automatic ? input.prefersDark : theme == model::ThemeChoice::Dark;
  const std::uint32_t revision = screen.lab.revision();
  const Dialog dialog = screen.dialog;
  widgets.beginFrame(input, dark ? plot::darkTheme() : plot::lightTheme());

  if (screen.view() == model::View::Data || screen.document().dataId != screen.readingNews.dataId) {
    if (!screen.readingNews.words.empty()) widgets.retract(std::exchange(screen.readingNews.words, {}));
  }
  screen.givenData.follow(screen.lab);
  practice.follow();
  screen.greets = (screen.greets || !hasGreeted) && isAsOpened(screen);
  hasGreeted |= screen.greets;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  handleLectureKeys(screen);
  const float minimumHeight =
      drawPresented(screen, {0, 0, size.x, size.y}) ? 0 : layout.draw(screen, {0, 0, size.x, size.y});
  figures.endFrame();
  drawDialog(screen);
  widgets.host().drawDialogs(widgets);
  handleShortcuts(screen);
  handlePresenterArrows(screen);
  runPlayback(screen);
  while (!screen.pending.empty()) {
    for (const auto& change : std::exchange(screen.pending, {})) widgets.attempt(change);
  }
  practice.follow();
  if (screen.lab.revision() != revision || screen.dialog != dialog) widgets.animate();

  FrameOutput& output = widgets.endFrame();
  output.minimumHeight = minimumHeight;
  output.dark = dark;
  output.presenting = screen.document().presentation.present;
  return output;
}

void App::open(std::string name, std::string contents, FileUse use) {
  Screen& screen = state_->screen;
  if (use == FileUse::Data) return screen.open(std::move(name), std::move(contents));
  lab::Opening opening{.name = std::move(name), .contents = std::move(contents), .asNewRows = true};
  screen.widgets.attempt([&] { screen.lab.open(std::move(opening), {true, Part::Open}, screen.reporter()); });
}

void App::showText(std::string title, std::string contents) {
  state_->screen.showText(std::move(title), std::move(contents));
}

void App::notify(std::string message, bool isError) { state_->widgets.notify(std::move(message), isError); }

std::string App::printable() { return printedPage(state_->screen); }

} // namespace clusterlab::ui
