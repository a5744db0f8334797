import { useEffect, useRef } from "preact/hooks";

import type { Box, Point } from "../engine/types";

/** More pixels across a picture would cost frames, and not be seen. */
const MOST_PIXELS = 1600;

/** The pixels across a canvas as it shows. */
export function pixelWidth(canvas: HTMLCanvasElement | null | undefined, box: Box): number {
  const wanted = (canvas?.clientWidth || 300) * devicePixelRatio;
  return Math.max(1, Math.round(Math.min(wanted, MOST_PIXELS, (MOST_PIXELS * box[2]) / box[3])));
}

export function show(canvas: HTMLCanvasElement | null | undefined, picture: ImageBitmap): void {
  if (canvas && (canvas.width !== picture.width || canvas.height !== picture.height)) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
  }
  canvas?.getContext("2d")?.drawImage(picture, 0, 0);
  picture.close();
}

/** The point of the maze under a pointer. */
export function pointAt(
  element: Element,
  box: Box,
  at: { clientX: number; clientY: number },
): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [
    box[0] + ((at.clientX - left) / width) * box[2],
    box[1] + ((at.clientY - top) / height) * box[3],
  ];
}

export function useResize(onResize: () => void): void {
  const latest = useRef(onResize);
  latest.current = onResize;
  useEffect(() => {
    const listener = (): void => latest.current();
    addEventListener("resize", listener);
    return () => removeEventListener("resize", listener);
  }, []);
}

/** The way that each key leads. The letters are for the slanted passages of other shapes. */
export const WAYS: Readonly<Record<string, Point | undefined>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  q: [-1, -1],
  e: [1, -1],
  z: [-1, 1],
  c: [1, 1],
};

/** Lets a finger that lands near one of some points drag it. Anywhere else it scrolls the page. */
export function holdNear(event: TouchEvent, box: Box, points: Point[]): void {
  /** Half a fingertip, in pixels. */
  const FINGER = 24;
  const [element, touch] = [event.currentTarget as Element, event.touches[0]];
  if (!touch || event.touches.length > 1) return;
  const [x, y] = pointAt(element, box, touch);
  const reach = Math.max(1, (FINGER * box[2]) / element.clientWidth);
  if (points.some((point) => Math.hypot(point[0] - x, point[1] - y) < reach))
    event.preventDefault();
}
