#include "data/words.hpp"
#include "story/tree/step.hpp"

namespace clusterlab::story {
namespace {

/// Of the pseudocode.
struct MergingLine {
  enum : std::size_t { Begin, Repeat, Merge, Update, Cut };
};

std::string mergeSentence(const TreeStep& step) {
  const std::size_t ties = step.merging ? step.choice().closest.size() : 1;
  const auto [a, b] = step.inReadingOrder(step.merge());
  std::string level = rounded(step.scale.entry(step.merge().height));
  if (step.merge().size > 2 && !step.addsError()) level += text(", {}", wordsOf(step.linkage, step.scale).level);
  const bool isLast = step.index == step.tree.merges.size();
  std::string sentence = say(isLast     ? says::lastPair
                             : ties > 1 ? step.pick(says::tiedPair)
                                        : step.pick(says::closestPair),
                             {{"ties", ties}, {"a", step.name(a)}, {"b", step.name(b)}, {"level", level}});
  const double height = step.merge().height;
  if (step.scale.isHalved()) sentence += ' ' + say(says::nodeAtHalf, {{"half", step.scale.shown(height)}});
  if (step.addsError()) {
    sentence +=
        ' ' + say(says::errorRises, {{"added", hierarchy::addedError(height)}, {"sum", step.errorAfter(step.index)}});
  }
  return sentence;
}

Narration cutNarration(const TreeStep& step) {
  const settings::Settings& settings = step.results.document().settings;
  const auto cut = step.results.cut();
  const std::size_t k = cut->roots.size();
  std::vector<std::string> labels;
  if (step.tree.items() <= 8 && k > 1 && k <= 4) {
    for (const hierarchy::Node root : cut->roots) labels.push_back(step.label(root));
  }
  const std::initializer_list<Blank> parts{
      {"height", step.scale.shown(cut->height)}, {"k", k}, {"things", step.things(k)}, {"list", data::listed(labels)}};
  const bool isTooFine = !settings.height && settings.k > k;
  return {"Cut",
          say(isTooFine        ? says::cutTooFine
              : labels.empty() ? step.pick(says::cut)
                               : step.pick(says::cutListed),
              parts),
          MergingLine::Cut, say(step.pick(says::cutReadout), parts)};
}

} // namespace

Narration narrate(const TreeStep& step) {
  if (step.isCut()) return cutNarration(step);
  if (!step.isMerge())
    return {says::start, say(step.pick(says::eachAlone), {{"things", step.things(step.tree.items())}}),
            MergingLine::Begin};
  return {say(says::mergeTitle, {{"m", step.index}, {"merges", step.tree.merges.size()}}), mergeSentence(step),
          MergingLine::Merge};
}

} // namespace clusterlab::story
