/**
 * Rewrites C and C++ so that `long` has the judge's 64 bits rather than wasm32's 32.
 * No line moves, so the compiler's messages still point at the right ones.
 */

const COMMENT = String.raw`//[^\n]*|/\*[\s\S]*?\*/|^[ \t]*#[ \t]*include[^\n]*`;
const STRING = String.raw`"(?:\\.|[^"\\\n])*"`;
const NUMBER = String.raw`\b\d[\w'.]*`;
const CHARACTER = String.raw`'(?:\\.|[^'\\\n])*'`;
const TYPE_WORD = String.raw`\b(?:long|int|unsigned|signed|double|const)\b`;
const TYPE = String.raw`${TYPE_WORD}(?:\s+${TYPE_WORD})*`;
/** A type at the end of a directive does not run on into the next line. */
const LAST_TYPE = String.raw`(?=${TYPE_WORD})(?<=^[ \t]*#.*)${TYPE_WORD}(?:[ \t]+${TYPE_WORD})*`;
const NAME = String.raw`(?:\bstd::)?\b[A-Za-z_]\w*`;
const TOKEN = new RegExp(`(${COMMENT})|(${STRING})|(${NUMBER})|${CHARACTER}|(${LAST_TYPE}|${TYPE})|(${NAME})`, "gm");

const WIDER: Record<string, string> = {
  atol: "atoll",
  labs: "llabs",
  stol: "stoll",
  stoul: "stoull",
  strtol: "strtoll",
  strtoul: "strtoull",
  lround: "llround",
  LONG_MAX: "LLONG_MAX",
  LONG_MIN: "LLONG_MIN",
  ULONG_MAX: "ULLONG_MAX",
  __builtin_popcountl: "__builtin_popcountll",
  __builtin_clzl: "__builtin_clzll",
  __builtin_ctzl: "__builtin_ctzll",
};

const SIZES: Record<string, string> = {
  size_t: "uint64_t",
  ssize_t: "int64_t",
  ptrdiff_t: "int64_t",
  intptr_t: "int64_t",
  uintptr_t: "uint64_t",
};

/**
 * `sizes` widens `size_t` and its kin too. That can stop a right program from compiling, since
 * `v.size()` stays narrow, so it is for input that does not fit in 32 bits.
 */
export function widen(source: string, sizes: boolean): string {
  const format = sizes ? /%%|(%[-+ #0-9.*]*)[lzt]([diuxXo])/g : /%%|(%[-+ #0-9.*]*)l([diuxXo])/g;
  const names = new Map(Object.entries(sizes ? { ...WIDER, ...SIZES } : WIDER));
  return source.replace(TOKEN, (token, _comment, string?: string, number?: string, type?: string, name?: string) => {
    if (string)
      return string.replace(format, (all, flags?: string, letter?: string) => (flags ? `${flags}ll${letter}` : all));
    if (number) return number.replace(/^((?:0x[\da-f']+|[\db']+)u?)l(u?)$/i, "$1LL$2");
    if (type?.match(/long|double/g)?.join() === "long") return type.replace("long", "long long");
    return name ? name.replace(/\w+$/, (word) => names.get(word) ?? word) : token;
  });
}
