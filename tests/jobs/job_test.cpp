#include "jobs/job.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <new>

#include "core/error.hpp"
#include "data/examples.hpp"
#include "data/features.hpp"
#include "jobs/call.hpp"
#include "jobs/table.hpp"
#include "jobs/value.hpp"

using namespace clusterlab;
using namespace clusterlab::jobs;

namespace {

SharedPoints blobs(std::size_t size = 60) {
  return std::make_shared<const Points>(data::featureSpace(data::makeExample("blobs", 1, size)).points);
}

template <class T>
T carried(T value) {
  const Wire out = Wire::sending(Wire::box(std::move(value)));
  const Wire in = Wire::receiving(out.head());
  REQUIRE(in.pieces() == out.pieces());
  for (std::size_t index = 0; index < in.pieces(); ++index)
    std::ranges::copy(out.piece(index), in.piece(index).begin());
  return in.value().as<T>();
}

/// What the page receives when a worker runs the job.
template <class AJob>
AJob::Output viaWorker(const AJob& job) {
  return outputOf<AJob>(carried(run(carried(Job(job)))));
}

template <class AJob>
AJob::Output atOnce(const AJob& job) {
  return std::get<typename AJob::Output>(run(job));
}

} // namespace

TEST_CASE("A job gives the same result through the wire as at once") {
  const SharedPoints points = blobs();
  const KMeansJob fit{points, {.k = 4, .seed = 9}};
  CHECK(viaWorker(fit) == atOnce(fit));
  const TraceJob trace{points, fit.options, 2};
  CHECK(viaWorker(trace) == atOnce(trace));
  const SilhouetteJob silhouette{points, atOnce(fit).best.labels, 20};
  CHECK(viaWorker(silhouette) == atOnce(silhouette));

  const ElbowJob elbow{points, {.maxK = 4}, silhouette.labels};
  CHECK(viaWorker(elbow).curve == atOnce(elbow).curve);
  CHECK(viaWorker(elbow).silhouettes == atOnce(elbow).silhouettes);
  CHECK(viaWorker(elbow).agreements.size() == 4);

  const auto distances = std::make_shared<const DistanceMatrix>(pairwiseDistances(*points, Metric::Manhattan));
  for (const Items& items : {Items{.points = points}, Items{.distances = distances}}) {
    const TreeJob tree{items, {.linkage = hierarchy::Linkage::Ward}, true};
    CHECK(viaWorker(tree).tree == atOnce(tree).tree);
    CHECK(viaWorker(tree).note == atOnce(tree).note);
    CHECK(viaWorker(tree).cophenetic.correlation > 0.5);
    CHECK(viaWorker(ProjectionJob{items}).points == atOnce(ProjectionJob{items}).points);
  }

  const ReadJob read{std::make_shared<const std::string>("name;x\n東京;1,5\nRoma;NA\nOslo;2\n"), {}, "Cities"};
  CHECK(viaWorker(read) == atOnce(read));
  CHECK(viaWorker(read).origin.notes == atOnce(read).origin.notes);
  CHECK(viaWorker(read).title == "Cities");
}

TEST_CASE("The wire keeps long arrays out of its head, and notices a cut message") {
  const SharedPoints points = blobs(300'000);
  const Wire wire = Wire::sending(Wire::box(Job(KMeansJob{points})));
  CHECK((wire.head().size() < 200 && wire.pieces() == 2));
  CHECK(*carried(points) == *points);
  std::vector<std::string> names(70'000);
  for (std::size_t at = 0; at < names.size(); ++at) names[at].assign(at % 30, static_cast<char>('a' + at % 26));
  CHECK(Wire::sending(Wire::box(names)).head().size() < 200);
  CHECK((carried(names) == names));
  CHECK_THROWS_AS(Wire::receiving(wire.head().substr(0, wire.head().size() / 2)), Error);
}

TEST_CASE("Any function of plain values can be a job") {
  const auto repeating = [](std::string word, std::size_t times) {
    const auto repeat = [](const Context&, const std::string& text, std::size_t count) {
      if (count == 0) fail("Too few.");
      return std::vector(count, text);
    };
    return call(0.5, repeat, std::move(word), times);
  };
  CHECK(viaWorker(repeating("ab", 2)) == std::vector<std::string>{"ab", "ab"});
  CHECK(repeating("ab", 1)() == std::vector<std::string>{"ab"});
  CHECK(std::get<Failure>(run(repeating("ab", 0))).message == "Too few.");
  CHECK((Job(repeating("ab", 2)) == Job(repeating("ab", 2)) && Job(repeating("ab", 2)) != Job(repeating("ab", 3))));
  CHECK(expectedSeconds(repeating("ab", 2)) == 0.5);
}

TEST_CASE("The elbow curve fills in one K at a time") {
  std::vector<std::size_t> lengths;
  run(ElbowJob{blobs(), {.maxK = 3}}, {}, [&](const Result& partial) {
    const auto& soFar = std::get<ElbowResult>(partial);
    CHECK(soFar.silhouettes.size() == soFar.curve.levels.size());
    lengths.push_back(soFar.curve.levels.size());
  });
  CHECK(lengths == std::vector<std::size_t>{1, 2, 3});
}

TEST_CASE("Bad input and exhausted memory are failures, and cancelling is not") {
  CHECK_FALSE(std::get<Failure>(run(KMeansJob{blobs(), {.k = 61}})).outOfMemory);
  const KMeansJob job{blobs(5'000)};
  CHECK(std::get<Failure>(run(job, {[](double) { throw std::bad_alloc(); }})).outOfMemory);
  CHECK_THROWS_AS(run(job, {[](double) { throw Cancelled(); }}), Cancelled);
}

TEST_CASE("Small jobs are expected to fit in a frame, and large ones are not") {
  for (const std::size_t size : {200, 200'000}) {
    const SharedPoints points = blobs(size);
    for (const Job& job : std::vector<Job>{KMeansJob{points}, ElbowJob{points}, TreeJob{{points}}}) {
      CHECK((expectedSeconds(job) < 0.016) == (size == 200));
    }
  }
}

TEST_CASE("JSON keeps text as text and numbers exact") {
  const Object object{{"name", "\"a\\b\"\n東京"},
                      {"numbers", List{0.1, 1e300, NAN, true, Value()}},
                      {"rows", Numbers{{1, 2, 3, 4}, 2}},
                      {"names", NumberedNames{2}}};
  CHECK(
      toJson(object) ==
      R"({"name":"\"a\\b\"\u000a東京","numbers":[0.1,1e+300,null,true,null],"rows":[[1,2],[3,4]],"names":["1","2"]})");
}

TEST_CASE("A table is aligned for reading and exact as CSV") {
  const std::vector<std::vector<Table::Cell>> rows{{"東京", 1.0 / 3}, {"a", 2.0}, {"b", NAN}, {"=1+1", 10.0}};
  const Table table{"Title", {"name", "x"}, rows.size(), [&](std::size_t index) { return rows[index]; }};
  CHECK(toText(table, 2) ==
        "Title\n"
        "  name         x\n"
        "  東京  0.333333\n"
        "  … 2 more rows …\n"
        "  =1+1        10\n");
  CHECK(toCsv(table) == "name,x\n東京,0.3333333333333333\na,2\nb,\n'=1+1,10\n");
}
