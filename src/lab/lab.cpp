#include "lab/lab.hpp"

#include <utility>

#include "core/text.hpp"
#include "data/reader.hpp"
#include "lab/link.hpp"
#include "lab/memo.hpp"
#include "lab/saved_lab.hpp"
#include "lab/scheduler.hpp"

namespace clusterlab::lab {
namespace {

/// Whether going from one to the other is a change that can be undone, and not just a look at something else.
bool isChange(const Document& before, const Document& after) {
  return before.data != after.data || before.lineage != after.lineage || before.settings != after.settings ||
         before.display.flipped != after.display.flipped;
}

/// A file's name without its folder and its extension.
std::string titleOf(std::string_view fileName) {
  fileName.remove_prefix(fileName.find_last_of("/\\") + 1);
  return std::string(fileName.substr(0, fileName.rfind('.')));
}

data::ReadOptions readingOf(const SetAll& all) {
  jobs::Settings settings;
  const jobs::SettingsTable table = jobs::settingsTable(settings);
  for (const Set& set : all.settings) {
    if (const jobs::Setting* setting = jobs::findSetting(table, set.name)) setting->set(set.value);
  }
  return settings.reading;
}

} // namespace

Lab::Lab(Runner* runner, Document document) : Results(std::move(document), runner) { markSaved(); }

void Lab::dispatch(const Action& action) {
  Document next = update(document(), action);
  if (next.lineage != document().lineage) scheduler().cancelErrand();
  commit(std::move(next));
}

void Lab::commit(Document next) {
  if (!beforeGesture_ && isChange(document(), next)) history_.record(document());
  present(std::move(next));
}

void Lab::present(Document next) {
  const Document& now = document();
  if (!isChange(now, next) && now.display == next.display && now.presentation == next.presentation) return;
  ++revision_;
  show(std::move(next));
}

void Lab::open(Opening opening) {
  if (!opening.done) opening.done = [](const Standing&) {};
  scheduler().cancelErrand();
  std::erase_if(opening.settings.settings, [](const Set& set) { return set.name == "example"; });
  const bool isFile = !opening.name.empty();
  jobs::ReadJob job{.title = titleOf(opening.name)};
  Standing standing{Status::Ready};
  try {
    data::checkFileSize(opening.contents.size());
    if (isSavedLab(opening.contents)) {
      load(Restore{fromSavedLab(opening.contents)}, opening.settings, true);
    } else if (isLink(opening.contents)) {
      load(Restore{fromLink(opening.contents)}, opening.settings, true);
    } else {
      job.options = readingOf(opening.settings);
      job.contents = std::make_shared<const std::string>(std::move(opening.contents));
    }
  } catch (...) {
    standing = currentStanding();
  }
  if (!job.contents) return opening.done(standing);

  std::string doing = text("Reading {}…", isFile ? opening.name : "the table");
  scheduler().runErrand(std::move(job), std::move(doing),
                        [this, isFile, asked = std::move(opening)](const Outcome<jobs::Result>& read) {
                          Standing ending = read;
                          try {
                            if (read) {
                              load(Load{{read.value, &std::get<data::Dataset>(*read)}}, asked.settings, isFile);
                            }
                          } catch (...) {
                            ending = currentStanding();
                          }
                          asked.done(ending);
                        });
}

void Lab::load(const Action& loading, const SetAll& settings, bool isKeptElsewhere) {
  Document next = update(document(), loading);
  if (!settings.settings.empty()) next = update(std::move(next), settings);
  endGesture();
  commit(std::move(next));
  if (isKeptElsewhere) markSaved();
}

bool Lab::isOpening() const { return scheduler().hasErrand(); }

void Lab::beginGesture() {
  endGesture();
  beforeGesture_ = document();
}

void Lab::endGesture() {
  std::optional<Document> before = std::exchange(beforeGesture_, {});
  if (before && isChange(*before, document())) history_.record(std::move(*before));
}

void Lab::abandonGesture() {
  if (std::optional<Document> before = std::exchange(beforeGesture_, {})) travel(std::move(*before));
}

bool Lab::canUndo() const { return history_.canUndo() || (beforeGesture_ && isChange(*beforeGesture_, document())); }
bool Lab::canRedo() const { return history_.canRedo() && !(beforeGesture_ && isChange(*beforeGesture_, document())); }

void Lab::undo() {
  endGesture();
  if (history_.canUndo()) travel(history_.undo(document()));
}

void Lab::redo() {
  endGesture();
  if (history_.canRedo()) travel(history_.redo(document()));
}

void Lab::travel(Document destination) {
  destination.presentation = document().presentation;
  present(std::move(destination));
}

void Lab::forgetHistory() {
  beforeGesture_.reset();
  history_ = History();
  markSaved();
}

bool Lab::hasUnsavedWork() const {
  const Document& now = document();
  if (!now.example.name.empty() || now.data->rows() == 0) return false;
  return saved_.data.lock() != now.data || saved_.settings != now.settings;
}

void Lab::markSaved() { saved_ = {document().data, document().settings}; }

} // namespace clusterlab::lab
