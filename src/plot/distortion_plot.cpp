#include "core/text.hpp"
#include "plot/charts.hpp"
#include "plot/legend.hpp"
#include "story/cost.hpp"
#include "story/timeline.hpp"

namespace clusterlab::plot {
namespace {

using kmeans::StepKind;

Marker markerFor(StepKind kind, const Theme& theme) {
  if (kind == StepKind::Assign) return {{}, Shape::Circle, 4.5f, theme.accent};
  if (kind == StepKind::Move || kind == StepKind::Swap)
    return {{}, Shape::Square, 4, theme.surface, {theme.text, 1.5f}};
  return {{}, Shape::Diamond, 4.5f, kind == StepKind::Start ? theme.mutedText : theme.danger};
}

std::vector<LegendEntry> legendOf(const kmeans::Trace& trace, const Theme& theme) {
  constexpr std::array names{"start", "after assigning", "after moving", "after relocating", "after swapping"};
  std::vector<LegendEntry> entries;
  for (const StepKind kind : {StepKind::Start, StepKind::Assign, StepKind::Move, StepKind::Relocate, StepKind::Swap}) {
    if (std::ranges::any_of(trace.steps, [kind](const auto& step) { return step.kind == kind && step.distortion; })) {
      entries.push_back({names[std::to_underlying(kind)], markerFor(kind, theme)});
    }
  }
  return entries;
}

} // namespace

Scene distortionPlot(const Canvas& canvas, std::optional<std::size_t> pointedAt) {
  Scene scene{canvas.box};
  const auto trace = canvas.results.trace();
  if (!trace) return scene;
  const Theme& theme = canvas.theme;
  const story::CostName& cost = story::costName(canvas.document());
  const std::vector<kmeans::Step>& steps = trace->steps;
  // The timeline of another view counts other steps.
  const bool stepping = canvas.document().display.view == model::View::KMeans;
  const std::size_t current = stepping ? story::timeline(canvas.results).current : steps.size() - 1;
  // In practice the steps to come are the answers.
  const std::size_t known = canvas.document().presentation.practice ? current + 1 : steps.size();

  double most = 0;
  for (const kmeans::Step& step : steps) most = std::max(most, step.distortion.value_or(0));
  Rect box = canvas.box;
  addLegend(scene, theme, box, legendOf(*trace, theme));
  // In a low box the curve needs the room of the titles.
  const bool isLow = box.height < 130;
  const Axis across{.range = {-0.5, steps.size() - 0.5}, .title = isLow ? "" : "Step", .leastStep = 1, .grid = false};
  const Frame frame =
      addAxes(scene, theme, box, across, {fromZero(most, 0.15), std::string(isLow ? cost.symbol : cost.title)});
  const float pitch = frame.area.width / steps.size();
  const auto placeOf = [&](std::size_t step) { return frame(step, steps[step].distortion.value_or(0)); };
  const float band = std::clamp(pitch, 3.f, 28.f);
  scene.add(Box{{frame.x(current) - band / 2, frame.area.y, band, frame.area.height}, theme.accent.faded(0.12f)});

  Line past{{}, {theme.accent, 2}};
  Line future{{}, {theme.outline.faded(0.6f), 1.5f}};
  std::vector<Marker> markers;
  Labeller labeller(frame.area);
  for (std::size_t step = 0; step < known; ++step) {
    const Position at = placeOf(step);
    scene.targets.push_back({{at.x - pitch / 2, frame.area.y, pitch, frame.area.height}, step});
    if (!steps[step].distortion) continue;
    if (step <= current) past.points.push_back(at);
    if (step >= current) future.points.push_back(at);
    if (pitch < 6 && step != current) continue;
    Marker& marker = markers.emplace_back(markerFor(steps[step].kind, theme));
    marker.at = at;
    marker.radius *= step == current ? 1.35f : std::min(1.f, pitch / 12);
    if (step > current) {
      marker.fill = between(marker.fill, theme.surface, 0.55f);
      marker.stroke.color = marker.stroke.color.faded(0.4f);
    }
    labeller.keepClear(around(at, 4));
  }
  if (pitch >= 6) {
    labeller.keepClear(past);
    labeller.keepClear(future);
  }
  scene.add(std::move(future));
  scene.add(std::move(past));
  for (const Marker& marker : markers) scene.add(marker);

  const bool rises = std::ranges::adjacent_find(
                         steps, [](const auto& a, const auto& b) { return a.cost && b.cost > a.cost; }) != steps.end();
  scene.description = text("{} {}. It ends at {} after {}.", cost.symbol, rises ? "rises at times" : "never rises",
                           rounded(trace->fit.distortion), counted(steps.size() - 1, "step"));
  if (known < steps.size()) scene.description = text("{} after each step so far.", cost.symbol);
  // On screen the step's sentence and working have the number.
  if (const auto now = steps[current].distortion; now && canvas.exported)
    labeller.place(scene,
                   boldText(theme, placeOf(current),
                            cost.sum.empty() ? rounded(*now) : text("{} = {}", cost.symbol, rounded(*now))),
                   11, theme.surface.faded(0.8f));
  if (pointedAt && *pointedAt < known && steps[*pointedAt].distortion) {
    const kmeans::Step& step = steps[*pointedAt];
    addCallout(
        scene, theme, placeOf(*pointedAt),
        std::array{story::narration(canvas.results, pointedAt).title, cost.readout(*step.distortion, *step.cost)});
  }
  return scene;
}

} // namespace clusterlab::plot
