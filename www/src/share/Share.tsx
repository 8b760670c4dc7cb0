import "./share.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { bilingual } from "../ui/language";
import { lazy } from "../ui/lazy";
import type { LinkTo } from "./Ways";

const words = bilingual({ share: "Share", close: "Close" }, { share: "공유", close: "닫기" });

const Ways = lazy(async () => (await import("./Ways")).Ways);

function Dialog({ linkTo, onClose }: { linkTo: LinkTo; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const w = words.value;
  return (
    <dialog ref={dialog} aria-label={w.share} onClose={onClose}>
      <div class="heading">
        <h2>{w.share}</h2>
        <IconButton icon="close" label={w.close} onClick={() => dialog.current?.close()} />
      </div>
      <Ways linkTo={linkTo} />
    </dialog>
  );
}

/** `onOpen` must hold the view still, so that the link is to what was on screen. */
export function Share({ linkTo, onOpen }: { linkTo: LinkTo; onOpen: () => void }): JSX.Element {
  const isOpen = useSignal(false);
  const open = (): void => {
    onOpen();
    isOpen.value = true;
  };
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={open}>
        <Icon name="share" />
        <span>{words.value.share}</span>
      </button>
      {isOpen.value && <Dialog linkTo={linkTo} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
