#include "platform/desktop/system_font.hpp"

#include <imgui_internal.h>

#include "platform/desktop/system.hpp"

namespace clusterlab::desktop {
namespace {

struct Face {
  FontFile file;
  bool opened = false;
  /// As ImGui's own TrueType loader wants it. Its FontLoaderData is null unless the file could be used.
  ImFontConfig source;
};

std::vector<Face> listFaces() {
  const std::vector<FontFile> files = fontFiles();
  std::vector<Face> faces;
  faces.reserve(files.size());
  for (const FontFile& file : files) faces.push_back({file});
  return faces;
}

void openFace(Face& face, ImFontAtlas* atlas, ImFont* font) {
  face.opened = true;
  const std::span<char> bytes = mapFile(face.file.path);
  if (bytes.empty()) return;
  face.source.FontData = bytes.data();
  face.source.FontDataSize = bytes.size();
  face.source.FontNo = face.file.index;
  face.source.DstFont = font;
  ImFontAtlasGetFontLoaderForStbTruetype()->FontSrcInit(atlas, &face.source);
}

ImFontConfig* sourceOf(ImWchar character, ImFontAtlas* atlas, ImFont* font) {
  static std::vector<Face> faces = listFaces();
  for (Face& face : faces) {
    if (!face.opened) openFace(face, atlas, font);
    if (face.source.FontLoaderData &&
        ImFontAtlasGetFontLoaderForStbTruetype()->FontSrcContainsGlyph(atlas, &face.source, character)) {
      return &face.source;
    }
  }
  return nullptr;
}

bool loadGlyph(ImFontAtlas* atlas, ImFontConfig* merged, ImFontBaked* baked, void*, ImWchar character,
               ImFontGlyph* glyph, float* advance) {
  ImFontConfig* source = sourceOf(character, atlas, merged->DstFont);
  return source && ImFontAtlasGetFontLoaderForStbTruetype()->FontBakedLoadGlyph(atlas, source, baked, nullptr,
                                                                                character, glyph, advance);
}

} // namespace

const ImFontConfig* systemFont() {
  static ImFontLoader loader;
  loader.Name = "system fonts";
  loader.FontBakedLoadGlyph = loadGlyph;
  static ImFontConfig config;
  config.FontLoader = &loader;
  return &config;
}

} // namespace clusterlab::desktop
