#include "lab/lab.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "data/reader.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "jobs/call.hpp"
#include "model/data_jobs.hpp"

namespace clusterlab::lab {
namespace {

/// A file's name without its folder and its extension.
std::string titleOf(std::string_view fileName) {
  fileName.remove_prefix(fileName.find_last_of("/\\") + 1);
  return std::string(fileName.substr(0, fileName.rfind('.')));
}

/// The data; or else why there is none, and the contents back for another try.
struct ReadOutcome {
  model::SharedData data;
  data::Note refusal;
  std::string contents;
};

/// Takes the opening's contents.
jobs::Job readingJob(Opening& opening) {
  files::checkSizeToOpen(opening.contents.size(), opening.contents);
  if (files::isSavedLab(opening.contents)) return files::openingJob(std::move(opening.contents));
  if (files::isLink(opening.contents)) return files::openingJob(files::savedLabIn(opening.contents));
  const auto read = [](const Context& context, const std::string& contents, const auto& options, const auto& title) {
    try {
      data::Dataset dataset = data::readTable(contents, options, context);
      if (!title.empty()) dataset.title = title;
      return ReadOutcome{model::shared(std::move(dataset))};
    } catch (const data::Refusal& refusal) {
      if (refusal.note.alternatives.empty()) throw;
      return ReadOutcome{nullptr, refusal.note, contents};
    }
  };
  const double seconds = data::secondsToRead(opening.contents);
  return jobs::call(seconds, read, std::move(opening.contents),
                    model::withSettings({}, opening.settings).settings.reading, titleOf(opening.name));
}

/// `work` gives a note, or fails.
jobs::Status attempt(const std::function<std::string()>& work) {
  try {
    return {jobs::Phase::Ready, work()};
  } catch (...) {
    return statusOf(jobs::currentFailure());
  }
}

void failIfRefused(const std::string& refusal) {
  if (!refusal.empty()) throw Error(refusal);
}

} // namespace

void failUnlessReady(const jobs::Status& status) {
  if (!status.ready() && status.phase != jobs::Phase::Cancelled) throw Error(status.message);
}

Lab::Lab(jobs::Runner* runner, model::Document document) : results_(std::move(document), runner) { markSaved(); }

void Lab::dispatch(const model::Action& action, const model::Sender& sender, const Done& done) {
  if (const auto* one = std::get_if<model::Set>(&action)) return dispatch(model::SetAll{{*one}}, sender, done);
  const auto* all = std::get_if<model::SetAll>(&action);
  std::optional<jobs::Call<model::SharedData>> job;
  const jobs::Status status = attempt([&] {
    if (all != nullptr) {
      model::withSettings({}, all->settings, sender.isReader); // A bad value gets the sender's own message.
      job = dataJob(document(), all->settings);
    }
    return job ? "" : commit(action, sender);
  });
  if (!job) return done(status);
  const auto use = [=, this, settings = *all](const jobs::Boxed& made) mutable {
    // An edit that came in between must not be lost, so then the data is made again.
    if (dataJob(document(), settings.settings) == job) settings.made = made.as<model::SharedData>();
    done(attempt([&] { return commit(settings, sender); }));
  };
  runFirst(jobs::FileWork::Load, *job, "Preparing the data…", use, done);
}

std::string Lab::commit(const model::Action& action, const model::Sender& sender) {
  auto [next, note, refusal] = apply(document(), action, sender);
  failIfRefused(refusal);
  endDrag();
  if (next.dataId != document().dataId) scheduler().cancelAll(jobs::FileWork::Load);
  if (isChange(document(), next)) history_.record(document());
  // What a reader's link brought along goes when that link is undone.
  const bool isReadersLink = sender.isReader && std::holds_alternative<model::Restore>(action);
  if (next.presentation != document().presentation && !isReadersLink) history_.present(next.presentation);
  present(std::move(next));
  return note;
}

void Lab::present(model::Document next) {
  if (next.data == document().data && next.newRows == document().newRows && next == document()) return;
  ++revision_;
  const bool dragsPoints = beforeDrag_ && beforeDrag_->data != next.data;
  results_.show(std::move(next), dragsPoints);
}

void Lab::runFirst(jobs::FileWork work, jobs::Job job, std::string doing, Use use, Done done) {
  const auto finish = [use = std::move(use), done = std::move(done)](const jobs::Outcome<jobs::Boxed>& outcome) {
    outcome ? use(*outcome) : done(outcome);
  };
  if (work == jobs::FileWork::Load) scheduler().cancelAll(work);
  scheduler().runFirst(work, std::move(job), std::move(doing), finish);
}

void Lab::open(Opening opening, const model::Sender& sender, const Done& done, const OnRefusal& onRefusal) {
  std::erase_if(opening.settings, [](const model::Set& set) { return set.name == "example"; });
  if (opening.asNewRows) opening.settings.insert(opening.settings.begin(), {"as", "points"});
  const bool isFile = !opening.name.empty();
  const bool asNewRows = opening.asNewRows;
  const bool isTable = !files::isSavedLab(opening.contents) && !files::isLink(opening.contents);
  jobs::Job job;
  const jobs::Status status = attempt([&] {
    failIfRefused(refusal(document(), document(), sender));
    if (asNewRows && !isTable) fail("That is a whole lab. The rows to assign must be a table, such as a CSV file.");
    job = readingJob(opening);
    return "";
  });
  if (!status.ready()) return done(status);
  const auto use = [=, this, name = opening.name, settings = std::move(opening.settings)](const jobs::Boxed& read) {
    if (isTable && !read.as<ReadOutcome>().data) {
      auto& [data, refusal, contents] = read.as<ReadOutcome>();
      if (!onRefusal) return done({jobs::Phase::Impossible, spelledOut(refusal)});
      return onRefusal({name, std::move(contents), settings, asNewRows}, refusal);
    }
    done(attempt([&] {
      if (asNewRows) return commit(model::UseNewRows{read.as<ReadOutcome>().data}, sender);
      if (isTable) {
        std::string note = commit(model::Load{read.as<ReadOutcome>().data, settings}, sender);
        if (isFile) markDataSaved(); // A pasted table is kept nowhere else.
        return note;
      }
      std::string note = commit(model::Restore{read.as<model::Document>(), settings}, sender);
      markSaved();
      return note;
    }));
  };
  runFirst(jobs::FileWork::Load, std::move(job), text("Reading {}…", isFile ? opening.name : "the data"), use, done);
}

void Lab::write(std::string_view name, jobs::Call<std::string> job, std::function<void(std::string)> use, Done done) {
  const auto take = [use = std::move(use), done](const jobs::Boxed& written) {
    done(attempt([&] {
      use(std::move(written.as<std::string>()));
      return "";
    }));
  };
  runFirst(jobs::FileWork::Save, std::move(job), text("Writing {}…", name), take, std::move(done));
}

void Lab::cancelFileJobs() {
  for (const jobs::FileWork work : {jobs::FileWork::Load, jobs::FileWork::Save}) scheduler().cancelAll(work);
}

void Lab::drag(const model::Action& action, const model::Sender& sender, const Done& done) {
  done(attempt([&] {
    auto [next, note, refusal] = apply(beforeDrag_ ? *beforeDrag_ : document(), action, sender);
    failIfRefused(refusal);
    if (!beforeDrag_) beforeDrag_ = document();
    present(std::move(next));
    return note;
  }));
}

void Lab::endDrag() {
  if (!beforeDrag_) return;
  if (dragChanged()) history_.record(std::move(*beforeDrag_));
  beforeDrag_.reset();
  results_.show(document());
}

void Lab::abandonDrag() {
  if (std::optional<model::Document> before = std::exchange(beforeDrag_, {})) present(std::move(*before));
}

model::Document Lab::revisited(const model::Document& destination, const model::Sender& sender) const {
  // Locks that came with a reader's link do not hold against undoing that link.
  const bool sameLocks = destination.presentation.lock == document().presentation.lock &&
                         destination.presentation.hide == document().presentation.hide;
  model::Updated updated =
      apply(document(), model::Restore{destination, {}, true}, sameLocks ? sender : model::Sender{});
  failIfRefused(updated.refusal);
  updated.document.dataId = destination.dataId;
  return std::move(updated.document);
}

void Lab::undo(const model::Sender& sender) {
  endDrag();
  if (!history_.canUndo()) return;
  model::Document destination = revisited(history_.previous(), sender);
  history_.undo(document());
  present(std::move(destination));
}

void Lab::redo(const model::Sender& sender) {
  endDrag();
  if (!history_.canRedo()) return;
  model::Document destination = revisited(history_.next(), sender);
  history_.redo(document());
  present(std::move(destination));
}

void Lab::forgetHistory() {
  beforeDrag_.reset();
  history_ = model::History();
  markSaved();
}

bool Lab::hasUnsavedWork() const {
  const model::Document& now = document();
  if (hasUnsavedScenes()) return true;
  if (!now.example.name.empty() || now.data->rows() == 0) return false;
  if (now.presentation.scene && now.scenes[*now.presentation.scene - 1].lab->data == now.data) return false;
  return std::ranges::none_of(
      saved_, [&](const Saved& saved) { return saved.data.lock() == now.data && saved.settings == now.settings; });
}

void Lab::markSaved() {
  markScenesSaved(true);
  markDataSaved();
}

void Lab::markDataSaved() {
  std::erase_if(saved_, [&](const Saved& old) { return old.data.expired() || old.dataId == document().dataId; });
  saved_.push_back({document().data, document().settings, document().dataId});
}

} // namespace clusterlab::lab
