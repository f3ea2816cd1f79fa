#pragma once

#include <emscripten/val.h>

#include <string>

#include "lab/runner.hpp"
#include "platform/wasm/app/parcel.hpp"

namespace clusterlab::web {

/// The lab's end of web/element/runner.ts, which reports only on the job that it was last given.
class WorkerRunner final : public lab::Runner {
 public:
  explicit WorkerRunner(emscripten::val runner) : runner_(std::move(runner)) {}

  void start(lab::Ticket ticket, const jobs::Job& job, lab::Listener& listener) override;
  void cancel() override;

  Parcel packJob() const { return Parcel::of(job_); }
  void progressed(double fraction) { listener_->progressed(ticket_, fraction); }
  void partlyFinished(Parcel& result) { listener_->partlyFinished(ticket_, result.take<jobs::Result>()); }
  void finished(Parcel& result) { finish(result.take<jobs::Result>()); }
  void broke(std::string message);
  /// For where there can be no worker.
  void runHere() { finish(jobs::run(job_)); }

 private:
  void finish(jobs::Result result);

  emscripten::val runner_;
  jobs::Job job_;
  lab::Ticket ticket_ = 0;
  lab::Listener* listener_ = nullptr;
};

/// The worker's end. Calls `report` with each fraction done, and with a parcel of each partial result.
Parcel runJob(Parcel& job, const emscripten::val& report);

} // namespace clusterlab::web
