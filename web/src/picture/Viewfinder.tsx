// A live view of a computer's camera. Phones use their own camera app, which focuses better.

import { Camera } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { scanPicture, stopScanning } from "./scanning.ts";

/** By default, browsers choose a low resolution, at which digits are hard to read. */
const IDEAL_WIDTH_PX = 2560;
const CAMERA_CONSTRAINTS = {
  video: { facingMode: "environment", width: { ideal: IDEAL_WIDTH_PX } },
};

export function Viewfinder({ onEnd }: { onEnd: () => void }) {
  const say = words.value.picture;
  const video = useRef<HTMLVideoElement>(null);
  const [isLive, setLive] = useState(false);
  useEffect(() => {
    // Without HTTPS, `mediaDevices` is undefined. The promise turns that error into a rejection.
    const streamPromise = Promise.resolve().then(() =>
      navigator.mediaDevices.getUserMedia(CAMERA_CONSTRAINTS),
    );
    streamPromise.then(
      (stream) => video.current && (video.current.srcObject = stream),
      () => {
        if (video.current) stopScanning(words.peek().picture.noCamera);
        onEnd();
      },
    );
    const stopStream = (stream: MediaStream) => stream.getTracks().forEach((track) => track.stop());
    return () => void streamPromise.then(stopStream, () => undefined);
  }, [onEnd]);

  const takePhoto = async () => {
    if (!video.current) return;
    const canvas = new OffscreenCanvas(video.current.videoWidth, video.current.videoHeight);
    canvas.getContext("2d")?.drawImage(video.current, 0, 0);
    onEnd();
    await scanPicture(await canvas.convertToBlob());
  };
  return (
    <>
      <video ref={video} autoplay muted playsInline onPlaying={() => setLive(true)} />
      <Button
        variant="primary"
        icon={Camera}
        label={say.takePhoto}
        isDisabled={!isLive}
        onClick={takePhoto}
      />
    </>
  );
}
