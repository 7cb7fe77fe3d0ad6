#pragma once

// The files beside this one use everything in the headers of release 1.0.0, one function a header.
// Those functions are compiled and linked but never called; main.cpp is the part that runs. If a
// change breaks the build here it breaks programs outside too, so mend the change, not these files.
#include <cstdlib>
#include <initializer_list>
#include <type_traits>

/// Stands for an argument.
template <typename T> T any() {
    std::abort();
}

/// Requires that the value can be used as a T.
template <typename T> void gives(std::type_identity_t<T> /*value*/) {}

template <typename Enum> void has_values(std::initializer_list<Enum> /*values*/) {}
