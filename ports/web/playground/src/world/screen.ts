// The renderer's pixels, on a canvas.
import type { Picture, Renderer, World } from "tallgrass";

const TILES_ACROSS = 20;
const TILES_DOWN = 13;
/** Larger tiles are seen fewer at a time. */
const LARGEST_TILE = 64;

export function paint(canvas: HTMLCanvasElement, { data, width, height }: Picture): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  if (data.length > 0)
    canvas.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
}

export class Screen {
  #tile = 16;
  #pixels = new Uint8ClampedArray();

  draw(renderer: Renderer, world: World, clock: number, canvas: HTMLCanvasElement): void {
    const [width, height] = [TILES_ACROSS * this.#tile, TILES_DOWN * this.#tile];
    if (this.#pixels.length !== width * height * 4)
      this.#pixels = new Uint8ClampedArray(width * height * 4);
    const picture = renderer.draw(world, width, height, { clock, into: this.#pixels });
    paint(canvas, picture);
    if (picture.camera)
      this.#tile = Math.min(
        Math.max(picture.camera.tileWidth, picture.camera.tileHeight),
        LARGEST_TILE,
      );
  }
}
