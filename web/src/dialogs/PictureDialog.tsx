// Takes a picture from the camera, a file or the clipboard into the editor.

import { Camera, ClipboardPaste, ImageUp, LoaderCircle } from "lucide-preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Viewfinder } from "../picture/Viewfinder.tsx";
import { isPicture, scanPicture, scanning, stopScanning } from "../picture/scanning.ts";
import { capitalised } from "../state/catalogue.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { FileButton } from "../widgets/FileButton.tsx";

async function paste(): Promise<void> {
  const say = words.peek().picture;
  try {
    const [item] = await navigator.clipboard.read();
    const type = item?.types.find((own) => isPicture({ type: own }));
    if (item && type) await scanPicture(await item.getType(type));
    else stopScanning(say.emptyClipboard);
  } catch {
    stopScanning(say.noClipboard);
  }
}

function Status() {
  const [say, state] = [words.value.picture, scanning.value];
  if (state === null) return <p class="quiet">{say.help}</p>;
  if (typeof state === "string") return <p class="error">{`${capitalised(state)}.`}</p>;
  return (
    <p class="heading">
      <LoaderCircle class="spins" size={20} aria-hidden="true" />
      {say.reading}
    </p>
  );
}

export function PictureDialog() {
  const say = words.value.picture;
  const [isAiming, setAiming] = useState(false);
  const endAiming = useCallback(() => setAiming(false), []);
  useEffect(() => stopScanning, []);
  const input = { accept: "image/*", onFile: scanPicture };
  const camera = { look: "primary", icon: Camera, label: say.camera } as const;
  return (
    <Dialog title={say.title}>
      {isAiming ? (
        <Viewfinder onEnd={endAiming} />
      ) : matchMedia("(pointer: coarse)").matches ? (
        <FileButton {...camera} {...input} capture="environment" />
      ) : (
        <Button {...camera} onClick={() => setAiming(true)} />
      )}
      <FileButton icon={ImageUp} label={say.file} {...input} />
      <Button icon={ClipboardPaste} label={say.paste} onClick={paste} />
      <div class="stack" role="status">
        <Status />
      </div>
    </Dialog>
  );
}
