#include "teach/homework/bank.hpp"

#include "core/random.hpp"
#include "plot/svg.hpp"

namespace clusterlab::teach {
namespace {

std::string tableHtml(const story::Table& table) {
  std::string html = text(R"(<div style="overflow-x:auto"><table style="border-collapse:collapse;margin-bottom:1em;)"
                          R"(white-space:nowrap"><caption style="caption-side:top;text-align:left">{}</caption>)",
                          inert(table.title));
  for (std::size_t row = 0; row <= table.rows.size(); ++row) {
    html += row == 0 ? R"(<tr style="border-bottom:2px solid #888">)" : R"(<tr style="border-bottom:1px solid #ccc">)";
    for (std::size_t column = 0; column < table.header.size(); ++column) {
      const story::TableCell& cell = (row == 0 ? table.header : table.rows[row - 1])[column];
      std::string words = inert(cell.text);
      if (cell.mark != story::Mark::None) words = text("<{0}>{1}</{0}>", isBold(cell.mark) ? "strong" : "em", words);
      html +=
          text(R"(<{0}{1} style="padding:2px 10px;text-align:{2}">{3}</{0}>)", row == 0 || column == 0 ? "th" : "td",
               row == 0      ? R"( scope="col")"
               : column == 0 ? R"( scope="row")"
                             : "",
               isNumeric(table, column) ? "right" : "left", words);
    }
    html += "</tr>";
  }
  return html + "</table></div>";
}

} // namespace

void BankHtml::add(std::span<const Block> blocks) {
  for (const Block& block : blocks) {
    if (const auto* heading = std::get_if<SectionTitle>(&block)) html += text("<h4>{}</h4>", inert(heading->words));
    if (const auto* paragraph = std::get_if<Paragraph>(&block)) html += text("<p>{}</p>", inert(paragraph->words));
    if (const auto* table = std::get_if<story::Table>(&block)) html += tableHtml(*table);
    if (const auto* scene = std::get_if<plot::Scene>(&block)) {
      std::string svg = plot::svg(*scene, plot::lightTheme().surface);
      // A student who sees one figure's address cannot guess that of its solution.
      std::string name = digestOf(svg) + ".svg";
      html += text(R"(<p><img src="{}{}" alt="{}" width="{:.0f}" style="max-width:100%;height:auto"/></p>)", folder,
                   name, inert(scene->description), scene->box.width);
      figures.push_back({std::move(name), std::move(svg)});
    }
    html += '\n';
  }
}

void BankHtml::add(const QuizPart& part, std::string_view field) {
  html += text("<p>{} {}</p>\n", inert(part.prompt), field);
}

std::string inert(std::string_view words, std::string_view also) {
  std::string safe;
  for (const char letter : words) {
    const bool isSign = std::string_view(R"(<>&"{}[]\$@)").contains(letter) || also.contains(letter);
    safe += isSign ? text("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return safe;
}

std::string digestOf(std::string_view contents) {
  std::uint64_t mixed = 0;
  for (const unsigned char byte : contents) mixed = (mixed ^ (mixed >> 32) ^ byte) * goldenRatio;
  return text("{:016x}", mixed);
}

} // namespace clusterlab::teach
