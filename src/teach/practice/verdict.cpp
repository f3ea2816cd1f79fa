#include "teach/practice/verdict.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "data/number.hpp"
#include "story/wording.hpp"

namespace clusterlab::teach {
namespace {

/// One way to read what was typed.
struct TypedNumber {
  double value = 0;
  /// The worth of its last digit. Zero for a fraction or a root, which is exact.
  double unit = 0;
  std::size_t digits = 0;

  /// One digit will do for two thirds, which has to be rounded somewhere, but not for 0.22.
  bool isPreciseFor(double exact) const {
    const bool isEndless = story::shownError(exact) > 1e-9 * std::abs(exact);
    return digits >= (unit == 1 ? 3U : isEndless ? 1U : 2U);
  }
  bool equals(double exact, double slack) const { return std::abs(value - exact) <= slack + 1e-12 * std::abs(exact); }
  /// From three digits on, the rest may have been cut off instead.
  bool rounds(double exact, double slack) const {
    const bool cutOff = digits >= 3 && unit < 1 && std::abs(value) < std::abs(exact);
    return equals(exact, slack + unit * (cutOff ? 0.999 : 0.5));
  }
};

TypedNumber decimalReading(double value, std::string_view typed, char decimalMark) {
  if (typed.find_first_of("eE%") != std::string_view::npos) return {value};
  TypedNumber reading{value, 1};
  bool afterMark = false;
  for (const char letter : typed) {
    afterMark = afterMark || letter == decimalMark;
    if (letter < '0' || letter > '9') continue;
    if (afterMark) reading.unit /= 10;
    if (letter != '0' || reading.digits > 0) ++reading.digits;
  }
  return reading;
}

/// "11/3" or "3 2/3"
std::optional<double> fractionValue(std::string_view typed) {
  const std::size_t gap = typed.find(' ');
  const auto whole = data::parseNumber(typed.substr(0, gap), '.');
  const auto part = whole ? data::parseNumber(typed.substr(gap + 1)) : std::nullopt;
  return part ? *whole + std::copysign(*part, *whole) : data::parseNumber(typed);
}

/// "3,667" has two readings, and the student gets the benefit of the doubt.
std::vector<TypedNumber> readingsOf(std::string_view typed) {
  typed.remove_prefix(std::min(typed.find_first_not_of(' '), typed.size()));
  for (const std::string_view sign : {"√", "sqrt"}) {
    if (!typed.starts_with(sign)) continue;
    typed.remove_prefix(std::min(typed.find_first_not_of(" (", sign.size()), typed.size()));
    const auto square = data::parseNumber(typed.substr(0, typed.find_last_not_of(" )") + 1));
    return square >= 0 ? std::vector{TypedNumber{std::sqrt(*square)}} : std::vector<TypedNumber>{};
  }
  if (typed.contains('/')) {
    const auto value = fractionValue(typed);
    return value ? std::vector{TypedNumber{*value}} : std::vector<TypedNumber>{};
  }
  // Brackets come from a pair of coordinates here, and do not mean a loss as they do in a ledger.
  if (typed.starts_with('(')) return {};
  std::vector<TypedNumber> readings;
  for (const char mark : {'.', ','}) {
    if (const auto value = data::parseNumber(typed, mark)) readings.push_back(decimalReading(*value, typed, mark));
  }
  return readings;
}

using FieldReadings = std::vector<std::vector<TypedNumber>>;

template <class Test>
bool everyField(const FieldReadings& answer, std::span<const double> values, const Test& test) {
  for (std::size_t field = 0; field < answer.size(); ++field) {
    if (std::ranges::none_of(answer[field], [&](const TypedNumber& one) { return test(one, values[field]); }))
      return false;
  }
  return true;
}

} // namespace

Verdict judge(const Question& question, std::size_t option) {
  const story::PossibleAnswer& chosen = question.options.at(option);
  const bool correct = chosen.mark != story::Mark::None;
  return {.correct = correct,
          .tied = correct && std::ranges::contains(question.options, story::Mark::Tied, &story::PossibleAnswer::mark),
          .given = chosen.name,
          .expected = std::ranges::find(question.options, story::Mark::Best, &story::PossibleAnswer::mark)->name,
          .reason = chosen.reason,
          .slip = chosen.slip};
}

Verdict judge(const Question& question, std::span<const std::string> typed) {
  FieldReadings answer;
  for (std::size_t field = 0; field < question.fields.size(); ++field) {
    if (answer.emplace_back(readingsOf(typed[field])).empty()) {
      fail("Type one number for {}, such as 3.5 or 7/2.", question.fields[field]);
    }
  }
  const auto equals = [&](const TypedNumber& reading, double exact) { return reading.equals(exact, question.slack); };
  const auto matches = [&](const TypedNumber& reading, double exact) {
    return equals(reading, exact) || (reading.isPreciseFor(exact) && reading.rounds(exact, question.slack));
  };
  const auto nearly = [&](const TypedNumber& reading, double exact) {
    return matches(reading, exact) || (reading.unit < 1 && reading.rounds(exact, question.slack));
  };
  const auto slipThat = [&](const auto& test) {
    return std::ranges::find_if(question.slips,
                                [&](const story::Slip& slip) { return everyField(answer, slip.values, test); });
  };

  Verdict verdict{.correct = everyField(answer, question.expected, equals),
                  .given = typed.size() == 1 ? typed[0] : text("({})", joined(typed, "; ")),
                  .expected = story::coordinates(question.expected),
                  .reason = question.reason};
  if (verdict.correct) return verdict;
  if (everyField(answer, question.expected, nearly)) {
    verdict.correct = everyField(answer, question.expected, matches) && slipThat(equals) == question.slips.end();
    if (!verdict.correct) fail("That is too rough to tell. Give one more decimal, or a fraction.");
  } else if (const auto slip = slipThat(matches); slip != question.slips.end()) {
    verdict.slip = slip->words;
  }
  return verdict;
}

} // namespace clusterlab::teach
