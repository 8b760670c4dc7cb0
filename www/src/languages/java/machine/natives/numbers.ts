/** Floating point, and how numbers are written. */

import { STRING } from "../classfile/descriptor";
import { lacks } from "../link/gap";
import type { JavaObject } from "../link/model";
import type { Vm } from "../runtime/vm";
import { type Natives, nothing } from "./table";

const bits = new DataView(new ArrayBuffer(8));

const { sin, cos, tan, asin, acos, atan, atan2, log, log10, sqrt, sinh, cosh, tanh, expm1, log1p, floor, ceil } = Math;

/** The languages that write numbers as below. The empty one is `Locale.ROOT`. */
const LANGUAGES = ["", "en", "ko"];
const CHARACTERS = {
  zeroDigit: "0",
  groupingSeparator: ",",
  decimalSeparator: ".",
  monetaryGroupingSeparator: ",",
  monetarySeparator: ".",
  percent: "%",
  perMill: "‰",
  digit: "#",
  patternSeparator: ";",
  minusSign: "-",
  exponential: "E",
};
const TEXTS = {
  exponentialSeparator: "E",
  infinity: "∞",
  NaN: "NaN",
  percentText: "%",
  perMillText: "‰",
  minusSignText: "-",
  currencySymbol: "$",
  intlCurrencySymbol: "USD",
};

export function numberNatives(vm: Vm): Natives {
  function checkLanguage(locale: JavaObject): void {
    const language = vm.strings.fromJava(vm.send(vm.nonNull(locale), `getLanguage()${STRING}`));
    if (!LANGUAGES.includes(language)) lacks(`the locale "${language}"`);
  }

  function numberFormat(locale: JavaObject): JavaObject {
    checkLanguage(locale);
    return vm.construct("java/text/DecimalFormat", `(${STRING})V`, "#,##0.###");
  }

  return {
    "java/lang/Float": {
      floatToRawIntBits(value: number) {
        bits.setFloat32(0, value);
        return bits.getInt32(0);
      },
      intBitsToFloat(value: number) {
        bits.setInt32(0, value);
        return bits.getFloat32(0);
      },
    },
    "java/lang/Double": {
      doubleToRawLongBits(value: number) {
        bits.setFloat64(0, value);
        return bits.getBigInt64(0);
      },
      longBitsToDouble(value: bigint) {
        bits.setBigInt64(0, value);
        return bits.getFloat64(0);
      },
    },
    "java/lang/StrictMath": {
      ...{ sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh },
      ...{ log, log10, expm1, log1p, sqrt, floor, ceil },
    },
    // The library's own takes every double apart as a long, which is slow here.
    "java/lang/Math": { pow: Math.pow },
    // The locale providers and their data are left out.
    "java/text/DecimalFormatSymbols": {
      "getInstance(Ljava/util/Locale;)Ljava/text/DecimalFormatSymbols;": (locale: JavaObject) =>
        vm.construct("java/text/DecimalFormatSymbols", "(Ljava/util/Locale;)V", locale),
      "getInstance()Ljava/text/DecimalFormatSymbols;": () => vm.construct("java/text/DecimalFormatSymbols"),
      initializeCurrency: nothing,
      initialize(self: JavaObject, locale: JavaObject) {
        checkLanguage(locale);
        vm.set(self, "locale", locale);
        for (const [name, character] of Object.entries(CHARACTERS)) vm.set(self, name, character.charCodeAt(0));
        for (const [name, text] of Object.entries(TEXTS)) vm.set(self, name, text);
      },
    },
    "java/text/NumberFormat": {
      "getInstance(Ljava/util/Locale;Ljava/text/NumberFormat$Style;I)Ljava/text/NumberFormat;": (
        locale: JavaObject,
        _style: JavaObject | null,
        choice: number,
      ) => (choice === 0 ? numberFormat(locale) : lacks("this NumberFormat")),
    },
    "sun/util/locale/provider/LocaleProviderAdapter": { "<clinit>": () => lacks("locale data") },
  };
}
