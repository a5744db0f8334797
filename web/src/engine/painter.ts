import type { Box, Point } from "./types";

/** The engine's brush, on a canvas of the worker. `web/engine/src/painter.rs` calls it. */
export class Painter {
  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly #context = this.#canvas.getContext("2d")!;
  /** A pixel for each square of a large maze. It keeps the rows that do not change. */
  readonly #raster = new OffscreenCanvas(1, 1);
  #box: Box = [0, 0, 1, 1];

  /** Readies a picture of a box at so many pixels' width, and gives the pixels to a cell. */
  begin(box: Box, width: number): number {
    const scale = width / box[2];
    resize(this.#canvas, Math.max(1, width), Math.max(1, Math.round(box[3] * scale)));
    this.#context.setTransform(scale, 0, 0, scale, -box[0] * scale, -box[1] * scale);
    this.#box = box;
    return scale;
  }

  finish(): ImageBitmap {
    return this.#canvas.transferToImageBitmap();
  }

  clear(color: string): void {
    const [left, top, width, height] = this.#box;
    this.#context.fillStyle = color;
    this.#context.fillRect(left, top, width, height + 1);
  }

  layer(
    color: string,
    brush: string,
    width: number,
    points: Float32Array,
    lengths: Uint32Array,
  ): void {
    const context = this.#context;
    let next = 0;
    context.beginPath();
    for (const length of lengths) {
      context.moveTo(points[next++]!, points[next++]!);
      for (let done = 1; done < length; done++) context.lineTo(points[next++]!, points[next++]!);
    }
    context.fillStyle = context.strokeStyle = color;
    if (brush === "fill") return context.fill();
    context.lineWidth = width;
    context.lineCap = brush === "round" ? "round" : "square";
    context.lineJoin = brush === "round" ? "round" : "miter";
    context.stroke();
  }

  label(color: string, text: string, x: number, y: number, size: number): void {
    // Browsers draw letters of a fraction of a pixel badly, however they are scaled afterwards.
    const context = this.#context;
    const transform = context.getTransform();
    context.resetTransform();
    context.font = `bold ${Math.round(size * transform.a)}px ui-monospace, monospace`;
    context.fillStyle = color;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillText(text, x * transform.a + transform.e, y * transform.d + transform.f);
    context.setTransform(transform);
  }

  pixels(
    rows: Uint8Array,
    top: number,
    width: number,
    height: number,
    corners: Float64Array,
  ): void {
    const [left = 0, upper = 0, right = 1, lower = 1] = corners;
    resize(this.#raster, width, height);
    if (rows.length > 0) {
      const bytes = new Uint8ClampedArray(rows.buffer as ArrayBuffer, rows.byteOffset, rows.length);
      this.#raster.getContext("2d")!.putImageData(new ImageData(bytes, width), 0, top);
    }
    this.#context.imageSmoothingEnabled = this.#canvas.width < 3 * width;
    this.#context.drawImage(this.#raster, left, upper, right - left, lower - upper);
  }

  /** The person who walks a maze. */
  walker([x, y]: Point): void {
    const context = this.#context;
    context.beginPath();
    context.arc(x, y, 0.26, 0, 2 * Math.PI);
    [context.fillStyle, context.strokeStyle, context.lineWidth] = ["#ffd700", "#000", 0.07];
    context.fill();
    context.stroke();
  }
}

/** Setting a canvas's size clears it, even to the size that it has. */
function resize(canvas: OffscreenCanvas, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
