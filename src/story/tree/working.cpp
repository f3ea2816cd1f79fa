#include <algorithm>

#include "core/limits.hpp"
#include "story/tree/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

using hierarchy::Node;

TableCell heading(const TreeStep& step, Node node) { return {.text = step.label(node), .subject = {.node = node}}; }

/// `markOf` takes two rows, the lesser first.
Table marked(Table matrix, const auto& markOf) {
  for (std::uint32_t a = 0; a < matrix.rows.size(); ++a) {
    for (std::uint32_t b = a + 1; b < matrix.rows.size(); ++b)
      matrix.rows[a][b + 1].mark = matrix.rows[b][a + 1].mark = markOf(a, b);
  }
  return matrix;
}

/// Ward's choice as it is made by hand: by what each merge would add to the error sum of squares.
Table addedErrorsTable(const TreeStep& step) {
  Table table = matrixTable(step, says::addedErrorsTitle, step.stage());
  for (std::vector<TableCell>& row : table.rows) {
    for (TableCell& cell : std::span(row).subspan(1))
      cell = numberCell(hierarchy::addedError(*cell.number), cell.subject);
  }
  return table;
}

Table newRowTable(const TreeStep& step) {
  const Node merged = step.tree.nodeOf(step.index - 1);
  Table table{say(step.pick(says::newRow), {{"cluster", step.label(merged)}}),
              {{"To"}, {"Working"}, {step.pick(says::entryTitle)}}};
  for (const hierarchy::Update& update : step.choice().updates) {
    const Node other = step.stage().nodes[update.row];
    const Subject pair{.node = merged, .otherNode = other};
    table.rows.push_back({heading(step, other),
                          {.text = updateArithmetic(step.linkage, update, step.scale), .subject = pair},
                          numberCell(step.scale.entry(update.result), pair, Mark::Changed)});
  }
  return table;
}

