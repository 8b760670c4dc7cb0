/** A suspect is told as what was seen. Whether it is a fault is for the learner to say. */

import type { Suspect } from "malpan-watch/malpan_watch.js";
import { bilingual } from "../../ui/language";

export const words = bilingual(
  {
    looking: "Following your program on this input…",
    seen: "Seen in this run:",
    showIt: "See it happen",
    showSet: "See it set",
    observed({ path, isLength, line, value, suspicion }: Suspect): string {
      const what = isLength ? `the length of ${path}` : path;
      if (suspicion.kind === "shared") {
        const { callLine, readLine, after } = suspicion;
        const set = value === undefined ? "taken out" : `set to ${value}`;
        return `${what} was ${set} on line ${line}, was ${after ?? "gone"} after the call on line ${callLine}, and was then read on line ${readLine}.`;
      }
      const left =
        value === undefined ? `still gone, taken out on line ${line}` : `still ${value}, set on line ${line}`;
      const found = suspicion.before === undefined ? "no such entry" : suspicion.before;
      const did = suspicion.hasReturned ? "returned" : "went on to its next choice";
      return `${suspicion.function} ${did} with ${what} ${left}; it had found ${found} there.`;
    },
  },
  {
    looking: "이 입력으로 코드를 따라가 보는 중…",
    seen: "실행해 보니:",
    showIt: "그 순간 보기",
    showSet: "값을 넣은 곳",
    observed({ path, isLength, line, value, suspicion }) {
      const what = isLength ? `${path}의 길이` : `${path} 값`;
      const as = (text: string | undefined): string => (text === undefined ? "없음" : text);
      if (suspicion.kind === "shared") {
        const { callLine, readLine, after } = suspicion;
        return `${line}번째 줄에서 정한 ${what}(${as(value)})${isLength ? "가" : "이"} ${callLine}번째 줄의 호출 중에 바뀌었고(${as(after)}), ${readLine}번째 줄이 바뀐 값을 읽었어요.`;
      }
      const until = suspicion.hasReturned ? "끝날" : "다음 경우로 넘어갈";
      return `${line}번째 줄에서 바꾼 ${what}(${as(suspicion.before)} → ${as(value)})${isLength ? "가" : "이"} ${suspicion.function} 호출이 ${until} 때까지 그대로 남아 있었어요.`;
    },
  },
);
