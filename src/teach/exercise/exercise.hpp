#pragma once

#include <cstdint>
#include <string>

#include "api/value.hpp"
#include "results/results.hpp"
#include "teach/exercise/problem_kind.hpp"

// Problems to do by hand. The same seed gives the same problem on every platform, and in every version.
namespace clusterlab::teach {

class OwnData;

constexpr std::size_t mostExerciseClusters = 3;

/// Eight points with whole coordinates up to 10, of which K are the starting centroids. The run takes three or four
/// rounds, counting the last. No cluster is ever empty, and no point is near to being tied.
model::Document kmeansExercise(std::uint32_t seed, std::size_t k = mostExerciseClusters);

/// Single, complete or average.
hierarchy::Linkage exerciseLinkage(std::uint32_t seed);

/// Different whole distances between six items, with one clearly closest pair at every merge.
model::Document treeExercise(std::uint32_t seed, hierarchy::Linkage linkage);

/// A problem that takes the same work as all its kind, and has no near tie. Its seed is in its title: for k-means,
/// that is a later seed if this one's run has a fourth round.
model::Document fairExercise(const ProblemChoice& choice, std::uint32_t seed);

/// A fair problem for marks, in which no name is a better guess than another. Fails if `own` has no fair problem.
model::Document markedExercise(const ProblemChoice& choice, std::uint32_t seed, const OwnData* own = nullptr);

/// Another problem of the kind, which tells nothing about this seed's.
model::Document twinExercise(const ProblemChoice& choice, std::uint32_t seed);

/// The problem in practice, without the controls that would change it or show its answer.
model::Document inPractice(model::Document exercise);
/// The same as a link's state.
std::string practiceLink(model::Document exercise);

/// The problem of the lab's exercise, and its answer as the command line gives it.
api::Object describeExercise(const results::Results& results);

} // namespace clusterlab::teach
