// Quiet sounds, made on the spot so that there is nothing to download.
import { preferences } from "../device/preferences.svelte";

const NOTES = { card: [190], pass: [130], chips: [1900, 2400], turn: [660], win: [523, 659, 784, 1047] };
export type Sound = keyof typeof NOTES;
let audio: AudioContext | undefined;

// iOS stops the sound when another app comes to the front, and may allow it again only during a tap.
const resume = () => void (audio && audio.state !== "running" && audio.resume().catch(() => {}));
addEventListener("click", resume);
document.addEventListener("visibilitychange", () => document.hidden || resume());

export function sound(name: Sound): void {
  if (!preferences.sound || !navigator.userActivation?.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  resume();
  const length = name === "win" || name === "turn" ? 0.25 : 0.06;
  NOTES[name].forEach((frequency, index) => {
    const start = context.currentTime + (index * length) / 2;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(frequency < 300 ? 0.14 : 0.035, start);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  });
}
