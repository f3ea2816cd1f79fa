#include <cmath>

#include "data/csv_writer.hpp"
#include "files/base64.hpp"
#include "teach/exercise/students.hpp"
#include "teach/homework/problem_set.hpp"
#include "teach/qr_code.hpp"

namespace clusterlab::teach {
namespace {

/// A problem stays on one page, with its tables and figure side by side.
constexpr std::string_view sheetsStyle = R"(
h1 { font-size: 1.3rem }
figure { display: inline-block; vertical-align: top; max-width: 100%; margin: .4em 1em .4em 0 }
figure.plot > svg { max-width: 20rem }
img { width: 4.4cm; image-rendering: pixelated }
@page { margin: 1.5cm }
@media print { body { font-size: 10pt } h1 { font-size: 12pt } article { break-inside: avoid } }
)";

/// Two columns of small type.
constexpr std::string_view keysStyle = R"(
h1 { font-size: 1.3rem }
h1 + p { font-weight: 600 }
@page { margin: 1.3cm }
@media print { body { font-size: 7.5pt } section { columns: 2 } h1 { font-size: 10pt; break-after: avoid }
  h1 + p, h2 { font-size: 9pt } h2 { margin-top: .8em } th, td { padding: 0 .5em } figure.plot > svg { max-width: 6cm } }
)";

/// Each student starts a page, and their problems run on. Every page has the title at its foot.
std::string classPage(const std::string& title, std::string_view body, std::string_view ownStyle) {
  constexpr auto pages = R"(
section {{ break-before: page }}
article {{ margin-bottom: 4rem }}
@page {{ @bottom-right {{ content: "{}"; font: 8pt sans-serif }} }}
@media print {{ article {{ margin: 0 }} article + article {{ margin-top: 2em }} }}{})";
  return htmlPage(title, body, text(pages, title, ownStyle));
}

/// A link cannot be clicked on paper.
std::string qrImage(const Link& link) {
  const std::vector<bool> squares = qrCode(link.address);
  if (squares.empty()) return "";
  const auto side = static_cast<std::size_t>(std::sqrt(squares.size()));
  data::Bitmap bitmap{side, side};
  for (const bool isDark : squares) {
    bitmap.rgba.insert(bitmap.rgba.end(), 3, isDark ? 0 : 255);
    bitmap.rgba.push_back(255);
  }
  return text(R"(<img alt="That link as a QR code" src="data:image/png;base64,{}">)",
              files::standardBase64(pngOf(bitmap)));
}

/// A class's keys are long enough without a drawing in each cell.
void dropSwatches(story::Table& table) {
  for (story::TableCell& cell : table.header) cell.swatch.reset();
  for (std::vector<story::TableCell>& row : table.rows) {
    for (story::TableCell& cell : row) cell.swatch.reset();
  }
}

} // namespace

std::vector<std::string> ProblemSet::students() const {
  if (!homework_.students.empty()) return readClassList(homework_.students);
  std::vector<std::string> numbered(homework_.count);
  for (std::size_t index = 0; index < numbered.size(); ++index) numbered[index] = text("Sheet {}", index + 1);
  return numbered;
}

std::string ProblemSet::paperNote() const {
  return text(
      "Sheets, keys and answers for {1}, with {0} each. Print them from a browser, one-sided, so that no two "
      "students share a leaf. Seed {3} makes them again.{2}",
      counted(homework_.kinds.size(), "problem"), counted(students().size(), "student"),
      own_ ? " With few rows of data, some students share a problem." : "", homework_.seed);
}

std::vector<ZipEntry> ProblemSet::paper(const Context& context) const {
  const std::vector<std::string> names = students();
  if (names.size() > mostVariants) fail("One file holds at most {}. Split the list.", counted(mostVariants, "student"));
  std::string sheets;
  std::string keys;
  data::CsvWriter header;
  data::CsvWriter answers;
  header.cell("student");
  header.cell("homework seed");
  for (std::size_t index = 0; index < names.size(); ++index) {
    context.progress(static_cast<double>(index) / names.size());
    const std::uint32_t seed = studentSeed(homework_.seed, names[index]);
    answers.cell(names[index]);
    answers.cell(text("{}", homework_.seed));
    sheets += "<section>";
    keys += "<section>";
    std::size_t number = 0;
    for (const ProblemKind kind : homework_.kinds) {
      Quiz problem = quiz(kind, seed);
      problem.problem.title = text("{} · Problem {}: {}", names[index], ++number, traitsOf(kind).title);
      const Handout page = sheet(kind, seed, problem);
      const auto* link = std::get_if<Link>(&page.blocks.back());
      sheets += text("<article>{}{}</article>\n", htmlBody(page), link != nullptr ? qrImage(*link) : "");
      for (Block& block : problem.solution) {
        if (auto* table = std::get_if<story::Table>(&block)) dropSwatches(*table);
      }
      // A student could make their own key from the seed, so it is not on the sheets.
      const std::string title = text("{} · Key · Seed {}", problem.problem.title, homework_.seed);
      keys += text("<article>{}</article>\n", htmlBody({title, std::move(problem.solution)}));
      for (const QuizPart& part : problem.parts) {
        if (index == 0) header.cell(text("{}{} {}", number, part.letter(), traitsOf(kind).name));
        answers.cell(part.answer);
      }
    }
    answers.endRow();
    sheets += "</section>\n";
    keys += "</section>\n";
  }
  header.endRow();
  std::vector<ZipEntry> files;
  files.push_back({"sheets.html", classPage("Clustering homework", sheets, sheetsStyle)});
  files.push_back({"keys.html", classPage(homework_.title() + ": keys", keys, keysStyle)});
  files.push_back({"answers.csv", data::forSpreadsheets(header.take() + answers.take())});
  return files;
}

} // namespace clusterlab::teach
