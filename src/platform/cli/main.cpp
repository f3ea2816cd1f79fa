#include <CLI/CLI.hpp>

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <utility>

#include "core/error.hpp"
#include "data/reader.hpp"
#include "platform/cli/output.hpp"
#include "platform/native/files.hpp"
#include "platform/native/threads.hpp"

namespace clusterlab::cli {
namespace {

/// In the order of jobs::Command.
constexpr std::array<const char*, 5> purposes{
    "Find K clusters by k-means",
    "Find the least distortion for each K, and suggest a K",
    "Merge the closest clusters until one is left",
    "Score clusters: the given labels, those of k-means with -k, or the class column",
    "Say how a file is read",
};

/// One subcommand's arguments. Its settings table refers to it, so it stays where it is made.
struct Invocation {
  jobs::Request request;
  std::string file;
  Format format;
  std::string destination = "-";
  std::size_t threads = 0;
};

void write(const std::string& destination, std::string_view contents) {
  if (destination != "-") return native::saveFile(destination, contents);
  if (std::fwrite(contents.data(), 1, contents.size(), stdout) != contents.size() || std::fflush(stdout) != 0) {
    fail("Cannot write to the standard output.");
  }
}

void run(const Invocation& invocation) {
  check(invocation.request);
  check(invocation.request, invocation.format);
  if (std::error_code missing; std::filesystem::equivalent(invocation.file, invocation.destination, missing)) {
    fail("The output would replace the data. Give another file to --output.");
  }
  const Context context = native::threadedContext(invocation.threads);
  const auto contents = [&] {
    return invocation.file == "-" ? native::readStandardInput() : native::readFile(invocation.file);
  };
  data::Dataset dataset = data::readTable(contents(), invocation.request.settings.reading, context);
  const Output result = output(answer(invocation.request, std::move(dataset), context), invocation.format);
  for (const std::string& note : result.notes) std::fputs(text("Note: {}\n", note).c_str(), stderr);
  write(invocation.destination, result.contents);
}

void addSetting(CLI::App& command, const jobs::Setting& setting) {
  const std::string flag = text("{}{}", setting.name == "k" ? "-k,--" : "--", setting.name);
  const std::string help(setting.help);
  if (setting.isFlag) {
    command.add_flag_callback(flag, [setting] { setting.set("true"); }, help);
    return;
  }
  const std::vector<std::string> choices(setting.choices.begin(), setting.choices.end());
  command.add_option_function<std::string>(
             flag, [setting](const std::string& value) { setting.set(value); }, help)
      ->type_name(!choices.empty()                    ? joined(choices, "|")
                  : setting.accepts.starts_with("a ") ? "N"
                                                      : "LIST")
      ->default_str(setting.get());
}

void addCommand(CLI::App& program, jobs::Command which) {
  const auto place = std::to_underlying(which);
  CLI::App& command = *program.add_subcommand(std::string(jobs::commandNames[place]), purposes[place]);
  const auto invocation = std::make_shared<Invocation>();
  invocation->request.command = which;

  command.add_option("FILE", invocation->file, "A table of points or a matrix, or - for the standard input")
      ->required()
      ->type_name("");
  for (const jobs::Setting& setting : settingsTable(invocation->request)) addSetting(command, setting);
  command.add_flag("--json", invocation->format.json, "Write one JSON object, which counts from 0");
  command.add_option("--csv", invocation->format.csv, "Write this table as CSV")
      ->type_name(joined(tableNames(which), "|"));
  command.add_option("-o,--output", invocation->destination, "Write to this file")->type_name("FILE");
  addSetting(command, jobs::wholeSetting("threads", invocation->threads, 0, 1'024, "0 is one for each processor"));
  command.callback([invocation] { run(*invocation); });
}

int complain(std::string_view message, int status) {
  std::fputs(text("clusterlab: {}\n", message).c_str(), stderr);
  return status;
}

int start(int count, char** arguments) {
  CLI::App program("K-means and hierarchical clustering. For a command's options: clusterlab COMMAND --help",
                   "clusterlab");
  program.set_version_flag("--version", CLUSTERLAB_VERSION);
  program.require_subcommand(0, 1);
  for (std::size_t place = 0; place < purposes.size(); ++place) addCommand(program, static_cast<jobs::Command>(place));
  try {
    program.parse(count, arguments);
    return program.get_subcommands().empty() ? complain(text("Give a command.\n\n{}", program.help()), 2) : 0;
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    return complain(text("{}\nRun with --help to see the options.", error.what()), 2);
  }
}

} // namespace
} // namespace clusterlab::cli

int main(int count, char** arguments) try { return clusterlab::cli::start(count, arguments); } catch (...) {
  return clusterlab::cli::complain(clusterlab::jobs::currentFailure().message, 1);
}
