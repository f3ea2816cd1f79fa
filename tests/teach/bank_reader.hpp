#pragma once

#include <pugixml.hpp>

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "data/workbook/archive.hpp"
#include "files/base64.hpp"

/// Reads a question bank as its importer does, sharing no code with what wrote it.
namespace clusterlab::bank_reader {

using Cells = std::vector<std::vector<std::string>>;

struct Field {
  std::string prompt;
  /// Canvas: all the text that is right. Moodle: the right option, of these.
  std::vector<std::string> accepted, options;
  /// Moodle's number.
  double value = 0, tolerance = -1;
};

/// What a browser shows of some HTML.
struct Shown {
  std::vector<std::string> paragraphs, alts, addresses;
  /// Each with its header as the first row.
  std::vector<Cells> tables;
  std::set<std::string> elements;
};

struct ReadQuestion {
  Shown text, feedback;
  std::vector<Field> fields;
  /// The question's own figure.
  std::string svg;
};

/// By category or group.
using ReadBanks = std::map<std::string, std::vector<ReadQuestion>>;

inline std::string between(const std::string& text, const std::string& before, const std::string& after) {
  const std::size_t start = text.find(before);
  REQUIRE(start != std::string::npos);
  const std::size_t end = text.find(after, start + before.size());
  REQUIRE(end != std::string::npos);
  return text.substr(start + before.size(), end - start - before.size());
}

inline std::string textOf(pugi::xml_node node) {
  std::string words = node.value();
  for (const pugi::xml_node child : node.children()) words += textOf(child);
  return words;
}

inline void collect(pugi::xml_node node, Shown& shown) {
  const std::string name = node.name();
  if (!name.empty()) shown.elements.insert(name);
  if (name == "p" && node.child("img").empty()) shown.paragraphs.push_back(textOf(node));
  if (name == "img") {
    shown.alts.emplace_back(node.attribute("alt").value());
    shown.addresses.emplace_back(node.attribute("src").value());
  }
  if (name == "table") shown.tables.emplace_back();
  if (name == "tr") shown.tables.back().emplace_back();
  if (name == "td" || name == "th") shown.tables.back().back().push_back(textOf(node));
  for (const pugi::xml_node child : node.children()) collect(child, shown);
}

inline Shown show(const std::string& html) {
  pugi::xml_document page;
  REQUIRE(page.load_string(html.c_str()));
  Shown shown;
  collect(page, shown);
  return shown;
}

inline std::string unescaped(const std::string& html) { return show("<p>" + html + "</p>").paragraphs.front(); }

/// Moves the paragraph that ends with `mark` out of the text, and gives its other words.
inline std::string takePrompt(Shown& text, const std::string& mark) {
  const auto found = std::ranges::find_if(text.paragraphs, [&](const auto& words) { return words.ends_with(mark); });
  REQUIRE(found != text.paragraphs.end());
  std::string prompt = found->substr(0, found->size() - mark.size());
  text.paragraphs.erase(found);
  return prompt;
}

inline Field clozeField(const std::string& code) {
  Field field;
  if (code.starts_with("{1:NUMERICAL:=")) {
    field.value = std::stod(between(code, "=", ":"));
    field.tolerance = std::stod(code.substr(code.rfind(':') + 1));
    return field;
  }
  for (std::string rest = between(code, "{1:MULTICHOICE:", "}") + '~'; !rest.empty();
       rest.erase(0, rest.find('~') + 1)) {
    const bool isRight = rest.starts_with('=');
    const std::string option = rest.substr(isRight, rest.find('~') - isRight);
    // Any other # would start the option's feedback.
    for (std::size_t at = option.find('#'); at != std::string::npos; at = option.find('#', at + 1))
      REQUIRE(option.substr(0, at).ends_with("&amp;"));
    field.options.push_back(unescaped(unescaped(option)));
    if (isRight) field.accepted.push_back(field.options.back());
  }
  REQUIRE(field.accepted.size() == 1);
  return field;
}

/// Gives the last of the element's figures.
inline std::string checkMoodleFiles(pugi::xml_node element, const Shown& shown) {
  std::string svg;
  for (const std::string& address : shown.addresses) {
    const std::string name = between(address + '|', "@@PLUGINFILE@@/", "|");
    std::string letters = element.find_child_by_attribute("file", "name", name.c_str()).child_value();
    REQUIRE((letters.size() % 4 == 0 && letters.find_first_of("-_") == std::string::npos));
    for (char& letter : letters) letter = letter == '+' ? '-' : letter == '/' ? '_' : letter;
    svg = files::fromBase64(letters);
    REQUIRE(show(svg).elements.contains("svg"));
  }
  return svg;
}

inline ReadBanks readMoodle(const std::string& xml) {
  pugi::xml_document file;
  REQUIRE(file.load_string(xml.c_str()));
  ReadBanks banks;
  std::string category;
  for (const pugi::xml_node node : file.child("quiz").children("question")) {
    if (node.attribute("type").value() == std::string("category")) {
      category = textOf(node);
      category.erase(0, category.rfind('/') + 1);
      continue;
    }
    REQUIRE(node.attribute("type").value() == std::string("cloze"));
    ReadQuestion& question = banks[category].emplace_back();
    std::string html = node.child("questiontext").child_value("text");
    const std::string feedback = node.child("generalfeedback").child_value("text");
    // Any brace is taken for a field, and these would start mathematics.
    for (const char* sign : {"\\(", "\\[", "$$", "[tex"}) REQUIRE(!(html + feedback).contains(sign));
    for (std::size_t at = html.find('{'); at != std::string::npos; at = html.find('{')) {
      const std::size_t length = html.find('}', at) + 1 - at;
      question.fields.push_back(clozeField(html.substr(at, length)));
      html.replace(at, length, "FIELD");
    }
    question.text = show(html);
    question.feedback = show(feedback);
    for (Field& field : question.fields) field.prompt = takePrompt(question.text, " FIELD");
    question.svg = checkMoodleFiles(node.child("questiontext"), question.text);
    checkMoodleFiles(node.child("generalfeedback"), question.feedback);
  }
  return banks;
}

inline ReadQuestion readItem(pugi::xml_node item) {
  const pugi::xml_node presentation = item.child("presentation");
  const std::string html = textOf(presentation.child("material"));
  REQUIRE(html.size() < 16'384); // Canvas throws a longer text away.
  REQUIRE(textOf(item.child("itemmetadata")).contains("question_typefill_in_multiple_blanks_question"));
  ReadQuestion question{show(html), show(textOf(item.find_child_by_attribute("itemfeedback", "ident", "general_fb")))};
  std::string decoded;
  for (const std::string& words : question.text.paragraphs) decoded += words;
  for (const Cells& table : question.text.tables) {
    for (const auto& row : table) decoded += joined(row, "");
  }
  for (const pugi::xml_node response : presentation.children("response_lid")) {
    const std::string blank =
        '[' + between(response.attribute("ident").value() + std::string("]"), "response_", "]") + ']';
    REQUIRE(decoded.find(blank) == decoded.rfind(blank));
    Field& field = question.fields.emplace_back(takePrompt(question.text, ' ' + blank));
    for (const pugi::xml_node label : response.child("render_choice").children())
      field.accepted.push_back(textOf(label));
  }
  return question;
}

inline ReadBanks readQti(const std::string& zip) {
  data::Archive archive(zip);
  const pugi::xml_document manifest = archive.xml("imsmanifest.xml");
  const pugi::xml_node resources = manifest.child("manifest").child("resources");
  std::set<std::string> listed;
  for (const pugi::xml_node resource : resources.children()) {
    const std::string path = resource.child("file").attribute("href").value();
    REQUIRE((listed.insert(path).second && !archive.xml(path).first_child().empty()));
  }
  const pugi::xml_document file =
      archive.xml(resources.find_child_by_attribute("type", "imsqti_xmlv1p2").child("file").attribute("href").value());
  const pugi::xml_document meta = archive.xml(
      resources.find_child_by_attribute("type", "associatedcontent/imscc_xmlv1p1/learning-application-resource")
          .attribute("href")
          .value());
  REQUIRE(textOf(meta.child("quiz").child("hide_results")) == "always"); // The feedback has the answers.
  ReadBanks banks;
  std::set<std::string> idents;
  for (const pugi::xml_node group : file.child("questestinterop").child("assessment").child("section").children()) {
    REQUIRE(textOf(group.child("selection_ordering").child("selection").child("selection_number")) == "1");
    for (const pugi::xml_node item : group.children("item")) {
      REQUIRE(idents.insert(item.attribute("ident").value()).second);
      const ReadQuestion& question = banks[group.attribute("title").value()].emplace_back(readItem(item));
      for (const Shown* shown : {&question.text, &question.feedback}) {
        for (const std::string& address : shown->addresses)
          REQUIRE(listed.contains(between(address + '|', "%24IMS-CC-FILEBASE%24/", "|")));
      }
    }
  }
  return banks;
}

} // namespace clusterlab::bank_reader
