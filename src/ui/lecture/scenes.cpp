#include "ui/lecture/lecture.hpp"

namespace clusterlab::ui {
namespace {

using Scenes = std::vector<model::LectureScene>;
using ScenesChange = std::function<void(Scenes&)>;

/// `change` gets the scenes as they are once the frame is drawn, since leaving a caption's field changes them too.
void editScenes(Screen& screen, ScenesChange change) {
  screen.later([&screen, change = std::move(change)] {
    Scenes scenes = screen.document().scenes;
    change(scenes);
    screen.lab.dispatch(model::EditScenes{std::move(scenes)}, {true}, screen.reporter());
  });
}

/// Sets `reorder` if the scene is to be moved or removed.
void drawSceneRow(Screen& screen, Rect row, std::size_t index, ScenesChange& reorder) {
  Widgets& widgets = screen.widgets;
  const model::Document& document = screen.document();
  const std::size_t number = index + 1;
  const ButtonOptions show{.pressed = document.presentation.scene == number, .fullName = text("Show scene {}", number)};
  if (widgets.button(row.cutLeft(row.height, space::tight), text("{}", number), show)) {
    screen.act(model::showScene(index));
    screen.dialog = Dialog::None;
  }
  Rect buttons = row.cutRight(3 * row.height, space::tight);
  const auto caption = widgets.textField(row, text("Caption of scene {}", number), document.scenes[index].caption,
                                         {.placeholder = document.scenes[index].lab->data->title});
  if (caption) editScenes(screen, [index, caption](Scenes& scenes) { scenes[index].caption = *caption; });

  const auto move = [&](std::string_view arrow, std::string_view way, std::size_t to) {
    const ButtonOptions options{.look = Look::Quiet,
                                .disabled = to >= document.scenes.size(),
                                .fullName = text("Move scene {} {}", number, way)};
    if (!widgets.button(buttons.cutLeft(row.height), arrow, options)) return;
    reorder = [index, to](Scenes& scenes) { std::swap(scenes[index], scenes[to]); };
  };
  move("↑", "up", index - 1);
  move("↓", "down", index + 1);
  if (widgets.button(buttons, text("Remove scene {}", number),
                     {.icon = Icon::Trash, .iconOnly = true, .look = Look::Quiet})) {
    reorder = [index](Scenes& scenes) { scenes.erase(scenes.begin() + static_cast<std::ptrdiff_t>(index)); };
  }
}

} // namespace

void drawScenes(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const std::size_t count = screen.document().scenes.size();
  widgets.paragraph(
      rest,
      "A scene is the lab as it stands, with a caption. PageDown and PageUp go through each scene's "
      "steps, and on to the next. To keep your scenes, save the whole lab under Export, or copy its link under Share.",
      widgets.noteStyle());
  Rect row = rest.cutTop(widgets.rowHeight(), space::gap);
  const Rect keep = row.cutRight(widgets.buttonWidth("Keep as a scene"), space::gap);
  // The field needs the key too, to let go of what was typed.
  const bool entered =
      widgets.focused(widgets.idOf("textbox", "Caption of the new scene")) && widgets.isPressed("Enter");
  const FieldOptions field{.placeholder = "Caption", .live = true};
  if (const auto typed = widgets.textField(row, "Caption of the new scene", screen.newCaption, field)) {
    screen.newCaption = *typed;
  }
  if (widgets.button(keep, "Keep as a scene", {.look = Look::Primary}) || entered) {
    screen.act(model::KeepScene{std::exchange(screen.newCaption, {})});
  }
  std::string order = counted(count, "scene");
  ScenesChange reorder;
  for (std::size_t index = 0; index < count; ++index) {
    drawSceneRow(screen, rest.cutTop(widgets.rowHeight(), space::tight), index, reorder);
    order += text(". {}: {}", index + 1, screen.document().scenes[index].caption);
  }
  if (reorder) editScenes(screen, reorder); // After the captions, which know their scenes by place.
  // Tells a screen reader what came of keeping, moving or removing one.
  widgets.record({.role = "status", .name = order}, "order");
  if (count > 0 && widgets.buttonRow(rest, "Present from the first scene")) {
    screen.act(model::SetAll{{model::showScene(0), {"present", "true"}}});
    screen.dialog = Dialog::None;
  }
}

} // namespace clusterlab::ui
