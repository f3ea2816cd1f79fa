#include "data/picture/container.hpp"

#include "core/error.hpp"
#include "data/picture.hpp"
#include "data/picture/png.hpp"

namespace clusterlab::data {
namespace {

using namespace std::string_view_literals;

/// Zero past the end.
std::uint32_t numberIn(std::string_view bytes, std::uint64_t at, std::size_t size, bool bigEndian = true) {
  std::uint32_t number = 0;
  for (std::size_t byte = 0; byte < size && at + size <= bytes.size(); ++byte)
    number = number << 8 | static_cast<std::uint8_t>(bytes[at + (bigEndian ? byte : size - 1 - byte)]);
  return number;
}

std::string_view take(std::string_view& bytes, std::uint64_t count) {
  if (count > bytes.size()) failDamagedPicture();
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

/// EXIF data is a TIFF header and a list of twelve-byte entries. Where it is damaged, the picture is left as it is.
std::uint8_t orientationIn(std::string_view exif) {
  constexpr std::uint32_t orientationTag = 0x112;
  const auto number = [&](std::uint64_t at, std::size_t size) {
    return numberIn(exif, at, size, exif.starts_with("MM"));
  };
  const std::uint64_t list = number(4, 4);
  for (std::uint32_t entry = 0; entry < number(list, 2); ++entry) {
    const std::uint64_t at = list + 2 + std::uint64_t{12} * entry;
    const std::uint32_t value = number(at + 8, 2);
    if (number(at, 2) == orientationTag && value >= 1 && value <= 8) return value;
  }
  return 1;
}

std::size_t checkedPixels(std::uint64_t width, std::uint64_t height) {
  if (width * height > mostPixels) {
    fail("The picture is {} by {} pixels, and the limit is {} megapixels. Scale it down first.", grouped(width),
         grouped(height), mostPixels / 1'000'000);
  }
  return width * height;
}

BareFile barePng(std::string_view file) {
  constexpr std::size_t fullPalette = 768;
  BareFile bare{std::string(take(file, pngSignature.size()))};
  for (std::string_view type; type != "IEND";) {
    const std::string_view chunk = take(file, std::uint64_t{12} + numberIn(file, 0, 4));
    const std::string_view content = chunk.substr(8, chunk.size() - 12);
    type = chunk.substr(4, 4);
    if (type == "eXIf") bare.orientation = orientationIn(content);
    if (type != "IHDR" && type != "PLTE" && type != "tRNS" && type != "IDAT" && type != "IEND") continue;
    if (type == "IDAT" && content.empty()) continue; // The decoder would copy it to a null pointer.
    if (type == "IHDR") bare.pixels = checkedPixels(numberIn(content, 0, 4), numberIn(content, 4, 4));
    // The decoder checks neither the CRC, nor that a pixel's place is within the palette.
    if (crcOf(chunk.substr(4, chunk.size() - 8)) != numberIn(chunk, chunk.size() - 4, 4)) failDamagedPicture();
    if (type == "PLTE")
      appendPngChunk(bare.bytes, type, (std::string(content) + std::string(fullPalette, 0)).substr(0, fullPalette));
    else
      bare.bytes += chunk;
  }
  return bare;
}

/// The compressed pixels after a scan's header run up to a marker that is no escaped byte and no restart.
std::size_t scanLength(std::string_view bytes) {
  std::size_t at = bytes.find('\xff');
  for (; at != std::string_view::npos; at = bytes.find('\xff', at + 1)) {
    const std::uint32_t next = numberIn(bytes, at + 1, 1);
    if (next != 0 && next != 0xff && (next & 0xf8) != 0xd0) break;
  }
  return at;
}

BareFile bareJpeg(std::string_view file) {
  enum : std::uint8_t { Frame = 0xc0, Huffman = 0xc4, End = 0xd9, Scan = 0xda, Jfif = 0xe0, Exif = 0xe1, Adobe = 0xee };
  BareFile bare{std::string(take(file, 2))};
  bool hasScan = false;
  while (true) {
    // Padding can come before a marker.
    take(file, file.find_first_not_of('\xff', file.find('\xff')));
    const auto marker = static_cast<std::uint8_t>(take(file, 1)[0]);
    if (marker == End) break;
    const std::string_view segment = take(file, numberIn(file, 0, 2));
    if (segment.size() < 2) failDamagedPicture();
    const std::string_view content = segment.substr(2);
    if (marker == Exif && content.starts_with("Exif\0\0"sv)) bare.orientation = orientationIn(content.substr(6));
    // These two say what the channels mean, so plain ones take their place.
    if (marker == Jfif && content.starts_with("JFIF")) bare.bytes += "\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"sv;
    if (marker == Adobe && content.starts_with("Adobe") && content.size() >= 12)
      (bare.bytes += "\xff\xee\0\16Adobe\0d\0\0\0\0"sv) += content[11];
    if (marker >= Jfif) continue;
    if ((marker & 0xf0) == Frame && marker != Huffman && bare.pixels == 0) {
      bare.pixels = checkedPixels(numberIn(content, 3, 2), numberIn(content, 1, 2));
      if (marker > Frame + 2 || numberIn(content, 0, 1) != 8)
        fail("This is a rare kind of JPEG, which is not read. Save it as an ordinary JPEG or as a PNG.");
    }
    (bare.bytes += {'\xff', static_cast<char>(marker)}) += segment;
    if (marker == Scan) bare.bytes += take(file, scanLength(file));
    hasScan = hasScan || marker == Scan;
  }
  if (!hasScan) failDamagedPicture();
  bare.bytes += "\xff\xd9";
  return bare;
}

} // namespace

void failDamagedPicture() { fail("This picture is damaged or cut short. Save it again, or try another copy."); }

BareFile withoutMetadata(std::string_view file) {
  if (!isPicture(file)) failDamagedPicture();
  return file.starts_with("\x89PNG") ? barePng(file) : bareJpeg(file);
}

} // namespace clusterlab::data
