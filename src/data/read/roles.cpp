#include "data/read/roles.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "data/read/layout.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

constexpr std::string_view classNames = "class|classes|label|labels|species|cluster|group|category|target|type|variety";
constexpr std::string_view counterNames =
    "#|no|no.|nr|nr.|number|index|idx|row|rownames|obs|obs.|observation|point|item|object|case|sample|subject|unnamed: "
    "0";

/// How many rows are looked at for repeated values.
constexpr std::size_t sampledRows = 500;
/// More different values than these are not taken for classes.
constexpr std::size_t mostNamedClasses = 100;
constexpr std::size_t mostNumberedClasses = 40;
constexpr std::size_t mostNotes = 20;

struct Profile {
  std::size_t numbers = 0;
  std::size_t words = 0;
  bool whole = true;
  bool ascending = true;
  /// Among `sampled` rows spread through the table.
  std::size_t distinct = 0;
  std::size_t sampled = 0;

  bool isNumeric() const { return numbers > 0 && numbers >= words; }
  bool isText() const { return words > numbers; }
  bool repeats() const { return distinct < sampled && distinct * 3 <= sampled * 2 && distinct <= mostNamedClasses; }
};

Profile profileOf(const Column& column) {
  Profile profile;
  const std::size_t rows = column.numbers.size();
  for (std::size_t row = 0; row < rows; ++row) {
    const double number = column.numbers[row];
    if (std::isnan(number)) {
      profile.words += column.isBad(row);
      continue;
    }
    ++profile.numbers;
    profile.whole = profile.whole && number == std::floor(number);
    profile.ascending = profile.ascending && (row == 0 || number > column.numbers[row - 1]);
  }
  if (profile.isNumeric() && !profile.whole) return profile;
  std::set<std::string> seen;
  for (std::size_t row = 0; row < rows; row += rows / sampledRows + 1, ++profile.sampled) seen.insert(column.cell(row));
  profile.distinct = seen.size();
  return profile;
}

/// "id", "CustomerID", "user_id" and "ID number", but not "acid".
bool isIdName(std::string_view name) {
  if (name.size() < 2) return false;
  if (isOneOf(name.substr(0, 2), "id") && (name.size() == 2 || name[2] == '_' || name[2] == ' ')) return true;
  if (isOneOf(name, "zip|zipcode|zip code|postcode|phone")) return true;
  const std::string_view tail = name.substr(name.size() - 2);
  if (name.size() == 2 || !isOneOf(tail, "id")) return false;
  const char before = name[name.size() - 3];
  return !isLetter(before) || (tail[0] == 'I' && before >= 'a');
}

bool isAxisName(std::string_view name) {
  return !name.empty() && isLetter(name[0]) && std::ranges::all_of(name.substr(1), isDigit);
}

/// Whether a column of numbers only tells the rows apart.
bool identifiesRows(const Dataset& table, std::size_t place, const Profile& profile, std::size_t otherNumeric,
                    bool hasHeader) {
  const Column& column = table.columns[place];
  const std::string name = lowered(column.name);
  if (!profile.whole) return false;
  if (isIdName(column.name) || (name.ends_with("id") && profile.ascending)) return true;
  const bool distinct = profile.distinct == profile.sampled;
  if (distinct && (isOneOf(name, counterNames) || (hasHeader && name.empty() && place == 0))) return true;
  if (!countsUp(column.numbers)) return false;
  // R calls a column of row numbers X when it reads one back.
  if (isAxisName(name))
    return column.name == "X" && place == 0 && table.rows() >= 10 && otherNumeric >= 2 &&
           !isAxisName(table.columns[1].name);
  // The 1 of "Point 1", in a table that is lined up with spaces.
  if (place == 1 && table.columns[0].isBad(0) && table.columns[0].cell(0) == table.columns[0].cell(table.rows() - 1))
    return table.rows() >= 3;
  if (!hasHeader) return place == 0 && otherNumeric >= 2 && table.rows() >= 5;
  return table.rows() >= (otherNumeric >= 2 && place == 0 ? 4 : 10);
}

bool holdsYears(const Column& column, const Profile& profile) {
  return profile.whole && isOneOf(column.name, "year|yr") && column.numbers[0] >= 1000;
}

/// Gives the role to the best of the columns that have none yet. A score of 0 rules a column out.
template <class Score>
void giveRole(Role role, std::vector<std::optional<Role>>& roles, Score score) {
  if (std::ranges::contains(roles, role)) return;
  std::size_t best = 0;
  int bestScore = 0;
  for (std::size_t place = 0; place < roles.size(); ++place) {
    if (roles[place] || score(place) <= bestScore) continue;
    best = place;
    bestScore = score(place);
  }
  if (bestScore > 0) roles[best] = role;
}

