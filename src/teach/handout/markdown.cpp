#include "core/text.hpp"
#include "plot/svg.hpp"
#include "teach/handout/handout.hpp"

namespace clusterlab::teach {
namespace {

/// Also against what GitHub and Pandoc add to Markdown, such as $maths$ and @citations.
std::string markdownText(std::string_view words) {
  std::string safe;
  for (const char letter : words) {
    if (std::string_view("\\`*_[]<>&|#$~^@{}").contains(letter)) safe += '\\';
    safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return safe;
}

std::string percentEncoded(std::string_view bytes, std::string_view unsafe) {
  std::string encoded;
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    encoded += code <= ' ' || code > '~' || unsafe.contains(byte) ? text("%{:02X}", code) : std::string(1, byte);
  }
  return encoded;
}

std::string markdownRow(const std::vector<story::TableCell>& cells) {
  std::string row = "|";
  for (const story::TableCell& cell : cells) {
    row += text(" {0}{1}{0} |",
                isBold(cell.mark)                   ? "**"
                : cell.mark == story::Mark::Changed ? "*"
                                                    : "",
                markdownText(cell.text));
  }
  return row + '\n';
}

struct MarkdownWriter {
  /// The figures go at the end of the file, where they do not get in the way of editing it.
  std::string figures;
  std::size_t count = 0;

  std::string operator()(const SectionTitle& heading) const { return text("## {}\n", markdownText(heading.words)); }
  std::string operator()(const Paragraph& paragraph) const { return markdownText(paragraph.words) + '\n'; }
  std::string operator()(const Link& link) const {
    return text("[{}]({})\n", markdownText(link.words), percentEncoded(link.address, "()<>\\"));
  }
  std::string operator()(const story::Table& table) const {
    std::string lines = text("**{}**\n\n{}|", markdownText(table.title), markdownRow(table.header));
    for (std::size_t column = 0; column < table.header.size(); ++column) {
      lines += isNumeric(table, column) ? " --: |" : " :-- |";
    }
    lines += '\n';
    for (const std::vector<story::TableCell>& cells : table.rows) lines += markdownRow(cells);
    return lines;
  }
  std::string operator()(const plot::Scene& scene) {
    figures += text("\n[figure-{}]: data:image/svg+xml,{}\n", ++count,
                    percentEncoded(plot::svg(scene, plot::lightTheme().surface), "()<>\\\"'%#&"));
    return text("![{}][figure-{}]\n", markdownText(scene.description), count);
  }
};

} // namespace

std::string toMarkdown(const Handout& handout) {
  std::string file = text("# {}\n", markdownText(handout.title));
  MarkdownWriter writer;
  for (const Block& block : handout.blocks) file += '\n' + std::visit(writer, block);
  return file + writer.figures;
}

} // namespace clusterlab::teach
