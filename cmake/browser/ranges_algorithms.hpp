// Emscripten 3.1.6 comes with libc++ 13, which has std::ranges but none of its algorithms. The browser build
// includes this file before every source, and it adds the ones that we use to such a library alone.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

#if _LIBCPP_VERSION < 15000
namespace std::ranges {
namespace shim {

struct Identity {
    template <typename Value>
    constexpr Value&& operator()(Value&& value) const {
        return std::forward<Value>(value);
    }
};

template <typename Test, typename Projection>
constexpr auto tested(Test& test, Projection& projection) {
    return [&](auto&& item) -> bool { return std::invoke(test, std::invoke(projection, item)); };
}

template <typename Order, typename Projection>
constexpr auto ordered(Order& order, Projection& projection) {
    return [&](auto&& a, auto&& b) -> bool {
        return std::invoke(order, std::invoke(projection, a), std::invoke(projection, b));
    };
}

}  // namespace shim

#define BANKSHOT_WHOLE std::begin(range), std::end(range)

#define BANKSHOT_PLAIN(name)                                  \
    template <typename Range, typename... Rest>               \
    constexpr auto name(Range&& range, const Rest&... rest) { \
        return std::name(BANKSHOT_WHOLE, rest...);            \
    }
BANKSHOT_PLAIN(fill)
BANKSHOT_PLAIN(replace)
BANKSHOT_PLAIN(replace_if)
BANKSHOT_PLAIN(reverse)

#define BANKSHOT_BY_TEST(name)                                                     \
    template <typename Range, typename Test, typename Projection = shim::Identity> \
    constexpr auto name(Range&& range, Test test, Projection projection = {}) {    \
        return std::name(BANKSHOT_WHOLE, shim::tested(test, projection));          \
    }
BANKSHOT_BY_TEST(all_of)
BANKSHOT_BY_TEST(any_of)
BANKSHOT_BY_TEST(count_if)
BANKSHOT_BY_TEST(find_if)
BANKSHOT_BY_TEST(find_if_not)
BANKSHOT_BY_TEST(none_of)

#define BANKSHOT_BY_VALUE(name)                                                          \
    template <typename Range, typename Value, typename Projection = shim::Identity>      \
    constexpr auto name(Range&& range, const Value& value, Projection projection = {}) { \
        return ranges::name##_if(                                                        \
            range, [&](const auto& key) { return key == value; }, projection);           \
    }
BANKSHOT_BY_VALUE(count)
BANKSHOT_BY_VALUE(find)

#define BANKSHOT_BY_ORDER(name, Default)                                                      \
    template <typename Range, typename Order = Default, typename Projection = shim::Identity> \
    constexpr auto name(Range&& range, Order order = {}, Projection projection = {}) {        \
        return std::name(BANKSHOT_WHOLE, shim::ordered(order, projection));                   \
    }
BANKSHOT_BY_ORDER(adjacent_find, std::equal_to<>)
BANKSHOT_BY_ORDER(is_sorted, std::less<>)
BANKSHOT_BY_ORDER(max_element, std::less<>)
BANKSHOT_BY_ORDER(min_element, std::less<>)
BANKSHOT_BY_ORDER(sort, std::less<>)
BANKSHOT_BY_ORDER(stable_sort, std::less<>)

template <typename Iterator, typename Value, typename Projection>
constexpr Iterator find(Iterator first, Iterator last, const Value& value, Projection projection) {
    return std::find_if(first, last, [&](auto&& item) { return std::invoke(projection, item) == value; });
}

template <typename Range, typename Output, typename Change>
constexpr void transform(Range&& range, Output output, Change change) {
    std::transform(BANKSHOT_WHOLE, output, [&](auto&& item) { return std::invoke(change, item); });
}

template <typename Range, typename Iterator>
constexpr void nth_element(Range&& range, Iterator nth) {
    std::nth_element(std::begin(range), nth, std::end(range));
}

template <typename Range, typename Output>
constexpr auto copy(Range&& range, Output output) {
    struct Result {
        Output out;
    };
    return Result{std::copy(BANKSHOT_WHOLE, output)};
}

template <typename Range, typename Order = std::less<>, typename Projection = shim::Identity>
constexpr auto minmax(Range&& range, Order order = {}, Projection projection = {}) {
    const auto [least, most] = std::minmax_element(BANKSHOT_WHOLE, shim::ordered(order, projection));
    return std::pair{*least, *most};
}

template <typename Range, typename Other, typename Same = std::equal_to<>, typename First = shim::Identity,
          typename Second = shim::Identity>
constexpr bool equal(Range&& range, Other&& other, Same same = {}, First first = {}, Second second = {}) {
    return std::equal(BANKSHOT_WHOLE, std::begin(other), std::end(other), [&](auto&& a, auto&& b) {
        return same(std::invoke(first, a), std::invoke(second, b));
    });
}

template <typename Range, typename Value, typename Order = std::less<>, typename Projection = shim::Identity>
constexpr auto lower_bound(Range&& range, const Value& value, Order order = {}, Projection projection = {}) {
    return std::partition_point(BANKSHOT_WHOLE,
                                [&](auto&& item) { return order(std::invoke(projection, item), value); });
}

template <typename Range, typename Value, typename Order = std::less<>, typename Projection = shim::Identity>
constexpr auto upper_bound(Range&& range, const Value& value, Order order = {}, Projection projection = {}) {
    return std::partition_point(BANKSHOT_WHOLE,
                                [&](auto&& item) { return !order(value, std::invoke(projection, item)); });
}

#undef BANKSHOT_WHOLE
#undef BANKSHOT_PLAIN
#undef BANKSHOT_BY_TEST
#undef BANKSHOT_BY_VALUE
#undef BANKSHOT_BY_ORDER

}  // namespace std::ranges
#endif
