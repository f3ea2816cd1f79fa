#include "teach/homework/homework.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "data/words.hpp"
#include "files/link.hpp"
#include "files/sharing.hpp"
#include "teach/exercise/students.hpp"
#include "teach/homework/scorm.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace clusterlab::ui {

/// What has been filled in. It stays while the dialog is shut.
struct HomeworkForm {
  enum Way : std::uint8_t { Moodle, Canvas, Paper, Scorm };
  enum Package : std::uint8_t { Practice, ThisLab, FirstLesson };

  teach::Homework homework;
  std::size_t way = Moodle;
  std::size_t package = Practice;
  bool usesOwnData = false;
  /// Who is in the list of students, or what is wrong with it.
  jobs::Status roll;
  /// How the last file went: what to do with it, or why there is none.
  jobs::Status outcome{jobs::Phase::Cancelled};
  bool isOutcomeNew = false;

  bool setsProblems() const { return way != Scorm || package == Practice; }
  bool allows(teach::ProblemKind kind) const { return way != Scorm || traitsOf(kind).hasSteps; }
  /// Those that are ticked, and that this way can set.
  std::vector<teach::ProblemKind> kinds() const {
    std::vector<teach::ProblemKind> ticked = homework.kinds;
    std::erase_if(ticked, [this](teach::ProblemKind kind) { return !allows(kind); });
    return ticked;
  }
  bool hasNames() const { return way == Paper && homework.students.find_first_not_of(" \t\r\n") != std::string::npos; }
};

namespace {

using enum HomeworkForm::Way;
using teach::ProblemKind;

struct WayToSet {
  const char* name;
  const char* purpose;
  const char* button;
};

/// In the order of HomeworkForm::Way.
constexpr std::array<WayToSet, 4> ways{{
    {"Moodle", "A question bank that Moodle marks. Each student draws one variant of each problem.",
     "Save the Moodle bank"},
    {"Canvas", "A quiz that Canvas marks. Each student draws one variant of each problem.", "Save the Canvas bank"},
    {"Paper", "Everyone's sheets in one file to print, their keys in another, and a table of the answers.",
     "Save sheets, keys and answers"},
    {"SCORM",
     "A package that your course platform hosts. Its score is worked out on the student's device, so it suits "
     "practice. For marks, use a Moodle or Canvas bank.",
     "Save the SCORM package"},
}};

struct ShippedLesson {
  const char* title;
  const char* page;
};
constexpr std::array<ShippedLesson, 2> lessons{
    {{"The lesson on k-means", "kmeans.html"}, {"The lesson on hierarchical clustering", "hierarchy.html"}}};

/// Deals out boxes of one height, in three columns or on a phone in two.
struct BoxFlow {
  Rect& rest;
  float height;
  /// Of a row of two.
  float firstShare = 0.5f;
  Rect row;

