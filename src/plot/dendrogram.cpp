#include "plot/dendrogram.hpp"

#include <cmath>

#include "core/text.hpp"
#include "plot/cells.hpp"
#include "plot/legend.hpp"

namespace clusterlab::plot {
namespace {

/// The least room along the leaves in which a name can be read.
constexpr float leastPitch = 9.5f;
constexpr float nameGap = 9;
constexpr float leafStripWidth = 9;

/// A tree that is ready to be drawn.
struct TreeDrawing {
  const hierarchy::Tree& tree;
  const hierarchy::LeafOrder& leaves;
  /// The cluster of each item, or null.
  const Labels* labels;
  /// Nodes from this one on are above the cut.
  Node firstAbove;

  std::int32_t labelOf(Node node) const {
    return labels == nullptr || node >= firstAbove ? -1 : (*labels)[leaves.order[leaves.first[node]]];
  }
};

/// The names of the leaves in view, if there is room for them.
struct LeafNames {
  std::size_t firstPlace = 0;
  std::vector<std::string> names;
  float size = textSize;
  bool upwards = false;
  /// What they take from the box.
  float room = 0;
};

LeafNames leafNames(const Canvas& canvas, const hierarchy::LeafOrder& leaves, Range shown, float length,
                    bool sideways) {
  const float pitch = length / (2 * shown.radius());
  if (pitch < leastPitch) return {};
  LeafNames found{static_cast<std::size_t>(std::ceil(shown.low - 0.5)), {}, std::min(textSize, pitch / 1.1f)};
  const ItemNames nameOf(canvas.results);
  float widest = 0;
  for (std::size_t place = found.firstPlace; place + 0.5 <= shown.high && place < leaves.order.size(); ++place) {
    widest = std::max(widest, textWidth(found.names.emplace_back(nameOf(leaves.order[place])), found.size));
  }
  found.upwards = !sideways && widest + 4 > pitch;
  const float most = sideways ? canvas.box.width * 0.4f : canvas.box.height * 0.36f;
  const float longest = sideways || found.upwards ? std::min(widest, most) : widest;
  for (std::string& name : found.names) name = shortened(name, longest, found.size);
  found.room = nameGap + (sideways || found.upwards ? longest : found.size * 1.2f);
  return found;
}

/// Colours the leaves by a column, in a strip along their feet. Of many to a pixel it shows one.
void addLeafStrip(Scene& scene, const Theme& theme, const TreeFrame& frame, const hierarchy::LeafOrder& leaves,
                  const data::ColumnView& coloring) {
  const auto colorAt = [&](std::size_t pixel) {
    const auto place = static_cast<std::size_t>(std::max(0.0, frame.along.valueAt(frame.along.from + pixel + 0.5f)));
    return colorOf(theme, coloring, leaves.order[std::min(place, leaves.order.size() - 1)]);
  };
  const float start = frame.up.from + (frame.sideways ? -7 - leafStripWidth : 7);
  forEachRun(static_cast<std::size_t>(frame.along.length()), colorAt, [&](float from, float to, Color color) {
    const Rect run = spanning(frame.turned({frame.along.from + from, start}),
                              frame.turned({frame.along.from + to, start + leafStripWidth}));
    scene.add(Cells{{run}, color});
  });
}

/// Draws the axis of heights and the names, and returns what is left for the branches.
TreeFrame addFrame(Scene& scene, const Canvas& canvas, const TreeDrawing& drawing, Range shown, Range heights,
                   float footer) {
  const hierarchy::HeightScale scale = canvas.results.heightScale();
  const std::string title = scale.kind == hierarchy::HeightKind::Distance ? "Level L" : std::string(scale.title());
  Axis levels{
      .range = heights, .title = title, .origin = scale.shown(0), .factor = scale.isSimilarity() ? -1 : scale.shown(1)};
  Axis items{.range = shown, .numbered = false};
  Rect box = scene.box;
  const auto coloring = results::chosenColoring(canvas.results);
  addLegend(scene, canvas.theme, box, clusterLegend(canvas, *canvas.results.snapshot()),
            coloringLegend(canvas.theme, coloring.value.get(), Shape::Square));
  const float strip = coloring ? leafStripWidth + 5 : 0;
  // On its side, the tree's height is precious, so the title of its axis shares the last row.
  const Rect caption = box.cutBottom(footer);
  // A tree turns by itself where only that leaves room for its names.
  const float needed = leastPitch * drawing.tree.items();
  const bool sideways =
      canvas.document().display.sideways ||
      (!canvas.exported && ItemNames(canvas.results).areGiven() && areaWithin(box, items, levels).width < needed &&
       areaWithin(box, levels, items).height >= needed);
  if (sideways && footer > 0) levels.title.clear();
  const auto areaOf = [&] { return sideways ? areaWithin(box, levels, items) : areaWithin(box, items, levels); };
  const LeafNames names =
      leafNames(canvas, drawing.leaves, shown, sideways ? areaOf().height : areaOf().width, sideways);
  const auto count = static_cast<std::size_t>(std::llround(2 * shown.radius()));
  std::string words = counted(drawing.tree.items(), "item");
  if (count < drawing.tree.items()) words = text("{} of {}", grouped(count), words);
  if (footer > 0) {
    if (sideways) words = text("{}{} {}", title, scale.kind == hierarchy::HeightKind::Distance ? " of" : ",", words);
    if (names.names.empty() && caption.width > 440) words += ". Zoom in for names.";
    scene.add(Text{{caption.x + 4, caption.center().y}, words, canvas.theme.mutedText});
  } else if (names.names.empty()) {
    items.title = words;
  }
  Rect area = areaOf();
  if (sideways) area.cutLeft(std::min(std::max(names.room, 6.f) + strip, area.width - 1));
  if (!sideways) area.cutBottom(std::min(std::max(names.room - 6, 0.f) + strip, area.height - 1));
  addAxes(scene, canvas.theme, box, area, sideways ? levels : items, sideways ? items : levels);
  // The outermost branches of a dense tree would lie on the axis.
  const float edge = names.names.empty() ? std::min({5.f, area.width / 4, area.height / 4}) : 0;
  const TreeFrame frame =
      sideways ? TreeFrame{area, {shown, area.y + edge, area.bottom() - edge}, {heights, area.x, area.right()}, true}
               : TreeFrame{area, {shown, area.x + edge, area.right() - edge}, {heights, area.bottom(), area.y}};

  if (coloring) addLeafStrip(scene, canvas.theme, frame, drawing.leaves, *coloring);

  const std::vector<Node> lit = highlightedNodes(canvas.highlight, drawing.tree);
  for (std::size_t index = 0; index < names.names.size(); ++index) {
    const Node leaf = drawing.leaves.order[names.firstPlace + index];
    const float along = frame.along(names.firstPlace + index + 0.5);
    Text name{
        {along, area.bottom() + strip + nameGap}, names.names[index], canvas.theme.text, Align::Right, names.size};
    name.upwards = names.upwards;
    if (sideways) {
      name.at = {area.x - strip - nameGap, along};
    } else if (!names.upwards) {
      name.at.y += names.size * 0.6f;
      name.align = Align::Center;
    }
    if (std::ranges::any_of(lit, [&](Node node) { return isUnder(drawing.tree, drawing.leaves, leaf, node); })) {
      scene.add(Box{boundsOf(name).inset(-1), canvas.theme.highlight, {}, 3});
    }
    scene.targets.push_back({boundsOf(name), leaf});
    scene.add(std::move(name));
  }
  return frame;
}

Position cornerOf(const Branch& branch) { return {branch.to.x, branch.from.y}; }

Line lineOf(const TreeFrame& frame, const Branch& branch, Stroke stroke = {}) {
  return {{frame.turned(branch.from), frame.turned(cornerOf(branch)), frame.turned(branch.to)}, stroke};
}

void addGlow(Scene& scene, const Canvas& canvas, const TreeFrame& frame, const TreeDrawing& drawing,
             std::span<const Branch> branches) {
  const std::vector<Node> lit = highlightedNodes(canvas.highlight, drawing.tree);
  const auto under = [&](Node inner, Node outer) { return isUnder(drawing.tree, drawing.leaves, inner, outer); };
  for (const Branch& branch : branches) {
    const bool inside = std::ranges::any_of(
        lit, [&](Node node) { return under(branch.node, node) && (branch.node != node || drawing.tree.isLeaf(node)); });
    // Two clusters are lit up to the merge that joins them.
    const bool onTheWay = lit.size() == 2 && under(lit[0], branch.node) != under(lit[1], branch.node);
    if (inside || onTheWay) scene.add(lineOf(frame, branch, {canvas.glow(), 8}));
  }
}

/// Underlines the leaves of what is highlighted, which shows even where its branches are too thin to.
void addFeet(Scene& scene, const Canvas& canvas, const TreeFrame& frame, const TreeDrawing& drawing) {
  for (const Node node : highlightedNodes(canvas.highlight, drawing.tree)) {
    const double first = drawing.leaves.first[node];
    const float ground = frame.up(0);
    const Rect foot = spanning(frame.turned({frame.along(first), ground}),
                               frame.turned({frame.along(first + drawing.tree.sizeOf(node)), ground}));
    scene.add(Box{foot.inset(-3), canvas.glow(), {canvas.theme.cluster(4)}, 3});
  }
}

/// Marks the latest merge, and in a small tree writes the level of each.
void addLevels(Scene& scene, const Canvas& canvas, const TreeFrame& frame, const hierarchy::Tree& tree,
               std::span<const Branch> branches, std::optional<Node> latest, Labeller& labeller) {
  const Theme& theme = canvas.theme;
  const std::span<const Branch> worked = branches.first(tree.items() <= story::workedItems ? branches.size() : 0);
  for (const Branch& branch : worked) labeller.keepClear(lineOf(frame, branch));
  if (const auto newest = std::ranges::find(branches, latest, &Branch::node);
      newest != branches.end() && newest->parent != latest) {
    const Position at = frame.turned(newest->to);
    scene.add(Marker{at, Shape::Circle, 4.5f, theme.text, {theme.surface, 1.5f}});
    labeller.place(scene, boldText(theme, at, levelLabel(canvas.results, tree.heightOf(*latest))), 8, theme.highlight);
  }
  for (const Branch& branch : worked) {
    if (tree.isLeaf(branch.node) || branch.parent == branch.node || branch.node == latest) continue;
    labeller.place(scene,
                   smallPrint(theme, frame.turned(branch.to),
                              rounded(canvas.results.heightScale().shown(tree.heightOf(branch.node)))),
                   4);
  }
}

Rect addCut(Scene& scene, const Canvas& canvas, const TreeFrame& frame, const hierarchy::Cut& cut, Labeller& labeller) {
  const Theme& theme = canvas.theme;
  const float level = frame.up(std::min(cut.height, frame.up.range.high));
  const Position start = frame.turned({frame.along.from, level});
  const Position end = frame.turned({frame.along.to, level});
  scene.add(Clip{scene.box});
  const bool isBeyond = cut.height > frame.up.range.high;
  if (!isBeyond) scene.add(Line{{start, end}, {theme.accent, 2, true}});

  const std::string words = text("K = {}{}", grouped(cut.roots.size()), !isBeyond ? "" : frame.sideways ? " →" : " ↑");
  const float width = textWidth(words) + 14;
  Rect handle =
      frame.sideways ? Rect{start.x - width / 2, start.y, width, 22} : Rect{end.x - width, end.y - 11, width, 22};
  handle.x = std::min(handle.x, scene.box.right() - width);
  handle.y = std::max(handle.y, scene.box.y);
  scene.add(Box{handle, theme.accent, {}, 11});
  scene.add(Text{handle.center(), words, theme.onAccent, Align::Center, textSize, true});
  labeller.keepClear(handle);
  labeller.keepClear(spanning(start, end).inset(-1));
  return spanning(start, end);
}

/// Shapes tell the clusters apart for those who cannot tell their colours: on each leaf, or else on each cluster's top.
void addShapes(Scene& scene, const Canvas& canvas, const TreeFrame& frame, const TreeDrawing& drawing,
               std::span<const Branch> branches, float pitch) {
  for (const Branch& branch : branches) {
    const bool isTop = branch.node < drawing.firstAbove && (!branch.parent || *branch.parent >= drawing.firstAbove);
    const bool isLeaf = drawing.tree.isLeaf(branch.node);
    const bool wanted =
        pitch >= leastPitch ? isLeaf : isTop && !isLeaf && drawing.tree.sizeOf(branch.node) * pitch > 24;
    const Position at = frame.turned(branch.to);
    if (!wanted || !frame.area.inset(-1).contains(at)) continue;
    scene.add(canvas.markerOf(drawing.labelOf(branch.node), at, isLeaf ? std::min(pitch * 0.3f, 5.f) : 4.5f));
  }
}

/// The links of a tree in the colours of their clusters.
void addBranches(Scene& scene, const Canvas& canvas, const TreeFrame& frame, const TreeDrawing& drawing,
                 std::span<const Branch> branches, float width) {
  const auto strokeOf = [&](Node node) {
    const std::int32_t label = drawing.labelOf(node);
    return Stroke{label < 0 ? canvas.theme.mutedText : canvas.theme.cluster(label), width};
  };
  for (const Branch& branch : branches) {
    if (!branch.parent) continue;
    const Position from = frame.turned(branch.from);
    const Position corner = frame.turned(cornerOf(branch));
    const Position to = frame.turned(branch.to);
    if (*branch.parent < drawing.firstAbove) {
      scene.add(Line{{from, corner, to}, strokeOf(branch.node)});
    } else {
      scene.add(Line{{from, corner, between(corner, to, 0.001f)}, strokeOf(*branch.parent)});
      scene.add(Line{{corner, to}, strokeOf(branch.node)});
    }
  }
}

} // namespace

void addSmallTree(Scene& scene, const Canvas& canvas, TreeFrame frame, const hierarchy::Tree& tree,
                  const std::shared_ptr<const results::TreeLayout>& layout, const hierarchy::Cut* cut,
                  Memory::Branches& memory) {
  frame.along.range = {0, static_cast<double>(tree.items())};
  frame.up.range = fromZero(layout->heightFor(tree.items()), 0);
  const std::size_t made = tree.merges.size();
  const auto branches = memory.get({layout, made, frame.along, frame.up},
                                   [&] { return visibleBranches(tree, *layout, made, frame.along, frame.up); });
  const Node firstAbove = cut ? tree.nodeOf(tree.items() - cut->roots.size()) : 0;
  addBranches(scene, canvas, frame, {tree, layout->leaves, cut ? &cut->labels : nullptr, firstAbove}, *branches, 1);
}

Dendrogram dendrogram(const Canvas& canvas, std::optional<Range> shown, float footer) {
  Dendrogram plot{{canvas.box}};
  const auto result = canvas.results.tree();
  const auto layout = canvas.results.layout();
  const auto snapshot = canvas.results.snapshot();
  const auto cut = canvas.results.cut();
  if (!result || !layout || !snapshot || !cut) return plot;
  Scene& scene = plot.scene;
  const hierarchy::Tree& tree = result->tree;
  const std::size_t made = snapshot->merge ? *snapshot->merge + 1 : 0;
  const TreeDrawing drawing{tree, layout->leaves, canvas.plain ? nullptr : snapshot->labels.get(),
                            tree.nodeOf(snapshot->isFinal ? tree.items() - cut->roots.size() : made)};

  if (!shown) shown = Range{0, static_cast<double>(tree.items())};
  if (canvas.exported && ItemNames(canvas.results).areGiven() && 2 * shown->radius() <= mostExportedNames) {
    float& length = canvas.document().display.sideways ? scene.box.height : scene.box.width;
    length = std::max<float>(length, std::ceil(2 * shown->radius() * smallTextSize) + 90);
  }
  double tallest = layout->heightFor(2 * shown->radius());
  // Most merges of a large tree are far below its last, so the axis grows with them.
  if (tree.items() > story::workedItems && !snapshot->isFinal) {
    const double level = tree.merges[std::max<std::size_t>(made, 1) - 1].height;
    for (int halvings = 0; halvings < 5 && tallest > 3 * level; ++halvings) tallest /= 2;
  }
  const TreeFrame& frame = plot.frame = addFrame(scene, canvas, drawing, *shown, fromZero(tallest, 0.13), footer);
  const std::vector<Branch>& branches = *canvas.memory.tree.get({layout.value, made, frame.along, frame.up}, [&] {
    return visibleBranches(tree, *layout, made, frame.along, frame.up);
  });

  const float pitch = frame.along.length() / (2 * shown->radius());
  scene.add(Clip{frame.area.inset(-1)});
  addGlow(scene, canvas, frame, drawing, branches);
  addBranches(scene, canvas, frame, drawing, branches, pitch >= 8 ? 2 : 1);
  scene.add(Clip{frame.area.inset(-6)});
  addFeet(scene, canvas, frame, drawing);
  addShapes(scene, canvas, frame, drawing, branches, pitch);
  Labeller labeller(frame.area);
  if (snapshot->isFinal) plot.cut = addCut(scene, canvas, frame, *cut, labeller);
  const bool growing = !snapshot->isFinal && made > 0 && !canvas.plain;
  addLevels(scene, canvas, frame, tree, branches, growing ? std::optional(tree.nodeOf(made - 1)) : std::nullopt,
            labeller);

  for (const Branch& branch : branches) {
    if (branch.node >= tree.nodeOf(made)) continue;
    const Position corner = frame.turned(cornerOf(branch));
    if (branch.parent) scene.targets.push_back({spanning(frame.turned(branch.from), corner), *branch.parent});
    scene.targets.push_back({spanning(corner, frame.turned(branch.to)), branch.node});
  }
  scene.description = text(
      "Dendrogram of {} by {} linkage, {}.", counted(tree.items(), "item"), titleOf(canvas.document().settings.linkage),
      snapshot->isFinal ? "cut into " + counted(cut->roots.size(), "cluster") : "after " + counted(made, "merge"));
  return plot;
}

} // namespace clusterlab::plot
