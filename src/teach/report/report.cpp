#include "teach/report/report.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "data/edits.hpp"
#include "data/words.hpp"
#include "jobs/call.hpp"
#include "model/normalise.hpp"
#include "plot/figure.hpp"
#include "results/meaning.hpp"
#include "scores/members.hpp"
#include "story/choose_k.hpp"
#include "story/cost.hpp"
#include "story/meaning.hpp"
#include "story/method.hpp"
#include "teach/handout/handout.hpp"
#include "teach/report/report_layout.hpp"

namespace clusterlab::teach {
namespace {

using plot::Figure;

/// What fits across a printed page.
constexpr float figureWidth = 660;
constexpr std::size_t mostListed = 6;
/// A curve is widened to reach a K up to this.
constexpr std::size_t mostSweptK = 30;
/// A hundred fits of more rows than this would take most of the report's time, and hardly move the curve.
constexpr std::size_t mostSweptRows = 50'000;

/// Runs each job at once, with the threads of the report's own job and a part of its progress bar.
class StagedRunner final : public jobs::Runner {
 public:
  explicit StagedRunner(const Context& whole) : whole_(whole) {}

  /// The next job takes the bar up to `end`, and any after it stay there.
  void allow(double end) { to_ = end; }
  void start(jobs::Ticket ticket, const jobs::Job& job, jobs::Scheduler& listener) override {
    listener.finished(ticket, jobs::run(job, {whole_.stage(std::exchange(from_, to_), to_)}));
  }
  void cancel() override {}

 private:
  const Context& whole_;
  double from_ = 0;
  double to_ = 0.1;
};

/// The report while it is written. It has results of its own, which it works out as it needs them.
class ReportWriter {
 public:
  ReportWriter(model::Document document, const Context& context)
      : runner_(context), results_(finished(std::move(document)), &runner_) {
    const auto last = results_.snapshot();
    if (!last) fail("There are no clusters to report on. {}", last.message);
    k_ = last->sizes.size();
  }

  /// `other` is a command's cross-table, which takes the place of the lab's kept result.
  std::string write(const api::CrossTable* other = nullptr) {
    const std::string& title = document().data->title;
    handout_.title = title.empty() ? "Cluster report" : text("Clusters in {}", title);
    runner_.allow(0.3);
    results::stability(results_);
    const story::ClusterCards cards = story::profiles(results_);
    addFindings(cards);
    const std::ptrdiff_t afterTable = std::ssize(handout_.blocks);
    addMembers(cards);
    addProfiles(cards);
    runner_.allow(0.95);
    addChoiceOfK();
    addStability();
    handout_.blocks.emplace(handout_.blocks.begin() + afterTable, Paragraph{joined(verdicts_, " ")});
    if (other != nullptr) {
      addSection("Compared with other labels",
                 {{story::crossTable(results_, *other, "Clusters, in rows, against the other labels")},
                  {text("The adjusted Rand index is {}, where 1 is the same groups and 0 is chance.",
                        rounded(other->agreement, 2))}});
    }
    // The kept result may be this very one.
    if (const auto kept = results::againstKept(results_); kept && kept->agreement < 1) {
      addSection("Compared with another result", story::comparison(results_));
    }
    if (document().newRows) addSection("New rows", story::assignment(results_));
    addDataAndSettings();
    return withTypeface(toHtml(handout_));
  }

 private:
  /// At its last step, with nothing of how it happened to be viewed that would hide the clusters.
  static model::Document finished(model::Document document) {
    document.presentation = {};
    model::Display& display = document.display;
    // Choose K shows a fit of its own, so it stays.
    if (display.view != model::View::Elbow || document.method == model::Method::Hierarchy)
      display.view = viewOf(document.method);
    display.step.reset();
    display.colorBy.clear();
    display.voronoi = false;
    display.stability = true;
    display.emphasis = model::Emphasis::Clusters;
    return document;
  }

  const model::Document& document() const { return results_.document(); }
  bool isMatrix() const { return document().data->isMatrix(); }

  void say(std::string words) {
    if (!words.empty()) handout_.blocks.emplace_back(Paragraph{std::move(words)});
  }

  void addTable(const story::Table& table, std::size_t repeated = 1) {
    std::ranges::move(fittedToPage(table, repeated), std::back_inserter(handout_.blocks));
  }

