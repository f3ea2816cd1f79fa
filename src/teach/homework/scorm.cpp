#include "teach/homework/scorm.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "core/error.hpp"
#include "jobs/call.hpp"
#include "plot/svg.hpp"
#include "teach/exercise/exercise.hpp"
#include "teach/exercise/students.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::string_view scriptName = "clusterlab.js";
/// Tells the script that it is in a package.
constexpr std::string_view scriptMark = " data-scorm";

/// The schema allows a title 200 letters.
std::string shortened(std::string title) {
  std::size_t length = 200;
  if (title.size() <= length) return title;
  while ((title[length] & 0xC0) == 0x80) --length; // Not within a letter of several bytes.
  return title.substr(0, length);
}

ScormPage pageOf(std::string title, std::string_view body) {
  constexpr auto frame = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<link rel="icon" href="data:,">
<style>
:root {{ color-scheme: light dark; font: 15px system-ui, sans-serif }} body {{ margin: 0 }}
main {{ display: flex; flex-direction: column; min-height: 100dvh }} cluster-lab:only-of-type {{ flex: 1 }}
h1 {{ position: fixed; clip-path: inset(50%) }} h2, output {{ margin: 8px 12px }}
h2 {{ font-size: 17px; scroll-margin: 8px }}
</style>
<script src="{1}"{2} defer></script>
<main><h1>{0}</h1>
{3}</main>
</html>
)";
  std::string html = text(frame, plot::escaped(title), scriptName, scriptMark, body);
  return {std::move(title), std::move(html)};
}

/// From `open` up to and with `close`. Empty if there is none.
std::string_view spanOf(std::string_view words, std::string_view open, std::string_view close) {
  const std::size_t from = words.find(open);
  const std::size_t to = from == std::string_view::npos ? from : words.find(close, from + open.size());
  return to == std::string_view::npos ? std::string_view() : words.substr(from, to + close.size() - from);
}

std::string_view between(std::string_view words, std::string_view open, std::string_view close) {
  const std::string_view span = spanOf(words, open, close);
  return span.empty() ? span : span.substr(open.size(), span.size() - open.size() - close.size());
}

void replaceAll(std::string& words, std::string_view old, std::string_view with) {
  for (std::size_t at = 0; (at = words.find(old, at)) != std::string::npos; at += with.size())
    words.replace(at, old.size(), with);
}

