#include "teach/handout/latex.hpp"

#include <utf8/checked.h>

#include <algorithm>

#include "core/text.hpp"
#include "teach/handout/handout.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::string_view preamble =
    R"(% Compiles with pdflatex or xelatex. Names in scripts other than Latin need xelatex.
\documentclass[11pt]{article}
\usepackage[margin=2.2cm]{geometry}
\usepackage{iftex,amsmath,booktabs,graphicx,parskip}
% \glyph{CODE}{LETTER} sets the letter if some font has it, and else its code.
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
  \newcommand\glyph[2]{\ifcsname u8:\detokenize{#2}\endcsname#2\else[U+#1]\fi}
\else
  \usepackage{fontspec}
  \let\otherfont\relax
  \newcommand\tryfont[1]{\ifx\otherfont\relax\IfFontExistsTF{#1}{\gdef\otherfont{\fontspec{#1}}}{}\fi}
  \tryfont{Noto Serif CJK JP}\tryfont{Hiragino Mincho ProN}\tryfont{Yu Gothic}\tryfont{DejaVu Serif}
  \newcommand\glyph[2]{{\iffontchar\font"#1 \else\otherfont\fi\iffontchar\font"#1 #2\else[U+#1]\fi}}
\fi
\newsavebox\held
\newcommand\fitted[1]{\sbox\held{#1}\ifdim\wd\held>\linewidth\resizebox{\linewidth}{!}{\usebox\held}\else\usebox\held\fi}
\newcommand\titled[2]{\par\smallskip\begin{minipage}{\linewidth}\textsf{\small#1}\par\smallskip\fitted{#2}\end{minipage}\par\smallskip}
\newcommand\half[1]{\begin{minipage}[t]{.48\linewidth}\vspace{0pt}#1\end{minipage}}
)";

struct Spelling {
  char32_t letter;
  std::string_view latex;
};

/// Brackets and the star are braced so that the end of a table's row cannot take them for its options.
constexpr auto latexSpellings = std::to_array<Spelling>({
    {U'\\', R"(\textbackslash{})"},
    {U'~', R"(\textasciitilde{})"},
    {U'^', R"(\textasciicircum{})"},
    {U'<', R"(\textless{})"},
    {U'>', R"(\textgreater{})"},
    {U'|', R"(\textbar{})"},
    {U'"', R"(\textquotedbl{})"},
    {U'`', R"(\textasciigrave{})"},
    {U'[', "{[}"},
    {U']', "{]}"},
    {U'*', "{*}"},
    {U'-', "{-}"},
    {U'μ', R"($\mu$)"},
    {U'×', R"($\times$)"},
    {U'−', "$-$"},
    {U'√', R"($\surd$)"},
    {U'²', "$^2$"},
    {U'⁽', "$^($"},
    {U'ⁱ', "$^i$"},
    {U'⁾', "$^)$"},
    {U'…', R"(\dots{})"},
    {U'\u00A0', "~"},
    {U'\u2003', R"(\quad{})"},
});

std::string latexRow(const std::vector<story::TableCell>& cells) {
  std::vector<std::string> parts;
  parts.reserve(cells.size());
  for (const story::TableCell& cell : cells) {
    const std::string words = latexText(cell.text);
    parts.push_back(cell.mark == story::Mark::None ? words
                                                   : text("\\text{}{{{}}}", isBold(cell.mark) ? "bf" : "it", words));
  }
  return joined(parts, " & ") + " \\\\\n";
}

bool fitsHalfALine(const Block& block) {
  constexpr std::size_t mostLetters = 36;
  constexpr std::size_t lettersBetweenColumns = 2;
  const auto* table = std::get_if<story::Table>(&block);
  if (table == nullptr) return false;
  std::size_t letters = 0;
  for (std::size_t column = 0; column < table->header.size(); ++column) {
    std::size_t widest = table->header[column].text.size();
    for (const std::vector<story::TableCell>& row : table->rows) widest = std::max(widest, row[column].text.size());
    letters += widest + lettersBetweenColumns;
  }
  return letters <= mostLetters;
}

template <class Kind>
bool hasBlock(const Handout& handout) {
  return std::ranges::any_of(handout.blocks, [](const Block& block) { return std::holds_alternative<Kind>(block); });
}

struct LatexWriter {
  std::string operator()(const SectionTitle& heading) const {
    return text("\\subsection*{{{}}}", latexText(heading.words));
  }
  std::string operator()(const Paragraph& paragraph) const { return latexText(paragraph.words); }
  std::string operator()(const Link& link) const {
    std::string address;
    for (const char letter : link.address) {
      if (std::string_view("\\{}^ ").contains(letter)) {
        address += text("\\%{:02X}", static_cast<int>(letter));
      } else {
        address += text("{}{}", letter == '#' || letter == '%' ? "\\" : "", letter);
      }
    }
    return text("\\href{{{}}}{{{}}}", address, latexText(link.words));
  }
  std::string operator()(const story::Table& table) const {
    std::string columns;
    for (std::size_t column = 0; column < table.header.size(); ++column)
      columns += isNumeric(table, column) ? 'r' : 'l';
    std::string rows;
    for (const std::vector<story::TableCell>& cells : table.rows) rows += latexRow(cells);
    return text("\\titled{{{}}}{{\\begin{{tabular}}{{{}}}\n\\toprule\n{}\\midrule\n{}\\bottomrule\n\\end{{tabular}}}}",
                latexText(table.title), columns, latexRow(table.header), rows);
  }
  std::string operator()(const plot::Scene& scene) const {
    return text("\\begin{{center}}\n{}\\end{{center}}", tikz(scene));
  }
};

} // namespace

std::string latexText(std::string_view given) {
  const std::string words = utf8::replace_invalid(given); // A title comes from a file's name, which can be any bytes.
  std::string safe;
  for (auto at = words.begin(); at != words.end();) {
    const auto start = at;
    const char32_t letter = utf8::next(at, words.end());
    const std::string spelt(start, at);
    if (const auto special = std::ranges::find(latexSpellings, letter, &Spelling::letter);
        special != latexSpellings.end()) {
      safe += special->latex;
    } else if (letter >= U'₀' && letter <= U'₉') {
      safe += text("$_{}$", static_cast<int>(letter - U'₀'));
    } else if (letter < U' ' || letter == U'\x7f') {
      safe += ' ';
    } else if (letter < U'\x7f' || (letter >= U'À' && letter <= U'ÿ')) {
      safe += std::string_view("#$%&_{}").contains(spelt) ? '\\' + spelt : spelt;
    } else {
      safe += text("\\glyph{{{:04X}}}{{{}}}", static_cast<std::uint32_t>(letter), spelt);
    }
  }
  return safe;
}

std::string toLatex(const Handout& handout) {
  std::string file(preamble);
  if (hasBlock<plot::Scene>(handout)) file += "\\usepackage{tikz}\n";
  if (hasBlock<Link>(handout)) file += "\\usepackage[colorlinks,urlcolor=blue]{hyperref}\n";
  file += text("\\begin{{document}}\n\n\\section*{{{}}}\n", latexText(handout.title));
  const std::vector<Block>& blocks = handout.blocks;
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    std::string written = std::visit(LatexWriter{}, blocks[at]);
    if (at + 1 < blocks.size() && fitsHalfALine(blocks[at]) && fitsHalfALine(blocks[at + 1]))
      written = text("\\half{{{}}}\\hfill\n\\half{{{}}}", written, std::visit(LatexWriter{}, blocks[++at]));
    file += text("\n{}\n", written);
  }
  return file + "\n\\end{document}\n";
}

} // namespace clusterlab::teach
