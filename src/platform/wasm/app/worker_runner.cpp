#include "platform/wasm/app/worker_runner.hpp"

#include <utility>

namespace clusterlab::web {

void WorkerRunner::start(lab::Ticket ticket, const jobs::Job& job, lab::Listener& listener) {
  job_ = job;
  ticket_ = ticket;
  listener_ = &listener;
  runner_.call<void>("start", jobs::expectedSeconds(job));
}

void WorkerRunner::cancel() {
  job_ = {};
  runner_.call<void>("cancel");
}

void WorkerRunner::broke(std::string message) {
  job_ = {};
  listener_->broke(ticket_, std::move(message));
}

void WorkerRunner::finish(jobs::Result result) {
  job_ = {};
  listener_->finished(ticket_, std::move(result));
}

Parcel runJob(Parcel& job, const emscripten::val& report) {
  const Context context{.onProgress = [&report](double fraction) { report.call<void>("progress", fraction); }};
  const auto onPartial = [&report](const jobs::Result& part) { report.call<void>("part", Parcel::of(part)); };
  return Parcel::of(jobs::run(job.take<jobs::Job>(), context, onPartial));
}

} // namespace clusterlab::web
