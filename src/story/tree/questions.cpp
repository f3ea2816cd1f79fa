#include <algorithm>
#include <ranges>

#include "model/gate.hpp"
#include "story/tree/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

using hierarchy::Linkage;
using hierarchy::Pair;

/// Without a word before it, the cluster of points 1 and 2 would read as a half.
std::string nodeName(const TreeStep& step, hierarchy::Node node) {
  std::string label = step.label(node);
  if (label.find_first_not_of("0123456789/") != std::string::npos) return label;
  return (label.contains('/') ? "cluster " : "item ") + label;
}

std::string rowName(const TreeStep& step, std::size_t row) { return nodeName(step, step.stage().nodes[row]); }

std::string pairName(const TreeStep& step, Pair pair) {
  return say(says::pair, {{"a", rowName(step, pair.first)}, {"b", rowName(step, pair.second)}});
}

std::string pairSlip(const TreeStep& step, Pair pair) {
  const DistanceMatrix& distances = step.stage().distances;
  const double chosen = distances(pair.first, pair.second);
  if (chosen == std::ranges::max(distances.condensed))
    return step.linkage == Linkage::Complete ? step.pick(says::slipMaximum) : step.pick(says::slipFarthestPair);
  for (const std::uint32_t row : {pair.first, pair.second}) {
    bool isLeast = true;
    for (std::size_t other = 0; other < distances.size; ++other)
      isLeast &= other == row || distances(row, other) >= chosen;
    if (isLeast) return say(step.pick(says::slipOneRow), {{"row", rowName(step, row)}});
  }
  return "";
}

PossibleAnswer pairOption(const TreeStep& step, Pair pair) {
  const auto& [closest, taken, level, updates] = step.choice();
  const std::vector<hierarchy::Node>& nodes = step.stage().nodes;
  PossibleAnswer option{
      pairName(step, pair), {.node = nodes[pair.first], .otherNode = nodes[pair.second]}, step.markOf(pair)};
  if (option.mark == Mark::Tied && !isLocked(step.results.document(), settingNamed(model::defaultSettings(), "ties"))) {
    option.follow =
        model::ChoosePair{step.index - 1, static_cast<std::size_t>(std::ranges::find(closest, pair) - closest.begin())};
  }
  option.reason = say(option.mark == Mark::None ? step.pick(says::notClosest)
                      : closest.size() == 1     ? step.pick(says::isClosest)
                                                : step.pick(says::asClose),
                      {{"pair", option.name},
                       {"distance", step.scale.entry(step.stage().distances(pair.first, pair.second))},
                       {"taken", pairName(step, option.follow ? pair : taken)},
                       {"level", step.scale.entry(level)},
                       {"ties", closest.size()}});
  if (option.mark == Mark::None) option.slip = pairSlip(step, pair);
  return option;
}

Question pairQuestion(const TreeStep& step) {
  Question question{.kind = Question::Kind::Pair, .prompt = says::whichPair};
  for (std::uint32_t first = 0; first < step.stage().nodes.size(); ++first) {
    for (std::uint32_t second = first + 1; second < step.stage().nodes.size(); ++second) {
      question.options.push_back(pairOption(step, {first, second}));
    }
  }
  return question;
}

Question levelQuestion(const TreeStep& step) {
  const double level = step.scale.entry(step.choice().level);
  const double before = step.scale.entry(step.index > 1 ? step.merging->steps[step.index - 2].level : 0);
  const std::initializer_list<Blank> parts{{"pair", pairName(step, step.choice().pair)}, {"level", level}};
  return {.kind = Question::Kind::Level,
          .prompt = say(says::whichLevel, parts),
          .fields = {"Level L"},
          .expected = {level},
          .slack = shownError(level),
          .slips = {{{1.0 * step.index}, step.pick(says::slipNumber)},
                    {{level / 2}, step.pick(says::slipHalf)},
                    {{before}, says::slipLevelBefore},
                    {{before + level}, says::slipLevelsAdded}},
          .reason = say(step.pick(says::levelIs), parts)};
}

std::vector<Slip> entrySlips(const TreeStep& step, const hierarchy::Update& update) {
  const hierarchy::HeightScale& scale = step.scale;
  const hierarchy::LinkageWords own = wordsOf(step.linkage, scale);
  const auto words = [&](std::string_view message, Linkage other = {}) {
    return say(message, {{"taken", wordsOf(other, scale).takes},
                         {"other", titleOf(other)},
                         {"linkage", titleOf(step.linkage)},
                         {"rule", own.takes.empty() ? own.rule : own.takes}});
  };
  std::vector<Slip> slips;
  for (const Linkage other : {Linkage::Single, Linkage::Complete, Linkage::Weighted, Linkage::Average}) {
    if (other == step.linkage) continue;
    slips.push_back({{scale.entry(updatedDistance(other, update))}, words(says::slipOtherLinkage, other)});
  }
  if (needsEuclidean(step.linkage)) slips.push_back({{update.result * update.result}, says::slipRoot});
  slips.push_back({{scale.entry(update.toFirst) + scale.entry(update.toSecond)}, words(step.pick(says::slipAdded))});
  slips.push_back({{scale.entry(update.between)}, step.pick(says::slipWithin)});
  return slips;
}

Question entryQuestion(const TreeStep& step, const hierarchy::Update& update) {
  const auto [a, b] = step.choice().pair;
  const double toA = step.scale.entry(update.toFirst);
  const double toB = step.scale.entry(update.toSecond);
  const double result = step.scale.entry(update.result);
  double slack = std::max(shownError(toA), shownError(toB));
  if (needsEuclidean(step.linkage)) slack = 2 * (slack + shownError(update.between));
  const std::initializer_list<Blank> parts{{"merged", nodeName(step, step.tree.nodeOf(step.index - 1))},
                                           {"other", rowName(step, update.row)},
                                           {"toA", toA},
                                           {"a", rowName(step, a)},
                                           {"toB", toB},
                                           {"b", rowName(step, b)},
                                           {"arithmetic", updateArithmetic(step.linkage, update, step.scale)},
                                           {"result", result}};
  return {.kind = Question::Kind::Entry,
          .prompt = say(step.pick(says::whichEntry), parts),
          .subject = {.node = step.stage().nodes[update.row]},
          .fields = {step.pick(says::entryTitle)},
          .expected = {result},
          .slack = slack,
          .slips = entrySlips(step, update),
          .reason = say(step.pick(says::entryIs), parts)};
}

} // namespace

std::vector<Question> ask(const TreeStep& step) {
  constexpr std::size_t mostEntries = 4;
  if (!step.isMerge()) return {};
  std::vector<Question> questions;
  if (!step.choice().updates.empty()) questions.push_back(pairQuestion(step));
  questions.push_back(levelQuestion(step));
  for (const auto& update : step.choice().updates | std::views::take(mostEntries))
    questions.push_back(entryQuestion(step, update));
  const Table matrix = matrixTable(step, say(step.pick(says::distancesBefore), {{"m", step.index}}), step.stage());
  for (Question& question : questions) question.given = matrix;
  return questions;
}

} // namespace clusterlab::story
