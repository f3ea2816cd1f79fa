#include "ui/figures/tree_outline.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "plot/legend.hpp"

namespace clusterlab::ui {
namespace {

using plot::Node;

constexpr std::size_t openLimit = 40;
/// While a tree grows, the clusters that are listed.
constexpr std::size_t rootLimit = 100;

/// The first clusters, in leaf order, that there are after `made` merges.
std::vector<Node> rootsOf(const hierarchy::Tree& tree, const hierarchy::LeafOrder& leaves, std::size_t made) {
  std::vector<Node> roots;
  std::vector<Node> waiting{tree.root()};
  while (!waiting.empty() && roots.size() < rootLimit) {
    const Node node = waiting.back();
    waiting.pop_back();
    if (node < tree.nodeOf(made)) {
      roots.push_back(node);
    } else {
      const auto [left, right] = plot::childrenOf(tree, leaves, node);
      waiting.insert(waiting.end(), {right, left});
    }
  }
  return roots;
}

} // namespace

std::string describeLevel(const results::Results& results, double height) {
  const hierarchy::HeightScale scale = results.heightScale();
  return (scale.isSimilarity() ? "similarity "
          : scale.isHalved()   ? "height "
                               : "level ") +
         rounded(scale.shown(height));
}

std::string describeNode(const results::Results& results, Node node) {
  const auto result = results.tree();
  const hierarchy::Tree& tree = result->tree;
  if (tree.isLeaf(node)) return (results.document().data->hasNames() ? "" : "Point ") + results.source().nameOf(node);
  return text("{} at {}", counted(tree.sizeOf(node), "item"), describeLevel(results, tree.heightOf(node)));
}

std::vector<TreeOutline::Row> TreeOutline::rowsOf(const hierarchy::Tree& tree, const hierarchy::LeafOrder& leaves,
                                                  std::size_t made) const {
  const std::vector<Node> roots = rootsOf(tree, leaves, made);
  std::vector<Row> waiting;
  for (std::size_t place = roots.size(); place > 0; --place)
    waiting.push_back({roots[place - 1], 1, place, tree.items() - made});
  std::vector<Row> rows;
  while (!waiting.empty()) {
    Row row = waiting.back();
    waiting.pop_back();
    row.open = !tree.isLeaf(row.node) && (tree.items() <= openLimit) != std::ranges::contains(toggled_, row.node);
    if (row.level == 1) row.parent = rows.size();
    if (row.open) {
      const auto [left, right] = plot::childrenOf(tree, leaves, row.node);
      waiting.push_back({right, row.level + 1, 2, 2, rows.size()});
      waiting.push_back({left, row.level + 1, 1, 2, rows.size()});
    }
    rows.push_back(row);
  }
  return rows;
}

void TreeOutline::toggle(Node node) {
  if (std::erase(toggled_, node) == 0) toggled_.push_back(node);
}

std::optional<std::size_t> TreeOutline::takeKeys(const Pane& pane, ControlId id, std::span<const Row> rows,
                                                 std::size_t index) {
  Widgets& widgets = pane.widgets;
  const Row& row = rows[index];
  const std::size_t items = pane.results().tree()->tree.items();
  if (widgets.key(id, "ArrowDown")) return std::min(index + 1, rows.size() - 1);
  if (widgets.key(id, "ArrowUp")) return index - (index > 0);
  if (widgets.key(id, "Home")) return 0;
  if (widgets.key(id, "End")) return rows.size() - 1;
  if (widgets.key(id, "ArrowRight") && row.node >= items) {
    if (row.open) return index + 1;
    toggle(row.node);
  }
  if (widgets.key(id, "ArrowLeft")) {
    if (!row.open) return row.parent;
    toggle(row.node);
  }
  if (row.node >= items && pane.allows(model::Flip{}, Part::Chart) && widgets.key(id, "Enter"))
    pane.screen.act(model::Flip{row.node - items}, Part::Chart);
  return {};
}

ControlId TreeOutline::record(const Pane& pane, const plot::TreeFrame& frame) {
  Widgets& widgets = pane.widgets;
  const auto result = pane.results().tree();
  const auto leaves = pane.results().leafOrder();
  const auto snapshot = pane.results().snapshot();
  if (!result || !leaves || !snapshot) return 0;
  const hierarchy::Tree& tree = result->tree;
  if (std::exchange(tree_, result.value) != plot::Identity(result.value)) toggled_.clear();
  const std::vector<Row> rows = rowsOf(tree, *leaves, snapshot->merge ? *snapshot->merge + 1 : 0);
  if (!std::ranges::contains(rows, current_, &Row::node)) current_ = rows.front().node;

  std::vector<ControlId> ids;
  std::optional<std::size_t> focused;
  widgets.group({.role = "tree", .name = "Branches", .description = "Enter flips a branch. Plus and minus zoom."}, [&] {
    for (const Row& row : rows) {
      const double first = leaves->first[row.node];
      const Position from = frame.turned({frame.along(first), frame.up(0)});
      const Position to = frame.turned({frame.along(first + tree.sizeOf(row.node)), frame.up(tree.heightOf(row.node))});
      Control control{.role = "treeitem",
                      .name = describeNode(pane.results(), row.node),
                      .states = {{"level", text("{}", row.level)},
                                 {"posinset", text("{}", row.place)},
                                 {"setsize", text("{}", row.siblings)}},
                      .focusable = row.node == current_};
      if (!tree.isLeaf(row.node)) control.flag("expanded", row.open);
      if (tree.isLeaf(row.node) && snapshot->isFinal)
        control.name += ", cluster " + plot::clusterLabel(pane.canvas({}), (*snapshot->labels)[row.node]);
      if (row.node == current_) focusPosition_ = plot::between(from, to, 0.5f);
      if (row.node == current_ && hadFocus_)
        control.box = plot::spanning(from, to).within(frame.area.inset(-1)).inset(-4);
      ids.push_back(widgets.record(std::move(control), text("{}", row.node)));
      if (widgets.focused(ids.back())) focused = ids.size() - 1;
    }
  });
  if (std::exchange(hadFocus_, focused.has_value()) != focused.has_value()) widgets.animate();
  if (!focused) return 0;

  if (const auto next = takeKeys(pane, ids[*focused], rows, *focused)) {
    focused = next;
    widgets.focus(ids[*next]);
  }
  const Node node = rows[*focused].node;
  current_ = node;
  pane.pointedAt = tree.isLeaf(node) ? plot::Highlight{.point = node} : plot::Highlight{.node = node};
  return ids[*focused];
}

} // namespace clusterlab::ui
