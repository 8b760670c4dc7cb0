import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Jdk } from "../jdk.ts";
import type { Notice } from "./notice.ts";

/** In the JDK's own words. Debian moves the licence itself out of `legal/`, into its package's copyright file. */
export function jdkNotice({ home, version, vendor }: Jdk): Notice {
  const legal = join(home, "legal/java.base");
  const licence = [join(legal, "LICENSE"), join(home, "docs/copyright")].find(existsSync);
  if (!licence) throw new Error(`The JDK in ${home} has no licence file, so its classes cannot be shipped.`);
  const files = new Set([licence, ...readdirSync(legal).map((name) => join(legal, name))]);
  const tag = `jdk-${/^[\d.]+(\+\d+)?/.exec(version)?.[0]}`;
  const patches = /Debian|Ubuntu/.test(vendor) ? `, and ${vendor}'s source package openjdk-17` : "";
  return {
    name: `OpenJDK ${version}, built by ${vendor}`,
    about: `GPL-2.0-only WITH Classpath-exception-2.0. Its class files, unchanged, are in runtimes/. Their source is the tag ${tag} of https://github.com/openjdk/jdk17u${patches}.`,
    texts: [...files].map((file) => readFileSync(file, "utf8")),
  };
}