  Rect next() {
    constexpr float threeFrom = 500;
    if (row.width < rest.width / 4) row = rest.cutTop(height);
    const float share = rest.width >= threeFrom ? 1.f / 3 : row.width == rest.width ? firstShare : 1 - firstShare;
    return row.cutLeft(std::floor((rest.width + space::gap) * share) - space::gap, space::gap);
  }
};

void drawKinds(Widgets& widgets, Rect& rest, HomeworkForm& form) {
  widgets.label(rest.cutTop(captionHeight), "Problems", widgets.captionStyle(), "heading");
  BoxFlow boxes{rest, widgets.rowHeight(), 0.44f};
  std::vector<ProblemKind>& kinds = form.homework.kinds;
  for (const teach::ProblemKindTraits& traits : teach::problemKinds) {
    const FieldOptions options{.help = std::string(traits.help)};
    const bool isTicked = std::ranges::contains(kinds, traits.kind);
    if (!form.allows(traits.kind) || !widgets.checkbox(boxes.next(), traits.title, isTicked, options)) continue;
    if (std::erase(kinds, traits.kind) == 0) kinds.insert(std::ranges::upper_bound(kinds, traits.kind), traits.kind);
  }
  std::vector<std::string> leftOut;
  for (const ProblemKind kind : kinds) {
    if (!form.allows(kind)) leftOut.emplace_back(traitsOf(kind).title);
  }
  if (!leftOut.empty()) {
    widgets.paragraph(rest, text("Left out, with no steps to practise: {}.", data::listed(leftOut)),
                      widgets.noteStyle());
  }
  rest.cutTop(space::gap);
}

void drawOptions(Widgets& widgets, Rect& rest, HomeworkForm& form) {
  teach::Homework& homework = form.homework;
  BoxFlow boxes{rest, captionHeight + widgets.rowHeight() + space::gap};
  const auto captioned = [&](std::string_view caption) {
    Rect box = boxes.next();
    return widgets.captioned(box, caption);
  };
  const auto number = [&](std::string_view name, auto& value, const NumberRange& range) {
    const auto typed = widgets.number(captioned(name), name, static_cast<std::int64_t>(value), range);
    if (!typed) return;
    settings::Setting setting{name, name, "", settings::whole(value, range.least, range.most)};
    widgets.attempt([&] { setting.set(*typed, true); });
  };
  if (form.way != Scorm && !form.hasNames())
    number(form.way == Paper ? "Sheets" : "Variants of each", homework.count, {1, teach::mostVariants});
  if (form.way != Scorm) {
    const std::array<Choice, 2> sources{{{"Made up"}, {"This lab's"}}};
    const FieldOptions options{.help = "With this lab's data, each variant takes a few of its rows"};
    form.usesOwnData =
        widgets.select(captioned("Data"), "Data", sources, form.usesOwnData, options).value_or(form.usesOwnData) == 1;
  }
  const std::vector<ProblemKind> kinds = form.kinds();
  if (std::ranges::any_of(kinds, &teach::ProblemKindTraits::takesK, teach::traitsOf)) {
    constexpr std::string_view name = "Clusters in k-means";
    const std::array<Choice, 2> counts{{{"2"}, {"3"}}};
    if (const auto chosen = widgets.select(captioned(name), name, counts, homework.k - 2)) homework.k = *chosen + 2;
  }
  if (std::ranges::any_of(kinds, &teach::ProblemKindTraits::takesLinkage, teach::traitsOf)) {
    using enum hierarchy::Linkage;
    constexpr std::array linkages{Single, Complete, Average, Weighted};
    const std::array<Choice, 4> names{{{"Single"}, {"Complete"}, {"Average"}, {"Weighted"}}};
    const std::size_t current =
        std::ranges::find(linkages, homework.choice(ProblemKind::Tree).linkage) - linkages.begin();
    const FieldOptions options{.help = "Until you choose one, the seed picks it"};
    if (const auto chosen = widgets.select(captioned("Linkage"), "Linkage", names, current, options))
      homework.linkage = linkages[*chosen];
  }
  number("Seed", homework.seed, {0, UINT32_MAX, false, "The same seed gives the same problems again"});
}

/// The first few and the last, which show whether the list was read as meant.
jobs::Status rollOf(std::string_view list) {
  constexpr std::size_t firstShown = 3;
  try {
    std::vector<std::string> names = teach::readClassList(list);
    const std::string count = counted(names.size(), "student");
    if (names.size() > firstShown + 2) {
      names.erase(names.begin() + firstShown + 1, names.end() - 1);
      names[firstShown] = "…";
    }
    return {jobs::Phase::Ready, text("{}: {}", count, joined(names, "; "))};
  } catch (const Error& error) {
    return {jobs::Phase::Impossible, error.what()};
  }
}

void drawNames(Widgets& widgets, Rect& rest, HomeworkForm& form) {
  std::string& students = form.homework.students;
  widgets.drawText(rest.cutTop(captionHeight, 2), "Students", widgets.captionStyle());
  const FieldOptions options{.placeholder = "A name or an ID on each line.\nLeave it empty for numbered sheets.",
                             .live = true,
                             .multiline = true};
  if (auto typed = widgets.textField(rest.cutTop(84, space::gap), "Students", students, options)) {
    students = std::move(*typed);
    form.roll = rollOf(students);
  }
  if (!form.hasNames()) return;
  TextStyle style = widgets.noteStyle();
  if (!form.roll.ready()) style.color = widgets.theme().danger;
  widgets.paragraph(rest, form.roll.message, style, form.roll.ready() ? "text" : "alert");
}

void drawPackageChoice(Screen& screen, Rect& rest, HomeworkForm& form) {
  Widgets& widgets = screen.widgets;
  std::vector<Choice> choices{{"Practice, with a problem for each student"}, {"This lab, as it stands"}};
  for (const ShippedLesson& lesson : lessons) {
    if (!widgets.host().lessonsAddress().empty()) choices.push_back({lesson.title});
  }
  form.package =
      widgets.select(widgets.captioned(rest, "Package"), "Package", choices, form.package).value_or(form.package);
}

/// Unset while its files are on their way.
std::optional<teach::ScormPage> lessonOf(Host& host, const HomeworkForm& form) {
  bool isWhole = true;
  const auto read = [&](const std::string& address) {
    const std::optional<std::string> file = host.lessonFile(address);
    if (file == "")
      fail("The lesson cannot be read here. Use a copy of the app that is on a site, or the desktop app.");
    isWhole = isWhole && file;
    return file.value_or("");
  };
  const std::string html = read(lessons[form.package - HomeworkForm::FirstLesson].page);
  if (!isWhole) return {};
  teach::ScormPage page = teach::lessonPage(html, read);
  return isWhole ? std::optional(std::move(page)) : std::nullopt;
}

/// Shows the reason in the dialog if `step` fails.
void attempt(HomeworkForm& form, const std::function<void()>& step) {
  try {
    step();
  } catch (const Error& error) {
    form.outcome = {jobs::Phase::Impossible, error.what()};
  }
}

void write(Screen& screen, const jobs::Call<teach::HomeworkFile>& job) {
  screen.lab.scheduler().runFirst(jobs::FileWork::Save, job, "Writing the homework…", [&screen](const auto& written) {
    HomeworkForm& form = *screen.homework;
    form.outcome = written.status();
    form.isOutcomeNew = true;
    if (written) {
      auto& [name, mediaType, contents, note] = written->template as<teach::HomeworkFile>();
      form.outcome.message = note;
      attempt(form, [&] { screen.widgets.host().saveFile(name, mediaType, std::move(contents)); });
    }
    if (screen.dialog != Dialog::Homework) screen.reporter()(form.outcome);
  });
}

void writePackage(Screen& screen, teach::ScormPage page) {
  std::string script = screen.widgets.host().appScript();
  if (script.empty()) fail("A SCORM package holds the web app, which this copy lacks. Use Homework in the web app.");
  write(screen, teach::scormJob(std::move(page), std::move(script)));
}

void save(Screen& screen, HomeworkForm& form) {
  form.outcome = {jobs::Phase::Cancelled};
  form.isOutcomeNew = true;
  teach::Homework homework = form.homework;
  homework.kinds = form.kinds();
  if (!form.hasNames()) homework.students.clear();
  if (form.usesOwnData && form.way != Scorm) homework.own = screen.document();
  if (const std::string app = screen.widgets.host().appAddress(); !isOnlyLocal(app)) homework.app = app;

  constexpr std::array formats{teach::HomeworkFormat::Moodle, teach::HomeworkFormat::Qti, teach::HomeworkFormat::Paper};
  if (form.way != Scorm) return write(screen, teach::homeworkJob(homework, formats[form.way]));
  if (form.package == HomeworkForm::Practice) return writePackage(screen, teach::practicePage(homework));
  if (form.package != HomeworkForm::ThisLab) return writePackage(screen, *lessonOf(screen.widgets.host(), form));
  screen.write("the package", files::linkJob(files::withoutHiddenWork(screen.results()), false),
               [&screen, lab = screen.document()](const std::string& state) {
                 writePackage(screen, teach::labPage(lab, state));
               });
}

/// The button, or the progress of its file; and under it, what came of that.
void drawSaving(Screen& screen, Rect& rest, HomeworkForm& form) {
  Widgets& widgets = screen.widgets;
  bool isReady = !form.setsProblems() || !form.kinds().empty();
  if (form.hasNames() && !form.roll.ready()) isReady = false;
  if (!form.setsProblems() && form.package != HomeworkForm::ThisLab) {
    isReady = false;
    attempt(form, [&] { isReady = lessonOf(widgets.host(), form).has_value(); });
  }
  jobs::Scheduler& scheduler = screen.lab.scheduler();
  const bool isBusy = scheduler.isBusyWith(jobs::FileWork::Save);
  Rect row = rest.cutTop(widgets.rowHeight(), space::gap);
  const ButtonOptions options{
      .look = isBusy ? Look::Outlined : Look::Primary, .disabled = !isReady && !isBusy, .key = "save"};
  if (widgets.buttonInRow(row, isBusy ? "Cancel" : ways[form.way].button, options)) {
    screen.later([&, isBusy] {
      isBusy ? scheduler.cancelAll(jobs::FileWork::Save) : attempt(form, [&] { save(screen, form); });
    });
    widgets.animate();
  }
  if (isBusy) {
    widgets.progressBar(row.inset(space::gap, (row.height - space::pad) / 2), "Writing the homework",
                        scheduler.activity().value_or(jobs::Status()).progress);
  }
  if (form.outcome.phase == jobs::Phase::Cancelled) return;
  const std::string& words = form.outcome.message;
  const Color color = form.outcome.ready() ? widgets.theme().accent : widgets.theme().danger;
  const Rect box = rest.cutTop(widgets.wrappedHeight(words, rest.width - 2 * space::gap) + 2 * space::gap, space::gap);
  widgets.fill(box, color.faded(0.09f), space::radius);
  widgets.drawWrapped(box.inset(space::gap), words);
  const ControlId id =
      widgets.record({.role = form.outcome.ready() ? "status" : "alert", .name = words, .box = box, .focusable = true});
  if (std::exchange(form.isOutcomeNew, false)) widgets.focus(id); // On a phone it is below the fold.
}

} // namespace