std::string lessonTitle(std::string_view html) {
  // The ampersand comes last, so that nothing is undone twice.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> entities{
      {{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#39;", "'"}, {"&amp;", "&"}}};
  std::string title(between(html, "<title>", "</title>"));
  for (const auto& [entity, sign] : entities) replaceAll(title, entity, sign);
  return title.empty() ? "Lesson" : title;
}

/// Whether the text starts with the opening tag of that element.
bool opens(std::string_view html, std::string_view element) {
  return html.substr(1, html.find_first_of(" \t\r\n>") - 1) == element;
}

/// Lower-case ASCII letters, digits and full stops, with a hyphen for each run of anything else.
std::string plainName(std::string_view words) {
  std::string name;
  for (const unsigned char letter : words) {
    if (std::isalnum(letter) != 0 || letter == '.') {
      name += static_cast<char>(std::tolower(letter));
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  return name;
}

/// It names no schema files, since the package carries none.
std::string manifestOf(const ScormPage& page, std::span<const ZipEntry> files) {
  constexpr auto manifest = R"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="clusterlab-{0}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>{1}</title>
<item identifier="item-{0}" identifierref="page"><title>{1}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
{2}</resource></resources>
</manifest>
)";
  std::string list;
  for (const ZipEntry& file : files) list += text("<file href=\"{}\"/>\n", file.path);
  // Moodle keeps students' records when a package is replaced by one with the same item, so the page names the item.
  return text(manifest, studentSeed(0, page.html), plot::escaped(shortened(page.title)), list);
}

HomeworkFile packaged(const ScormPage& page, const std::string& script) {
  std::vector<ZipEntry> files{{"index.html", page.html}, {std::string(scriptName), script}};
  files.insert(files.end(), page.files.begin(), page.files.end());
  files.insert(files.begin(), {"imsmanifest.xml", manifestOf(page, files)});
  return {plainName(shortened(page.title) + " scorm.zip"), "application/zip", zipped(files),
          "Upload the zip as it is: in Moodle add a SCORM package activity, and in Canvas use the SCORM page."};
}

} // namespace

ScormPage practicePage(const Homework& homework) {
  if (homework.kinds.empty()) fail("Choose at least one problem.");
  if (homework.own) fail("To have everyone practise on your data, save its lab in practice and package that.");
  std::string body = "<output></output>\n";
  std::vector<std::string> titles;
  for (const ProblemKind kind : homework.kinds) {
    const ProblemKindTraits& traits = traitsOf(kind);
    if (!traits.hasSteps) fail("A problem of the kind “{}” has no steps to practise. Set it in a bank.", traits.name);
    titles.emplace_back(traits.title);
    const std::uint32_t seed = studentSeed(homework.seed, text("practice {}", titles.size()));
    if (homework.kinds.size() > 1)
      body += text("<h2 tabindex=\"-1\">Problem {}: {}</h2>\n", titles.size(), traits.title);
    body += text("<cluster-lab practice data-student hide=\"header settings\" state=\"{}\"></cluster-lab>\n",
                 practiceLink(fairExercise(homework.choice(kind), seed)));
  }
  return pageOf(text("Practice {}: {}", homework.seed, joined(titles, ", ")), body);
}

ScormPage labPage(const model::Document& lab, std::string_view state) {
  const char* start =
      lab.presentation.practice ? "<output></output>\n<cluster-lab practice" : "<cluster-lab standalone";
  return pageOf(lab.data->title.empty() ? "Cluster Lab" : lab.data->title,
                text("{} state=\"{}\"></cluster-lab>\n", start, state));
}

ScormPage lessonPage(std::string_view html, const std::function<std::string(const std::string&)>& read) {
  ScormPage page{lessonTitle(html)};
  const auto take = [&html](std::size_t length) {
    const std::string_view taken = html.substr(0, length);
    html.remove_prefix(taken.size());
    return taken;
  };
  bool loadsApp = false;
  for (std::string_view tag; !(tag = spanOf(html, "<", ">")).empty();) {
    page.html += take(tag.data() - html.data());
    if (tag.starts_with("<!--")) {
      page.html += take(html.find("-->"));
      continue;
    }
    if (opens(tag, "nav")) {
      take(std::max(tag.size(), spanOf(html, "<nav", "</nav>").size()));
      continue;
    }

    std::string kept(take(tag.size()));
    const std::string_view key = tag.contains(" href=\"") ? " href=\"" : " src=\"";
    const std::string_view attribute = spanOf(tag, key, "\"");
    const std::string_view address = between(tag, key, "\"");
    const std::string path(address.substr(0, address.find_first_of("?#")));
    const bool isOwnFile = !path.empty() && !path.contains(':') && path[0] != '/';
    if (opens(tag, "script") && path.ends_with(scriptName)) {
      loadsApp = true;
      replaceAll(kept, attribute, text(" src=\"{}\"{}", scriptName, scriptMark));
    } else if (opens(tag, "a") && !path.empty()) {
      // Leaving the page would end the student's session, and the other pages of its site do not come along.
      replaceAll(kept, attribute, isOwnFile ? "" : text("{} target=\"_blank\"", attribute));
    } else if (isOwnFile) {
      page.files.push_back(
          {text("files/{}-{}", page.files.size() + 1, plainName(path.substr(path.rfind('/') + 1))), read(path)});
      replaceAll(kept, attribute, text("{}{}{}\"", key, page.files.back().path, address.substr(path.size())));
    }
    page.html += kept;
    if (opens(tag, "script")) page.html += take(html.find("</script"));
  }
  page.html += html;
  if (!loadsApp) fail("The page must load the lab with <script src=\"{}\">.", scriptName);
  return page;
}

jobs::Call<HomeworkFile> scormJob(ScormPage page, std::string script) {
  const auto run = [](const Context&, const ScormPage& of, const std::string& app) { return packaged(of, app); };
  return jobs::call(jobs::neverWithinAFrame, run, std::move(page), std::move(script));
}

} // namespace clusterlab::teach
