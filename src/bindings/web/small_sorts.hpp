// Comes first in every file of the module, and makes `std::sort` a heap sort. libc++ would
// otherwise write out its introsort for each of some thirty callers, which is a tenth of the
// module. Every sort has a total order, so the results are the same.
//
// It outbids one of libc++'s own functions, in the Emscripten that ./dev installs. Under a libc++
// without that function it does nothing.
#pragma once

#include <__algorithm/partial_sort.h>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class Policy, class Iterator, class Less>
requires true void __sort_dispatch(Iterator first, Iterator last, Less& less) {
    std::__partial_sort<Policy>(first, last, last, less);
}

_LIBCPP_END_NAMESPACE_STD
