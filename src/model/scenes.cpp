#include "model/scenes.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "data/words.hpp"

namespace clusterlab::model {
namespace {

/// The first of each that have the same data.
std::vector<const Document*> withOwnData(std::vector<const Document*> labs, std::span<const LectureScene> scenes) {
  for (const LectureScene& scene : scenes) {
    const auto isSame = [&](const Document* lab) { return haveSameData(*lab, *scene.lab); };
    if (std::ranges::none_of(labs, isSame)) labs.push_back(scene.lab.get());
  }
  return labs;
}

std::shared_ptr<const Document> asScene(Document lab) {
  lab.presentation = {};
  lab.scenes.clear();
  lab.newRows = nullptr;
  lab.setAside = nullptr;
  return std::make_shared<const Document>(std::move(lab));
}

} // namespace

void keepScene(Document& document, std::string_view caption) {
  const std::size_t place = document.presentation.scene.value_or(document.scenes.size());
  document.scenes.insert(document.scenes.begin() + static_cast<std::ptrdiff_t>(place),
                         {std::string(data::trimmed(caption)), asScene(document)});
  document.presentation.scene = place + 1;
  checkSizeOfScenes(document);
}

void updateScene(Document& document) {
  if (!document.presentation.scene) fail("The lab is at no scene.");
  document.scenes[*document.presentation.scene - 1].lab = asScene(document);
  checkSizeOfScenes(document);
}

bool hasChangedScene(const Document& document) {
  if (!document.presentation.scene) return false;
  const Document& kept = *document.scenes[*document.presentation.scene - 1].lab;
  Display display = document.display;
  display.step = kept.display.step;
  return !haveSameData(document, kept) || document.settings != kept.settings || display != kept.display;
}

void replaceScenes(Document& document, std::vector<LectureScene> scenes) {
  if (std::optional<std::size_t>& at = document.presentation.scene) {
    const auto found = std::ranges::find(scenes, document.scenes[*at - 1].lab, &LectureScene::lab);
    at = found == scenes.end() ? std::nullopt : std::optional<std::size_t>(found - scenes.begin() + 1);
  }
  document.scenes = std::move(scenes);
}

void goToScene(Document& document, std::size_t scene) {
  if (scene >= document.scenes.size()) fail("The lab has {}.", counted(document.scenes.size(), "scene"));
  Document before = document;
  document = *before.scenes[scene].lab;
  document.presentation = std::move(before.presentation);
  document.presentation.scene = scene + 1;
  document.scenes = std::move(before.scenes);
  document.dataId = before.dataId + (document.data == before.data ? 0 : 1);
}

bool haveSameData(const Document& a, const Document& b) {
  return a.example == b.example && (!a.example.name.empty() || a.data == b.data);
}

std::vector<const Document*> labsWithOwnData(const Document& document) {
  return withOwnData({&document}, document.scenes);
}

void checkSizeOfScenes(const Document& document) {
  if (document.scenes.size() > mostScenes) fail("A lab holds at most {} scenes.", mostScenes);
  std::size_t rows = 0;
  std::size_t columns = 0;
  for (const Document* lab : withOwnData({}, document.scenes)) {
    rows += lab->example.name.empty() ? lab->data->rows() : lab->example.size;
    columns += lab->example.name.empty() ? lab->data->columns.size() : 0;
  }
  if (rows > limits::rows || columns > limits::columns) {
    fail("Together, the tables of a lab's scenes can have at most {} and {}.", counted(limits::rows, "row"),
         counted(limits::columns, "column"));
  }
}

} // namespace clusterlab::model
