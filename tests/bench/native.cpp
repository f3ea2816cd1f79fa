// Times our native build on one thread, through the calls that the JavaScript library makes: bench_native NAME
// TASK_FILE. See contestants.mjs for what it prints.
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <nlohmann/json.hpp>

#include "api/answer.hpp"
#include "data/projection.hpp"
#include "data/reader.hpp"
#include "platform/native/files.hpp"
#include "platform/native/memory.hpp"

namespace {

using namespace clusterlab;
using nlohmann::json;

api::Request requestOf(const json& task) {
  const std::string work = task["work"];
  api::Request request;
  if (work == "lloyd") {
    request.command = api::Command::KMeans;
    request.settings.centroids.points.columns = task["columns"];
    for (const json& centroid : task["centroids"])
      request.settings.centroids.points.append(centroid.get<std::vector<double>>());
  } else if (work == "kmeans" || work.starts_with("medoids")) {
    request.command = api::Command::KMeans;
    settingNamed(settingsTable(request), "k").set(task["k"].dump());
    if (work != "kmeans") settingNamed(settingsTable(request), "center").set("medoid");
  } else if (work == "elbow") {
    request.command = api::Command::Elbow;
  } else if (work == "silhouette") {
    request.command = api::Command::Silhouette;
    for (int row = 0; row < task["rows"]; ++row) request.labels.push_back(row % task["k"].get<int>());
  } else if (task.contains("linkage")) {
    request.command = api::Command::Tree;
    settingNamed(settingsTable(request), "linkage").set(task["linkage"].get<std::string>());
  }
  return request;
}

/// The peers copy their input too, and NumPy asks for huge pages to copy it into.
std::vector<double> copyOf(const std::string& bytes) {
  const std::span doubles(reinterpret_cast<const double*>(bytes.data()), bytes.size() / sizeof(double));
  std::vector<double> copy;
  copy.reserve(doubles.size());
#ifdef MADV_HUGEPAGE
  auto* const start = reinterpret_cast<char*>(copy.data());
  madvise(start - reinterpret_cast<std::uintptr_t>(start) % getpagesize(), bytes.size(), MADV_HUGEPAGE);
#endif
  copy.assign(doubles.begin(), doubles.end());
  return copy;
}

api::Answer work(const json& task, const api::Request& request, const std::string& bytes) {
  if (task["work"] == "csv") return answer(request, data::readTable(bytes));
  std::vector<double> values = copyOf(bytes);
  if (task["work"].get<std::string>().ends_with("matrix"))
    return answer(request, data::fromMatrix({task["rows"], std::move(values)}));
  Points points{task["columns"], std::move(values)};
  if (task["work"] != "components") return answer(request, std::move(points));
  api::Answer projected;
  projected.components = std::make_shared<data::Projection>(data::principalComponents(points));
  return projected;
}

double summary(const api::Answer& answer) {
  if (answer.silhouette) return *answer.silhouette->mean;
  if (answer.fit) return answer.fit->cost;
  double total = 0;
  if (answer.components) {
    for (const double place : answer.components->points.values) total += place * place;
  } else if (answer.elbow) {
    for (const kmeans::ElbowLevel& level : answer.elbow->curve.levels) total += level.cost;
  } else if (answer.tree) {
    for (const hierarchy::Merge& merge : answer.tree->tree.merges) total += merge.height;
  } else {
    std::uint32_t checksum = 0;
    for (const double value : answer.space->points.values) {
      for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, 2>>(value)) checksum += word;
    }
    total = checksum;
  }
  return total;
}

double peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss / 0x1p20;
#else
  return usage.ru_maxrss / 0x1p10;
#endif
}

json measure(const json& task) {
  const api::Request request = requestOf(task);
  const std::string bytes = native::readFile(task["file"].get<std::string>());
  json report;
  double total = 0;
  for (int run = 0; run == 0 || total < task["seconds"]; ++run) {
    const auto clock = std::chrono::steady_clock::now();
    const std::clock_t processor = std::clock();
    const api::Answer result = work(task, request, bytes);
    const api::Object described = result.components ? api::Object{} : describe(result);
    const double seconds = std::min(std::chrono::duration<double>(std::chrono::steady_clock::now() - clock).count(),
                                    static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC);
    if (run == 0) report = {{"first", seconds}, {"megabytes", peakMegabytes()}, {"answer", summary(result)}};
    report["seconds"] = std::min(seconds, report.value("seconds", seconds));
    total += seconds;
  }
  return report;
}

} // namespace

int main(int count, char** arguments) try {
  native::keepFreedMemory();
  std::puts(measure(json::parse(native::readFile(arguments[count - 1]))).dump().c_str());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
