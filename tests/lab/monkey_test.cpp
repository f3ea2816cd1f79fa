#include <algorithm>
#include <array>
#include <cmath>

#include "core/random.hpp"
#include "data/edits.hpp"
#include "data/examples.hpp"
#include "files/code.hpp"
#include "files/exports.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "lab/locked.hpp"
#include "lab/support.hpp"
#include "model/normalise.hpp"
#include "story/choose_k.hpp"
#include "story/lecture.hpp"
#include "story/silhouette.hpp"

namespace clusterlab::testing {
namespace {

/// Acts at random, as often unreasonably as not, on small data that is full of ties.
class Monkey {
 public:
  explicit Monkey(Lab& lab, Sender sender = {}) : lab_(lab), sender_(sender) {}

  void act() {
    switch (random_.below(24)) {
      case 0:
      case 1:
        return lab_.undo(sender_);
      case 2:
        return lab_.redo(sender_);
      case 3:
        return lab_.drag(MovePoint{few(), {number(), number()}}, sender_);
      case 4:
        return random_.below(4) == 0 ? lab_.abandonDrag() : lab_.endDrag();
      case 5:
        return random_.below(2) == 0 ? lab_.scheduler().cancel() : lab_.retry();
      case 6:
        return takeOffer();
      case 7:
      case 8:
      case 9:
        return point();
      case 10:
        return send(Edit{std::make_shared<const data::Dataset>(edited(*lab_.document().data))});
      case 11:
        return lab_.open({"", pasted()}, {sender_.isReader, Part::Open});
      case 12:
        return lecture();
      default:
        return send(action());
    }
  }

  /// Names for `hide` or `lock`.
  std::string someNames() {
    std::string names = oneOf({"", "", "", "all", "settings"});
    for (std::size_t count = random_.below(4); count > 0; --count) {
      const std::string name =
          random_.below(2) == 0 ? setting().name : oneOf({"points", "tabs", "timeline", "header", "open", "k"});
      names += text(" {}{}", names.starts_with(' ') || names.empty() ? "" : "-", name);
    }
    return names;
  }

 private:
  void send(const Action& action) { lab_.dispatch(action, sender_); }

  void lecture() {
    std::vector<LectureScene> scenes = lab_.document().scenes;
    if (random_.below(4) > 0) {
      return send((random_.below(2) == 0 ? lectureForward(lab_) : lectureBack(lab_)).value_or(SetAll{}));
    }
    if (scenes.size() < 3) return send(KeepScene{oneOf({"", "\"J\" <b>", "東京"})});
    scenes.erase(scenes.begin() + static_cast<std::ptrdiff_t>(random_.below(3)));
    std::ranges::reverse(scenes);
    send(EditScenes{scenes});
  }

  std::string pasted() {
    if (random_.below(2) == 0) return oneOf({"42", "1,2\n3,4\n5,9\n1,1", "0,2,7\n2,0,5\n7,5,0"});
    const Document small =
        documentWith({{"example", oneOf({"eight-points", "cities", "partition"})}, {"restarts", "2"}, {"max-k", "3"}});
    return toLink(update(small, SetAll{{{"lock", random_.below(4) == 0 ? someNames() : ""},
                                        {"practice", oneOf({"true", "false", "false"})}}}));
  }

  template <class T>
  T oneOf(std::initializer_list<T> choices) {
    return choices.begin()[random_.below(choices.size())];
  }
  std::size_t few() { return random_.below(9); }
  double number() { return random_.below(150) == 0 ? oneOf<double>({1e300, 1e-300, NAN, INFINITY, -1e150}) : few(); }

  Set setting() {
    Document scratch;
    const settings::SettingsTable table = settingsTable(scratch);
    const settings::Setting& row = table[random_.below(table.size())];
    if (row.field.type == settings::Field::Type::Flag) return {std::string(row.name), oneOf({"true", "false"})};
    if (!row.field.choices.empty())
      return {std::string(row.name), std::string(row.field.choices[random_.below(row.field.choices.size())])};
    if (row.name == "size") return {"size", text("{}", 1 + 9 * few())};
    return {std::string(row.name),
            oneOf({"", "1", "2", "3", "5", "1,2", "2,1,1,2,2,1", "0,0;3,4", "A1,b1", "1,2,2", "x", "-1", "all"})};
  }

