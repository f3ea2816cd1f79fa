#include "story/choose_k.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "data/number.hpp"
#include "scores/verdict.hpp"
#include "story/method.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

/// A round price at which a cluster pays for itself if it removes about a twentieth of the total misfit.
double suggestedPrice(const kmeans::Elbow& curve) {
  return data::parseNumber(text("{:.0e}", curve.levels.front().distortion / 20)).value_or(0);
}

/// The least K with the highest score, or with `sign` -1 the lowest.
std::optional<std::size_t> bestOf(const std::vector<std::optional<double>>& scores, double sign) {
  std::optional<std::size_t> best;
  for (std::size_t k = 1; k <= scores.size(); ++k) {
    if (scores[k - 1] && (!best || sign * *scores[k - 1] > sign * *scores[*best - 1])) best = k;
  }
  return best;
}

std::string className(const model::Document& document) {
  const data::Column* column = document.data->column(data::Role::Class);
  return column != nullptr && !column->name.empty() ? column->name : "the classes";
}

/// A tree that is cut at a height has a K of its own.
std::size_t askedK(const Results& results) {
  const model::Document& document = results.document();
  return document.method == model::Method::Hierarchy ? results.cut()->roots.size() : document.settings.k;
}

ScoresByK scored(const Results& results, const api::ElbowResult& sweep) {
  const model::Document& document = results.document();
  ScoresByK choice{.shown = std::min(askedK(results), sweep.curve.levels.size())};
  switch (document.display.criterion) {
    case model::Criterion::Elbow:
      choice.title = costName(document).title;
      for (const kmeans::ElbowLevel& level : sweep.curve.levels) choice.scores.emplace_back(level.distortion);
      choice.best = sweep.curve.suggested;
      break;
    case model::Criterion::Silhouette:
      choice.title = sweep.sampled ? "Mean silhouette (sampled)" : "Mean silhouette";
      choice.scores = sweep.silhouettes;
      choice.best = bestOf(choice.scores, 1);
      break;
    case model::Criterion::Class:
      choice.title = "Adjusted Rand index";
      choice.scores.assign(sweep.agreements.begin(), sweep.agreements.end());
      choice.best = bestOf(choice.scores, 1);
      break;
    case model::Criterion::Price:
      choice.title = text("{} + price × K", costName(document).symbol);
      choice.price = document.display.price.value_or(suggestedPrice(sweep.curve));
      for (const kmeans::ElbowLevel& level : sweep.curve.levels) {
        const double total = level.distortion + choice.price * level.k;
        choice.scores.push_back(std::isfinite(total) ? std::optional(total) : std::nullopt);
      }
      choice.best = bestOf(choice.scores, -1);
      break;
  }
  return choice;
}

std::string finding(const model::Document& document, const api::ElbowResult& sweep, const ScoresByK& choice) {
  const model::Criterion criterion = document.display.criterion;
  if (criterion == model::Criterion::Elbow) {
    if (sweep.curve.widerMaxK || (!choice.best && sweep.silhouettePeak)) return api::verdictOf(sweep);
    return choice.best ? say(says::elbowAt, {{"k", *choice.best}, {"cost", costName(document).phrase}}) : says::noElbow;
  }
  // In the order of the other criteria.
  constexpr std::array without{says::noSilhouette, says::noClasses, says::priceTooLarge};
  const std::array found{sweep.sampled ? says::sampledSilhouetteAt : says::silhouetteAt, says::agreesAt,
                         says::cheapestAt};
  if (!choice.best) return without[std::to_underlying(criterion) - 1];
  const std::size_t k = *choice.best;
  const std::string sentence =
      say(found[std::to_underlying(criterion) - 1],
          {{"k", k},
           {"score", rounded(choice.scores[k - 1].value_or(0), criterion == model::Criterion::Price ? 4 : 3)},
           {"classes", className(document)},
           {"price", choice.price},
           {"misfit", sweep.curve.levels[k - 1].distortion},
           {"prices", choice.price * k}});
  return k == sweep.curve.levels.size() ? sentence + ' ' + says::tryMore : sentence;
}

TableCell scoreCell(std::optional<double> score) {
  if (!score) return {"–"};
  return {fixed(*score, 3), score};
}

/// A column such as gender is the true answer only if the user chooses K by it.
bool showsAgreement(const model::Document& document, const api::ElbowResult& sweep) {
  return document.display.criterion == model::Criterion::Class && !sweep.agreements.empty();
}

