#include "files/base64.hpp"
#include "teach/homework/bank.hpp"

namespace clusterlab::teach {
namespace {

std::string clozeField(const QuizPart& part) {
  if (part.options.empty()) {
    // The box is as wide as the answer is long, so every number gets the same places.
    const int places = part.tolerance == 0 ? 0 : part.decimals + 2;
    return text("{{1:NUMERICAL:={}:{}}}", fixed(part.value, places), fixed(part.tolerance, places));
  }
  std::vector<std::string> options;
  options.reserve(part.options.size());
  for (const std::string& option : part.options) {
    // The importer undoes one layer of escapes and shows the rest as HTML, where signs could make an emoticon.
    std::string& escaped = options.emplace_back(option == part.answer ? "=" : "");
    for (const char letter : inert(option, "~#=%():|/^-.")) escaped += letter == '&' ? "&amp;" : std::string(1, letter);
  }
  return text("{{1:MULTICHOICE:{}}}", joined(options, "~"));
}

/// The span keeps the filters from turning a name such as "time (h)" into an emoticon or a link.
std::string textWithFiles(std::string_view element, const BankHtml& written) {
  std::string xml =
      text("<{} format=\"html\">\n<text><![CDATA[<span class=\"nolink\">{}</span>]]></text>\n", element, written.html);
  for (const auto& [name, contents] : written.figures) {
    xml += text("<file name=\"{}\" path=\"/\" encoding=\"base64\">{}</file>\n", name, files::standardBase64(contents));
  }
  return xml + text("</{}>\n", element);
}

} // namespace

std::string toMoodleXml(std::string_view title, std::span<const Bank> banks) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n";
  for (const Bank& bank : banks) {
    xml += text("<question type=\"category\"><category><text>$course$/top/{}/{}</text></category></question>\n", title,
                bank.title);
    std::size_t number = 0;
    for (const Quiz& quiz : bank.variants) {
      BankHtml question{"@@PLUGINFILE@@/"};
      BankHtml feedback = question;
      question.add(quiz.problem.blocks);
      for (const QuizPart& part : quiz.parts) question.add(part, clozeField(part));
      feedback.add(quiz.solution);
      xml += text(
          "<question type=\"cloze\">\n<name><text>{}, variant {:03}</text></name>\n{}{}"
          "<penalty>0.3333333</penalty>\n<hidden>0</hidden>\n</question>\n",
          bank.title, ++number, textWithFiles("questiontext", question), textWithFiles("generalfeedback", feedback));
    }
  }
  return xml + "</quiz>\n";
}

} // namespace clusterlab::teach
