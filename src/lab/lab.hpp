#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "lab/action.hpp"
#include "lab/history.hpp"
#include "lab/results.hpp"

namespace clusterlab::lab {

/// Text to load: a table, a matrix, a saved lab or a link.
struct Opening {
  /// The file's name, or empty for pasted text.
  std::string name;
  std::string contents;
  /// Applied with it, in the same undo step.
  SetAll settings;
  /// Called once, at once for small text. The standing is Ready, Cancelled (also when other data came first), or
  /// has the error. An error leaves the lab as it was.
  std::function<void(const Standing&)> done;
};

/// One lab: a document, its history, and its results.
class Lab : public Results {
 public:
  /// Without a runner, every job is done at once.
  explicit Lab(Runner* runner = nullptr, Document document = firstDocument());

  /// Changes to the data, the settings and flips can be undone; moving between views and steps is not a change.
  /// Fails with a message, and changes nothing, if the action cannot apply.
  void dispatch(const Action& action);
  /// Large text is read by the runner, and shows in `activity` meanwhile.
  void open(Opening opening);
  bool isOpening() const;

  /// The actions from here to the gesture's end are one undo step. Beginning a gesture ends the one before.
  void beginGesture();
  void endGesture();
  /// Takes back all that the gesture did, as when a second finger lands.
  void abandonGesture();

  bool canUndo() const;
  bool canRedo() const;
  void undo();
  void redo();
  /// Makes the present the start: nothing to undo, and nothing unsaved.
  void forgetHistory();

  /// The user has made data or changed settings since the lab was last loaded or saved. Trying settings on an
  /// untouched example does not count.
  bool hasUnsavedWork() const;
  void markSaved();

  /// Rises whenever the document changes.
  std::uint32_t revision() const { return revision_; }
  /// Changes when other data is loaded, also by undo, but not when the data is edited: the time to fit the plots.
  std::uint32_t dataSerial() const { return document().lineage; }

 private:
  struct Saved {
    std::weak_ptr<const data::Dataset> data;
    jobs::Settings settings;
  };

  void commit(Document next);
  void load(const Action& loading, const SetAll& settings, bool isKeptElsewhere);
  void travel(Document destination);
  void present(Document next);

  History history_;
  /// It enters the history when the gesture ends.
  std::optional<Document> beforeGesture_;
  Saved saved_;
  std::uint32_t revision_ = 0;
};

} // namespace clusterlab::lab
