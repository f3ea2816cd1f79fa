#include "teach/practice/practice.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <map>

#include "core/random.hpp"
#include "core/text.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "story/timeline.hpp"

namespace clusterlab::teach {
namespace {

using Catch::Matchers::ContainsSubstring;
using Texts = std::vector<std::string>;

struct Learner {
  lab::Lab lab;
  Texts events;
  std::map<std::string, std::string> kept;
  Practice practice{
      lab,
      [this](std::string_view name, std::string_view json) { events.push_back(text("{} {}", name, json)); },
      {[this](const std::string& key) { return kept[key]; },
       [this](const std::string& key, const std::string& words) { kept[key] = words; }}};

  /// As after a reload.
  Learner(const Learner& before)
      : lab(nullptr, files::fromLink(files::toWholeLink(before.lab.document(), SIZE_MAX))), kept(before.kept) {
    practice.follow();
  }

  explicit Learner(std::vector<model::Set> settings, std::string table = {}) {
    if (!table.empty()) lab.open({"", std::move(table)});
    settings.push_back({"practice", "true"});
    act(model::SetAll{std::move(settings)});
  }

  void act(const model::Action& action) {
    lab.dispatch(action);
    practice.follow();
  }

  Verdict choose(std::string_view name) {
    const std::vector<story::PossibleAnswer>& options = practice.question()->options;
    REQUIRE(std::ranges::contains(options, name, &story::PossibleAnswer::name));
    practice.choose(std::ranges::find(options, name, &story::PossibleAnswer::name) - options.begin());
    return moveOn();
  }

  Verdict type(const Texts& typed) {
    practice.enter(typed);
    return moveOn();
  }

  Verdict moveOn() {
    Verdict verdict = *practice.verdict();
    practice.proceed();
    practice.follow();
    return verdict;
  }