/// The merges so far: all of a small tree's, else the latest.
Table mergesTable(const TreeStep& step) {
  constexpr std::size_t latest = 10;
  const std::size_t end = std::min(step.index, step.tree.merges.size());
  const std::size_t first = end <= workedItems ? 0 : end - latest;
  Table table{first == 0 ? "Merges" : "The latest merges", {{"m"}, {"Joins"}, {"With"}, {"Level L"}}};
  if (step.scale.isHalved()) table.header.push_back({"Node at"});
  if (step.addsError()) table.header.insert(table.header.end(), {{"Adds"}, {"ESS"}});
  for (std::size_t index = first; index < end; ++index) {
    const auto [a, b] = step.inReadingOrder(step.tree.merges[index]);
    const Subject merged{.node = step.tree.nodeOf(index)};
    const double height = step.tree.merges[index].height;
    std::vector row{numberCell(index + 1, merged), heading(step, a), heading(step, b),
                    numberCell(step.scale.entry(height), merged, index + 1 == step.index ? Mark::Changed : Mark::None)};
    if (step.scale.isHalved()) row.push_back(numberCell(step.scale.shown(height), merged));
    if (step.addsError()) {
      row.push_back(numberCell(hierarchy::addedError(height), merged));
      row.push_back(numberCell(step.errorAfter(index + 1), merged));
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

void addTies(Working& shown, const TreeStep& step) {
  constexpr std::size_t mostOffers = 4;
  const std::vector<hierarchy::Pair>& closest = step.choice().closest;
  shown.notes.push_back(
      say(says::pairsTie, {{"ties", closest.size()}, {"level", step.scale.entry(step.choice().level)}}));
  // The offers go round from the pair that is taken, so that every pair can be reached.
  const std::size_t taken = std::ranges::find(closest, step.choice().pair) - closest.begin();
  const std::vector<Node>& nodes = step.stage().nodes;
  for (std::size_t ahead = 1; ahead < closest.size() && ahead <= mostOffers; ++ahead) {
    const std::size_t choice = (taken + ahead) % closest.size();
    const auto [a, b] = closest[choice];
    shown.offers.emplace_back(say(says::mergeInstead, {{"a", step.label(nodes[a])}, {"b", step.label(nodes[b])}}),
                              model::ChoosePair{step.index - 1, choice});
  }
}

void addStart(Working& shown, const TreeStep& step) {
  const std::uint64_t items = step.tree.items();
  if (step.isSmall()) shown.tables.push_back(matrixTable(step, step.pick(says::matrixTitle), step.merging->stages[0]));
  shown.notes.push_back(say(
      says::pairsGrow, {{"things", step.things(items)}, {"pairs", pairCount(items)}, {"more", pairCount(10 * items)}}));
}

void addMerge(Working& shown, const TreeStep& step) {
  const double level = step.merge().height;
  const double earlier = step.index > 1 ? step.tree.merges[step.index - 2].height : 0;
  const std::initializer_list<Blank> parts{{"m", step.index},
                                           {"level", step.scale.entry(level)},
                                           {"earlier", earlier},
                                           {"linkage", titleOf(step.linkage)},
                                           {"rule", wordsOf(step.linkage, step.scale).rule}};
  if (step.isSmall()) {
    const auto closest = [&](std::uint32_t a, std::uint32_t b) { return step.markOf({a, b}); };
    shown.tables.push_back(marked(matrixTable(step, say(step.pick(says::beforeMerge), parts), step.stage()), closest));
    if (step.addsError() && !step.choice().updates.empty())
      shown.tables.push_back(marked(addedErrorsTable(step), closest));
    if (!step.choice().updates.empty()) {
      shown.tables.push_back(newRowTable(step));
      shown.notes.push_back(say(step.pick(says::rule), parts));
    }
    const auto fresh = [row = step.choice().pair.first](auto a, auto b) {
      return a == row || b == row ? Mark::Changed : Mark::None;
    };
    shown.tables.push_back(
        marked(matrixTable(step, say(says::afterMerge, parts), step.merging->stages[step.index]), fresh));
  } else {
    shown.tables.push_back(mergesTable(step));
  }
  if (level < earlier && !hierarchy::tied(level, earlier)) shown.notes.push_back(say(says::inversion, parts));
  if (step.merging && step.choice().closest.size() > 1) addTies(shown, step);
}

void addCut(Working& shown, const TreeStep& step) {
  const auto cut = step.results.cut();
  shown.tables.push_back(mergesTable(step));
  if (!cut->note.empty()) shown.notes.push_back(cut->note);
  for (std::size_t m = 1; step.merging && m < step.index; ++m) {
    if (step.merging->steps[m - 1].closest.size() < 2) continue;
    shown.notes.push_back(say(says::tieAtMerge, {{"m", m}}));
    shown.offers.emplace_back(says::goToTie, model::GoToStep{m});
    break;
  }
  const std::size_t k = cut->roots.size();
  if (!step.source.dataset.isMatrix() && k > 1 && k < step.tree.items() && k <= limits::clusters) {
    shown.notes.emplace_back(says::neverUndone);
    shown.offers.emplace_back(says::refine, model::Refine{{cut.value, &cut->labels}}, "view");
  }
}

} // namespace

Table matrixTable(const TreeStep& step, std::string title, const hierarchy::Stage& stage) {
  Table table{std::move(title), {{"Cluster"}}};
  for (std::size_t a = 0; a < stage.nodes.size(); ++a) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, table.header.emplace_back(heading(step, stage.nodes[a])));
    for (std::size_t b = 0; b < stage.nodes.size(); ++b) {
      row.push_back(
          numberCell(step.scale.entry(stage.distances(a, b)), {.node = stage.nodes[a], .otherNode = stage.nodes[b]}));
    }
  }
  return table;
}

Working work(const TreeStep& step) {
  Working shown;
  (step.isMerge() ? addMerge : step.isCut() ? addCut : addStart)(shown, step);
  if (!step.built->note.empty()) shown.notes.push_back(step.built->note);
  if (step.addsError() && (step.index == 1 || step.isCut())) shown.notes.emplace_back(says::wardError);
  if (step.source.dataset.kind == data::Kind::Similarities && !step.scale.isSimilarity())
    shown.notes.emplace_back(says::fromSimilarities);
  return shown;
}

} // namespace clusterlab::story