  void addSection(std::string title, const story::Working& working = {}) {
    handout_.blocks.emplace_back(SectionTitle{std::move(title)});
    for (const story::Table& table : working.tables) addTable(table);
    say(joined(working.notes, " "));
  }

  void addFigure(Figure figure, float height, std::string legend) {
    addFigure(results_, figure, height, std::move(legend));
  }

  void addFigure(const results::Results& of, Figure figure, float height, std::string legend) {
    plot::Scene scene = plot::figureScene(figure, of, {.width = figureWidth, .height = height});
    if (scene.primitives.size() < 2) return; // It has only its title.
    handout_.blocks.emplace_back(std::move(scene));
    say(std::move(legend));
  }

  std::string overview() const {
    const api::Source source = results_.source();
    const std::vector<std::string>& features = source.space.names;
    std::string words = text("{} were put into {} by {}", counted(source.size(), isMatrix() ? "item" : "row"),
                             counted(k_, "cluster"), story::methodTitle(document()));
    words += isMatrix() ? text(", on their {}.", data::nameOf(source.dataset.kind))
                        : text(", on {}{}.",
                               features.size() > mostListed ? counted(features.size(), "feature")
                                                            : data::listed(features, mostListed),
                               source.space.standardized() ? ", standardised" : "");
    const auto sums = results::sumsOfSquares(results_);
    if (sums && measuresLength(metricOf(document())) && sums->total > 0 && std::isfinite(sums->total))
      words += text(" The clusters account for {}% of the variation in those.",
                    rounded(100 * sums->between / sums->total, 3));
    if (document().edited) words += " The data was edited after it was opened.";
    return words;
  }

  void addFindings(const story::ClusterCards& cards) {
    say(overview());
    const auto stability = results::stability(results_);
    story::Table table{"The clusters", {{"Cluster"}, {"Size"}, {"What sets it apart"}, {"Stability"}}};
    for (const story::ClusterCard& card : cards.clusters) {
      const std::size_t cluster = table.rows.size();
      table.rows.push_back({story::namedClusterCell(results_, cluster),
                            {card.share},
                            {card.sentence},
                            {std::string(stability ? scores::ratingOf(stability->jaccards[cluster]).word : "–")}});
    }
    addTable(table);
  }

  void addMembers(const story::ClusterCards& cards) {
    const auto plane = results_.plane();
    addFigure(Figure::Points, 420,
              isMatrix()
                  ? "The items are placed so that their distances match the matrix as well as a flat picture can."
              : plane && plane->projection
                  ? "Each mark is a row, seen along the two directions in which the data varies most. Clusters that "
                    "overlap here may be apart in others."
                  : "");
    story::Table members{"Who is in each cluster", {{"Cluster"}, {isMatrix() ? "Items" : "Rows"}}};
    for (const story::ClusterCard& card : cards.clusters)
      members.rows.push_back({story::namedClusterCell(results_, members.rows.size()), {card.members}});
    addTable(members);
  }

  void addProfiles(const story::ClusterCards& cards) {
    addSection("Profiles");
    addFigure(Figure::Profiles, 240, "");
    story::Working rest = cards.working;
    // Each part of the table of means has the names of the columns, and those of all rows to compare with.
    if (!rest.tables.empty()) addTable(rest.tables.front(), results::profiles(results_)->traits.empty() ? 1 : 2);
    say(joined(rest.notes, " "));
    for (std::size_t at = 1; at < rest.tables.size(); ++at) addTable(rest.tables[at]);
    if (results_.source().space.names.size() > 2)
      addFigure(Figure::DataMap, 520,
                "Each row of the data is a band of colour, with those of a cluster side by side.");
  }

  /// Says so if the curve has another fit for this K than the one reported. Both must be of the same rows.
  std::string otherFitOn(const kmeans::Elbow& curve) const {
    const auto run = results_.trace();
    if (!run || k_ > curve.levels.size()) return {};
    const std::string theirs = rounded(curve.levels[k_ - 1].cost, 7), ours = rounded(run->fit.cost, 7);
    if (theirs == ours) return {};
    const bool isBetter = curve.levels[k_ - 1].cost < run->fit.cost;
    const std::string_view sum = story::costName(document()).sum;
    return text("The curve over K found a {} fit for K = {} than this report's: its {} is {} against {}.{}",
                isBetter ? "better" : "worse", k_, sum.empty() ? "cost" : sum, rounded(curve.levels[k_ - 1].cost, 5),
                rounded(run->fit.cost, 5), isBetter ? " To use it, pick K on the curve or set grown-start." : "");
  }

