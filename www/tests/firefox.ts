import { execFileSync } from "node:child_process";
import firefox from "selenium-webdriver/firefox.js";

/** Playwright cannot drive a stock Firefox, so it goes through WebDriver. */
export function startFirefox() {
  const options = new firefox.Options().addArguments("-headless", "--width=1366", "--height=900");
  options.setBinary(process.env.FIREFOX).setPreference("intl.accept_languages", "en");
  const geckodriver = execFileSync("sh", ["-c", "command -v geckodriver"]).toString().trim();
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(geckodriver).build());
}
