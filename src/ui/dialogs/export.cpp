#include "core/text.hpp"
#include "files/code.hpp"
#include "files/exports.hpp"
#include "files/saved_lab.hpp"
#include "story/timeline.hpp"
#include "teach/handout/solution.hpp"
#include "teach/practice/practice.hpp"
#include "teach/report/report.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace clusterlab::ui {
namespace {

constexpr float formatWidth = 68;

struct Format {
  std::string_view name;
  std::function<void()> run;
};

void drawExportHeading(Widgets& widgets, Rect& rest, std::string_view words) {
  widgets.label(rest.cutTop(26), words, widgets.captionStyle(), "heading");
}

/// A thing to export, with a button for each of its formats.
void drawRow(Screen& screen, Rect& rest, std::string_view title, std::initializer_list<Format> formats) {
  Widgets& widgets = screen.widgets;
  const float width = rest.width - (formatWidth + space::tight) * static_cast<float>(formats.size());
  const float height = widgets.wrappedHeight(title, width);
  Rect row = rest.cutTop(std::max(widgets.rowHeight(), height), space::tight);
  widgets.drawWrapped(row.cutLeft(width, space::tight).inset(0, (row.height - height) / 2), title);
  row = row.inset(0, (row.height - widgets.rowHeight()) / 2);
  for (const Format& format : formats) {
    const ButtonOptions options{.fullName = text("{}: {}", title, format.name)};
    if (widgets.button(row.cutLeft(formatWidth, space::tight), format.name, options)) screen.later(format.run);
  }
}

void drawFigures(Screen& screen, Rect& rest) {
  for (const plot::Figure figure : plot::availableFigures(screen.results())) {
    const auto file = [&screen, figure](std::string_view extension) {
      return files::resultFileName(screen.document(), text("-{}.{}", plot::nameOf(figure).file, extension));
    };
    const auto svg = [&screen, figure, file] {
      screen.widgets.host().saveFile(file("svg"), "image/svg+xml", screen.figures.svg(figure));
    };
    const auto png = [&screen, figure, file] { screen.save(file("png"), "image/png", screen.figures.png(figure)); };
    drawRow(screen, rest, plot::titleOf(figure, screen.document()), {{"SVG", svg}, {"PNG", png}});
  }
}

void drawHandout(Screen& screen, Rect& rest, std::string_view title, std::string_view ending,
                 teach::Handout (*write)(model::Document, bool)) {
  const auto as = [&](const teach::HandoutFormat& format) {
    return Format{format.label, [&screen, format, ending, write] {
                    screen.widgets.host().saveFile(
                        files::fileName(screen.document(), text("{}{}", ending, format.extension)), format.mediaType,
                        format.write(write(screen.document(), true)));
                  }};
  };
  const auto& [html, latex, markdown] = teach::handoutFormats;
  drawRow(screen, rest, title, {as(html), as(latex), as(markdown)});
}

void drawHandouts(Screen& screen, Rect& rest) {
  if (!screen.document().showsSteps() || !story::handWorkObstacle(screen.results()).empty()) return;
  drawExportHeading(screen.widgets, rest, "To hand out");
  drawHandout(screen, rest, "Problem sheet", "-problem", teach::problemSheet);
  if (screen.practice.question() == nullptr)
    return drawHandout(screen, rest, "Worked solution", "-solution", teach::workedSolution);
  screen.widgets.paragraph(rest, "The solution, figures and tables are here once you finish or leave practice.",
                           screen.widgets.noteStyle());
}

void saveReport(Screen& screen) {
  screen.save(files::resultFileName(screen.document(), "-report.html"), "text/html",
              teach::reportJob(screen.document()));
}

} // namespace

void saveLab(Screen& screen) {
  screen.later([&screen] {
    const model::Document& document = screen.document();
    const std::string name = files::fileName(document, files::savedLabExtension);
    const auto offer = [&screen, name, written = document](std::string contents) {
      // A host takes the file to hold the lab as it now is.
      if (model::isChange(written, screen.document())) return saveLab(screen);
      screen.widgets.host().saveFile(name, "application/json", std::move(contents));
      screen.noteHandedOver();
    };
    screen.write(name, files::savingJob(document), offer);
  });
}

void drawExportDialog(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const auto drawWholeLab = [&] { drawRow(screen, rest, "The whole lab", {{"Save", [&screen] { saveLab(screen); }}}); };
  if (screen.practice.question() != nullptr) {
    drawHandouts(screen, rest);
    return drawWholeLab();
  }

  const std::vector<files::Export> all = files::exports(screen.results());
  const auto drawFiles = [&](bool pictures) {
    for (const files::Export& file : all) {
      if ((file.mediaType == "image/png") != pictures) continue;
      drawRow(screen, rest, file.title,
              {{"Save", [&screen, file] { screen.save(file.fileName, file.mediaType, file.contents); }}});
    }
  };
  drawFiles(true);
  if (screen.results().snapshot(results::lastStep)) {
    drawRow(screen, rest, "Report to print or hand over (HTML)", {{"Save", [&screen] { saveReport(screen); }}});
  }

  const std::string method = story::methodTitle(screen.document());
  drawExportHeading(widgets, rest, text("Figures, by {}", method));
  drawFigures(screen, rest);
  drawExportHeading(widgets, rest, text("Tables, by {}", method));
  drawFiles(false);
  drawHandouts(screen, rest);

  drawExportHeading(widgets, rest, "To use again");
  const auto code = [&screen](files::Language language, const char* title) {
    return [&screen, language, title] { screen.showText(title, files::asCode(screen.results(), language)); };
  };
  if (screen.view() != model::View::Data) {
    drawRow(screen, rest, "Show as code",
            {{"Python", code(files::Language::Python, "Python code")}, {"R", code(files::Language::R, "R code")}});
  }
  drawWholeLab();
}

} // namespace clusterlab::ui
