#pragma once

#include <functional>

#include "common/cli/option.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

// What the three programs add to CLI11.
namespace bankshot {

// Parses the arguments and then runs `program`, whose result is the exit status. A bad flag, or an exception
// from `program` or a flag's callback, ends in one line on stderr and a status other than zero.
int run_program(CLI::App& app, int argc, char** argv, const std::function<int()>& program);

// A switch also gets its opposite, such as --no-timers. Of a flag that is repeated the last counts, unless it
// takes a list.
CLI::Option* add_flag(CLI::App& app, const Option& option);

}  // namespace bankshot
