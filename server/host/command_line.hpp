#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "server/host/config_option.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

// What the three programs' command lines have in common.
namespace bankshot {

// Parses the arguments and then runs `program`, whose result is the exit status. A bad flag, or an exception
// from `program` or a flag's callback, ends in one line on stderr and a status other than zero.
int run_program(CLI::App& app, int argc, char** argv, const std::function<int()>& program);

// A flag that takes one of these words, in any letter case. `choose` gets its index.
CLI::Option* add_word_flag(CLI::App& app, const std::string& flag, std::span<const std::string_view> words,
                           const std::function<void(std::size_t)>& choose, const std::string& help);

// The same for an enum with `names_of`.
template <typename Enum>
CLI::Option* add_enum_flag(CLI::App& app, const std::string& flag, std::function<void(Enum)> choose,
                           const std::string& help) {
    return add_word_flag(
        app, flag, names_of<Enum>, [choose](std::size_t index) { choose(static_cast<Enum>(index)); }, help);
}

// Flags that take a decimal number within limits, which their errors name. Not-a-number is within none.
CLI::Option* add_real_flag(CLI::App& app, const std::string& flag, double least, double most,
                           const std::function<void(double)>& choose, const std::string& help);
CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            const std::function<void(std::int64_t)>& choose, const std::string& help);

template <typename Integer>
CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            Integer* value, const std::string& help) {
    return add_whole_flag(
        app, flag, least, most, [value](std::int64_t chosen) { *value = static_cast<Integer>(chosen); },
        help + " (default " + std::to_string(*value) + ")");
}

// A flag for a name that others will see. It is cleaned, and refused if it is over the limit.
CLI::Option* add_text_flag(CLI::App& app, const std::string& flag, TextLimit limit, std::string& value,
                           const std::string& help);

// --password, which no error repeats.
CLI::Option* add_password_flag(CLI::App& app, std::string& password, const std::string& help);

// A flag for each option, under this heading in --help, with its present value as the default.
void add_flags(CLI::App& app, const ConfigOptions& options, const std::string& heading);

void add_match_flags(CLI::App& app, MatchSettings& settings);

}  // namespace bankshot