Table scoresTable(const model::Document& document, const api::ElbowResult& sweep, const ScoresByK& choice) {
  const model::Criterion criterion = document.display.criterion;
  const CostName& cost = costName(document);
  Table table{say(document.method == model::Method::Hierarchy ? says::cutsTitle : says::fitsTitle,
                  {{"method", methodTitle(document)}}),
              {{"K"}, {std::string(cost.symbol)}}};
  if (!cost.sum.empty()) table.header.push_back({std::string(cost.sum)});
  table.header.push_back({"Silhouette"});
  if (showsAgreement(document, sweep)) table.header.push_back({"Agreement"});
  if (criterion == model::Criterion::Price) table.header.push_back({choice.title});

  for (const kmeans::ElbowLevel& level : sweep.curve.levels) {
    const std::size_t index = level.k - 1;
    std::vector<TableCell> row{numberCell(level.k), numberCell(level.distortion)};
    if (!cost.sum.empty()) row.push_back(numberCell(level.cost));
    row.push_back(scoreCell(sweep.silhouettes[index]));
    if (showsAgreement(document, sweep)) row.push_back(scoreCell(sweep.agreements[index]));
    if (criterion == model::Criterion::Price)
      row.push_back(choice.scores[index] ? numberCell(*choice.scores[index]) : TableCell{"–"});
    for (TableCell& cell : row) cell.subject.k = level.k;
    if (level.k == choice.best) (criterion == model::Criterion::Elbow ? row[1] : row.back()).mark = Mark::Best;
    if (level.k == choice.shown) table.current = index;
    table.rows.push_back(std::move(row));
  }
  return table;
}

} // namespace

ScoresByK chooseK(const Results& results) {
  const auto sweep = results.elbow();
  if (!sweep || sweep->curve.levels.empty()) return {.sentence = sweep.message};
  ScoresByK choice = scored(results, *sweep);
  if (!sweep.ready()) choice.best.reset();
  choice.sentence = sweep.ready() ? finding(results.document(), *sweep, choice) : sweep.message;
  return choice;
}

Narration chooseKNarration(const Results& results) {
  const ScoresByK choice = chooseK(results);
  Narration told{.sentence = choice.sentence};
  if (const auto sweep = results.elbow(); sweep.ready() && !choice.scores.empty()) {
    const kmeans::ElbowLevel& level = sweep->curve.levels[choice.shown - 1];
    told.readout = text("K = {}   {}", level.k, costName(results.document()).readout(level.distortion, level.cost));
  }
  return told;
}

Working chooseKWorking(const Results& results) {
  const auto sweep = results.elbow();
  if (!sweep || sweep->curve.levels.empty()) return {};
  const model::Document& document = results.document();
  const ScoresByK choice = chooseK(results);
  const bool cutsTree = document.method == model::Method::Hierarchy;

  Working shown{{scoresTable(document, *sweep, choice)}};
  const std::size_t levels = sweep->curve.levels.size();
  const auto note = [&](bool applies, std::string_view message) {
    if (!applies) return;
    shown.notes.push_back(say(message, {{"k", askedK(results)}, {"last", levels}, {"classes", className(document)}}));
  };
  note(sweep.ready() && askedK(results) > levels && !cutsTree, says::pastTheCurve);
  note(sweep.ready() && levels < document.settings.maxK.value_or(scores::usualMaxK),
       levels == 1 ? says::oneDistinct : says::fewDistinct);
  note(true, says::neverRises);
  note(sweep->curve.quantity == kmeans::CurveQuantity::PairSquares, says::ofPairs);
  note(sweep->curve.sampled, says::costsSampled);
  note(sweep->sampled, says::sampled);
  note(showsAgreement(document, *sweep), says::agreement);
  if (!sweep.ready()) return shown;

  const bool byElbow = document.display.criterion == model::Criterion::Elbow;
  if (const auto best = choice.best || !byElbow ? choice.best : sweep->silhouettePeak; best && best != choice.shown) {
    shown.offers.emplace_back(say(says::useK, {{"k", *best}}), model::pickK(*best));
  }
  if (const auto wider = sweep->curve.widerMaxK) {
    shown.offers.emplace_back(say(says::tryUpTo, {{"k", *wider}}), model::Set{"max-k", text("{}", *wider)}, "max-k");
  }
  const model::SetAll stepping{{{"view", "kmeans"}, {"k", text("{}", choice.shown)}},
                               {{"grown-start", "true"}, {"step", "0"}}};
  if (cutsTree) {
    shown.offers.emplace_back(say(says::showCut, {{"k", askedK(results)}}), model::Show{model::View::Hierarchy},
                              "view");
  } else {
    shown.offers.emplace_back(say(says::stepThrough, {{"k", choice.shown}}), stepping, "view");
  }
  return shown;
}

} // namespace clusterlab::story
