// For the shell scripts: prints the folder of the JDK that the build would use, or fails.
import { join } from "node:path";
import { runnerImport } from "vite";

const { module } = await runnerImport(join(import.meta.dirname, "jdk.ts"));
const jdk = module.findJdk();
if (jdk) console.log(jdk.home);
else process.exitCode = 1;
