#pragma once

#include "core/context.hpp"
#include "data/read/layout.hpp"

// The steps from text to a dataset, in the order in which readTable takes them.
namespace clusterlab::data {

/// Fails for a kind of file that is not read, saying what it is and how to convert it.
void refuseOtherFormats(std::string_view contents);

/// Fails for a printout that leaves rows or columns out.
void refuseAbridged(std::string_view input);

/// A table that was printed in blocks of columns, with the blocks side by side again. Nothing for other text.
std::optional<std::string> withBlocksJoined(std::string_view input);

/// Data as books and programs print it, rewritten as tab-separated text: points in brackets such as "A1(2, 10)",
/// nested lists, or a LaTeX table. Nothing if the text is none of these.
std::optional<std::string> printedAsTable(std::string_view input, std::vector<Note>& notes);

/// Without the sentences that follow the last row, which a note then names.
std::string_view withoutClosingProse(std::string_view input, std::vector<Note>& notes);

/// In order of trust: spaces and commas also occur inside cells.
constexpr std::string_view separators = "\t;|, ";

/// A scanner at the start of the cells, with the separator and the decimal mark that suit them best.
/// Adds a note where the numbers could be read in two ways.
Scanner scannerFor(std::string_view input, const ReadOptions& options, std::vector<Note>& notes);

/// Reads the text as a matrix if it has the shape of one. If it has not, gives nothing, or fails if a matrix was asked
/// for.
std::optional<Dataset> readMatrix(const Scanner& scanner, const ReadOptions& options, const Context& context);

/// Reads the rows of a table of points, and gives its columns names and roles.
Dataset readPoints(const Scanner& scanner, Layout layout, const ReadOptions& options, const Context& context);

} // namespace clusterlab::data
