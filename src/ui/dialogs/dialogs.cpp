#include "ui/dialogs/dialogs.hpp"

#include <algorithm>
#include <array>

#include "ui/lecture/lecture.hpp"

namespace clusterlab::ui {
namespace {

void drawTextDialog(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const float height = std::clamp(widgets.visible().height - 200, 120.f, 420.f);
  const Rect box = rest.cutTop(height, space::gap);
  if (widgets.buttonRow(rest, "Copy", {.look = Look::Primary})) widgets.host().copy(screen.shownText);
  widgets.textField(box, screen.textTitle, screen.shownText, {.multiline = true, .readOnly = true});
}

} // namespace

void drawDialog(Screen& screen) {
  struct Form {
    std::string title;
    float width;
    void (*draw)(Screen&, Rect&);
  };
  if (screen.dialog != Dialog::Open) screen.refused.reset();
  // While data is read, its progress needs the room. An error brings the dialog back.
  if (screen.dialog == Dialog::None || (screen.dialog == Dialog::Open && screen.lab.isLoading())) return;
  const std::array<Form, 7> forms{{{"Open data", 560, drawOpenDialog},
                                   {"Share this lab", 560, drawShareDialog},
                                   {"Export", 480, drawExportDialog},
                                   {screen.textTitle, 720, drawTextDialog},
                                   {"Help", 480, drawHelpDialog},
                                   {"Scenes", 640, drawScenes},
                                   {"Homework", 620, drawHomeworkDialog}}};
  const Form& form = forms[static_cast<std::size_t>(screen.dialog) - 1];
  const bool kept = screen.widgets.dialog(form.title, form.width, [&](Rect& rest) {
    rest = rest.inset(space::tight); // Room for focus rings.
    form.draw(screen, rest);
  });
  if (!kept) screen.dialog = Dialog::None;
}

} // namespace clusterlab::ui
