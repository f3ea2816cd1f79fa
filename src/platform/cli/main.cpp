#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <sstream>
#include <utility>

#include "api/explain.hpp"
#include "core/error.hpp"
#include "data/coding.hpp"
#include "data/csv_writer.hpp"
#include "data/reader.hpp"
#include "data/words.hpp"
#include "jobs/job.hpp"
#include "platform/cli/exercise.hpp"
#include "platform/cli/output.hpp"
#include "platform/cli/scorm.hpp"
#include "platform/cli/steps.hpp"
#include "platform/native/files.hpp"
#include "platform/native/memory.hpp"
#include "platform/native/system.hpp"
#include "platform/native/threads.hpp"

namespace clusterlab::cli {
namespace {

std::string handoutFormats() {
  std::vector<std::string> names;
  names.reserve(teach::handoutFormats.size());
  for (const teach::HandoutFormat& format : teach::handoutFormats) names.emplace_back(format.name);
  return joined(names, "|");
}

/// One subcommand's arguments. Its settings table refers to it, so it stays where it is made.
struct Invocation {
  api::Request request;
  std::string file;
  std::optional<std::string> assign, compareWith, picture;
  OutputFormat format;
  std::string destination = "-";
  std::size_t threads = 0;
};

void write(const std::string& destination, std::string_view contents) {
  if (destination != "-") return native::saveFile(destination, contents);
  if (!native::print(stdout, contents)) fail("Cannot write to the standard output.");
}

std::string read(const std::string& file) { return file == "-" ? native::readStandardInput() : native::readFile(file); }

/// An error names the file, so that it is not taken for one in the data.
data::Dataset secondTable(const std::string& file, const data::ReadOptions& reading, const Context& context) {
  const std::string contents = read(file);
  try {
    return data::readTable(contents, reading, context);
  } catch (const Error& error) {
    fail("In {}: {}", file, error.what());
  }
}

/// The last column called cluster, as `--csv rows` writes it; or else the class, or the only column.
data::Categories labelsIn(const data::Dataset& table) {
  const data::Column* labels = table.columns.size() == 1 ? &table.columns.front() : table.column(data::Role::Class);
  for (const data::Column& column : table.columns) {
    if (column.name.starts_with("cluster") && !column.name.starts_with("cluster_name")) labels = &column;
  }
  if (labels == nullptr) fail("The file to compare with needs a column called cluster, a class, or only one column.");
  return categoriesOf(*labels);
}

void refuseToReplace(std::span<const std::string> inputs, const std::string& written) {
  std::error_code missing;
  if (std::ranges::any_of(inputs,
                          [&](const auto& input) { return std::filesystem::equivalent(input, written, missing); }))
    fail("The output would replace the data. Write it to another file than {}.", written);
}

void run(Invocation& invocation) {
  api::Request& request = invocation.request;
  const std::array inputs{invocation.file, invocation.assign.value_or(""), invocation.compareWith.value_or("")};
  if (std::ranges::count(inputs, "-") > 1) fail("Only one file can come from the standard input.");
  for (const std::string& written : {invocation.destination, invocation.picture.value_or("")})
    refuseToReplace(inputs, written);
  if (invocation.picture && (invocation.format.solution || !request.findsClusters()))
    fail("--picture needs clusters, and cannot go with --solution.");
  if (invocation.picture == invocation.destination) fail("Give --picture and --output different files.");
  const Context context = native::threadedContext(invocation.threads);
  if (invocation.assign)
    request.newRows = api::kept(secondTable(*invocation.assign, readingOfSecondFile(request), context));
  if (invocation.compareWith) {
    auto [names, labels] = labelsIn(secondTable(*invocation.compareWith, {.kind = data::Kind::Points}, context));
    request.labelNames = std::move(names);
    request.labels = std::move(labels);
  }
  check(request, invocation.format);
  check(request);
  data::Dataset dataset = data::readTable(read(invocation.file), request.settings.reading, context);
  if (!dataset.picture && (invocation.picture || invocation.format.csv == "palette"))
    fail("--picture and --csv palette need a PNG or a JPEG to cluster.");
  askForWhatIsShown(request, invocation.format, dataset);
  if (request.report && invocation.file != "-") dataset.title = std::filesystem::path(invocation.file).stem().string();
  if (const auto& format = invocation.format.solution) {
    return write(invocation.destination,
                 teach::handoutFormat(*format).write(workedSolution(request, std::move(dataset))));
  }
  api::Answer found = answer(request, std::move(dataset), context);
  addComponents(found);
  if (invocation.picture) write(*invocation.picture, reducedPicture(found, context));
  std::string contents = output(found, invocation.format, context);
  const bool isSheet = invocation.format.csv && invocation.destination.ends_with(".csv");
  write(invocation.destination, isSheet ? data::forSpreadsheets(std::move(contents)) : std::move(contents));
}

void addSetting(CLI::App& command, const settings::Setting& setting) {
  using enum settings::Field::Type;
  const std::string flag = text("{}{}", setting.name == "k" ? "-k,--" : "--", setting.name);
  const std::string help(setting.help);
  const auto set = [setting](const std::string& value) { auto(setting).set(value); };
  const settings::Field::Type type = setting.field.type;
  if (type == Flag) {
    command.add_flag_callback(flag, [set] { set("true"); }, help);
    return;
  }
  const std::vector<std::string> choices(setting.field.choices.begin(), setting.field.choices.end());
  command.add_option_function<std::string>(flag, set, help)
      ->type_name(type == Choice ? joined(choices, "|")
                  : type == Text ? "TEXT"
                                 : "N")
      ->default_str(setting.get());
}

void addCommand(CLI::App& program, api::Command which) {
  const api::CommandTraits& traits = api::commands[std::to_underlying(which)];
  CLI::App& command = *program.add_subcommand(std::string(traits.name), std::string(traits.purpose));
  const auto invocation = std::make_shared<Invocation>();
  invocation->request.command = which;
  const auto addFile = [&](auto flag, auto& path, auto help) {
    command.add_option(flag, path, help)->type_name("FILE");
  };

  command.add_option("FILE", invocation->file, "A table of points, a matrix or a picture, or - for the standard input")
      ->required()
      ->type_name("");
  for (const settings::Setting& setting : settingsTable(invocation->request)) addSetting(command, setting);
  command.add_flag("--json", invocation->format.json, "Write one JSON object, which counts from 0");
  command.add_option("--csv", invocation->format.csv, "Write this table as CSV")
      ->type_name(joined(tableNames(which), "|"));
  if (which == api::Command::KMeans || which == api::Command::Tree) {
    command.add_option("--solution", invocation->format.solution, "Write a worked solution, with its figures")
        ->type_name(handoutFormats());
    addFile("--assign", invocation->assign, "Assign this table's rows to the clusters");
    addFile("--compare-with", invocation->compareWith, "Count the clusters against this table's labels");
    addFile("--picture", invocation->picture, "Write the picture in its K colours to this PNG file");
  }
  addFile("-o,--output", invocation->destination, "Write to this file");
  addSetting(command, {"threads", "", "0 is one for each processor", settings::whole(invocation->threads, 0, 1'024)});
  command.callback([invocation] { run(*invocation); });
}

void addExerciseCommand(CLI::App& program) {
  struct Arguments : ExerciseRequest {
    std::optional<std::string> studentsFile, dataFile;
    settings::Settings ofData;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& command = *program.add_subcommand("exercise", "Make a problem to do by hand, or homework for a class");
  std::string kinds = "One or more of:";
  for (const auto& kind : teach::problemKinds) kinds += text("\n{}: {}", kind.name, kind.help);
  command.add_option("KIND", given->kinds, kinds)->required()->delimiter(',')->type_name("");
  addSetting(command,
             {"seed", "", "The same seed gives the same problem", settings::whole(given->seed, 0, UINT32_MAX)});
  addSetting(command,
             {"k", "", "The clusters of a k-means problem: 2, or by default 3", settings::whole(given->k, 2, 3)});
  using enum hierarchy::Linkage;
  static constexpr std::array linkages{Single, Complete, Average, Weighted};
  static constexpr std::array<std::string_view, 5> linkageNames{"auto", "single", "complete", "average", "weighted"};
  addSetting(command, {"linkage", "", "The linkage of a tree problem; by default the seed picks it",
                       settings::choiceOrAuto<linkages>(given->linkage, linkageNames)});
  command.add_option("--data", given->dataFile, "Draw each problem's rows from this table or matrix")
      ->type_name("FILE");
  for (const settings::Setting& setting : settingsTable(given->ofData)) {
    if (data::isOneOf(setting.name, "columns|as|sheet|encoding")) addSetting(command, setting);
  }
  command.add_option("--bank", given->bank, "Write a question bank for Moodle, or in QTI for Canvas")
      ->type_name("moodle|qti");
  command.add_flag("--paper", given->paper, "Write one file of a class's sheets, one of keys and one of answers");
  command.add_flag("--scorm", given->scorm, "Write a SCORM package of practice");
  addSetting(command, {"count", "", "The variants in a bank, or the sheets on paper; by default 30",
                       settings::whole(given->count, 1, teach::mostVariants)});
  command
      .add_option("--students", given->studentsFile,
                  "A file with a name or ID on each line, or - for the standard input")
      ->type_name("FILE");
  command.add_option("--app", given->app, "The address of the web app, for practice links")->type_name("URL");
  command.add_flag("--json", given->json, "Write the problem and its answer as JSON");
  command.add_flag("--key", given->key, "Write the worked solution instead of the sheet");
  command.add_option("--format", given->format, "By default plain text, or html with --students")
      ->type_name(handoutFormats());
  command.add_option("-o,--output", given->destination, "Write to this file, or a class's files into this folder")
      ->type_name("PATH");
  command.callback([given] {
    if (given->studentsFile == "-" && given->dataFile == "-") fail("Only one file can come from the standard input.");
    const std::array inputs{given->studentsFile.value_or(""), given->dataFile.value_or("")};
    const bool writesList = given->studentsFile && !given->paper;
    refuseToReplace(inputs, writesList ? text("{}/{}", given->destination, studentsList) : given->destination);
    if (given->studentsFile) given->students = read(*given->studentsFile);
    if (given->dataFile) {
      given->own = {.data = model::shared(secondTable(*given->dataFile, given->ofData.reading, {})),
                    .settings = given->ofData};
    } else if (given->ofData != settings::Settings{}) {
      fail("--columns, --as, --sheet and --encoding go with --data.");
    }
    write("-", exercise(*given));
  });
}

void addScormCommand(CLI::App& program) {
  const auto paths = std::make_shared<std::array<std::string, 2>>();
  CLI::App& command = *program.add_subcommand("scorm", "Package a saved lab or a lesson for a course platform");
  command.add_option("FILE", (*paths)[0], "A saved lab, or a page that has labs")->required()->type_name("");
  command.add_option("-o,--output", (*paths)[1], "Write the zip to this file")->required()->type_name("FILE");
  command.callback([paths] {
    const auto& [source, destination] = *paths;
    refuseToReplace(std::array{source}, destination);
    const teach::HomeworkFile file = packageOf(source);
    write(destination, file.contents);
    if (destination != "-") write("-", text("Wrote {}. {}\n", destination, file.note));
  });
}

int complain(std::string_view message, int status) {
  native::print(stderr, text("clusterlab: {}\n", message));
  return status;
}

int start(int count, char** arguments) {
  CLI::App program("K-means and hierarchical clustering. For a command's options: clusterlab COMMAND --help",
                   "clusterlab");
  program.set_version_flag("--version", CLUSTERLAB_VERSION);
  program.require_subcommand(0, 1);
  program.allow_windows_style_options(false); // There, /data/a.csv would be an option.
  for (std::size_t place = 0; place < api::commands.size(); ++place)
    addCommand(program, static_cast<api::Command>(place));
  addExerciseCommand(program);
  addScormCommand(program);
  try {
    program.parse(count, arguments);
    return program.get_subcommands().empty() ? complain(text("Give a command.\n\n{}", program.help()), 2) : 0;
  } catch (const CLI::Success& request) {
    std::ostringstream help;
    program.exit(request, help);
    write("-", help.view());
    return 0;
  } catch (const CLI::ParseError& error) {
    return complain(text("{}\nRun with --help to see the options.", error.what()), 2);
  }
}

} // namespace
} // namespace clusterlab::cli

int main(int count, char** arguments) try {
  clusterlab::native::keepFreedMemory();
  clusterlab::native::prepareStandardStreams();
  return clusterlab::cli::start(count, arguments);
} catch (...) {
  return clusterlab::cli::complain(clusterlab::jobs::currentFailure().message, 1);
}
