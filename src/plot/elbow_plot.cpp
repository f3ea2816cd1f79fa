#include "core/text.hpp"
#include "plot/charts.hpp"
#include "plot/legend.hpp"
#include "plot/picture_plot.hpp"
#include "scores/verdict.hpp"
#include "story/choose_k.hpp"
#include "story/cost.hpp"

namespace clusterlab::plot {
namespace {

using model::Criterion;
using Scores = std::vector<std::optional<double>>;

/// A curve that the main one is read against.
struct Companion {
  std::string name;
  Scores scores;
  Color color;
};

std::vector<Companion> companionsOf(const kmeans::Elbow& curve, const story::ScoresByK& choice, const Canvas& canvas) {
  const Theme& theme = canvas.theme;
  const Criterion criterion = canvas.document().display.criterion;
  if (criterion == Criterion::Elbow && !curve.reference.empty()) {
    return {{"if there were no clusters", {curve.reference.begin(), curve.reference.end()}, theme.outline}};
  }
  if (criterion != Criterion::Price) return {};
  std::vector<Companion> parts{{std::string(story::costName(canvas.document()).title), {}, theme.mutedText},
                               {"price", {}, theme.cluster(4)}};
  for (const kmeans::ElbowLevel& level : curve.levels) {
    parts[0].scores.emplace_back(level.distortion);
    parts[1].scores.emplace_back(choice.price * level.k);
  }
  return parts;
}

/// A gap in the scores is a gap in the line.
void addScoreCurve(Scene& scene, const Frame& frame, const Scores& scores, Stroke stroke) {
  for (std::size_t k = 2; k <= scores.size(); ++k) {
    if (scores[k - 2] && scores[k - 1])
      scene.add(Line{{frame(k - 1, *scores[k - 2]), frame(k, *scores[k - 1])}, stroke});
  }
}

void addSpread(Scene& scene, const Frame& frame, const kmeans::Elbow& curve, Color color) {
  for (const kmeans::ElbowLevel& level : curve.levels) {
    const Position best = frame(level.k, level.distortion);
    std::vector<int> rows;
    rows.reserve(level.distortions.size());
    for (const double distortion : level.distortions)
      rows.push_back(static_cast<int>((best.y - frame.y(distortion)) / 2));
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    if (rows.empty()) continue;
    scene.add(Line{{best, {best.x, best.y - 2 * rows.back()}}, {color.faded(0.4f), 2}});
    for (const int row : rows) scene.add(Marker{{best.x, best.y - 2 * row}, Shape::Circle, 2.5f, color});
  }
}

Range rangeOf(const Scores& scores, Criterion criterion) {
  Range range{0, criterion == Criterion::Silhouette || criterion == Criterion::Class ? 1.0 : 0.0};
  for (const auto& score : scores) range.include(score.value_or(0));
  return {range.low * 1.1, fromZero(range.high, 0.08).high};
}

std::string verdictOf(Criterion criterion, std::size_t k) {
  return text("{}: K = {}",
              criterion == Criterion::Elbow   ? "Elbow"
              : criterion == Criterion::Price ? "Least"
                                              : "Best",
              k);
}

std::vector<std::string> detailsOf(const kmeans::ElbowLevel& level, const story::ScoresByK& choice,
                                   const model::Document& document) {
  const Criterion criterion = document.display.criterion;
  std::vector lines{text("K = {}", level.k),
                    text("{} = {}", story::costName(document).symbol, rounded(level.distortion))};
  const std::optional<double> score = choice.scores[level.k - 1];
  if (criterion != Criterion::Elbow) {
    lines.push_back(text("{}: {}", choice.title, score ? rounded(*score) : "undefined"));
  } else if (level.distortions.size() > 1) {
    lines.push_back(text("Worst restart: {}", rounded(std::ranges::max(level.distortions))));
  }
  return lines;
}

} // namespace

Scene elbowPlot(const Canvas& canvas, std::optional<std::size_t> pointedAt) {
  Scene scene{canvas.box};
  const auto elbow = canvas.results.elbow();
  const story::ScoresByK choice = story::chooseK(canvas.results);
  if (!elbow || choice.scores.empty()) return scene;
  if (weighsQuality(canvas.results)) return qualityPlot(canvas, pointedAt);
  const Theme& theme = canvas.theme;
  const Criterion criterion = canvas.document().display.criterion;
  const std::vector<Companion> companions = companionsOf(elbow->curve, choice, canvas);
  const std::size_t known = choice.scores.size();
  const std::size_t planned =
      elbow.ready() ? known : std::max(known, canvas.document().settings.maxK.value_or(scores::usualMaxK));

  const Marker dot{{}, Shape::Circle, planned > 40 ? 2.f : 4.5f, theme.accent};
  const bool showsSpread = criterion == Criterion::Elbow && elbow->curve.levels.back().distortions.size() > 1;
  std::vector<LegendEntry> legend{{showsSpread ? "best restart" : choice.title, dot}};
  if (showsSpread) legend.push_back({"other restarts", {{}, Shape::Circle, 2.5f, theme.outline}});
  for (const Companion& companion : companions)
    legend.push_back({companion.name, {.radius = 0, .stroke = {companion.color, 2, true}}});
  Rect box = canvas.box;
  if (criterion == Criterion::Silhouette && elbow->sampled) legend.front().words += ", from a sample of the points";
  if (legend.size() > 1 || legend.front().words != choice.title) addLegend(scene, theme, box, legend);

  const Axis across{.range = {0.5, planned + 0.5}, .title = "Number of clusters K", .leastStep = 1, .grid = false};
  const Frame frame = addAxes(scene, theme, box, across, {rangeOf(choice.scores, criterion), choice.title});
  const float pitch = frame.area.width / planned;
  const auto columnOf = [&](std::size_t k) {
    return Rect{frame.x(k) - pitch / 2, frame.area.y, pitch, frame.area.height};
  };
  const auto placeOf = [&](std::size_t k) { return frame(k, choice.scores[k - 1].value_or(0)); };
  if (pointedAt && *pointedAt > known) pointedAt.reset();
  if (pointedAt) scene.add(Box{columnOf(*pointedAt), theme.outline.faded(0.12f)});
  if (choice.shown <= known) scene.add(Box{columnOf(choice.shown), theme.accent.faded(0.12f)});

  scene.add(Clip{frame.area.inset(-6)});
  for (const Companion& companion : companions)
    addScoreCurve(scene, frame, companion.scores, {companion.color, 1.5f, true});
  if (showsSpread) addSpread(scene, frame, elbow->curve, theme.outline);
  addScoreCurve(scene, frame, choice.scores, {theme.accent, 2.5f});
  Labeller labeller(frame.area);
  for (std::size_t k = 1; k <= known; ++k) {
    scene.targets.push_back({columnOf(k), k});
    if (!choice.scores[k - 1]) continue;
    // Dots that nearly touch would make the curve look like the dashed one.
    if (k == choice.shown || pitch >= 10)
      scene.add(Marker{placeOf(k), Shape::Circle, k == choice.shown ? 6.5f : dot.radius, dot.fill, {theme.surface}});
    labeller.keepClear(around(placeOf(k), dot.radius));
  }

  if (choice.best) {
    scene.add(Marker{placeOf(*choice.best), Shape::Circle, 10.5f, {}, {theme.text, 2}});
    labeller.place(scene, boldText(theme, placeOf(*choice.best), verdictOf(criterion, *choice.best)), 16,
                   theme.highlight);
  } else if (criterion == Criterion::Elbow && elbow.ready()) {
    const Position corner{frame.area.right() - 4, frame.area.y + 14};
    labeller.place(scene, boldText(theme, corner, "No clear elbow"), 4, theme.highlight);
    if (const auto peak = elbow->silhouettePeak) {
      scene.add(Marker{placeOf(*peak), Shape::Circle, 10.5f, {}, {theme.text, 2}});
      labeller.place(scene, boldText(theme, placeOf(*peak), text("Best silhouette: K = {}", *peak)), 16,
                     theme.highlight);
    }
  }
  if (pointedAt)
    addCallout(scene, theme, placeOf(*pointedAt),
               detailsOf(elbow->curve.levels[*pointedAt - 1], choice, canvas.document()));
  scene.description = text("{} for K from 1 to {}. {}", choice.title, known, choice.sentence);
  return scene;
}

} // namespace clusterlab::plot