  Action action() {
    switch (random_.below(16)) {
      case 0:
        return SetAll{{{"example", std::string(data::examples()[random_.below(data::examples().size())].name)},
                       {"size", text("{}", 1 + 9 * few())}}};
      case 1:
        return oneOf<Action>({Clear{}, Set{"example", "six-points"}, Restore{fromLink(toLink(lab_.document()))}});
      case 2:
      case 3:
        return Show{static_cast<View>(random_.below(4))};
      case 4:
      case 5:
        return GoToStep{few()};
      case 6:
        return oneOf<Action>(
            {pickK(few()), cutAtHeight(number()), Flip{few()}, replayMinimum(few()), ChoosePair{few(), few()}});
      case 7:
        return SetAll{{setting(), setting(), setting()}};
      default:
        return setting();
    }
  }

  data::Dataset edited(const data::Dataset& dataset) {
    const std::size_t row = few();
    const std::size_t column = random_.below(4);
    switch (random_.below(5)) {
      case 0:
        return data::setCell(dataset, row, column, oneOf({"", "3", "0", "1e300", "<b>"}));
      case 1:
        return data::setRole(dataset, column, static_cast<data::Role>(random_.below(4)));
      case 2:
        return data::setRowName(dataset, row, oneOf({"O'Hare", "東京", "\"", "7"}));
      default:
        return row == 0 ? data::addColumn(dataset) : data::addRow(dataset);
    }
  }

  void point() {
    const auto plane = lab_->plane();
    if (!plane) return;
    const double x = number();
    const double y = number();
    const std::size_t kind = random_.below(6);
    if (kind < 3 || plane->points->empty()) return send(plane->add({2, {x, y}}, 0.01));
    const std::size_t point = random_.below(plane->points->size());
    if (kind == 3) return send(plane->move(point, x, y, 0.01));
    if (kind == 4) return send(plane->erase({&point, 1}));
    const auto start = lab_->snapshot(0);
    if (start && !start->centroids.empty()) send(plane->moveCentroid(start->centroids, 0, x, y));
  }

  void takeOffer() {
    std::vector<Offer> offers = working(lab_).offers;
    if (random_.below(3) == 0) offers = comparison(lab_).offers;
    if (random_.below(5) == 0) offers = {{"", NameCluster{few(), oneOf({"", "a, \"b\"", " c"}), lab_->fingerprint()}}};
    if (!offers.empty()) send(offers[random_.below(offers.size())].action);
  }

