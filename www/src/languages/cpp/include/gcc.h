// Included before every C++ program: what GCC's headers bring along unasked, and programs come to rely on.
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace std {
template <class T> T gcc_gcd(T a, T b) { return b == 0 ? a : gcc_gcd<T>(b, a % b); }
template <class T> int __lg(T n) { return 63 - __builtin_clzll(n); }
}