void nameColumns(Dataset& table, std::span<const Profile> profiles) {
  std::vector<std::string> names;
  const std::size_t features = table.features().size();
  std::size_t feature = 0;
  for (std::size_t place = 0; place < table.columns.size(); ++place) {
    Column& column = table.columns[place];
    std::string name = std::exchange(column.name, {});
    if (name.empty() || name.starts_with("[,")) {
      name = column.role == Role::Feature                                          ? featureName(feature, features)
             : column.role != Role::Ignored                                        ? std::string(nameOf(column.role))
             : place == 0 && (profiles[0].isNumeric() || column.cell(0) == "[1,]") ? "row"
                                                                                   : text("column {}", place + 1);
    }
    feature += column.role == Role::Feature;
    names.push_back(std::move(name));
  }
  std::set<std::string> used;
  for (std::size_t place = 0; place < names.size(); ++place) {
    const bool fresh = used.insert(names[place]).second;
    table.columns[place].name = table.unusedColumnName(fresh ? names[place] : text("{}_{}", names[place], place + 1));
  }
}

void noteDoubts(Dataset& table, std::span<const Profile> profiles, bool hasHeader) {
  std::vector<std::string>& notes = table.origin.notes;
  for (std::size_t place = 0; place < table.columns.size() && notes.size() < mostNotes; ++place) {
    const Column& column = table.columns[place];
    const Profile& profile = profiles[place];
    if (profile.words == 0) continue;
    std::size_t row = 0;
    while (!column.isBad(row)) ++row;
    const bool hasUnit = isDigit(column.texts[row].front()) && isLetter(column.texts[row].back());
    if (column.role != Role::Feature && (profile.numbers > 0 || hasUnit)) {
      notes.push_back(text("Column {} was read as text: it has {} like {} (row {}).", inQuotes(column.name),
                           counted(profile.words, "cell"), inQuotes(column.texts[row]), row + 1));
    }
  }
  if (profiles.size() == 3 && profiles[0].isText() && profiles[1].isText() &&
      std::ranges::contains(table.columns[0].texts, table.columns[1].cell(0))) {
    notes.emplace_back(
        "Each row was taken as a point. If the rows are pairs and their distances, lay them out as a matrix.");
  }
  const Profile& last = profiles.back();
  if (!hasHeader && table.features().size() > 2 && table.columns.back().role == Role::Feature && last.whole &&
      last.distinct <= mostNumberedClasses && last.distinct * 5 <= last.sampled) {
    notes.push_back(
        text("The last column, {}, has only a few different whole numbers. If they are classes, make it the "
             "class or leave it out.",
             inQuotes(table.columns.back().name)));
  }
}

} // namespace

void assignRoles(Dataset& table, std::span<const std::optional<Role>> declared, bool hasHeader) {
  std::vector<Column>& columns = table.columns;
  std::vector<Profile> profiles;
  profiles.reserve(columns.size());
  for (const Column& column : columns) profiles.push_back(profileOf(column));
  std::vector<std::optional<Role>> roles(declared.begin(), declared.end());
  std::size_t candidates = 0;
  for (std::size_t place = 0; place < columns.size(); ++place)
    candidates += profiles[place].isNumeric() && !roles[place];
  if (candidates == 0) {
    fail("No column holds numbers to cluster: the first row starts {}. Remove units and other text from the numbers.",
         inQuotes(columns[0].cell(0)));
  }

  // Why a column of numbers is no feature. The last one left always is.
  std::vector<std::string_view> reasons(columns.size());
  constexpr std::string_view identifies = "numbers the rows", classifies = "looks like classes";
  for (std::size_t place = 0; place < columns.size(); ++place) {
    const Profile& profile = profiles[place];
    if (roles[place] || !profile.isNumeric()) continue;
    if (candidates > 1) {
      if (identifiesRows(table, place, profile, candidates - 1, hasHeader)) {
        reasons[place] = identifies;
      } else if (profile.whole && profile.distinct < profile.sampled && isOneOf(columns[place].name, classNames)) {
        reasons[place] = classifies;
      } else if (candidates > 2 && holdsYears(columns[place], profile)) {
        reasons[place] = "holds years";
      }
    }
    if (reasons[place].empty()) {
      roles[place] = Role::Feature;
    } else {
      --candidates;
    }
  }

  giveRole(Role::Class, roles, [&](std::size_t place) {
    const Profile& profile = profiles[place];
    if (reasons[place] == classifies) return 3;
    if (!profile.isText() || profile.distinct == profile.sampled) return 0;
    if (isOneOf(columns[place].name, classNames)) return 4;
    if (!profile.repeats() || profile.distinct < 2 || isOneOf(columns[place].name, "name")) return 0;
    return place + 1 == columns.size() ? 2 : 1;
  });
  giveRole(Role::Name, roles, [&](std::size_t place) {
    if (reasons[place] == identifies) return countsUp(columns[place].numbers) ? 0 : 1;
    if (!profiles[place].isText() || columns[place].cell(0).starts_with("[1,]")) return 0;
    return isOneOf(columns[place].name, "name")                         ? 3
           : profiles[place].distinct * 3 > profiles[place].sampled * 2 ? 2
                                                                        : 0;
  });
  for (std::size_t place = 0; place < columns.size(); ++place) {
    const bool taken = roles[place] == Role::Class && std::ranges::find(roles, Role::Class) != roles.begin() + place;
    columns[place].role = taken ? Role::Ignored : roles[place].value_or(Role::Ignored);
  }

  nameColumns(table, profiles);
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (reasons[place].empty()) continue;
    table.origin.notes.push_back(
        text("Column {} {}, so it is not a feature.", inQuotes(columns[place].name), reasons[place]));
  }
  noteDoubts(table, profiles, hasHeader);
}

} // namespace clusterlab::data
