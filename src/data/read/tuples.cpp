// Points in brackets, among the words of an exercise.
#include <algorithm>
#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "data/read/printed.hpp"
#include "data/size_checks.hpp"

namespace clusterlab::data {
namespace {

constexpr std::string_view wordsForData = "points|data|dataset|examples|objects|samples|observations";
constexpr std::string_view wordsForStarts =
    "initial|initially|start|starts|starting|seed|seeds|centre|centres|center|centers|centroid|centroids|means|medoid|"
    "medoids";
/// More brackets than this are a program's output, which has no words to heed.
constexpr std::size_t mostTuplesInExercise = 200;

/// What stands in one pair of innermost brackets.
struct Tuple {
  enum class Use : std::uint8_t { Point, Start, Aside };

  /// All since the tuple before, and the name at the end of that.
  std::string_view lead;
  std::string_view name;
  /// With its brackets.
  std::string_view whole;
  /// Empty if the bracket is never closed.
  std::vector<Cell> cells;
  Use use = Use::Point;

  /// "A5" or "P", and not the last word of a sentence.
  bool hasLabel() const {
    return !name.empty() && !isDigit(name[0]) && !name.contains(' ') &&
           (isDigit(name.back()) || (isLetter(name.back()) && (name.size() == 1 || name.end() == whole.begin())));
  }
  /// No word but "and" stands between the tuple before and this one's name.
  bool continuesList() const {
    const auto letters = [](std::string_view words) { return std::ranges::count_if(words, isLetter); };
    return letters(lead) - letters(name) == (lead.contains("and ") ? 3 : 0);
  }
  std::string quoted() const { return inQuotes({hasLabel() ? name.begin() : whole.begin(), whole.end()}); }
};

/// The "A1" of "…, A1 = (", or the "New York" of a line that starts "New York: (".
std::string_view nameBefore(std::string_view lead, bool startsLine) {
  lead = trimmed(lead);
  // The name's own cell, in a Markdown table or before a quoted cell of CSV.
  for (const std::string_view border : {"|", ",\"", ";\""}) {
    if (lead.ends_with(border)) lead = trimmed(lead.substr(0, lead.size() - border.size()));
  }
  for (const std::string_view call : {"<- c", "<-c", "= c"}) {
    if (lead.ends_with(call)) lead = trimmed(lead.substr(0, lead.size() - call.size())); // A vector in R.
  }
  while (lead.ends_with('=') || lead.ends_with(':')) lead = trimmed(lead.substr(0, lead.size() - 1));
  const std::size_t stop = lead.find_last_of(",;:{[()]|\t\r\n");
  if (stop != nowhere) startsLine = std::string_view("|\r\n").contains(lead[stop]);
  lead = trimmed(lead.substr(stop + 1));
  const std::string_view first = lead.substr(0, lead.find(' '));
  if (!startsLine || std::ranges::count(lead, ' ') > 1 || isOneOf(first, wordsForData) ||
      isOneOf(first, "let|take|use|given"))
    lead = lead.substr(lead.rfind(' ') + 1);
  if (lead.size() > 2 && (lead.front() == '"' || lead.front() == '\'') && lead.back() == lead.front()) {
    lead = lead.substr(1, lead.size() - 2);
  }
  return lead == "and" || lead == "array" ? "" : lead;
}

/// Those with a number in them. The ones with fewer than two values are set aside. Gives none where many numbers
/// stand outside them, which means a table that happens to have brackets in it.
std::vector<Tuple> findTuples(std::string_view input) {
  std::vector<Tuple> tuples;
  std::size_t done = 0, open = nowhere;
  std::size_t points = 0, values = 0, loose = 0, looseAbove = 0;
  for (std::size_t at = 0; at <= input.size(); ++at) {
    if (points == 0 && open == nowhere && at > longestIntroduction) return {};
    const bool opens = at == input.size() || std::string_view("([{").contains(input[at]);
    if (!opens && !std::string_view(")]}").contains(input[at])) continue;
    const std::size_t from = std::exchange(open, opens ? at : nowhere);
    if (from == nowhere || (opens && (from + 1 == at || !isDigit(input[from + 1])))) continue;
    Tuple tuple{.lead = input.substr(done, from - done), .whole = input.substr(from, at - from + !opens)};
    if (!opens) tuple.cells = cellsOf(input.substr(from + 1, at - from - 1));
    // A wrong value, as in (2, 1O), must still reach the table, where it is reported.
    if (!opens && std::ranges::none_of(tuple.cells, &Cell::isNumber)) continue;
    tuple.name = nameBefore(tuple.lead, done == 0);
    const std::size_t size = tuple.cells.size();
    if (size < 2) {
      tuple.use = Tuple::Use::Aside;
      if (points == 0 && at > longestIntroduction) return {};
      // Each has a longer lead than the last, so a table full of them would take quadratic time.
      if (tuples.size() - points == mostTuplesInExercise) return {};
      tuples.push_back(std::move(tuple));
      continue;
    }
    if (points == 0) looseAbove = looseNumbers(tuple.lead);
    if (points > 0)
      loose += looseNumbers(tuple.lead.substr(0, tuple.name.empty() ? nowhere : tuple.name.data() - tuple.lead.data()));
    if (loose > 3 && loose > points) return {};
    const bool mayBeMatrix = points < size && size <= limits::matrixItems;
    if (!mayBeMatrix) checkTableSize(points + 1, points == 0 ? 1 : size);
    tuples.push_back(std::move(tuple));
    ++points;
    values += size;
    done = at + 1;
  }
  loose += looseNumbers(input.substr(done));
  if (points == 1) loose += looseAbove;
  const bool followsTable = looseAbove > 5 && looseAbove >= values;
  if (followsTable || (loose >= points && (points < 3 || loose > 3))) return {};
  return tuples;
}

/// Whether the words lead to starting centroids. `isStart` is what held before them.
bool leadsToStart(std::string_view words, bool isStart, bool followsData) {
  bool isCued = false, wasCue = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::size_t from = at;
    while (at < words.size() && isLetter(words[at])) ++at;
    const std::string_view word = words.substr(from, at - from), rest = words.substr(at);
    if (!word.empty()) {
      const bool namesMethod = from > 1 && (words[from - 1] == '-' || isOneOf(words.substr(from - 2, 3), "k m"));
      // "Starting points" are no data, and nor are "the points" that the centres of earlier data start on.
      if (isOneOf(word, wordsForData) && !wasCue && !(isCued && followsData)) isStart = false;
      wasCue = !namesMethod && isOneOf(word, wordsForStarts);
      if (wasCue) isStart = isCued = true;
    }
    for (const std::string_view stop : {". ", ".\n", ".\r", "?"}) {
      if (rest.starts_with(stop)) isStart = isCued = false;
    }
    if (!isCued && (rest.starts_with("\n\n") || rest.starts_with("\n\r\n"))) isStart = false;
  }
  return isStart;
}

/// Sets aside remarks such as "(10 marks)", which have a word and are not like a point of plain numbers.
void markRemarks(std::span<Tuple> tuples) {
  const auto isPlain = [](const Tuple& tuple) {
    return tuple.use == Tuple::Use::Point && std::ranges::all_of(tuple.cells, &Cell::isNumber);
  };
  const auto plain = std::ranges::find_if(tuples, isPlain);
  if (plain == tuples.end()) return;
  for (Tuple& tuple : tuples) {
    const bool hasWord = std::ranges::any_of(tuple.cells, [](const Cell& cell) {
      return cell.isWord() && cell.quote == 0 && std::ranges::any_of(cell.text, isLetter);
    });
    const bool isAlike = tuple.cells.size() == plain->cells.size() &&
                         tuple.whole.contains(',') == plain->whole.contains(',') &&
                         (tuple.hasLabel() || !plain->hasLabel());
    if (!hasWord || isAlike) continue;
    tuple.use = Tuple::Use::Aside;
    tuple.name = {};
  }
}

/// "Let (1,1) and (2,1) be the centroids." The last of `tuples` is followed by `after`.
void markStartsNamedAfter(std::span<Tuple> tuples, std::string_view after) {
  if (!after.starts_with(" as ") && !after.starts_with(" be ")) return;
  if (!leadsToStart(after.substr(0, after.find_first_of(".,;(\n")), false, true)) return;
  for (Tuple& tuple : std::views::reverse(tuples)) {
    if (tuple.use == Tuple::Use::Point) tuple.use = Tuple::Use::Start;
    if (!tuple.continuesList()) return;
  }
}

/// Gives false, and marks none, if the words must have meant something else.
bool markStarts(std::span<Tuple> tuples, std::string_view input, bool mayComeFirst) {
  bool isStart = false, isByName = false, followsData = false;
  for (std::size_t place = 0; place < tuples.size(); ++place) {
    Tuple& tuple = tuples[place];
    if (tuple.cells.size() < 2) continue; // Its words lead to the next tuple too.
    // A name such as "Centre 1" says nothing of the next name.
    isStart = (mayComeFirst || followsData) &&
              leadsToStart(tuple.lead, isStart && (!isByName || tuple.name.empty()), followsData);
    if (!tuple.name.empty()) isByName = leadsToStart(tuple.name, false, false);
    if (tuple.use == Tuple::Use::Aside) continue;
    if (isStart) tuple.use = Tuple::Use::Start;
    followsData |= !isStart;
    markStartsNamedAfter(tuples.first(place + 1), {tuple.whole.end(), input.end()});
  }
  std::size_t points = 0, starts = 0;
  bool isPlaceName = false;
  for (const Tuple& tuple : tuples) {
    points += tuple.use == Tuple::Use::Point;
    starts += tuple.use == Tuple::Use::Start;
    if (tuple.use == Tuple::Use::Start)
      isPlaceName = tuple.continuesList() && leadsToStart(tuple.name, false, false) &&
                    !lowered(tuple.name).starts_with("initial");
  }
  // Starts do not outnumber the points, and one of a list of places may be called "Centre".
  const bool isOnePlace = starts == 1 && points > 1 && isPlaceName;
  if (starts <= points && !isOnePlace) return true;
  for (Tuple& tuple : tuples) {
    if (tuple.use == Tuple::Use::Start) tuple.use = Tuple::Use::Point;
  }
  return false;
}

/// Fails for a labelled point that is not shaped like most, and sets aside one that a later sentence mentions again.
void checkPoints(std::span<Tuple> tuples) {
  bool afterWords = false;
  for (Tuple& tuple : tuples) {
    if (!tuple.hasLabel() || tuple.use == Tuple::Use::Start) continue;
    std::size_t points = 0, alike = 0;
    const Tuple* usual = nullptr;
    bool isRepeat = false;
    for (const Tuple& other : tuples) {
      if (other.use != Tuple::Use::Point || &other == &tuple) continue;
      if (points++ == 0) usual = &other;
      alike += other.cells.size() == usual->cells.size();
      isRepeat |= &other < &tuple && other.name == tuple.name &&
                  std::ranges::equal(other.cells, tuple.cells, {}, &Cell::text, &Cell::text);
    }
    if (points > 1 && alike == points && tuple.cells.size() != usual->cells.size() &&
        tuple.whole[0] == usual->whole[0]) {
      fail("{} is not like the other points, which have {} in brackets. Correct it or remove it.", tuple.quoted(),
           counted(usual->cells.size(), "value"));
    }
    afterWords |= usual != nullptr && usual < &tuple && !tuple.continuesList();
    if (isRepeat && afterWords) tuple.use = Tuple::Use::Aside;
  }
}

void noteOthers(std::span<const Tuple> tuples, std::vector<Note>& notes) {
  std::vector<std::string> starts, asides;
  std::string centroids;
  for (const Tuple& tuple : tuples) {
    if (tuple.use == Tuple::Use::Aside) asides.push_back(tuple.quoted());
    if (tuple.use != Tuple::Use::Start) continue;
    starts.push_back(tuple.quoted());
    appendRow(centroids, tuple.cells);
  }
  if (!starts.empty()) {
    centroids.pop_back();
    for (char& c : centroids) c = c == '\t' ? ',' : c == '\n' ? ';' : c;
    notes.push_back({text("These look like starting centroids, so they add no rows: {}.", listed(starts)),
                     {{"Start from them", "centroids", centroids}}});
  }
  if (!asides.empty()) notes.push_back({text("Skipped as not data: {}.", listed(asides))});
}

} // namespace

std::optional<std::string> tuplesAsTable(std::string_view input, std::vector<Note>& notes) {
  std::vector<Tuple> tuples = findTuples(input);
  if (tuples.empty()) return {};
  if (tuples.size() <= mostTuplesInExercise) {
    markRemarks(tuples);
    if (!markStarts(tuples, input, true)) markStarts(tuples, input, false);
    checkPoints(tuples);
  }
  noteOthers(tuples, notes);
  std::size_t points = 0, named = 0;
  for (const Tuple& tuple : tuples) {
    points += tuple.use == Tuple::Use::Point;
    named += tuple.use == Tuple::Use::Point && !tuple.name.empty() && !parseNumber(tuple.name);
  }
  std::string table;
  for (const Tuple& tuple : tuples) {
    if (tuple.use != Tuple::Use::Point) continue;
    if (points > 1 && named * 2 > points) table += text("{}\t", tuple.name);
    appendRow(table, tuple.cells);
  }
  return table;
}

} // namespace clusterlab::data
