// A computer's camera. A phone has its own camera app, which focuses better.

import { Camera } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { scanPicture, stopScanning } from "./scanning.ts";

const WISH = { video: { facingMode: "environment", width: { ideal: 2560 } } };

export function Viewfinder({ onEnd }: { onEnd: () => void }) {
  const say = words.value.picture;
  const video = useRef<HTMLVideoElement>(null);
  const [isLive, setLive] = useState(false);
  useEffect(() => {
    // Without HTTPS there are no media devices at all.
    const opening = Promise.resolve().then(() => navigator.mediaDevices.getUserMedia(WISH));
    opening.then(
      (stream) => video.current && (video.current.srcObject = stream),
      () => {
        if (video.current) stopScanning(words.peek().picture.noCamera);
        onEnd();
      },
    );
    const close = (stream: MediaStream) => stream.getTracks().forEach((track) => track.stop());
    return () => void opening.then(close, () => undefined);
  }, [onEnd]);

  const shoot = async () => {
    if (!video.current) return;
    const canvas = new OffscreenCanvas(video.current.videoWidth, video.current.videoHeight);
    canvas.getContext("2d")?.drawImage(video.current, 0, 0);
    onEnd();
    await scanPicture(await canvas.convertToBlob());
  };
  return (
    <>
      <video ref={video} autoplay muted playsInline onPlaying={() => setLive(true)} />
      <Button look="primary" icon={Camera} label={say.shoot} isDisabled={!isLive} onClick={shoot} />
    </>
  );
}
