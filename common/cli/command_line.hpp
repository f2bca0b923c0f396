#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace CLI {
class App;
class Option;
}  // namespace CLI

// What the three programs add to CLI11: errors that say in one line what a flag takes. CLI11's own validators
// do not, and would read 010 as eight.
namespace bankshot {

// Parses the arguments and then runs `program`, whose result is the exit status. A bad flag, or an exception
// from `program` or a flag's callback, ends in one line on stderr and a status other than zero.
int run_program(CLI::App& app, int argc, char** argv, const std::function<int()>& program);

// The heading in --help of the flags that are added from now on.
void begin_flag_group(CLI::App& app, const std::string& heading);

// No error repeats a value of this shape.
inline constexpr std::string_view secret_shape = "SECRET";

struct FlagValue {
    std::string shape;   // for --help, such as 1..9
    std::string wanted;  // to follow "must be"
    std::string usual;   // the default; empty: none is shown
};

// A flag that is refused if `read` returns false. The others are made with this one.
CLI::Option* add_checked_flag(CLI::App& app, const std::string& flag, const FlagValue& value,
                              const std::function<bool(const std::string&)>& read, const std::string& help);

// The `wanted` of a flag from this file.
[[nodiscard]] std::string wanted_by(CLI::Option& option);

// Is given true, yes, on or 1, or one of their opposites.
CLI::Option* add_switch_flag(CLI::App& app, const std::string& flag, bool& value, const std::string& help);

// One of these words, in any letter case. `choose` gets its index.
CLI::Option* add_word_flag(CLI::App& app, const std::string& flag, std::span<const std::string_view> words,
                           const std::function<void(std::size_t)>& choose, const std::string& help,
                           std::string_view usual = {});

// A decimal number within limits. Not-a-number is within none.
CLI::Option* add_real_flag(CLI::App& app, const std::string& flag, double least, double most,
                           const std::function<void(double)>& choose, const std::string& help);

// A whole number within limits, or the word `none`, if that is not empty.
CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            const std::string& none,
                            const std::function<void(std::optional<std::int64_t>)>& choose,
                            const std::string& help, const std::string& usual);

inline CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least,
                                   std::int64_t most, const std::function<void(std::int64_t)>& choose,
                                   const std::string& help, const std::string& usual = {}) {
    return add_whole_flag(
        app, flag, least, most, "", [choose](auto number) { choose(*number); }, help, usual);
}

template <typename Integer>
CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            Integer* value, const std::string& help) {
    const auto choose = [value](std::int64_t number) { *value = static_cast<Integer>(number); };
    return add_whole_flag(app, flag, least, most, choose, help, std::to_string(*value));
}

template <typename Integer>
CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            const std::string& none, std::optional<Integer>* value, const std::string& help) {
    const auto choose = [value](std::optional<std::int64_t> number) {
        *value = number ? std::optional{static_cast<Integer>(*number)} : std::nullopt;
    };
    return add_whole_flag(app, flag, least, most, none, choose, help,
                          *value ? std::to_string(**value) : none);
}

}  // namespace bankshot
