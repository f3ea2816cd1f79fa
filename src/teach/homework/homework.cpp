#include "teach/homework/homework.hpp"

#include "jobs/call.hpp"
#include "teach/exercise/exercise.hpp"
#include "teach/homework/problem_set.hpp"

namespace clusterlab::teach {
namespace {

/// The share of the progress that goes to making the problems. The rest is for writing them.
constexpr double makingShare = 0.8;

std::string fileName(const Homework& homework, std::string_view ending) {
  return text("homework-{}-{}", homework.seed, ending);
}

HomeworkFile bankFile(const Homework& homework, HomeworkFormat format, const Context& context) {
  const std::vector<Bank> banks = ProblemSet(homework).banks(context.stage(0, makingShare));
  std::string note;
  for (const Bank& bank : banks) {
    note += text("{}: {}{}. ", bank.title, counted(bank.variants.size(), "variant"),
                 bank.variants.size() < homework.count ? ", as this data gives no more" : "");
  }
  if (format == HomeworkFormat::Moodle) {
    return {fileName(homework, "moodle.xml"), "application/xml", toMoodleXml(homework.title(), banks),
            note +
                "In Moodle’s question bank, import it as Moodle XML. Then add one random question from each new "
                "category to a quiz. The feedback has every answer, so in the quiz’s Review options allow General "
                "feedback and Right answer only after the quiz is closed."};
  }
  return {fileName(homework, "qti.zip"), "application/zip", toQtiPackage(homework.title(), banks),
          note +
              "In Canvas, choose Import Course Content and QTI .zip file. It makes a quiz that draws one variant of "
              "each problem for each student. The feedback has every answer, so the quiz is set to hide results: "
              "check that “Let Students See Their Quiz Responses” is off until it has closed."};
}

HomeworkFile paperFile(const Homework& homework, HomeworkFormat format, const Context& context) {
  const ProblemSet problems(homework);
  std::vector<ZipEntry> files = problems.paper(context.stage(0, makingShare));
  if (format == HomeworkFormat::Paper)
    return {fileName(homework, "paper.zip"), "application/zip", zipped(files), problems.paperNote()};
  auto& [name, contents] = files[std::to_underlying(format) - std::to_underlying(HomeworkFormat::Sheets)];
  return {fileName(homework, name), format == HomeworkFormat::Answers ? "text/csv" : "text/html", std::move(contents),
          problems.paperNote()};
}

} // namespace

ProblemChoice Homework::choice(ProblemKind kind) const { return {kind, k, linkage.value_or(exerciseLinkage(seed))}; }

std::string Homework::title() const { return text("Clustering homework {}{}", seed, own ? ", own data" : ""); }

jobs::Call<HomeworkFile> homeworkJob(const Homework& homework, HomeworkFormat format) {
  const auto write = [](const Context& context, const Homework& of, HomeworkFormat as) {
    return as < HomeworkFormat::Paper ? bankFile(of, as, context) : paperFile(of, as, context);
  };
  return jobs::call(jobs::neverWithinAFrame, write, homework, format);
}

} // namespace clusterlab::teach
