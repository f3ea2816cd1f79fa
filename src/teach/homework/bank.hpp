#pragma once

#include <span>
#include <string>
#include <vector>

#include "teach/homework/zip.hpp"
#include "teach/quiz/quiz.hpp"

// Question banks, which a course platform marks. docs/tested.md says what each importer was found to need.
namespace clusterlab::teach {

/// The variants of one problem, of which a student draws one.
struct Bank {
  /// "Tree, average linkage". It holds none of the user's text.
  std::string title;
  std::vector<Quiz> variants;
};

/// A category of cloze questions for each bank, inside one called `title`.
std::string toMoodleXml(std::string_view title, std::span<const Bank> banks);

/// A zipped quiz in QTI 1.2, with a group for each bank. It hides its results, since the feedback has the answers.
std::string toQtiPackage(std::string_view title, std::span<const Bank> banks);

/// HTML that needs no style sheet, and keeps to what Canvas's sanitiser lets through. Figures are files beside it.
struct BankHtml {
  /// What goes before a figure's file name in its address.
  std::string_view folder;
  std::string html;
  std::vector<ZipEntry> figures;

  void add(std::span<const Block> blocks);
  /// `field` is the platform's own mark for where the answer goes.
  void add(const QuizPart& part, std::string_view field);
};

/// Text that stays text in HTML, CDATA, Moodle's cloze syntax and its filters. `also` lists more signs to escape.
std::string inert(std::string_view words, std::string_view also = {});

/// Sixteen letters and digits that follow from the text.
std::string digestOf(std::string_view contents);

} // namespace clusterlab::teach
