#include <ranges>

#include "core/text.hpp"
#include "plot/svg.hpp"
#include "teach/handout/handout.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::string_view style = R"(
body { font: 11pt/1.45 "Source Sans 3", "Segoe UI", Helvetica, Arial, sans-serif; color: #111; background: #fff;
  max-width: 44rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.6rem }
h2 { font-size: 1.15rem; margin: 1.6em 0 .3em }
h2, h2 + p, figcaption, figure.plot:has(+ p) { break-after: avoid }
p { margin: .5em 0 }
figure { margin: .9em 0; overflow-x: auto; break-inside: avoid }
figure.long { break-inside: auto }
figure > svg { max-width: 100%; height: auto }
figcaption { font-size: .9em; font-weight: 600; color: #444 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
tr { break-inside: avoid }
th, td { padding: .15em .6em; text-align: left; vertical-align: top; border-bottom: 1px solid #ddd }
.swatch > svg { margin-right: .3em; vertical-align: -.1em }
thead th { border-color: #555; vertical-align: bottom }
.wide { font-size: .85em }
.number { text-align: right }
.short { white-space: nowrap }
td:has(> i) { background: #e8eefc; print-color-adjust: exact }
td:has(> b) { background: #fff1b8; print-color-adjust: exact }
.prose .short { white-space: normal }
.prose th:has(> .swatch) { position: relative; padding-left: 1.7em }
.prose .swatch { position: absolute; left: .6em }
@media screen and (max-width: 30rem) { .prose { font-size: .85em } .prose :is(th, td) { padding-inline: .3em }
  .prose td:not(.short, :last-child) { overflow-wrap: anywhere } }
@page { margin: 2cm }
@media print { body { margin: 0; padding: 0; max-width: none } figure { overflow: visible }
  figure > svg { max-height: 21cm } }
)";

/// As the plots mark the cluster's points.
std::string swatch(std::size_t cluster) {
  plot::Scene scene{.box = {0, 0, 12, 12}};
  scene.primitives.emplace_back(
      plot::Marker{{6, 6}, plot::clusterShape(cluster), 4, plot::lightTheme().cluster(cluster)});
  return text(R"(<span class="swatch" aria-hidden="true">{}</span>)", plot::svg(scene, {}));
}

std::string htmlRow(const story::Table& table, const std::vector<story::TableCell>& cells) {
  const bool isHeader = &cells == &table.header;
  std::string row = "<tr>";
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const story::TableCell& cell = cells[column];
    std::string words = plot::escaped(cell.text);
    if (cell.mark != story::Mark::None) words = text("<{0}>{1}</{0}>", isBold(cell.mark) ? 'b' : 'i', words);
    if (cell.swatch) words.insert(0, swatch(*cell.swatch));
    constexpr std::size_t longestUnbroken = 18;
    const bool isShort = cell.text.size() <= longestUnbroken && (cell.swatch || cell.text.contains(' '));
    row += text("<{0}{1}>{2}</{0}>", isHeader || column == 0 ? "th" : "td",
                isNumeric(table, column) ? R"( class="number")"
                : isShort                ? R"( class="short")"
                                         : "",
                words);
  }
  return row + "</tr>\n";
}

struct HtmlWriter {
  std::string operator()(const SectionTitle& heading) const {
    return text("<h2>{}</h2>", plot::escaped(heading.words));
  }
  std::string operator()(const Paragraph& paragraph) const { return text("<p>{}</p>", plot::escaped(paragraph.words)); }
  std::string operator()(const Link& link) const {
    return text(R"(<p><a href="{}">{}</a></p>)", plot::escaped(link.address), plot::escaped(link.words));
  }
  std::string operator()(const story::Table& table) const {
    std::string rows;
    for (const std::vector<story::TableCell>& cells : table.rows) rows += htmlRow(table, cells);
    constexpr std::size_t mostRowsKeptTogether = 20;
    constexpr std::size_t mostColumnsAtFullSize = 5;
    constexpr std::size_t longestPhrase = 60;
    const bool hasSentences = std::ranges::any_of(
        table.rows | std::views::join, [](const story::TableCell& cell) { return cell.text.size() > longestPhrase; });
    return text("<figure{}><figcaption>{}</figcaption><table{}>\n<thead>{}</thead>\n{}</table></figure>",
                table.rows.size() > mostRowsKeptTogether ? R"( class="long")" : "", plot::escaped(table.title),
                table.header.size() > mostColumnsAtFullSize ? R"( class="wide")"
                : hasSentences                              ? R"( class="prose")"
                                                            : "",
                htmlRow(table, table.header), rows);
  }
  std::string operator()(const plot::Scene& scene) const {
    return text(R"(<figure class="plot">{}</figure>)", plot::svg(scene, plot::lightTheme().surface));
  }
};

} // namespace

std::string toHtml(const Handout& handout) { return htmlPage(handout.title, htmlBody(handout)); }

std::string htmlBody(const Handout& handout) {
  std::string body = text("<h1>{}</h1>\n", plot::escaped(handout.title));
  for (const Block& block : handout.blocks) body += std::visit(HtmlWriter{}, block) + '\n';
  return body;
}

std::string htmlPage(std::string_view title, std::string_view body, std::string_view moreStyle) {
  return text(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}{}</style>
<main>
{}</main>
</html>
)",
              plot::escaped(title), style, moreStyle, body);
}

} // namespace clusterlab::teach
