// This toolchain cannot unwind. With these, a program that has try and catch runs until it really throws.
#include <stdio.h>
#include <stdlib.h>

extern "C" void *__cxa_allocate_exception(size_t size) noexcept { return malloc(size); }
extern "C" void __cxa_throw(void *, void *, void *(*)(void *)) {
  fputs("unsupported: a C++ exception was thrown\n", stderr);
  abort();
}
