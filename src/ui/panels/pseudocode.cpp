#include <algorithm>

#include "story/timeline.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/symbols.hpp"

namespace clusterlab::ui {

void drawPseudocode(Screen& screen, Rect& rest) {
  const auto lines = story::methodOf(screen.document()).pseudocode;
  if (!screen.document().showsSteps() || screen.leadsWithClusters() || !screen.shows(Part::Code)) return;
  Widgets& widgets = screen.widgets;
  const plot::Theme& theme = widgets.theme();
  const std::optional<std::size_t> current = story::narration(screen.results()).line;
  widgets.drawText(rest.cutTop(captionHeight, 2), "The algorithm", widgets.captionStyle());
  widgets.group({.role = "list", .name = "The algorithm"}, [&] {
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const std::size_t depth = std::min(lines[index].find_first_not_of(' '), lines[index].size());
      const std::string_view words = lines[index].substr(depth);
      const float indent = space::gap + 6 * static_cast<float>(depth);
      const TextStyle style{.size = 14, .color = index == current ? theme.text : theme.mutedText};
      const Rect row = rest.cutTop(widgets.wrappedHeight(words, rest.width - indent, style) + space::tight);
      Control item{.role = "listitem", .name = std::string(words), .box = row};
      if (index == current) {
        widgets.fill(row, theme.accentTint, 4);
        widgets.fill({row.x, row.y, 3, row.height}, theme.accent, 1.5f);
        item.states = {{"current", "step"}};
      }
      drawWithSymbols(screen, {row.x + indent, row.y + 2, row.width - indent, row.height}, words, style);
      widgets.record(std::move(item));
    }
  });
  rest.cutTop(space::gap);
}

} // namespace clusterlab::ui