  std::string silhouettesInWords(const api::ElbowResult& sweep, bool hasThisFit) const {
    const auto own = results_.silhouette();
    const auto highest = std::ranges::max_element(sweep.silhouettes);
    if (!own || !own->mean || highest == sweep.silhouettes.end() || !*highest) return {};
    const std::size_t best = highest - sweep.silhouettes.begin() + 1;
    return text(" The mean silhouette of its clusters is {}{}.", rounded(*own->mean, 3),
                hasThisFit && best == k_
                    ? ", the highest of any K tried"
                    : text(". Among the curve's fits the highest is {}, at K = {}", rounded(**highest, 3), best));
  }

  void addSweep(results::Results& swept) {
    if (const auto sweep = swept.elbow(); sweep && sweep->curve.levels.size() < k_ && k_ <= mostSweptK) {
      model::Document wider = swept.document();
      wider.settings.maxK = k_ + 2;
      swept.show(std::move(wider));
    }
    const story::ScoresByK choice = story::chooseK(swept);
    const auto sweep = swept.elbow();
    const std::optional<std::size_t> favoured = choice.best || !sweep ? choice.best : sweep->silhouettePeak;
    const bool isOfAllRows = &swept == &results_;
    const std::string otherFit = sweep && isOfAllRows ? otherFitOn(sweep->curve) : "";
    verdicts_ = {choice.sentence, favoured == k_ ? "This report uses that K."
                                                 : text("This report uses K = {}, as its author chose.", k_)};
    const std::string silhouettes = sweep ? silhouettesInWords(*sweep, isOfAllRows && otherFit.empty()) : "";
    say(joined(verdicts_, " ") + silhouettes);
    if (!otherFit.empty()) verdicts_.push_back(otherFit);
    if (!choice.scores.empty()) {
      const bool isElbow = document().display.criterion == model::Criterion::Elbow;
      addFigure(swept, Figure::Elbow, 280,
                isElbow ? "The curve shows how far the rows lie from the rest of their clusters, and the shaded K is "
                          "the one used. An elbow is a K after which more clusters gain little."
                        : "The shaded K is the one used.");
      for (const story::Table& table : story::chooseKWorking(swept).tables) addTable(table);
      say(otherFit);
    }
  }

  /// The document with a sample of its rows, if it has too many to fit for every K.
  std::optional<model::Document> sampleToSweep() const {
    const api::Source source = results_.source();
    // Choose K's own fit has needed the whole sweep, and a picture's pixels cannot be left out.
    if (source.size() <= mostSweptRows || document().display.view != model::View::KMeans || source.dataset.picture)
      return {};
    std::vector<bool> isKept(source.dataset.rows());
    for (const std::uint32_t item : scores::sampleOfRows(source.size(), mostSweptRows))
      isKept[source.rowOf(item)] = true;
    std::vector<std::size_t> others;
    for (std::size_t row = 0; row < isKept.size(); ++row) {
      if (!isKept[row]) others.push_back(row);
    }
    model::Document sample = document();
    sample.data = std::make_shared<data::Dataset>(data::deleteRows(source.dataset, others));
    sample.settings.k = k_;
    return sample;
  }

  void addChoiceOfK() {
    addSection(text("Why K = {}", k_));
    if (std::optional<model::Document> sample = sampleToSweep()) {
      results::Results swept(std::move(*sample), &runner_);
      say(text("Each K was tried on a random sample of {}.", counted(mostSweptRows, "row")));
      addSweep(swept);
    } else {
      addSweep(results_);
    }
    if (const auto silhouette = results_.silhouette(); silhouette && silhouette->mean) {
      addFigure(Figure::Silhouette, 340,
                "A silhouette near 1 means that a row sits well inside its cluster, near 0 that it lies between two, "
                "and below 0 that it is nearer to another.");
    }
    if (document().method == model::Method::Hierarchy)
      addFigure(Figure::Dendrogram, 400, "Branches that join low are alike. The dashed line is the cut.");
  }

