#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "jobs/scheduler.hpp"
#include "model/history.hpp"
#include "model/update.hpp"
#include "results/results.hpp"

namespace clusterlab::lab {

/// Hears once how work ended: at once if it was small. The status is Ready, with any note for the sender; Cancelled,
/// also when other data came first; or has the error, which leaves the lab as it was.
using Done = std::function<void(const jobs::Status&)>;

/// For a caller who does not wait.
void failUnlessReady(const jobs::Status& status);

/// A file or text to load: a table, a matrix, a saved lab or a link.
struct Opening {
  /// The file's name, or empty for pasted text.
  std::string name;
  std::string contents;
  /// Applied with it, in the same undo step.
  std::vector<model::Set> settings;
  /// It is a table of rows to assign to the clusters, and leaves the data as it is.
  bool asNewRows = false;
};

/// Takes an opening that was refused but would do with another setting, and the note that offers those.
using OnRefusal = std::function<void(Opening, data::Note)>;

/// One lab: a document, its history, and its results.
class Lab {
 public:
  /// Without a runner, every job is done at once.
  explicit Lab(jobs::Runner* runner = nullptr, model::Document document = model::firstDocument());

  const model::Document& document() const { return results_.document(); }
  const results::Results& results() const { return results_; }
  jobs::Scheduler& scheduler() const { return results_.scheduler(); }
  void retry() { results_.retry(); }

  /// The one way to change the document. Large data that the action asks for is made by the runner first.
  void dispatch(const model::Action& action, const model::Sender& sender = {}, const Done& done = failUnlessReady);
  /// Reads the text, by the runner if it is large, and dispatches what it holds. `onRefusal` is called instead of
  /// `done`.
  void open(Opening opening, const model::Sender& sender = {}, const Done& done = failUnlessReady,
            const OnRefusal& onRefusal = {});
  /// Whether data for one of those two is on its way.
  bool isLoading() const { return scheduler().isBusyWith(jobs::FileWork::Load); }
  /// Makes a file, and gives its contents to `use`.
  void write(std::string_view name, jobs::Call<std::string> job, std::function<void(std::string)> use, Done done);
  /// Stops loading and writing, as when whoever waits for them goes away.
  void cancelFileJobs();

  /// Dispatches an action in place of the drag's last one, so that the whole drag is one undo step.
  void drag(const model::Action& action, const model::Sender& sender = {}, const Done& done = failUnlessReady);
  bool isDragging() const { return beforeDrag_.has_value(); }
  /// Any other change ends a drag too.
  void endDrag();
  /// Takes back all that the drag did, as when a second finger lands.
  void abandonDrag();

  bool canUndo() const { return history_.canUndo() || dragChanged(); }
  bool canRedo() const { return history_.canRedo() && !dragChanged(); }
  /// These fail if the gate refuses.
  void undo(const model::Sender& sender = {});
  void redo(const model::Sender& sender = {});
  /// Makes the present the start: nothing to undo, and nothing unsaved.
  void forgetHistory();

  /// The user has made data or scenes or changed settings since the lab was last loaded or saved. Trying settings on an
  /// untouched example does not count. A page keeps the work in its tab, and asks only about scenes.
  bool hasUnsavedWork() const;
  void markSaved();
  /// The same, but not for its scenes.
  void markDataSaved();
  bool hasUnsavedScenes() const { return !document().scenes.empty() && document().scenes != savedScenes_; }
  void markScenesSaved(bool areSaved) { savedScenes_ = areSaved ? document().scenes : decltype(savedScenes_)(); }

  /// Rises whenever the document changes.
  std::uint32_t revision() const { return revision_; }

 private:
  using Use = std::function<void(const jobs::Boxed&)>;

  struct Saved {
    std::weak_ptr<const data::Dataset> data;
    settings::Settings settings;
    std::uint32_t dataId = 0;
  };

  /// Runs the job and passes its result to `use`. What the job fails with goes to `done`.
  void runFirst(jobs::FileWork work, jobs::Job job, std::string doing, Use use, Done done);
  bool dragChanged() const { return beforeDrag_ && isChange(*beforeDrag_, document()); }
  /// Returns the note for the sender.
  std::string commit(const model::Action& action, const model::Sender& sender);
  model::Document revisited(const model::Document& destination, const model::Sender& sender) const;
  void present(model::Document next);

  results::Results results_;
  model::History history_;
  /// It enters the history when the drag ends.
  std::optional<model::Document> beforeDrag_;
  /// The last saved state of each dataset, since undo can go back to an earlier one.
  std::vector<Saved> saved_;
  std::vector<model::LectureScene> savedScenes_;
  std::uint32_t revision_ = 0;
};

} // namespace clusterlab::lab
