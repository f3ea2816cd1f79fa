#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/distance_matrix.hpp"
#include "core/points.hpp"
#include "data/cell_texts.hpp"
#include "data/note.hpp"

namespace clusterlab::data {

enum class Kind : std::uint8_t { Points, Distances, Similarities };
enum class Role : std::uint8_t { Feature, Name, Class, Ignored };

/// "points", "distances", "similarities"
std::string_view nameOf(Kind kind);
/// "feature", "name", "class", "ignored"
std::string_view nameOf(Role role);

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

struct Column {
  std::string name;
  Role role = Role::Feature;
  /// One for each row: finite, or NaN where the cell holds no number.
  std::vector<double> numbers;
  /// The cells that their number does not spell, such as "setosa" and "007". Empty, or one for each row.
  CellTexts texts;

  /// The cell as a person reads it; empty for an empty cell.
  std::string cell(std::size_t row) const;
  /// Whether the cell holds something that is neither a number nor a sign for a missing value.
  bool isBad(std::size_t row) const;
  bool hasNumbers() const;
  /// Whether it has more words than numbers.
  bool holdsText() const;
  void set(std::size_t row, double number, std::string_view written = {});
  bool operator==(const Column& other) const;
};

/// The choices that the reader makes about a text. Whatever is unset is found from the text.
struct ReadOptions {
  std::optional<Kind> kind;
  std::optional<bool> header;
  /// ',', ';', '\t', '|', or ' ' for runs of spaces.
  std::optional<char> separator;
  /// '.' or ','.
  std::optional<char> decimalMark;
  /// Whether a last row that looks like totals stays in the table.
  std::optional<bool> keepTotals;
  /// Whether the points are the columns of the file.
  std::optional<bool> transpose;
  /// Of a workbook: the sheet's name, or its number from 1.
  std::optional<std::string> sheet;
  /// A WHATWG label. It is never found from the text: unset, it is UTF-8.
  std::optional<std::string> encoding;

  bool operator==(const ReadOptions&) const = default;
};

/// How a dataset came to be. It takes no part in comparing datasets, and need not be saved.
struct Origin {
  std::vector<Note> notes;
  /// What the reader chose. `keepTotals` is set only where there was such a row.
  ReadOptions chosen;
  /// What the user chose.
  ReadOptions overruled;
  /// The workbook, or the text if it is small. It is kept until an edit, so that it can be read another way.
  std::string source;
  /// The names of a workbook's sheets that are not hidden.
  std::vector<std::string> sheets;
};

/// Where the rows of a table lie in a picture. They are its pixels from the top left, but for the fully transparent.
struct Picture {
  /// Upright, and of the copy that is clustered, which is scaled down if the file has too many pixels.
  std::size_t width = 0;
  std::size_t height = 0;
  /// For each of those pixels. Empty if all are opaque.
  std::vector<std::uint8_t> alpha;
  /// Upright, and of the file.
  std::size_t fullWidth = 0;
  std::size_t fullHeight = 0;
  /// The PNG or JPEG without its metadata, and how to turn it upright, from 1 to 8 as in EXIF. All else follows.
  std::string file;
  std::uint8_t orientation = 1;

  bool operator==(const Picture&) const = default;
};

/// A table of points, or a symmetric matrix over named items.
struct Dataset {
  std::string title;
  Kind kind = Kind::Points;
  /// Of points. At most one is the name and one the class.
  std::vector<Column> columns;
  /// Of a matrix: the distances or similarities as given, and a name for each item.
  DistanceMatrix matrix;
  std::vector<std::string> items;
  Origin origin;
  /// Of a table whose columns are the red, green and blue of pixels, from 0 to 255.
  std::optional<Picture> picture;

  bool isMatrix() const { return kind != Kind::Points; }
  std::size_t rows() const { return isMatrix() ? matrix.size : columns.empty() ? 0 : columns[0].numbers.size(); }
  /// The first column with that role, or null.
  const Column* column(Role role) const;
  bool hasColumn(std::string_view name) const;
  /// `wanted`, with a number after it if a column has that name already.
  std::string unusedColumnName(std::string_view wanted) const;
  /// The places of the feature columns.
  std::vector<std::size_t> features() const;
  bool hasNames() const { return isMatrix() || column(Role::Name) != nullptr; }
  /// The row's name, or else its number from 1.
  std::string rowName(std::size_t row) const;
  /// About how much memory it holds.
  std::size_t bytes() const;
  bool operator==(const Dataset& other) const;
};

/// Columns x and y (or x1, x2, x3…), and names if given. Without points it is the blank table to click points into.
Dataset fromPoints(const Points& points = {.columns = 2}, const std::vector<std::string>& names = {});

/// What an unnamed feature is called: x and y, or x1, x2, x3… if there are more.
std::string featureName(std::size_t feature, std::size_t count);

/// Items without names are numbered from 1.
Dataset fromMatrix(DistanceMatrix matrix, std::vector<std::string> items = {}, Kind kind = Kind::Distances);

/// Fails unless the dataset keeps the promises above and the limits. For datasets from outside, such as a link's.
void validate(const Dataset& dataset);

/// The similarity of an item to itself: 1, or the greatest similarity if that is more. For distances, 0.
double diagonalOf(const Dataset& matrix);

/// What a matrix is clustered on: its distances, or the diagonal less each similarity.
DistanceMatrix distancesOf(const Dataset& matrix);

} // namespace clusterlab::data