  void addStability() {
    const story::Working working = story::stability(results_);
    if (!working.tables.empty()) verdicts_.insert(verdicts_.begin(), working.notes.front());
    addSection("Stability", working);
  }

  void addDataAndSettings() {
    constexpr std::size_t longestValue = 200;
    const api::Source source = results_.source();
    story::Table table{"What was clustered, and how", {{"Setting"}, {"Value"}}};
    const auto add = [&](std::string_view name, std::string value) {
      if (!value.empty())
        table.rows.push_back({{std::string(name)}, {value.size() > longestValue ? "given" : std::move(value)}});
    };
    add("Data", source.dataset.title);
    add(isMatrix() ? "Items" : "Rows", source.size() == source.dataset.rows()
                                           ? grouped(source.size())
                                           : text("{} of {}", grouped(source.size()), grouped(source.dataset.rows())));
    add("Edited after opening", document().edited ? "yes" : "no");
    if (!isMatrix()) {
      table.rows.push_back({{"Clustered on"}, {data::listed(source.space.names, 5 * mostListed)}});
      add("Standardised", source.space.standardized() ? "yes" : "no");
      add("Distance", std::string(titleOf(metricOf(document()))));
    }
    add("Method", story::methodTitle(document()));
    add("Clusters", grouped(k_));
    const settings::SettingsTable settings = settingsTable(document());
    const auto addSettings = [&](std::initializer_list<std::string_view> names) {
      for (const std::string_view name : names)
        add(settingNamed(settings, name).title, settingNamed(settings, name).get());
    };
    const bool isOnCurve = document().display.view == model::View::Elbow;
    if (document().method == model::Method::Hierarchy) {
      addSettings({"height", "ties"});
    } else if (!isOnCurve && document().settings.hasGivenStart()) {
      addSettings({"centroids", "partition", "tie-breaks", "max-iterations"});
    } else {
      addSettings({"init", "restarts"});
      if (isOnCurve || document().settings.grownStart)
        add("Grown start", "yes: one more run, from the best fit for K − 1, as on the curve (grown-start)");
      if (!isOnCurve) addSettings({"minimum"});
      addSettings({"max-iterations"});
    }
    addSettings({"seed", "missing-codes"});
    for (const std::string_view name : {"missing", "dash"}) {
      if (!settingNamed(settings, name).equals(settingNamed(model::defaultSettings(), name))) addSettings({name});
    }
    addSection("Data and settings", {{table}});
    std::vector<std::string> notes;
    if (const auto said = results_.notes()) std::ranges::transform(*said, std::back_inserter(notes), &data::Note::text);
    if (const auto cut = document().method == model::Method::Hierarchy ? results_.cut().value : nullptr)
      notes.insert(notes.end(), {results_.tree()->note, cut->note});
    std::erase(notes, "");
    notes.emplace_back("Made with Cluster Lab. The same data and settings give the same clusters on any machine.");
    say(joined(notes, " "));
  }

  StagedRunner runner_;
  results::Results results_;
  std::size_t k_ = 0;
  Handout handout_;
  /// What the later sections conclude, which goes under the first table.
  std::vector<std::string> verdicts_;
};

} // namespace

files::FileJob reportJob(const model::Document& document) {
  const auto write = [](const Context& context, const model::Document& of) {
    return ReportWriter(of, context).write();
  };
  return jobs::call(jobs::neverWithinAFrame, write, document);
}

std::string reportOn(const api::Answer& answer, const Context& context) {
  model::Document document = documentOf(answer.request, answer.dataset);
  document.newRows = answer.newRows;
  return ReportWriter(std::move(document), context).write(answer.crossTable.get());
}

model::Document documentOf(const api::Request& request, model::SharedData dataset) {
  model::Document document{.data = std::move(dataset), .settings = request.settings};
  document.settings.k = request.k.value_or(request.settings.k);
  document.display.view = request.usesTree() ? model::View::Hierarchy : model::View::KMeans;
  document.display.squared = request.squared;
  normalise(document);
  return document;
}

} // namespace clusterlab::teach
