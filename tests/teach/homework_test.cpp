#include "teach/homework/homework.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "data/reader.hpp"
#include "files/link.hpp"
#include "model/update.hpp"
#include "teach/bank_solver.hpp"
#include "teach/exercise/exercise.hpp"
#include "teach/exercise/students.hpp"
#include "teach/homework/problem_set.hpp"

namespace clusterlab::teach {
namespace {

using namespace bank_reader;
using Catch::Matchers::ContainsSubstring;
using enum ProblemKind;

const std::vector<ProblemKind> allKinds{KMeans, Manhattan, Medoids, Tree, Dendrogram, Silhouette, ChooseK};

model::Document labOf(const std::string& csv) { return {.data = model::shared(data::readTable(csv))}; }
model::Document example(const std::string& name) { return model::update({}, model::Set{"example", name}); }

/// As the platform marks it.
bool takes(const Field& field, const std::string& typed) {
  if (field.tolerance < 0) return std::ranges::contains(field.accepted, typed);
  return std::abs(std::stod(typed) - field.value) <= field.tolerance * (1 + 1e-12);
}

void checkAnswer(const ReadQuestion& question, const Field& field, const Solved& solved) {
  CAPTURE(field.prompt, field.accepted, field.value);
  if (const auto* option = std::get_if<std::string>(&solved)) {
    REQUIRE(field.accepted == std::vector{*option});
    return;
  }
  const double value = std::get<double>(solved);
  std::string general = question.text.paragraphs.back();
  if (general == "Answer below.") {
    REQUIRE(std::abs(value - std::round(value)) < 1e-9);
    general = "not whole to 2 decimal";
  }
  const int places =
      field.prompt.ends_with("whole number.")
          ? 0
          : std::stoi(field.prompt.ends_with("decimal places.") ? between(field.prompt, " Give ", " decimal")
                                                                : between(general, "not whole to ", " decimal"));
  const double step = std::pow(10.0, -places);
  std::string typed = text("{:.{}f}", std::abs(value) < step / 2 ? 0.0 : value, places);
  // A count is typed as one, and only a whole answer can be.
  if (value == std::floor(value)) typed = text("{:.0f}", value);
  CAPTURE(value, typed);
  REQUIRE(takes(field, typed));
  const double tooFar = 2.1 * step + std::abs(value) / 190;
  REQUIRE(!takes(field, text("{:.{}f}", value + tooFar, places)));
  REQUIRE(!takes(field, text("{:.{}f}", value - tooFar, places)));
}

/// Solves every variant, and gives them.
ReadBanks checked(const Homework& homework, HomeworkFormat format) {
  const std::string file = homeworkJob(homework, format)().contents;
  const ReadBanks banks = format == HomeworkFormat::Moodle ? readMoodle(file) : readQti(file);
  REQUIRE(banks.size() == homework.kinds.size());
  const std::set<std::string> allowed{"caption", "div",    "em",    "h4", "img", "p",
                                      "span",    "strong", "table", "td", "th",  "tr"};
  for (const auto& [title, variants] : banks) {
    for (const ReadQuestion& question : variants) {
      CAPTURE(title, &question - variants.data(), question.text.tables);
      const std::vector<Solved> solved = solve(question);
      REQUIRE(solved.size() == question.fields.size());
      REQUIRE(solved.size() == variants.front().fields.size());
      for (std::size_t part = 0; part < solved.size(); ++part)
        checkAnswer(question, question.fields[part], solved[part]);
      for (const Shown* shown : {&question.text, &question.feedback}) {
        REQUIRE(std::ranges::includes(allowed, shown->elements));
        REQUIRE((!shown->tables.empty() && !std::ranges::contains(shown->alts, "")));
      }
    }
  }
  return banks;
}

} // namespace

TEST_CASE("A bank's answers are what the reference versions make of each question's text") {
  const auto format = GENERATE(HomeworkFormat::Moodle, HomeworkFormat::Qti);
  for (const auto& [title, variants] : checked({.kinds = allKinds, .count = 15}, format)) {
    CHECK(variants.size() == 15);
    CHECK(variants[0].text.alts.size() + variants[0].feedback.alts.size() > 0);
  }
  checked({.kinds = {KMeans, Manhattan}, .seed = 2, .count = 10, .k = 2}, format);
  using enum hierarchy::Linkage;
  for (const hierarchy::Linkage linkage : {Single, Complete, Average, Weighted})
    checked({.kinds = {Tree, Dendrogram}, .seed = 3, .count = 8, .linkage = linkage}, format);
}

TEST_CASE("An instructor's own data makes banks too") {
  const auto format = GENERATE(HomeworkFormat::Moodle, HomeworkFormat::Qti);
  checked({.kinds = allKinds, .count = 4, .own = example("iris")}, format);
  checked({.kinds = allKinds, .count = 4, .own = example("penguins")}, format);

  // Its numbers are small, and have more digits than a table shows.
  std::string small = "a,b\n";
  Random random(1);
  for (int row = 0; row < 20; ++row) small += text("{},{}\n", random.uniform() / 10, random.uniform() / -10);
  checked({.kinds = allKinds, .count = 4, .own = labOf(small)}, format);

  const Homework cities{.kinds = {Tree, Dendrogram, Medoids, Silhouette},
                        .linkage = hierarchy::Linkage::Average,
                        .own = example("cities")};
  CHECK(checked(cities, format).at("Tree, average linkage").size() == 4);
  CHECK_THAT(homeworkJob(cities, format)().note, ContainsSubstring("4 variants, as this data gives no more"));
}

TEST_CASE("Names stay text in a bank") {
  const std::vector<std::string> names{"<b>&amp;", "{1:SA:=x}", "]]>~=%5%",       "$$x$$\\(",
                                       "[part_a]", "#東京\\",   "@@PLUGINFILE@@", "=;-)&"};
  std::string csv = "name,time (h),{#1}\n";
  const std::array places{"8,6", "5,7", "4,4", "4,5", "0,10", "8,4", "3,2", "10,6"};
  for (std::size_t row = 0; row < names.size(); ++row) csv += text("{},{}\n", names[row], places[row]);
  const Homework homework{.kinds = {KMeans, Medoids, Tree, Silhouette}, .count = 3, .own = labOf(csv)};
  const ReadBanks banks = checked(homework, HomeworkFormat::Moodle);
  const Given moodle(banks.at("K-means, K = 3").at(0));
  CHECK(moodle.names == names);
  CHECK(moodle.columns == std::vector<std::string>{"time (h)", "{#1}"});
  checked(homework, HomeworkFormat::Qti);
}

TEST_CASE("No name is a better guess than another") {
  constexpr std::uint32_t variants = 800;
  const auto isNear = [](double count, double share) {
    return std::abs(count - variants * share) < 3.5 * std::sqrt(variants * share * (1 - share));
  };
  const auto choice =
      GENERATE(ProblemChoice{KMeans}, ProblemChoice{KMeans, 2}, ProblemChoice{Manhattan}, ProblemChoice{Medoids},
               ProblemChoice{Tree}, ProblemChoice{Dendrogram, 3, hierarchy::Linkage::Average});
  std::map<char, std::vector<std::size_t>> counts;
  std::size_t startsThatMove = 0;
  for (std::uint32_t seed = 0; seed < variants; ++seed) {
    const model::Document exercise = markedExercise(choice, seed);
    for (const QuizPart& part : quizOf(choice.kind, exercise, seed).parts) {
      if (part.options.empty()) continue;
      const std::size_t right = std::ranges::find(part.options, part.answer) - part.options.begin();
      counts[part.letter()].resize(part.options.size());
      ++counts[part.letter()][right];
      if (!part.prompt.contains("changes cluster")) continue;
      const results::Results results(exercise);
      for (std::size_t start = 0; start < choice.k; ++start)
        startsThatMove +=
            std::ranges::equal(exercise.settings.centroids.points[start], (*results.items()->points)[right]);
    }
  }
  CAPTURE(traitsOf(choice.kind).name, choice.k, counts, startsThatMove);
  REQUIRE(!counts.empty());
  for (const auto& [letter, byOption] : counts) {
    CAPTURE(letter, byOption);
    for (const std::size_t count : byOption) CHECK(isNear(count, 1.0 / byOption.size()));
  }
  if (traitsOf(choice.kind).takesK()) CHECK(isNear(startsThatMove, choice.k / 8.0));
}

TEST_CASE("A problem shows and asks for no more than it needs") {
  const auto problem = [](ProblemChoice choice) { return quizOf(choice.kind, markedExercise(choice, 3), 3).problem; };
  CHECK_THAT(toHtml(problem({Silhouette})),
             ContainsSubstring("<svg") && !ContainsSubstring("medoid") && !ContainsSubstring("M₁"));
  CHECK_THAT(toHtml(problem({Tree})), !ContainsSubstring("decimal"));
  CHECK_THAT(toHtml(problem({KMeans})), ContainsSubstring("2 decimal places"));
  const Handout dendrogram = problem({Dendrogram});
  for (const plot::Primitive& shape : std::get<plot::Scene>(dendrogram.blocks.at(2)).primitives) {
    if (const auto* line = std::get_if<plot::Line>(&shape)) {
      for (std::size_t cluster = 0; cluster < 8; ++cluster)
        CHECK(line->stroke.color != plot::lightTheme().cluster(cluster));
    }
  }
  CHECK_THAT(toLatex(problem({Tree})), !ContainsSubstring("tikz"));
  CHECK_THAT(toLatex(problem({Manhattan})),
             ContainsSubstring("\\usepackage{tikz}") && ContainsSubstring("\\hfill\n\\half{"));
}

TEST_CASE("A class list may be a table from a spreadsheet") {
  using Names = std::vector<std::string>;
  CHECK(readClassList("\uFEFF\nName\tID\r\nO'Brien, Pat\t007\r\n\t\nBo\t\t8\n") == Names{"O'Brien, Pat 007", "Bo 8"});
  CHECK(readClassList("\"Student\",Section\n\"O'Brien, Pat\",2\nBo,\"\"") == Names{"O'Brien, Pat 2", "Bo"});
  CHECK(readClassList("O'Brien, Pat\nName\n\"Bo") == Names{"O'Brien, Pat", "Name", "\"Bo"});
  CHECK_THROWS_WITH(readClassList("Name\tID\n"), ContainsSubstring("empty"));
  CHECK_THROWS_WITH(readClassList("M\xFCller"), ContainsSubstring("UTF-8"));
}

TEST_CASE("Each file has the seed in its name, and a bank's note warns of its feedback") {
  using enum HomeworkFormat;
  for (const HomeworkFormat format : {Moodle, Qti, Paper, Sheets, Keys, Answers}) {
    const HomeworkFile file = homeworkJob({.seed = 4711, .count = 1}, format)();
    CHECK(file.name.starts_with("homework-4711-"));
    CHECK_THAT(file.note, ContainsSubstring(format < Paper ? "feedback has every answer" : "one-sided"));
    if (!file.name.ends_with(".zip")) CHECK(file.contents.contains("4711") == (format != Sheets));
  }
}

TEST_CASE("Homework that cannot be made is refused with the reason") {
  const auto bank = [](const Homework& homework) { return homeworkJob(homework, HomeworkFormat::Moodle)(); };
  CHECK_THROWS_WITH(bank({.kinds = {}}), ContainsSubstring("at least one"));
  CHECK_THROWS_WITH(bank({.kinds = {Tree, Tree}}), ContainsSubstring("twice"));
  CHECK_THROWS_WITH(bank({.count = 1001}), ContainsSubstring("1 to 1,000"));
  CHECK_THROWS_WITH(bank({.own = example("cities")}), ContainsSubstring("need points"));
  CHECK_THROWS_WITH(bank({.own = labOf("x,y\n1,2\n3,4\n")}), ContainsSubstring("at least 6 rows"));
  CHECK_THROWS_WITH(bank({.kinds = {Tree}, .own = labOf("x\n1\n2\n3\n4\n5\n")}), ContainsSubstring("near tie"));
  CHECK_THROWS_WITH(bank({.own = labOf("x\n1e9\n2\n4\n8\n16\n-1e9\n")}), ContainsSubstring("power of ten"));
  CHECK_THROWS_WITH(readStudents("a\nb\na"), ContainsSubstring("twice"));
  CHECK_THROWS_WITH(readStudents(" \n\n"), ContainsSubstring("empty"));
  CHECK_THROWS_WITH(readStudents("M\xFCller"), ContainsSubstring("UTF-8"));
}

TEST_CASE("On paper each student has a sheet, a key and a row of answers, and links to twins") {
  const Homework homework{.kinds = allKinds, .students = "\uFEFF007\r\n\n=1+1\n <b>& ", .app = "https://a.test/#old"};
  const ProblemSet problems(homework);
  const std::vector<ZipEntry> files = problems.paper({});
  const std::string& sheets = files.at(0).contents;
  CHECK_THAT(sheets, ContainsSubstring("<h1>&#60;b&#62;&#38; · Problem 7: Choosing K</h1>") &&
                         !ContainsSubstring("Answers") && !ContainsSubstring("homework 1") &&
                         !ContainsSubstring("Seed"));
  CHECK_THAT(files.at(1).contents, ContainsSubstring("Choosing K · Key · Seed 1</h1>"));
  CHECK_THAT(files.at(2).contents,
             ContainsSubstring("student,homework seed,1a kmeans,") && ContainsSubstring("\n'=1+1,"));

  std::size_t link = 0;
  std::string row = "\n007,1";
  for (const ProblemKind kind : allKinds) {
    const std::uint32_t seed = studentSeed(1, "007");
    const Quiz quiz = problems.quiz(kind, seed);
    for (const QuizPart& part : quiz.parts) row += ',' + part.answer;
    CHECK_THAT(files.at(1).contents, ContainsSubstring(std::get<Paragraph>(quiz.solution.front()).words));
    CHECK_THAT(sheets, ContainsSubstring(quiz.parts.front().prompt));

    link = sheets.find("https://a.test/#", link + 1);
    const model::Document twin = files::fromLink(sheets.substr(link, sheets.find('"', link) - link));
    const model::Document own = problems.exercise(kind, seed);
    CHECK(twin.presentation.practice == traitsOf(kind).hasSteps);
    CHECK((twin.method == own.method && twin.data->rows() == own.data->rows()));
    CHECK((twin.data->columns != own.data->columns || twin.data->matrix != own.data->matrix));
  }
  CHECK_THAT(files.at(2).contents, ContainsSubstring(row));

  // A student's problems do not depend on who else is in the class.
  CHECK_THAT(homeworkJob({.kinds = allKinds, .students = "late\n007"}, HomeworkFormat::Answers)().contents,
             ContainsSubstring(row));
}

} // namespace clusterlab::teach
