import type { JSX } from "preact";
import { bilingual } from "../ui/language";

const words = bilingual({ licenses: "Open-source licences" }, { licenses: "오픈소스 라이선스" });

let address: string | undefined;

/** The one-file edition has no file beside it, and carries the text in an element. */
function findLicenses(): string {
  const text = document.getElementById("licenses")?.textContent;
  return text ? URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" })) : "licenses.md";
}

export function Licenses(): JSX.Element {
  address ??= findLicenses();
  return (
    <p class="hint">
      <a class="licenses" href={address} target="_blank" rel="noopener">
        {words.value.licenses}
      </a>
    </p>
  );
}
