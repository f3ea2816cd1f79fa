#include <algorithm>
#include <cmath>

#include "plot/svg.hpp"
#include "teach/exercise/sample.hpp"
#include "teach/homework/bank.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::string_view declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// Canvas's only question with several typed answers compares them as text. So this lists the ways to write a number
/// that is within the tolerance, with the key's own first.
std::vector<std::string> spellingsOf(const QuizPart& part) {
  std::vector<std::string> spellings{part.answer};
  if (!part.options.empty()) return spellings;
  const auto keep = [&](std::string spelling) {
    if (!std::ranges::contains(spellings, spelling)) spellings.push_back(spelling);
    std::ranges::replace(spelling, '.', ',');
    if (!std::ranges::contains(spellings, spelling)) spellings.push_back(spelling);
  };
  const auto add = [&](double value, int places) {
    for (std::string spelling = fixed(value, places);; spelling.pop_back()) {
      if (spelling.back() != '.') keep(spelling);
      if (const std::size_t zero = spelling.front() == '-' ? 1 : 0; spelling.size() > zero + 2 && spelling[zero] == '0')
        keep(auto(spelling).erase(zero, 1));
      if (!spelling.contains('.') || (spelling.back() != '0' && spelling.back() != '.')) break;
    }
  };
  constexpr int mostStepsAway = 15;
  const double step = lastPlace(part.decimals);
  for (int away = -mostStepsAway; away <= mostStepsAway; ++away) {
    const double value = (std::round(part.value / step) + away) * step;
    if (std::abs(value - part.value) <= part.tolerance + step / 1e6) add(value, part.decimals);
  }
  add(part.value, part.decimals + 1);
  add(part.value, part.decimals + 2);
  return spellings;
}

std::string material(std::string_view type, std::string_view contents) {
  return text(R"(<material><mattext texttype="text/{}">{}</mattext></material>)", type, contents);
}

std::string htmlMaterial(const BankHtml& written) {
  return material("html", text("<![CDATA[<div>{}</div>]]>", written.html));
}

std::string field(std::string_view label, std::string_view entry) {
  return text("<qtimetadatafield><fieldlabel>{}</fieldlabel><fieldentry>{}</fieldentry></qtimetadatafield>", label,
              entry);
}

/// Adds the item's figures to `files`.
std::string itemOf(const Quiz& quiz, std::string_view title, std::vector<ZipEntry>& files) {
  BankHtml question{"%24IMS-CC-FILEBASE%24/figures/"};
  BankHtml feedback = question;
  question.add(quiz.problem.blocks);
  feedback.add(quiz.solution);
  // Canvas undoes the escapes before it looks for a blank, so no name in the data may look like one.
  std::string stem = "part";
  while (question.html.contains("&#91;" + stem)) stem += 's';

  std::string responses;
  std::string conditions;
  std::size_t label = 0;
  for (const QuizPart& part : quiz.parts) {
    const std::string blank = text("{}_{}", stem, part.letter());
    question.add(part, text("[{}]", blank));
    // As in Canvas's exports, the condition names the first spelling, and the importer takes them all as right.
    conditions += text(R"(<respcondition><conditionvar><varequal respident="response_{}">{}</varequal></conditionvar>)"
                       R"(<setvar varname="SCORE" action="Add">{:.2f}</setvar></respcondition>)",
                       blank, label + 1, 100.0 / quiz.parts.size());
    responses += text(R"(<response_lid ident="response_{}">{}<render_choice>)", blank, material("plain", blank));
    for (const std::string& spelling : spellingsOf(part)) {
      responses += text(R"(<response_label ident="{}">{}</response_label>)", ++label,
                        material("plain", plot::escaped(spelling)));
    }
    responses += "</render_choice></response_lid>\n";
  }
  for (BankHtml* written : {&question, &feedback}) {
    for (auto& [name, contents] : written->figures) {
      if (std::string path = "figures/" + name; !std::ranges::contains(files, path, &ZipEntry::path))
        files.push_back({std::move(path), std::move(contents)});
    }
  }
  // An import replaces whatever has the same ident in the course, so it follows from the question.
  return text(R"(<item ident="q{}" title="{}">
<itemmetadata><qtimetadata>{}{}</qtimetadata></itemmetadata>
<presentation>{}
{}</presentation>
<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
{}</resprocessing>
<itemfeedback ident="general_fb"><flow_mat>{}</flow_mat></itemfeedback>
</item>
)",
              digestOf(question.html), title, field("question_type", "fill_in_multiple_blanks_question"),
              field("points_possible", text("{}", quiz.parts.size())), htmlMaterial(question), responses, conditions,
              htmlMaterial(feedback));
}

} // namespace

std::string toQtiPackage(std::string_view title, std::span<const Bank> banks) {
  std::vector<ZipEntry> files{{"imsmanifest.xml"}};
  std::string groups;
  std::size_t points = 0;
  for (const Bank& bank : banks) {
    std::string items;
    std::size_t number = 0;
    for (const Quiz& quiz : bank.variants)
      items += itemOf(quiz, text("{}, variant {:03}", bank.title, ++number), files);
    const std::size_t parts = bank.variants.front().parts.size();
    points += parts;
    groups += text(R"(<section ident="g{}" title="{}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>{}</points_per_item></selection_extension></selection></selection_ordering>
{}</section>
)",
                   digestOf(items), bank.title, parts, items);
  }
  std::string figures;
  for (std::size_t index = 1; index < files.size(); ++index) {
    figures += text(R"(<resource identifier="f{0}" type="webcontent" href="{1}"><file href="{1}"/></resource>{2})",
                    index, files[index].path, '\n');
  }
  const std::string id = 'a' + digestOf(groups);
  files.front().contents =
      text(R"({0}<manifest identifier="m{1}" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
<organizations/>
<resources>
<resource identifier="{1}" type="imsqti_xmlv1p2"><file href="{1}/{1}.xml"/><dependency identifierref="s{1}"/></resource>
<resource identifier="s{1}" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{1}/assessment_meta.xml"><file href="{1}/assessment_meta.xml"/></resource>
{2}</resources>
</manifest>
)",
           declaration, id, figures);
  files.push_back(
      {text("{0}/{0}.xml", id), text(R"({}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{}" title="{}">
<qtimetadata>{}</qtimetadata>
<section ident="root_section">
{}</section>
</assessment>
</questestinterop>
)",
                                     declaration, id, title, field("cc_maxattempts", "1"), groups)});
  files.push_back(
      {id + "/assessment_meta.xml", text(R"({}<quiz identifier="{}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
<title>{}</title><quiz_type>assignment</quiz_type><points_possible>{}</points_possible>
<hide_results>always</hide_results><show_correct_answers>false</show_correct_answers>
</quiz>
)",
                                         declaration, id, title, points)});
  return zipped(files);
}

} // namespace clusterlab::teach
