import { expect, test } from "vitest";
import { widen } from "../../src/languages/cpp/widen";

test.each([
  ["long n;", "long long n;"],
  ["unsigned long int n;", "unsigned long long int n;"],
  ["const long unsigned n = 1L << 40;", "const long long unsigned n = 1LL << 40;"],
  ["x = 0xFFul + 1'000lu;", "x = 0xFFuLL + 1'000LLu;"],
  ['scanf("%ld %5lu", &a, &b);', 'scanf("%lld %5llu", &a, &b);'],
  ["n = std::stol(s) % LONG_MAX;", "n = std::stoll(s) % LLONG_MAX;"],
  ["char quote = '\"'; long n;", "char quote = '\"'; long long n;"],
  ["#define ll long\nlong n;", "#define ll long long\nlong long n;"],
  ["unsigned\nlong\nn;", "unsigned\nlong long\nn;"],
])("%j gets 64 bits", (source, widened) => {
  expect(widen(source, false)).toBe(widened);
  expect(widen(widened, false)).toBe(widened);
});

test.each([
  "long long n = 1LL;",
  "long double x = 1.0L;",
  "int longest, along, constructor;",
  "// long\n/* long\n%ld */",
  "#include <long/labs.h>",
  'puts("long \\" long");',
  'printf("%lf %lld 100%%ld", x, n);',
])("%j is left as it is", (source) => {
  expect(widen(source, true)).toBe(source);
});

test("size_t and its formats are widened only when asked", () => {
  const source = 'std::size_t n; scanf("%zu", &n);';
  expect(widen(source, false)).toBe(source);
  expect(widen(source, true)).toBe('std::uint64_t n; scanf("%llu", &n);');
});
