#pragma once

#include <emscripten/val.h>

#include <memory>
#include <string>

#include "lab/lab.hpp"
#include "platform/wasm/app/parcel.hpp"
#include "platform/wasm/app/screen.hpp"
#include "platform/wasm/app/worker_runner.hpp"

namespace clusterlab::web {

/// One lab, as its element's attributes, properties and methods see it. The types are in web/element/engine.ts.
/// Settings come as pairs of a name and a text, which is null for the default.
class Session {
 public:
  Session(emscripten::val page, emscripten::val runner);

  PageScreen* screen() { return &screen_; }
  WorkerRunner* runner() { return &runner_; }

  /// Fails unless the setting takes this text. False when there is no such setting.
  bool accepts(const std::string& name, const emscripten::val& value);
  std::string setting(const std::string& name);
  void showFirstExample(bool hasSettings);
  /// These two call `done` with an error's message or none, and with whether the change was made.
  void set(const emscripten::val& settings, emscripten::val done);
  void open(std::string name, Parcel& contents, const emscripten::val& settings, emscripten::val done);
  bool isLoading() const { return lab_.isLoading(); }
  /// Scenes that came back unsaved after a reload stay so.
  void forgetHistory();
  bool hasUnsavedScenes() const { return lab_.hasUnsavedScenes(); }
  void markScenesUnsaved() { lab_.markScenesSaved(false); }
  std::uint32_t revision() const { return lab_.revision(); }

  emscripten::val points() const;
  void setPoints(const emscripten::val& values, std::size_t columns);
  std::string link() const;
  std::string wholeLink() const;
  bool travelsByName() const;
  /// Whether a link is quick enough to make after every change.
  bool isSmall() const;
  void openLink(const std::string& link);
  /// Replaces the exercise with one like it that is this student's own.
  void giveExerciseTo(const std::string& student);
  emscripten::val result();
  void step(double count);
  /// Stops every job.
  void cancel() {
    lab_.cancelFileJobs();
    lab_.scheduler().cancel();
  }
  void retry() { lab_.retry(); }

  /// A large lab is kept as the two parts of a saved lab. The bulk is written elsewhere, from the packed document.
  std::string savedLabStart() const;
  Parcel packDocument();
  /// Whether the bulk is still that of the document that was last packed.
  bool bulkIsPacked() const;

 private:
  WorkerRunner runner_;
  lab::Lab lab_;
  PageScreen screen_;
  std::weak_ptr<const data::Dataset> packedData_;
  /// Held, since a weak pointer to rows that are gone would pass for none.
  model::SharedData packedNewRows_;
  Labels packedPartition_;
  Labels packedKept_;
  std::vector<model::LectureScene> packedScenes_;
};

Parcel savedLabBulk(Parcel& document);

} // namespace clusterlab::web
