#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Lists and numbers as English writes them.
namespace thorns {

/// "Tripoli, Beirut and Sidon".
[[nodiscard]] std::string inWords(const std::vector<std::string>& parts,
                                  std::string_view conjunction = "and");

/// "1 Shield", "3 Shields".
[[nodiscard]] std::string counted(int count, std::string_view singular);

/// "Amalric's", "Flanders'".
[[nodiscard]] std::string possessive(const std::string& name);

/// "+2", "-1".
[[nodiscard]] std::string withSign(int number);

/// With a capital first letter, or a small one, if that is from A to Z.
[[nodiscard]] std::string capitalised(std::string text);
[[nodiscard]] std::string uncapitalised(std::string text);

/// "50,000".
[[nodiscard]] std::string grouped(std::uint64_t number);

/// 360 hundredths as "3.6".
[[nodiscard]] std::string decimal(long long hundredths);

/// Quotes typed text for a message, cutting it short if it is long.
[[nodiscard]] std::string inQuotes(std::string_view text);

} // namespace thorns