  /// Takes the last of tied options, and rounds numbers as the tables do.
  Verdict answerRightly() {
    const Question& question = *practice.question();
    std::string name;
    for (const story::PossibleAnswer& option : question.options)
      name = option.mark == story::Mark::None ? name : option.name;
    Texts typed(question.expected.size());
    std::ranges::transform(question.expected, typed.begin(), [](double value) { return rounded(value); });
    return typed.empty() ? choose(name) : type(typed);
  }
};

bool accepts(double exact, const std::string& typed) {
  return judge({.fields = {"x"}, .expected = {exact}}, Texts{typed}).correct;
}

} // namespace

TEST_CASE("Fractions, roots, decimal commas and sensible rounding are accepted") {
  for (const char* typed :
       {"11/3", " 11 / 3 ", "3 2/3", "3.7", "3.67", "3.66", "3,67", "3,667", "3.6666667", "+3.667"}) {
    CAPTURE(typed);
    CHECK(accepts(11.0 / 3, typed));
  }
  for (const char* typed : {"4", "3", "3.6", "3.68", "3.70", "-3.67", "367", "7/2", "1e300"}) {
    CAPTURE(typed);
    CHECK_FALSE(accepts(11.0 / 3, typed));
  }
  CHECK(accepts(-1.5, "−1 1/2"));
  CHECK(accepts(-0.5, "-.5"));
  CHECK(accepts(0, "0"));
  CHECK(accepts(2.0 / 3, "0.7"));
  CHECK(accepts(std::sqrt(5), "sqrt(5)"));
  CHECK(accepts(std::sqrt(5), "√5"));
  CHECK(accepts(936.5, "937"));
  CHECK(accepts(1234.5, "1,234.5"));
  CHECK_FALSE(accepts(877, "878"));
  CHECK_FALSE(accepts(0.15, "0.14"));
  CHECK_THROWS_WITH(accepts(0.22, "0.2"), ContainsSubstring("too rough"));
  for (const char* typed : {"", "three", "1/0", "√-1", "NaN", "(3, 4)"}) {
    CHECK_THROWS_WITH(accepts(1, typed), ContainsSubstring("Type one number"));
  }
  const Question close{.fields = {"x"}, .expected = {2.236}, .slips = {{{2.2}, "The other one."}}};
  CHECK_THROWS_WITH(judge(close, Texts{"2.2"}), ContainsSubstring("too rough"));
}

TEST_CASE("K-means is practised against the published solution") {
  Learner learner({{"example", "eight-points"}});
  CHECK(learner.practice.question()->prompt == "Which centroid takes A2 at (2, 5)?"); // A1, B1 and C1 are the start.
  const Verdict wrong = learner.choose("μ₂");
  CHECK(wrong.reason == "The distance of A2 is √(3² + 3²) = 4.243 from μ₂, but only √(1² + 3²) = 3.162 from μ₃.");
  for (int point = 0; point < 4; ++point) CHECK(learner.choose("μ₂").correct);

  CHECK(story::timeline(learner.lab.results()).current == 1);
  CHECK_THROWS(learner.type({"2", ""}));
  CHECK_THAT(learner.type({"30", "30"}).slip, ContainsSubstring("sum")); // μ₁ has one point, and is not asked about.
  CHECK_THAT(learner.type({"3,5", "3/2"}).slip, ContainsSubstring("order"));
  while (learner.practice.question() != nullptr) CHECK(learner.answerRightly().correct);
  CHECK(story::timeline(learner.lab.results()).atEnd());
  CHECK(learner.practice.score().asked == learner.practice.score().right + 3);
  CHECK(learner.events.size() == learner.practice.score().asked + 1);
  CHECK(learner.events.back().starts_with("score"));

  const Learner again(learner);
  CHECK(again.events.empty());
  CHECK(again.practice.score().right == learner.practice.score().right);
  for (const Practice* practice : {&std::as_const(learner).practice, &again.practice}) {
    const std::vector<Mistake>& mistakes = practice->mistakes();
    REQUIRE(mistakes.size() == 3);
    CHECK(mistakes[0].verdict.reason == wrong.reason);
    CHECK(mistakes[2].prompt == "Where does μ₃ move to?");
    CHECK(mistakes[2].verdict.given == "(3,5; 3/2)");
  }
}

TEST_CASE("A bookmark stays short, and a damaged one does no harm") {
  const Bookmark clumsy{{3, 1}, {0, 500}, std::vector<WrongAnswer>(500, {{2, 0}, {"1.5", "7/2"}})};
  CHECK(toText(clumsy).size() <= longestBookmark);
  CHECK(readBookmark(toText(clumsy)).score.asked == 500);

  Learner learner({{"example", "eight-points"}});
  learner.choose("μ₂");
  for (const char* damaged : {"x", "0 99 1 2;;0 0 1;99 0 1;1 99 1;1 0 9;2 0 a|b;2 0 1;1 0", "99 0 1 2"}) {
    for (auto& [key, words] : learner.kept) words = damaged;
    CHECK(Learner(learner).practice.mistakes().empty());
  }
}

TEST_CASE("Practice on data that is too large is an exercise, and leaving brings the data back") {
  std::string table = "x,y\n";
  for (int row = 0; row < 50; ++row) table += text("{},{}\n", row, row % 7);
  Learner learner({{"k", "2"}}, table);
  learner.practice.leave();
  const model::Document work = learner.lab.document();
  CHECK(learner.practice.start(5));
  learner.practice.takeExercise(900);
  learner.practice.follow();
  REQUIRE(learner.practice.question() != nullptr);
  CHECK(learner.practice.question()->options.size() == 2);
  CHECK(learner.lab.hasUnsavedWork());

  CHECK(files::fromLink(files::toLink(learner.lab.document())).setAside == nullptr);
  CHECK(files::fromSavedLab(files::toSavedLab(learner.lab.document())).setAside == nullptr);

  Learner reloaded(learner);
  for (Learner* each : {&learner, &reloaded}) {
    each->practice.leave();
    CHECK(*each->lab.document().data == *work.data);
    CHECK(each->lab.document().settings == work.settings);
    CHECK_FALSE(each->lab.document().presentation.practice);
  }

  learner.act(model::Set{"example", "eight-points"});
  CHECK_FALSE(learner.practice.start(5));
  CHECK(learner.lab.document().example.name == "eight-points");
}

TEST_CASE("A new exercise is of the same kind, and each student's is their own") {
  const std::vector<std::vector<model::Set>> kinds{{},
                                                   {{"metric", "manhattan"}},
                                                   {{"center", "median"}},
                                                   {{"center", "medoid"}, {"metric", "manhattan"}},
                                                   {{"view", "hierarchy"}, {"linkage", "weighted"}}};
  for (std::vector<model::Set> kind : kinds) {
    kind.push_back({"example", "eight-points"});
    Learner learner(kind);
    const model::Document before = learner.lab.document();
    learner.practice.takeExercise(7);
    learner.practice.follow();
    const model::Document& after = learner.lab.document();
    CHECK(after.example.name.empty());
    CHECK(story::methodTitle(after) == story::methodTitle(before));
    CHECK(exerciseFor(after, "007") == exerciseFor(after, "007"));
    CHECK(exerciseFor(after, "007") != exerciseFor(after, "7"));
    REQUIRE(learner.practice.question() != nullptr);
    while (learner.practice.question() != nullptr) REQUIRE(learner.answerRightly().correct);
  }
}

TEST_CASE("Either of two equally near centroids is right") {
  for (const char* centroid : {"μ₁", "μ₂"}) {
    Learner learner({{"centroids", "0,0;4,0"}}, "x,y\n2,0\n0,0\n4,0");
    const Verdict verdict = learner.choose(centroid);
    CHECK((verdict.correct && verdict.tied));
  }
}

TEST_CASE("A slip in a new matrix entry is named") {
  Learner learner({{"example", "cities"}});
  CHECK_THAT(learner.choose("BA and TO").slip, ContainsSubstring("farthest"));
  CHECK(learner.type({"138"}).correct);
  const Verdict verdict = learner.type({"996"});
  CHECK(verdict.reason == "The distance to BA is 877 from MI and 996 from TO, and min(877, 996) = 877.");
  CHECK(verdict.slip == "You took the maximum, as complete linkage does, but single linkage takes the minimum.");
  CHECK_THAT(learner.type({"347.5"}).slip, ContainsSubstring("mean"));
}

TEST_CASE("The tree goes on from whichever tied pair is chosen") {
  Learner learner({{"view", "hierarchy"}, {"linkage", "complete"}}, "name,x\na,0\nb,3\nc,6");
  CHECK(learner.choose("b and c").tied);
  CHECK(learner.type({"3"}).correct);
  CHECK(learner.practice.question()->prompt == "What is the new distance from b/c to a?");
  CHECK(learner.practice.score().right == 2);
}

TEST_CASE("The lab cannot run ahead of the questions") {
  using Order = std::vector<hierarchy::Node>;
  Learner learner({{"example", "cities"}});
  CHECK(learner.lab.results().leafOrder()->order == Order{0, 1, 2, 3, 4, 5});
  while (learner.practice.reached() == 0) learner.answerRightly();
  learner.act(model::GoToStep{});
  CHECK(story::timeline(learner.lab.results()).current == 1);
  CHECK(learner.lab.results().leafOrder()->order == Order{0, 1, 2, 5, 3, 4});
  learner.act(model::GoToStep{0});
  CHECK(story::timeline(learner.lab.results()).current == 0);
  learner.act(model::pickK(3));
  CHECK(learner.practice.reached() == 1);
  learner.act(model::Show{model::View::Data});
  CHECK(learner.lab.document().display.view == model::View::Hierarchy);

  learner.act(model::Set{"linkage", "average"});
  CHECK(learner.practice.score().asked == 0);
  learner.act(model::Set{"example", "blobs"});
  CHECK_THAT(learner.practice.obstacle(), ContainsSubstring("too many"));
  CHECK(learner.practice.question() == nullptr);
}

TEST_CASE("Any small run can be finished with full marks") {
  for (std::uint64_t seed = 0; seed < 140; ++seed) {
    Random random(seed);
    std::string table = "x,y\n";
    for (std::size_t row = 0, rows = 4 + random.below(8); row < rows; ++row) {
      table += text("{},{}\n", row % 4, random.below(4));
    }
    const std::vector<model::Set> tree{{"view", "hierarchy"},
                                       {"linkage", std::string(hierarchy::linkageNames[seed % 7])}};
    const std::vector<model::Set> restarts{{"k", "3"}, {"init", "partition"}, {"standardize", "true"}};
    const std::vector<model::Set> idleCentroid{{"centroids", "0,0;2,2;90,90"}};
    Learner learner(seed % 2 == 0 ? tree : seed % 4 == 1 ? restarts : idleCentroid, table);
    CAPTURE(seed, table, learner.practice.obstacle());
    REQUIRE(learner.practice.question() != nullptr);
    while (learner.practice.question() != nullptr) REQUIRE(learner.answerRightly().correct);
    REQUIRE(learner.events.size() == learner.practice.score().right + 1);
    REQUIRE(learner.lab.results().snapshot()->isFinal);
  }
}

TEST_CASE("each relative of k-means and a similarity tree can be practised to the end") {
  const std::vector<std::vector<model::Set>> variants{
      {{"metric", "manhattan"}},
      {{"center", "median"}},
      {{"squared", "true"}},
      {{"center", "medoid"}, {"init", "random"}},
      {{"center", "medoid"}, {"metric", "hamming"}, {"centroids", "1,2,3"}}};
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    std::string table = "x,y\n";
    for (std::size_t row = 0, rows = 4 + random.below(8); row < rows; ++row) {
      table += text("{},{}\n", row % 4, random.below(4));
    }
    Learner learner(variants[seed % variants.size()], table);
    CAPTURE(seed, table, learner.practice.obstacle());
    REQUIRE(learner.practice.question() != nullptr);
    while (learner.practice.question() != nullptr) REQUIRE(learner.answerRightly().correct);
  }

  Learner learner({{"view", "hierarchy"}}, "1,.9,.2\n.9,1,.3\n.2,.3,1\n");
  CHECK_THAT(learner.choose("item 1 and item 3").slip, ContainsSubstring("the greatest entry merges"));
  CHECK(learner.type({"0.9"}).correct);
  CHECK(learner.type({"0.2"}).slip ==
        "You took the minimum, as complete linkage does, but single linkage takes the maximum.");
}

TEST_CASE("a swap is practised by its cost, its choice and its effect") {
  Learner learner({{"example", "eight-points"}, {"center", "medoid"}, {"metric", "manhattan"}, {"centroids", "A1,A2"}});
  REQUIRE(learner.practice.question()->kind == Question::Kind::Cost);
  CHECK(learner.type({"29"}).slip == "That is the total before the swap.");
  CHECK(learner.choose("No swap").reason == "That gives 29, but the best swap gives 24.");
  CHECK(learner.practice.question()->kind == Question::Kind::Assign);
  for (; learner.practice.question() != nullptr; learner.answerRightly())
    CHECK(learner.practice.heading().starts_with("Swap")); // Never "No swap", which would be the answer.
}

} // namespace clusterlab::teach
