#include "ui/screen.hpp"

#include "core/text.hpp"
#include "data/picture.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "ui/pane_needs.hpp"

namespace clusterlab::ui {
namespace {

std::string describeLoaded(const results::Results& results) {
  constexpr std::size_t mostNotes = 3;
  std::vector<std::string> sentences = textsOf(results.document().data->origin.notes);
  if (sentences.size() > mostNotes) {
    sentences.resize(mostNotes);
    sentences.emplace_back("The Data tab says more.");
  }
  return joined(sentences, " ");
}

bool holdsTable(const lab::Opening& opening) {
  return !files::isSavedLab(opening.contents) && !files::isLink(opening.contents);
}

} // namespace

lab::Done Screen::reporter(std::string news) const {
  return [this, news = std::move(news)](const jobs::Status& status) {
    if (status.phase == jobs::Phase::Cancelled) return;
    if (!status.ready()) return widgets.notify(status.message, true);
    if (news.empty() && status.message.empty()) return widgets.dropOldError();
    widgets.notify(news + (news.empty() || status.message.empty() ? "" : " ") + status.message);
  };
}

void Screen::act(model::Action action, std::optional<Part> through, std::string news) {
  later([=, this, action = std::move(action), done = reporter(std::move(news))] {
    lab.dispatch(action, {true, through}, done);
  });
}

void Screen::drag(model::Action action, std::optional<Part> through) {
  later([=, this, action = std::move(action)] { lab.drag(action, {true, through}, reporter()); });
}

void Screen::edit(std::function<data::Dataset(const data::Dataset&)> change) {
  later([this, change = std::move(change)] {
    lab.dispatch(model::Edit{model::shared(change(*document().data))}, {true}, reporter());
  });
}

void Screen::save(const std::string& name, std::string_view mediaType, files::FileJob job) {
  const auto offer = [this, name, mediaType](std::string contents) {
    widgets.host().saveFile(name, mediaType, std::move(contents));
  };
  write(name, std::move(job), offer);
}

void Screen::write(std::string_view name, files::FileJob job, std::function<void(std::string)> offer) {
  // A dialog covers the progress bar.
  constexpr double noticedSeconds = 0.25;
  if (dialog != Dialog::None && job.seconds > noticedSeconds) widgets.notify(text("Writing {}…", name));
  lab.write(name, std::move(job), std::move(offer), reporter());
}

void Screen::open(std::string name, std::string contents) {
  lab::Opening opening{std::move(name), std::move(contents)};
  if (holdsTable(opening) && dialog == Dialog::Open && readAs > 0 && !data::isPicture(opening.contents))
    opening.settings.push_back({"as", std::string(nameOf(static_cast<data::Kind>(readAs - 1)))});
  refused.reset();
  open(std::move(opening));
}

void Screen::open(lab::Opening opening) {
  const bool isTable = holdsTable(opening);
  const auto done = [this, isTable](const jobs::Status& status) {
    if (!status.ready()) return reporter()(status);
    if (dialog == Dialog::Open) dialog = Dialog::None;
    pastedText.clear();
    readAs = 0;
    settledNotes.clear();
    widgets.notify("");
    readingNews = {isTable && view() != model::View::Data ? describeLoaded(results()) : "", document().dataId};
    // In a stack it would cover the result, so it stands among the notes.
    reporter(widgets.visible().width < stackBelow ? "" : readingNews.words)(status);
  };
  const auto ask = [this](lab::Opening again, data::Note note) {
    refused = {std::move(again), std::move(note)};
    dialog = Dialog::Open;
    widgets.notify("");
  };
  const bool isAuthor = !isTable && !widgets.host().isInAPage();
  widgets.attempt([&] { lab.open(std::move(opening), {!isAuthor, Part::Open}, done, ask); });
}

Rect Screen::card(Rect box, float padding) const {
  widgets.fill(box, widgets.theme().surface, space::cardRadius);
  widgets.outline(box, widgets.theme().rule, space::cardRadius);
  return box.inset(padding);
}

} // namespace clusterlab::ui
