#include "data/read/table_steps.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/stretches.hpp"
#include "core/value_range.hpp"
#include "data/coding.hpp"
#include "data/read/headings.hpp"
#include "data/read/layout.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

/// What a column's cells are like.
struct Profile {
  std::size_t numbers = 0;
  std::size_t words = 0;
  bool whole = true;
  /// These three hold only of whole numbers.
  bool ascending = true;
  double least = HUGE_VAL;
  double greatest = -HUGE_VAL;

  bool isNumeric() const { return numbers > 0 && numbers >= words; }
  bool isText() const { return words > numbers; }
};

Profile profileOf(const Column& column) {
  Profile profile;
  const std::vector<std::uint32_t> gaps = placesOfNaN(column.numbers);
  profile.numbers = column.numbers.size() - gaps.size();
  if (!column.texts.empty()) {
    inStretches(gaps.size(), 4, [&](std::size_t gap) { profile.words += !isMissing(column.texts[gaps[gap]]); });
  }
  if (profile.numbers == 0) return profile;
  for (const double number : column.numbers) {
    if (std::isnan(number)) continue;
    profile.whole = number == std::floor(number);
    if (!profile.whole) break;
    profile.ascending = profile.ascending && number > profile.greatest;
    profile.least = std::min(profile.least, number);
    profile.greatest = std::max(profile.greatest, number);
  }
  return profile;
}

/// How many different values there are among some rows spread through the table.
struct Variety {
  std::size_t distinct = 0;
  std::size_t sampled = 0;

  explicit Variety(const Column& column) {
    constexpr std::size_t sampledRows = 500;
    const std::size_t rows = column.numbers.size();
    std::map<std::string, std::size_t> seen;
    for (std::size_t row = 0; row < rows; row += rows / sampledRows + 1, ++sampled) ++seen[column.cell(row)];
    distinct = seen.size();
  }

  bool nearlyAll() const { return distinct * 10 >= sampled * 9; }
  bool most() const { return distinct * 3 > sampled * 2; }
  /// As classes have.
  bool few() const { return !most() && distinct <= 100; }
};

/// Judges each column by its heading, its values and its neighbours.
class Judge {
 public:
  Judge(const Dataset& table, bool hasHeader) : columns_(table.columns), rows_(table.rows()), hasHeader_(hasHeader) {
    std::size_t fromZero = 0;
    for (const Column& column : columns_) {
      const Profile& profile = profiles.emplace_back(profileOf(column));
      if (!profile.isNumeric()) continue;
      if (numeric_++ == 0) firstNumeric_ = profiles.size() - 1;
      fromZero += profile.whole && profile.least == 0;
    }
    tableOfCounts_ = fromZero * 2 > numeric_;
  }

  std::vector<Profile> profiles;

