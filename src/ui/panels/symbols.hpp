#pragma once

#include <span>
#include <string_view>

#include "ui/screen.hpp"

namespace clusterlab::ui {

struct Symbol {
  std::string_view name;
  std::string_view meaning;
};

/// The notation of the document's method, which may stand anywhere in a sentence.
std::span<const Symbol> symbolsOf(const model::Document& document);

/// Of a symbol such as "J" or "μ₂". Empty for any other word.
std::string_view meaningOfSymbol(const model::Document& document, std::string_view word);
/// The same for the heading of a column, which may also be a term such as "Silhouette".
std::string_view meaningOfHeading(const model::Document& document, std::string_view heading);

/// Draws wrapped words whose symbols explain themselves. It records nothing.
void drawWithSymbols(Screen& screen, Rect box, std::string_view words, TextStyle style);

} // namespace clusterlab::ui