  Lab& lab_;
  Sender sender_;
  Random random_{2024};
};

/// All that the screen would show, as text.
std::string screenOf(Lab& lab) {
  std::string screen = narration(lab).sentence + text(" {} ", timeline(lab).steps);
  for (const Working& shown : {working(lab), story::profiles(lab).working, comparison(lab), silhouetteWorking(lab)}) {
    screen += joined(shown.notes, " ");
    for (const Table& table : shown.tables) {
      for (const std::vector<TableCell>& row : table.rows) {
        if (row.size() != table.header.size()) FAIL(table.title << " is ragged.");
        screen += joined(textsOf(row), "|");
      }
    }
  }
  screen += joined(describePoint(lab, 1), "|");
  if (const auto plane = lab->plane(); plane && !plane->points->empty()) {
    screen += text("{} {} {}", plane->titles[0], plane->points->values.front(), plane->points->values.back());
  }
  if (const auto snapshot = lab->snapshot(); snapshot && snapshot->labels) {
    for (const std::int32_t label : *snapshot->labels) screen += text(" {}", label);
  }
  if (lab.document().method == Method::Hierarchy && lab->leafOrder()) {
    screen += text(" {} {}", lab->leafOrder()->order[0], lab->measurement() ? lab->measurement()->links.size() : 0);
  }
  return screen;
}

bool hasNonNumber(std::string_view screen) {
  return std::ranges::any_of(std::array{" nan", "|nan", "-nan", "(nan", " inf ", " inf.", "|inf", "-inf"},
                             [&](const char* word) { return screen.contains(word); });
}

} // namespace

TEST_CASE("a hundred thousand random actions break nothing") {
  const Document start = documentWith({{"example", "eight-points"}, {"restarts", "2"}, {"max-k", "3"}});
  Lab lab(nullptr, start);
  Monkey monkey(lab);
  int refused = 0;
  int withResult = 0;
  for (int turn = 0; turn < 100'000; ++turn) {
    const Document before = lab.document();
    try {
      monkey.act();
    } catch (const Error& error) {
      ++refused;
      if (lab.document() != before) FAIL("Turn " << turn << " was refused but took effect: " << error.what());
    }
    if (turn % 4 != 0) continue;
    withResult += lab->snapshot() ? 1 : 0;
    if (turn % 20 != 0) continue;

    const std::string saved = toSavedLab(lab.document());
    const std::string screen = screenOf(lab);
    CAPTURE(turn, saved, screen);
    Lab fresh(nullptr, fromSavedLab(saved));
    REQUIRE(fresh.document() == lab.document());
    REQUIRE(screenOf(fresh) == screen);
    REQUIRE_FALSE(hasNonNumber(screen));
    if (turn % 200 != 0) continue;
    for (const Export& each : exports(lab)) REQUIRE_FALSE(each.contents().empty());
    if (lab->snapshot() && (lab.document().display.view != View::Elbow || lab->elbow())) {
      REQUIRE_FALSE(hasNonNumber(asCode(lab, Language::Python) + asCode(lab, Language::R)));
    } else {
      REQUIRE_THROWS_AS(asCode(lab, Language::Python), Error);
    }
    if (lab.document().method == Method::Hierarchy) REQUIRE(lab->comparison().size() == fresh->comparison().size());
  }
  CHECK((refused > 1'000 && refused < 30'000));
  CHECK(withResult > 10'000);

  while (lab.canUndo()) lab.undo();
  CHECK(lab.document().data == start.data);
  CHECK(lab.document().settings == start.settings);
}

TEST_CASE("under random locks nothing locked changes, and undo takes back exactly one action") {
  Lab lab;
  Monkey monkey(lab, reader);
  int changes = 0;
  int refused = 0;
  for (int page = 0; page < 400; ++page) {
    const Document start = documentWith({{"example", page % 3 == 0   ? "eight-points"
                                                     : page % 3 == 1 ? "six-points"
                                                                     : "partition"},
                                         {"restarts", "2"},
                                         {"max-k", "3"},
                                         {"practice", page % 5 == 0 ? "true" : "false"},
                                         {"lock", monkey.someNames() + " code"},
                                         {"hide", monkey.someNames()}});
    lab.dispatch(Restore{start});
    lab.forgetHistory();
    for (int turn = 0; turn < 60; ++turn) {
      const Document before = lab.document();
      const bool couldRedo = lab.canRedo() || lab.isDragging();
      try {
        monkey.act();
      } catch (const Error& error) {
        refused += std::string_view(error.what()).contains("locked");
      }
      const Document after = lab.document();
      CAPTURE(page, turn, toSavedLab(before), toSavedLab(after));
      REQUIRE(whatIsLocked(start, after) == whatIsLocked(start, start));
      if (couldRedo || lab.canRedo() || lab.isDragging() || !isChange(before, after)) continue;
      ++changes;
      lab.undo();
      // An action that sets several things at once may also change the theme, which undo leaves alone.
      Document expected = before;
      if (lab.document().presentation == after.presentation) expected.presentation = after.presentation;
      normalise(expected);
      REQUIRE(toSavedLab(lab.document()) == toSavedLab(expected));
      lab.redo();
      REQUIRE(lab.document() == after);
    }
  }
  CHECK(changes > 2'000);
  CHECK(refused > 2'000);
}

TEST_CASE("whenever jobs finish, die or are cancelled, no stale result shows") {
  HeldRunner runner;
  // So many restarts make the estimate large, though the data is small.
  Lab lab(&runner, documentWith({{"example", "blobs"}, {"size", "3000"}, {"restarts", "200"}, {"max-k", "3"}}));
  Random random(5);
  int compared = 0;
  for (int turn = 0; turn < 600; ++turn) {
    const std::size_t kind = random.below(12);
    if (kind == 0) lab.dispatch(pickK(2 + random.below(2)));
    if (kind == 1) lab.dispatch(Show{static_cast<View>(random.below(4))});
    if (kind == 2) lab.dispatch(MovePoint{0, {random.uniform(0, 9), 0}});
    if (kind == 3) lab.undo();
    if (kind == 4) lab.scheduler().cancel();
    if (kind == 5) lab.retry();
    if (kind == 6 && runner.job) runner.die();
    if (kind > 6 && runner.job) runner.finish();

    const auto snapshot = lab->snapshot();
    REQUIRE((!snapshot.running() || runner.job));
    if (!snapshot || turn % 3 != 0) continue;
    Lab fresh(nullptr, lab.document());
    REQUIRE(screenOf(lab) == screenOf(fresh));
    ++compared;
  }
  CHECK(compared > 20);
  CHECK(runner.cancelled > 5);
}

} // namespace clusterlab::testing