  /// Whether a column of numbers only tells the rows apart.
  bool identifiesRows(std::size_t place) const {
    const Column& column = columns_[place];
    const Profile& profile = profiles[place];
    if (!profile.isNumeric() || !profile.whole || holdsCounts(place)) return false;
    const bool leads = place == firstNumeric_;
    const Heading heading =
        hasHeader_ && column.name.empty() && place == 0 ? Heading::Counter : kindOfHeading(column.name);
    if (heading == Heading::Id || (profile.ascending && lowered(column.name).ends_with("id"))) return true;
    if (heading == Heading::Address && profile.least >= 500) return true;
    if (heading == Heading::Counter &&
        (place == 0 || (leads && rows_ >= 20) || profile.ascending || profile.least >= 10'000) &&
        Variety(column).nearlyAll())
      return true;
    // R calls a column of row numbers X when it reads one back.
    if (heading == Heading::Axis) {
      return column.name == "X" && place == 0 && rows_ >= 10 && numeric_ > 2 && countsUp(column.numbers) &&
             kindOfHeading(columns_[1].name) != Heading::Axis;
    }
    const bool beforeFeatures = leads && numeric_ > 2;
    if (!countsUp(column.numbers)) {
      // A header that was numbered with the rows is "1", above 2, 3, 4…
      if (leads && parseNumber(column.name) == profile.least - 1) return profile.ascending && isDense(place);
      const bool consecutive = profile.ascending && profile.greatest - profile.least + 1 == rows_;
      if (beforeFeatures && rows_ >= 4 && profile.least >= 100 && consecutive) return true;
      if (beforeFeatures && numbersSubjects(place)) return true;
      // Rankings are dense too, but they come in several columns.
      return beforeFeatures && rows_ >= 20 && isDense(place) && !isDense(place + 1);
    }
    // The 1 of "Point 1", in a table that is lined up with spaces.
    if (place == 1 && columns_[0].isBad(0) && columns_[0].cell(0) == columns_[0].cell(rows_ - 1)) return rows_ >= 3;
    if (!hasHeader_) return place == 0 && beforeFeatures && rows_ >= 5;
    return rows_ >= (place == 0 && beforeFeatures ? 4 : 10);
  }

  bool startsWithLabels() const {
    return profiles[0].isText() ? !holdsAnswers(columns_[0]) : columns_.size() > 1 && identifiesRows(0);
  }

  bool numbersClasses(std::size_t place) const {
    return profiles[place].whole && (place + 1 == columns_.size() || !holdsCounts(place)) &&
           kindOfHeading(columns_[place].name) == Heading::Class && Variety(columns_[place]).few();
  }

  /// Years, or days as spreadsheets count them or as 20240131.
  bool holdsDates(std::size_t place) const {
    return profiles[place].whole && profiles[place].least >= 1000 &&
           kindOfHeading(columns_[place].name) == Heading::Date;
  }

  /// A few numbers beside the table, under no heading.
  bool isMargin(std::size_t place) const {
    return hasHeader_ && columns_[place].name.empty() && profiles[place].numbers * 2 < rows_;
  }

 private:
  /// In a table of word counts, "class" and "id" are words like any other.
  bool holdsCounts(std::size_t place) const {
    return tableOfCounts_ && place > 0 && profiles[place].least == 0 && !profiles[place].ascending;
  }

  /// Whether the numbers go 1, 1, 2, 2, 3, 3… further than a rating does, as where each subject has several rows.
  bool numbersSubjects(std::size_t place) const {
    const std::vector<double>& numbers = columns_[place].numbers;
    const auto last = static_cast<std::size_t>(std::clamp<double>(profiles[place].greatest, 1, rows_));
    if (last <= 10 || rows_ % last != 0) return false;
    for (std::size_t row = 0; row < rows_; ++row) {
      const std::size_t subject = row / (rows_ / last) + 1;
      if (numbers[row] != subject) return false;
    }
    return true;
  }

  /// Whether the numbers are all different and fill half of their range or more, which no measurement does.
  bool isDense(std::size_t place) const {
    if (place == columns_.size()) return false;
    const Profile& profile = profiles[place];
    if (!profile.whole || profile.numbers < rows_ || profile.greatest - profile.least >= 2.0 * rows_) return false;
    std::vector<bool> seen(2 * rows_);
    for (const double number : columns_[place].numbers) seen[static_cast<std::size_t>(number - profile.least)] = true;
    return std::cmp_equal(std::ranges::count(seen, true), rows_);
  }

  std::span<const Column> columns_;
  std::size_t rows_;
  bool hasHeader_;
  std::size_t numeric_ = 0;
  std::size_t firstNumeric_ = 0;
  bool tableOfCounts_ = false;
};

using Roles = std::vector<std::optional<Role>>;

/// Makes features of the columns of numbers that are nothing else. The last one left always is, unless `others` are.
void giveToNumbers(const Judge& judge, Roles& roles, std::vector<bool>& identifies, bool others) {
  std::size_t left = others ? roles.size() : 0;
  for (std::size_t place = 0; place < roles.size(); ++place) left += judge.profiles[place].isNumeric() && !roles[place];
  for (std::size_t place = 0; place < roles.size(); ++place) {
    if (roles[place] || !judge.profiles[place].isNumeric()) continue;
    if (left > 1 && judge.identifiesRows(place)) {
      identifies[place] = true;
    } else if ((left > 1 && judge.isMargin(place)) || (left > 2 && judge.holdsDates(place))) {
      roles[place] = Role::Ignored;
    } else if (left == 1 || !judge.numbersClasses(place)) {
      roles[place] = Role::Feature;
      continue;
    }
    --left;
  }
}

/// Makes features of the Yes/No columns if they are most of the table, not counting a first column of labels.
bool giveToAnswers(const Dataset& table, Roles& roles, bool labelled) {
  std::vector<std::size_t> answers;
  for (std::size_t place = 0; place < roles.size(); ++place) {
    const Column& column = table.columns[place];
    if (!roles[place] && holdsAnswers(column) && kindOfHeading(column.name) != Heading::Class) answers.push_back(place);
  }
  if (answers.size() * 2 <= roles.size() - labelled) return false;
  for (const std::size_t place : answers) roles[place] = Role::Feature;
  return true;
}

/// For a table with no numbers to cluster: its columns of categories are the features, if it has several.
void giveToCategories(const Dataset& table, std::span<const Profile> profiles, Roles& roles) {
  std::size_t given = 0;
  for (std::size_t place = 0; place < roles.size(); ++place) {
    const Column& column = table.columns[place];
    if (roles[place] || !profiles[place].isText() || kindOfHeading(column.name) == Heading::Class) continue;
    // "3 kg" is an amount, however often it comes.
    if (isDigit(column.cell(0)[0]) || !Variety(column).few()) continue;
    roles[place] = Role::Feature;
    ++given;
  }
  if (given < 2) {
    fail("No column holds numbers to cluster: the first row starts {}. Remove units and other text from the numbers.",
         inQuotes(table.columns[0].cell(0)));
  }
}

/// Gives the role to the best of the columns that have none yet. A score of 0 rules a column out.
template <class Score>
void giveToBest(Role role, Roles& roles, Score score) {
  if (std::ranges::contains(roles, role)) return;
  std::vector<int> scores(roles.size());
  for (std::size_t place = 0; place < roles.size(); ++place) scores[place] = roles[place] ? 0 : score(place);
  if (const auto best = std::ranges::max_element(scores); *best > 0) roles[best - scores.begin()] = role;
}

bool isDate(std::string_view cell) {
  return !cell.empty() && isDigit(cell[0]) && cell.find_first_not_of("0123456789-/.: T") == std::string_view::npos;
}

void nameColumns(Dataset& table, bool startsWithNumbers) {
  const std::size_t features = table.features().size();
  std::size_t feature = 0;
  std::map<std::string, std::size_t> used;
  for (std::size_t place = 0; place < table.columns.size(); ++place) {
    Column& column = table.columns[place];
    if (column.name.empty() || column.name.starts_with("[,")) {
      column.name = column.role == Role::Feature                                    ? featureName(feature, features)
                    : column.role != Role::Ignored                                  ? std::string(nameOf(column.role))
                    : place == 0 && (startsWithNumbers || column.cell(0) == "[1,]") ? "row"
                                                                                    : text("column {}", place + 1);
    }
    feature += column.role == Role::Feature;
    while (!used.try_emplace(column.name, place).second) column.name += text("_{}", place + 1);
  }
}

void noteText(Dataset& table, std::span<const Profile> profiles) {
  constexpr std::size_t mostNotes = 20;
  std::vector<Note>& notes = table.origin.notes;
  for (std::size_t place = 0; place < table.columns.size() && notes.size() < mostNotes; ++place) {
    const Column& column = table.columns[place];
    const Profile& profile = profiles[place];
    if (!profile.isText()) continue;
    std::size_t row = 0;
    while (!column.isBad(row)) ++row;
    const bool hasUnit = isDigit(column.texts[row].front()) && isLetter(column.texts[row].back());
    if (profile.numbers > 0 || hasUnit) {
      notes.push_back({text("Column {} was read as text: it has {} like {} (row {}).", inQuotes(column.name),
                            counted(profile.words, "cell"), inQuotes(column.texts[row]), row + 1)});
    }
  }
  if (profiles.size() == 3 && profiles[0].isText() && profiles[1].isText() && profiles[2].isNumeric() &&
      std::ranges::contains(table.columns[0].texts.all(), table.columns[1].cell(0))) {
    notes.push_back(
        {"Each row was taken as a point. If the rows are pairs and their distances, lay them out as a matrix."});
  }
}

} // namespace

