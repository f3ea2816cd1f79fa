#include "files/base64.hpp"

#include <array>
#include <cstdint>

namespace clusterlab::files {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

constexpr std::array<std::int8_t, 256> digits = [] {
  std::array<std::int8_t, 256> values{};
  values.fill(-1);
  for (std::int8_t digit = 0; digit < 64; ++digit) values[alphabet[digit]] = digit;
  return values;
}();

} // namespace

void appendBase64(std::string& letters, std::string_view bytes) {
  const std::size_t start = letters.size();
  letters.resize(start + (bytes.size() * 4 + 2) / 3);
  char* next = letters.data() + start;
  std::uint32_t bits = 0;
  int held = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<std::uint8_t>(byte);
    for (held += 8; held >= 6;) *next++ = alphabet[bits >> (held -= 6) & 63];
  }
  if (held > 0) *next = alphabet[bits << (6 - held) & 63];
}

std::string standardBase64(std::string_view bytes) {
  std::string letters;
  appendBase64(letters, bytes);
  for (char& letter : letters) letter = letter == '-' ? '+' : letter == '_' ? '/' : letter;
  return letters.append(-letters.size() % 4, '=');
}

std::size_t readBase64(std::string_view letters, char* bytes) {
  char* next = bytes;
  std::uint32_t bits = 0;
  int held = 0;
  for (const char letter : letters) {
    const std::int8_t digit = digits[static_cast<std::uint8_t>(letter)];
    if (digit < 0) continue;
    bits = bits << 6 | digit;
    held += 6;
    if (held >= 8) *next++ = static_cast<char>(bits >> (held -= 8));
  }
  return next - bytes;
}

std::string fromBase64(std::string_view letters) {
  std::string bytes(base64Room(letters), '\0');
  bytes.resize(readBase64(letters, bytes.data()));
  return bytes;
}

} // namespace clusterlab::files
