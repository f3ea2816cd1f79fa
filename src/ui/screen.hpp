#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "files/exports.hpp"
#include "lab/lab.hpp"
#include "ui/figures/figures.hpp"
#include "ui/given_data.hpp"
#include "ui/widgets.hpp"

namespace clusterlab::teach {
class Practice;
}

namespace clusterlab::ui {

using model::Part;

enum class Dialog : std::uint8_t { None, Open, Share, Export, Text, Help, Scenes, Homework };

/// Runs through the timeline by itself.
struct Playback {
  bool playing = false;
  double nextStepAt = 0;
  std::size_t speed = 1;
  /// Of the lab, after the last step. Any other change stops the playing.
  std::uint32_t revision = 0;
};

/// The lab's state as a link carries it, or why it cannot.
struct SharedLink {
  std::optional<std::uint32_t> revision;
  bool withIgnored = false;
  std::vector<std::string> ignored;
  std::string summary;
  std::string state;
  std::string refusal;
  /// The squares of its QR code, if it has one.
  std::vector<bool> code;
  bool codeLacksScenes = false;
  bool enlargesCode = false;
};

/// A file that could be read with another setting, while the Open dialog asks which.
struct RefusedFile {
  lab::Opening opening;
  data::Note note;
};

/// What every panel is given. Panels read the lab, and their changes wait until all of them have been drawn.
struct Screen {
  Widgets& widgets;
  lab::Lab& lab;
  Figures& figures;
  teach::Practice& practice;

  Dialog dialog = Dialog::None;
  /// Of the Text dialog, and of the box that data is pasted into.
  std::string textTitle;
  std::string shownText;
  std::string pastedText;
  /// How to read the next table: 0 lets the reader tell, and the rest follow data::Kind.
  std::size_t readAs = 0;
  std::optional<RefusedFile> refused;
  /// The notes whose other readings the user has turned down, since the data was opened.
  std::vector<std::string> settledNotes;
  /// The message that said how this data was read. It goes with the data, and on the Data tab, which says the same.
  struct {
    std::string words;
    std::uint32_t dataId = 0;
  } readingNews;
  SharedLink link;
  /// Of the scene that is about to be kept.
  std::string newCaption;
  /// Null until the Homework dialog is first opened.
  std::shared_ptr<struct HomeworkForm> homework;
  bool moreSettings = false;
  /// The lab is as it opened, so it says what it is in place of the step's sentence.
  bool greets = false;
  /// The details show the plot that has found no room elsewhere.
  bool onSparePlot = false;
  /// What was just pressed changes the plot, which a stack of panes then scrolls to.
  bool wantsPlotInView = false;
  Playback playback;
  GivenData givenData;
  std::vector<std::function<void()>> pending;

  const model::Document& document() const { return lab.document(); }
  const results::Results& results() const { return lab.results(); }
  model::View view() const { return document().display.view; }
  /// The data is a picture, which takes the place of the details.
  bool hasPicture() const { return document().data->picture.has_value(); }
  /// The view's steps are put away, with their timeline, chart and pseudocode.
  bool leadsWithClusters() const {
    return document().display.emphasis == model::Emphasis::Clusters && document().showsSteps() &&
           !document().presentation.practice && !hasPicture();
  }
  bool shows(Part part) const { return !isHidden(document(), part); }
  bool locks(Part part) const { return isLocked(document(), part); }
  bool shows(std::string_view setting) const {
    return !isHidden(document(), settingNamed(model::defaultSettings(), setting));
  }
  bool locks(std::string_view setting) const {
    return isLocked(document(), settingNamed(model::defaultSettings(), setting));
  }
  /// Whether a control for this action is on. `through` is the part that the control belongs to.
  bool allows(const model::Action& action, std::optional<Part> through = {}) const {
    return model::allows(document(), action, {true, through});
  }

  void later(std::function<void()> change) { pending.push_back(std::move(change)); }
  /// Dispatches the action as the reader's, once the frame is drawn. `news` is shown if it works.
  void act(model::Action action, std::optional<Part> through = {}, std::string news = {});
  void set(std::string_view name, std::string_view value) { act(model::Set{std::string(name), std::string(value)}); }
  /// `change` gets the data as it is once the frame is drawn.
  void edit(std::function<data::Dataset(const data::Dataset&)> change);
  /// Like `act`, for Lab::drag.
  void drag(model::Action action, std::optional<Part> through = {});
  void endDrag(bool keep) {
    later([this, keep] { keep ? lab.endDrag() : lab.abandonDrag(); });
  }
  /// Takes Lab::undo or Lab::redo.
  void revisit(void (lab::Lab::*go)(const model::Sender&)) {
    later([this, go] {
      (lab.*go)({true, Part::Undo});
      widgets.notify("");
    });
  }

  void showText(std::string title, std::string contents) {
    textTitle = std::move(title);
    shownText = std::move(contents);
    dialog = Dialog::Text;
  }
  /// Offers the file once it is made, which for a large one is in a later frame.
  void save(const std::string& name, std::string_view mediaType, files::FileJob job);
  /// Like that, but `offer` has the last word.
  void write(std::string_view name, files::FileJob job, std::function<void(std::string)> offer);
  /// The whole lab has gone out as a file or a link. A page cannot tell whether that was kept, and takes it to be.
  void noteHandedOver() {
    if (widgets.host().isInAPage()) lab.markScenesSaved(true);
  }
  /// Shows the error, or else the news and any note.
  lab::Done reporter(std::string news = {}) const;
  /// Loads a table, a saved lab or a link, and says how it was read.
  void open(std::string name, std::string contents);
  void open(lab::Opening opening);

  /// Draws the card behind a pane, and returns the room inside it.
  Rect card(Rect box, float padding = space::pad) const;
};

} // namespace clusterlab::ui