std::vector<bool> findIdentifiers(const Dataset& table) {
  const Judge judge(table, true);
  std::vector<bool> identifies(table.columns.size());
  for (std::size_t place = 0; place < identifies.size(); ++place) identifies[place] = judge.identifiesRows(place);
  return identifies;
}

bool startsWithLabels(const Dataset& table, bool hasHeader) { return Judge(table, hasHeader).startsWithLabels(); }

void assignRoles(Dataset& table, Roles roles, bool hasHeader) {
  std::vector<Column>& columns = table.columns;
  const Judge judge(table, hasHeader);
  const std::vector<Profile>& profiles = judge.profiles;
  roles.resize(columns.size());
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (profiles[place].numbers + profiles[place].words == 0) roles[place] = Role::Ignored;
  }
  std::vector<bool> identifies(columns.size());
  giveToNumbers(judge, roles, identifies, giveToAnswers(table, roles, judge.startsWithLabels()));

  if (!std::ranges::contains(roles, Role::Feature)) giveToCategories(table, profiles, roles);

  giveToBest(Role::Class, roles, [&](std::size_t place) {
    if (!profiles[place].isText()) return profiles[place].isNumeric() && !identifies[place] ? 3 : 0;
    const Variety variety(columns[place]);
    if (variety.distinct < variety.sampled && kindOfHeading(columns[place].name) == Heading::Class) return 4;
    const bool isMargin = hasHeader && columns[place].name.empty() && profiles[place].words * 2 < table.rows();
    if (!variety.few() || variety.distinct < 2 || isMargin || isOneOf(columns[place].name, "name")) return 0;
    // People's gender is in most of their tables, and is seldom what their clusters should be judged by.
    if (isOneOf(columns[place].name, "gender|sex") || isOneOf(columns[place].cell(0), "male|female")) return 0;
    return place + 1 == columns.size() ? 2 : 1;
  });
  giveToBest(Role::Name, roles, [&](std::size_t place) {
    const Column& column = columns[place];
    if (identifies[place]) return countsUp(column.numbers) || parseNumber(column.name) ? 0 : 2;
    if (!profiles[place].isText() || column.cell(0).starts_with("[1,]")) return 0;
    if (isOneOf(column.name, "name")) return 4;
    return !Variety(column).most() ? 0 : isDate(column.cell(0)) ? 1 : 3;
  });
  bool hasClass = false;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    const bool secondClass = roles[place] == Role::Class && std::exchange(hasClass, true);
    columns[place].role = secondClass ? Role::Ignored : roles[place].value_or(Role::Ignored);
  }
  nameColumns(table, profiles[0].isNumeric());
  noteText(table, profiles);
}

} // namespace clusterlab::data