void drawHomeworkDialog(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  if (!screen.homework) {
    // With a fixed seed, every class would get the same homework.
    const auto seed = static_cast<std::uint32_t>(1 + std::fmod(ImGui::GetTime() * 7'919'000, 999'999));
    screen.homework = std::make_shared<HomeworkForm>(teach::Homework{.seed = seed});
  }
  HomeworkForm& form = *screen.homework;
  const auto before = std::pair(form.way, form.package);

  std::array<Choice, ways.size()> names;
  std::ranges::transform(ways, names.begin(), [](const WayToSet& way) { return Choice{way.name}; });
  form.way = widgets.tabs(rest.cutTop(widgets.rowHeight() + space::tight, space::gap), "Set as", names, form.way)
                 .value_or(form.way);
  widgets.paragraph(rest, ways[form.way].purpose, {.color = widgets.theme().mutedText});
  if (form.way == Scorm) drawPackageChoice(screen, rest, form);
  if (form.setsProblems()) {
    drawKinds(widgets, rest, form);
    if (form.way == Paper) drawNames(widgets, rest, form);
    drawOptions(widgets, rest, form);
  } else if (form.package == HomeworkForm::ThisLab) {
    widgets.paragraph(rest,
                      screen.document().presentation.practice
                          ? "Everyone practises this run. The platform records their score."
                          : "It holds the lab's data, without ignored columns, and is completed once it is opened.");
  } else {
    widgets.paragraph(rest, "It is completed when the practice at its end is finished.");
  }
  if (before != std::pair(form.way, form.package)) form.outcome = {jobs::Phase::Cancelled};
  rest.cutTop(space::tight);
  drawSaving(screen, rest, form);
}

} // namespace clusterlab::ui
