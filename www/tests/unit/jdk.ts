/** The JDK's classes and its compiler, for tests that run Java in Node. */

import { readFileSync } from "node:fs";
import { archiveOf, findJdk } from "../../build/jdk";
import { Archive, Compiler } from "../../src/languages/java/machine";

const jdk = findJdk();
if (!jdk) throw new Error("These tests need a JDK 17.");

export const library = new Archive(new Uint8Array(readFileSync(archiveOf(jdk).path)).buffer);
export const compiler = new Compiler(library);
