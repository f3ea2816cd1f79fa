#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/error.hpp"
#include "plot/scene.hpp"
#include "story/working.hpp"

namespace clusterlab::teach {

struct SectionTitle {
  std::string words;
};

struct Paragraph {
  std::string words;
};

struct Link {
  std::string words;
  std::string address;
};

using Block = std::variant<SectionTitle, Paragraph, Link, story::Table, plot::Scene>;

/// A document to print. All its words are plain text.
struct Handout {
  std::string title;
  std::vector<Block> blocks;
};

/// Each gives one file that holds its own figures.
std::string toHtml(const Handout& handout);
std::string toLatex(const Handout& handout);
std::string toMarkdown(const Handout& handout);

/// The two halves of `toHtml`, for a page of several handouts.
std::string htmlBody(const Handout& handout);
std::string htmlPage(std::string_view title, std::string_view body, std::string_view moreStyle = {});

struct HandoutFormat {
  std::string_view name;
  /// For a button.
  std::string_view label;
  std::string_view extension;
  std::string_view mediaType;
  std::string (*write)(const Handout&);
};

inline constexpr std::array<HandoutFormat, 3> handoutFormats{{{"html", "HTML", ".html", "text/html", toHtml},
                                                              {"latex", "LaTeX", ".tex", "application/x-tex", toLatex},
                                                              {"markdown", "MD", ".md", "text/markdown", toMarkdown}}};

/// Fails for a name that is none of theirs.
inline const HandoutFormat& handoutFormat(std::string_view name) {
  const auto found = std::ranges::find(handoutFormats, name, &HandoutFormat::name);
  if (found == handoutFormats.end()) fail("The format must be html, latex or markdown, not “{}”.", name);
  return *found;
}

/// Whether the column is one of numbers, which are aligned right.
inline bool isNumeric(const story::Table& table, std::size_t column) {
  return column > 0 && std::ranges::any_of(table.rows, [&](const auto& row) { return row[column].number.has_value(); });
}

/// The entries that decide a step are bold in every format, and new ones are italic.
constexpr bool isBold(story::Mark mark) { return mark == story::Mark::Best || mark == story::Mark::Tied; }

} // namespace clusterlab::teach
