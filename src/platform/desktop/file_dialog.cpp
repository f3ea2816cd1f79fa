#include "platform/desktop/file_dialog.hpp"

#include <imgui.h>

#include <algorithm>

#include "core/error.hpp"
#include "data/words.hpp"
#include "platform/desktop/system.hpp"
#include "platform/native/system.hpp"

namespace clusterlab::desktop {
namespace {

namespace fs = std::filesystem;
namespace space = ui::space;

constexpr float dialogWidth = 620;
/// The title, name, folder and buttons, and the margins around the dialog.
constexpr float roomBesideList = 330;
constexpr float tallestList = 340;

constexpr char separators[]{'/', fs::path::preferred_separator, '\0'};

/// What a typed name or path means in `folder`.
fs::path pathOf(std::string_view typed, const fs::path& folder) {
  // As Windows copies a path.
  if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"')) typed = typed.substr(1, typed.size() - 2);
  if (typed == "~") return homeFolder();
  if (typed.starts_with('~') && typed.find_first_of(separators) == 1) return homeFolder() / typed.substr(2);
  const fs::path path(typed);
  return path.has_root_path() ? path : folder / path;
}

std::string sizeText(std::uintmax_t bytes) {
  if (bytes < 1000) return counted(bytes, "byte");
  return bytes < 1'000'000 ? rounded(bytes / 1e3, 2) + " kB" : rounded(bytes / 1e6, 2) + " MB";
}

/// The end of a path says more than its start.
std::string shortened(const ui::Widgets& widgets, const fs::path& folder, float width) {
  const std::string whole = folder.string();
  std::string shown = whole;
  for (std::size_t cut = 0; widgets.textWidth(shown, {.bold = true}) > width;) {
    cut = whole.find_first_of(separators, cut + 1);
    if (cut == std::string::npos) break;
    shown = "…" + whole.substr(cut);
  }
  return shown;
}

/// Ask before the field is drawn, since it uses up Enter and Escape.
bool pressedInField(const ui::Widgets& widgets, std::string_view key) {
  return ImGui::GetIO().WantTextInput && widgets.isPressed(key);
}

} // namespace

std::optional<std::string_view> answer(ui::Widgets& widgets, ui::Rect row,
                                       std::initializer_list<std::string_view> names) {
  constexpr float leastWidth = 84;
  std::optional<std::string_view> pressed;
  ui::ButtonOptions options{.look = ui::Look::Primary};
  for (const std::string_view name : names) {
    const ui::Rect box = row.cutRight(std::max(leastWidth, widgets.buttonWidth(name, options)), ui::space::gap);
    if (widgets.button(box, name, options)) pressed = name;
    options.look = ui::Look::Outlined;
  }
  return pressed;
}

FileDialog::FileDialog(Purpose purpose, const fs::path& folder, std::string suggestedName, Use use)
    : purpose_(purpose),
      use_(std::move(use)),
      suggestedName_(std::move(suggestedName)),
      name_(suggestedName_),
      folder_(folder) {
  enter(folder);
}

bool FileDialog::draw(ui::Widgets& widgets) {
  const std::string_view title = purpose_ == Purpose::Open ? "Open a file" : "Save a file";
  if (existing_) {
    const auto question = [&](ui::Rect& rest) { drawReplaceQuestion(widgets, rest); };
    if (!widgets.dialog("Replace the file?", questionWidth, question)) existing_.reset();
  } else if (!widgets.dialog(title, dialogWidth, [&](ui::Rect& rest) { drawChoice(widgets, rest); })) {
    open_ = false;
  }
  return open_;
}

void FileDialog::drawChoice(ui::Widgets& widgets, ui::Rect& rest) {
  const bool entered = pressedInField(widgets, "Enter");
  if (pressedInField(widgets, "Escape")) open_ = false;
  const ui::FieldOptions options{.placeholder = "A name or a path", .live = true};
  if (auto typed = widgets.textField(widgets.captioned(rest, "File name"), "File name", name_, options)) {
    name_ = std::move(*typed);
  }
  if (!problem_.empty()) widgets.paragraph(rest, problem_, {.color = widgets.theme().danger}, "alert");
  const ui::Rect bar = rest.cutTop(widgets.rowHeight(), space::gap);
  const ui::Rect list = rest.cutTop(std::min(tallestList, widgets.visible().height - roomBesideList), space::pad);

  // The buttons come before the list, so that Tab need not pass every file to reach them.
  const std::string_view verb = purpose_ == Purpose::Open ? "Open" : "Save";
  const auto pressed = answer(widgets, rest.cutTop(widgets.rowHeight()), {verb, "Cancel"});
  drawFolderBar(widgets, bar);
  drawEntries(widgets, list);
  if (pressed == "Cancel") open_ = false;
  if (pressed == verb || entered) confirm();
}

void FileDialog::drawFolderBar(ui::Widgets& widgets, ui::Rect row) {
  if (widgets.buttonInRow(row, "Up", {.disabled = !folder_.has_relative_path()})) enter(folder_.parent_path());
  if (widgets.buttonInRow(row, "Home")) enter(homeFolder());
  row.cutLeft(space::tight);
  widgets.label(row, shortened(widgets, folder_, row.width), {.bold = true});
}

void FileDialog::drawEntries(ui::Widgets& widgets, ui::Rect box) {
  // Typing narrows the list of files to open.
  const bool narrows = purpose_ == Purpose::Open && name_.find_first_of(separators) == std::string::npos;
  const std::string wanted = narrows ? data::lowered(name_) : "";
  const ui::TextStyle muted{.color = widgets.theme().mutedText, .align = ui::Align::Right};
  std::optional<Entry> chosen;
  widgets.outline(box, widgets.theme().rule, space::radius);
  widgets.scrollArea(box.inset(space::tight), "Files in " + folder_.string(), [&](ui::Rect& rest) {
    const float top = rest.y;
    for (const Entry& entry : entries_) {
      if (!entry.sortName.contains(wanted)) continue;
      const ui::Rect row = rest.cutTop(widgets.rowHeight());
      if (row.within(box.inset(0, -2 * row.height)).empty()) continue; // Tab reaches just past the rows in view
      const ui::Interaction use =
          widgets.interact({.role = "button", .name = entry.name, .box = row, .focusable = true});
      if (use.hovered) widgets.fill(row, widgets.theme().raised, space::radius);
      if (use.chosen()) chosen = entry;
      ui::Rect inside = row.inset(space::gap, 0);
      const ui::Position icon = inside.cutLeft(space::wide, space::gap).center();
      if (entry.isFolder) widgets.drawIcon(ui::Icon::Folder, icon, widgets.theme().accent);
      if (!entry.isFolder) widgets.drawText(inside.cutRight(80, space::gap), sizeText(entry.bytes), muted);
      widgets.drawText(inside, entry.name);
    }
    if (rest.y > top) return;
    widgets.label(rest.cutTop(2 * widgets.rowHeight()), entries_.empty() ? "This folder is empty." : "No name matches.",
                  {.color = muted.color, .align = ui::Align::Center});
  });

  if (!chosen) return;
  if (chosen->isFolder) return enter(folder_ / chosen->name);
  if (purpose_ == Purpose::Open) return finish(folder_ / chosen->name);
  name_ = chosen->name;
}

void FileDialog::drawReplaceQuestion(ui::Widgets& widgets, ui::Rect& rest) {
  widgets.paragraph(rest, text("There is already a file named {} in {}. Replacing it cannot be undone.",
                               existing_->filename().string(), existing_->parent_path().string()));
  const auto pressed = answer(widgets, rest.cutTop(widgets.rowHeight()), {"Keep it", "Replace"});
  if (pressed == "Replace") finish(*existing_);
  if (pressed) existing_.reset();
}

void FileDialog::enter(const fs::path& folder) {
  try {
    std::vector<Entry> entries;
    for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
      const std::string name = item.path().filename().string();
      std::error_code brokenLink;
      const bool isFolder = item.is_directory(brokenLink);
      if (isHidden(item.path()) || !(isFolder || item.is_regular_file(brokenLink))) continue;
      entries.push_back({name, data::lowered(name), isFolder, isFolder ? 0 : item.file_size(brokenLink)});
    }
    std::ranges::sort(entries, {},
                      [](const Entry& entry) { return std::pair(!entry.isFolder, std::string_view(entry.sortName)); });
    folder_ = native::fullPath(folder);
    std::ptrdiff_t listed = 0; // Above a drive there is nothing, so its top lists the others.
    for (const fs::path& drive : folder_.has_relative_path() ? std::vector<fs::path>() : drives()) {
      if (drive != folder_)
        entries.insert(entries.begin() + listed++, {drive.string(), data::lowered(drive.string()), true});
    }
    entries_ = std::move(entries);
    problem_.clear();
    if (purpose_ == Purpose::Open) name_.clear();
  } catch (const fs::filesystem_error& error) {
    problem_ = text("Cannot look in {}: {}.", folder.string(), error.code().message());
  }
}

void FileDialog::confirm() {
  if (name_.empty()) {
    problem_ = "Type a name, or choose a file from the list.";
    return;
  }
  fs::path file = pathOf(name_, folder_);
  std::error_code ignored; // opening or saving gives the reason
  if (!file.has_filename() || fs::is_directory(file, ignored)) {
    name_ = suggestedName_;
    return enter(file);
  }
  if (purpose_ == Purpose::Open) return finish(file);
  if (!file.has_extension()) file += fs::path(suggestedName_).extension();
  if (!fs::exists(file, ignored)) return finish(file);
  existing_ = file;
}

void FileDialog::finish(const fs::path& file) {
  try {
    use_(file);
    open_ = false;
  } catch (const Error& error) {
    problem_ = error.what();
  }
}

} // namespace clusterlab::desktop
