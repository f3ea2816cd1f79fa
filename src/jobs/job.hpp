#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/context.hpp"
#include "data/dataset.hpp"
#include "data/projection.hpp"
#include "hierarchy/agglomerate.hpp"
#include "jobs/boxed.hpp"
#include "kmeans/elbow.hpp"
#include "kmeans/trace.hpp"
#include "scores/cophenetic.hpp"
#include "scores/silhouette.hpp"

// A job is a plain value that holds all of its input, so it can run at once, on a thread, or in a worker.
// Large inputs are shared, which makes jobs cheap to copy; `==` compares those by address.
namespace clusterlab::jobs {

using SharedPoints = std::shared_ptr<const Points>;

/// Either points or the distances between items.
struct Items {
  SharedPoints points;
  std::shared_ptr<const DistanceMatrix> distances;

  std::size_t size() const { return points ? points->size() : distances->size; }
  bool operator==(const Items&) const = default;
};

struct ReadJob {
  using Output = data::Dataset;
  std::shared_ptr<const std::string> contents;
  data::ReadOptions options;
  /// The dataset's title, unless empty.
  std::string title;
  bool operator==(const ReadJob&) const = default;
};

struct KMeansJob {
  using Output = kmeans::Result;
  SharedPoints points;
  kmeans::Options options;
  bool operator==(const KMeansJob&) const = default;
};

struct TraceJob {
  using Output = kmeans::Trace;
  SharedPoints points;
  kmeans::Options options;
  std::size_t restart = 0;
  bool operator==(const TraceJob&) const = default;
};

struct ElbowResult {
  kmeans::Elbow curve;
  /// The mean silhouette of each level. There is none for K = 1.
  std::vector<std::optional<double>> silhouettes;
  /// Whether those come from a sample of the points.
  bool sampled = false;
  /// The adjusted Rand index of each level against the classes. Empty without classes.
  std::vector<double> agreements;
};

/// Gives a partial result after each K.
struct ElbowJob {
  using Output = ElbowResult;
  SharedPoints points;
  kmeans::ElbowOptions options;
  /// The class of each point, or empty.
  Labels classes;
  /// Without them, every mean silhouette is a gap.
  bool silhouettes = true;
  bool operator==(const ElbowJob&) const = default;
};

struct SilhouetteJob {
  using Output = scores::Silhouette;
  SharedPoints points;
  Labels labels;
  /// More points than this are sampled. Unset is exact at any size.
  std::optional<std::size_t> limit;
  bool operator==(const SilhouetteJob&) const = default;
};

struct TreeResult {
  hierarchy::Tree tree;
  /// Empty unless the job asked for it.
  scores::Cophenetic cophenetic;
  /// A sentence if the linkage assumes Euclidean distances and the matrix cannot hold such.
  std::string note;
};

struct TreeJob {
  using Output = TreeResult;
  Items items;
  hierarchy::Options options;
  /// This takes time in n², often more than the tree itself.
  bool cophenetic = false;
  bool operator==(const TreeJob&) const = default;
};

/// Principal components of points, or classical scaling of distances.
struct ProjectionJob {
  using Output = data::Projection;
  Items items;
  bool operator==(const ProjectionJob&) const = default;
};

/// Any function of plain values, for the layers above this one. jobs/call.hpp makes one.
struct CallJob {
  Boxed (*function)(const Boxed& input, const Context& context) = nullptr;
  bool (*sameInput)(const Boxed& a, const Boxed& b) = nullptr;
  Boxed input;
  double seconds = 0;
  bool operator==(const CallJob& other) const { return function == other.function && sameInput(input, other.input); }
};

template <class T>
struct Call : CallJob {
  using Output = T;
  /// Runs it here and now.
  T operator()() const { return std::move(function(input, {}).template as<T>()); }
};

/// Why a job has no result.
struct Failure {
  std::string message;
  /// The input is not at fault, so another try may work.
  bool outOfMemory = false;
};

using Job = std::variant<ReadJob, KMeansJob, TraceJob, ElbowJob, SilhouetteJob, TreeJob, ProjectionJob, CallJob>;
using Result = std::variant<Failure, data::Dataset, kmeans::Result, kmeans::Trace, ElbowResult, scores::Silhouette,
                            TreeResult, data::Projection, Boxed>;
using OnPartial = std::function<void(const Result&)>;

/// The job's Output, or a Failure. It throws only Cancelled.
Result run(const Job& job, const Context& context = {}, const OnPartial& onPartial = {});

/// Like `run`, but these throw what goes wrong.
TreeResult perform(const TreeJob& job, const Context& context);
ElbowResult perform(const ElbowJob& job, const Context& context, const OnPartial& onPartial = {});

/// For a catch block: an Error or exhausted memory as a Failure. Anything else is thrown again.
Failure currentFailure();

/// A rough guess for one thread of wasm, to tell what fits in a frame.
double expectedSeconds(const Job& job);

/// What a job of this type gave, if it did not fail.
template <class AJob>
const AJob::Output& outputOf(const Result& result) {
  if constexpr (std::is_base_of_v<CallJob, AJob>) {
    return std::get<Boxed>(result).as<typename AJob::Output>();
  } else {
    return std::get<typename AJob::Output>(result);
  }
}

} // namespace clusterlab::jobs
