// Included before every C++ program: has libc++ report a bad index to the page, and go on as the judge would.
#include <__assert>

extern "C" [[clang::nomerge]] void __malpan_out_of_range(bool is_null);

_LIBCPP_BEGIN_NAMESPACE_STD
// Inside a vector, its own storage and index hide these two. Anywhere else they say that there is nothing to see.
constexpr struct __malpan_absent {} __begin_, __n;

template <class Storage, class Index> constexpr bool __malpan_is_null(const Storage &, const Index &) { return false; }
// Element 0 is left to the sanitizer, since merely taking its address is harmless.
template <class T> constexpr bool __malpan_is_null(T *const &storage, const __SIZE_TYPE__ &index) {
  return !storage && index > 0;
}
_LIBCPP_END_NAMESPACE_STD

#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(is_valid, message) \
  (__builtin_expect(bool(is_valid), 1) ? (void)0 : __malpan_out_of_range(std::__malpan_is_null(__begin_, __n)))
