#include "teach/homework.hpp"

#include "core/error.hpp"
#include "jobs/call.hpp"
#include "teach/exercise.hpp"
#include "teach/solution.hpp"
#include "teach/students.hpp"

namespace clusterlab::teach {
namespace {

HomeworkFile write(const Context& context, const Homework& homework, HomeworkFormat format) {
  if (format != HomeworkFormat::Sheets) fail("Only the sheets can be written so far.");
  Handout all{"Homework"};
  for (std::size_t sheet = 0; sheet < homework.count; ++sheet) {
    context.progress(static_cast<double>(sheet) / homework.count);
    for (const ProblemKind kind : homework.kinds) {
      const ProblemChoice choice{kind, homework.k, homework.linkage.value_or(exerciseLinkage(homework.seed))};
      const Handout one = problemSheet(fairExercise(choice, studentSeed(homework.seed, text("{}", sheet + 1))));
      all.blocks.emplace_back(SectionTitle{one.title});
      all.blocks.insert(all.blocks.end(), one.blocks.begin(), one.blocks.end());
    }
  }
  return {"homework-sheets.html", "text/html", toHtml(all), counted(homework.count, "sheet") + " to print."};
}

} // namespace

jobs::Call<HomeworkFile> homeworkJob(const Homework& homework, HomeworkFormat format) {
  constexpr double neverWithinAFrame = 1;
  const auto run = [](const Context& context, const Homework& of, HomeworkFormat as) { return write(context, of, as); };
  return jobs::call(neverWithinAFrame, run, homework, format);
}

} // namespace clusterlab::teach
