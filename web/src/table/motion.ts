// How cards and chips travel between named places on the table.
import type { Attachment } from "svelte/attachments";
import { cubicOut } from "svelte/easing";
import { prefersReducedMotion } from "svelte/motion";
import type { TransitionConfig } from "svelte/transition";
import { preferences } from "../device/preferences.svelte";

const BOT_PAUSE = { slow: 1500, normal: 850, fast: 220 };
const places = new Map<string, Element | DOMRect>();

export const pause = (beats = 1) =>
  new Promise<void>((resolve) => setTimeout(resolve, beats * BOT_PAUSE[preferences.pace]));

export const timed = (ms: number) =>
  prefersReducedMotion.current ? 0 : preferences.pace === "fast" ? ms / 2 : ms;

export const place =
  (name: string): Attachment =>
  (element) =>
    void places.set(name, element);

/** Notes where something is now, for a journey that starts after it has gone. */
export const remember = (name: string, element: Element) => places.set(name, element.getBoundingClientRect());

interface Journey {
  /** The far end: where an arrival starts, or a departure ends. */
  far: string;
  delay?: number;
  scale?: number;
  duration?: number;
}

function offset(node: Element, name: string): [number, number] {
  const target = places.get(name);
  const there = target instanceof Element ? target.getBoundingClientRect() : target;
  const here = node.getBoundingClientRect();
  if (!there?.width) return [0, 0];
  return [
    there.x + there.width / 2 - here.x - here.width / 2,
    there.y + there.height / 2 - here.y - here.height / 2,
  ];
}

export function travel(
  node: Element,
  { far, delay = 0, scale = 0.45, duration = 380 }: Journey,
): TransitionConfig {
  const [dx, dy] = offset(node, far);
  return {
    delay: timed(delay),
    duration: timed(duration),
    easing: cubicOut,
    css: (t, u) =>
      `translate: ${u * dx}px ${u * dy}px; scale: ${t + u * scale}; opacity: ${Math.min(1, 5 * t)}`,
  };
}

/** Slides something unseen into sight, over to a place, and out of sight there. */
export const arrive =
  (name: string, delay: number): Attachment =>
  (node) => {
    const timer = setTimeout(() => {
      const translate = offset(node, name)
        .map((length) => `${length}px`)
        .join(" ");
      const frames = [
        { opacity: 1, translate: "0 0" },
        { opacity: 1, translate, offset: 0.8 },
        { opacity: 0, translate },
      ];
      node.animate(frames, { duration: timed(900), easing: "ease-in-out" });
    }, timed(delay));
    return () => clearTimeout(timer);
  };
