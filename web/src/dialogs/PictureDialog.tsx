// Lets the player supply a picture to scan, from the camera, a file or the clipboard.

import { Camera, ClipboardPaste, ImageUp, LoaderCircle } from "lucide-preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Viewfinder } from "../picture/Viewfinder.tsx";
import { isPicture, scanPicture, scanState, stopScanning } from "../picture/scanning.ts";
import { capitalised } from "../state/catalogue.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { FileButton } from "../widgets/FileButton.tsx";

async function scanClipboard(): Promise<void> {
  const say = words.peek().picture;
  try {
    const [item] = await navigator.clipboard.read();
    const type = item?.types.find((mimeType) => isPicture({ type: mimeType }));
    if (item && type) await scanPicture(await item.getType(type));
    else stopScanning(say.emptyClipboard);
  } catch {
    stopScanning(say.noClipboard);
  }
}

function ScanStatus() {
  const [say, state] = [words.value.picture, scanState.value];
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
  const [isCameraOn, setCameraOn] = useState(false);
  const closeCamera = useCallback(() => setCameraOn(false), []);
  useEffect(() => stopScanning, []);
  const fileProps = { accept: "image/*", onFile: scanPicture };
  const cameraProps = { variant: "primary", icon: Camera, label: say.camera } as const;
  return (
    <Dialog title={say.title}>
      {isCameraOn ? (
        <Viewfinder onEnd={closeCamera} />
      ) : matchMedia("(pointer: coarse)").matches ? (
        <FileButton {...cameraProps} {...fileProps} capture="environment" />
      ) : (
        <Button {...cameraProps} onClick={() => setCameraOn(true)} />
      )}
      <FileButton icon={ImageUp} label={say.file} {...fileProps} />
      <Button icon={ClipboardPaste} label={say.paste} onClick={scanClipboard} />
      <div class="stack" role="status">
        <ScanStatus />
      </div>
    </Dialog>
  );
}
