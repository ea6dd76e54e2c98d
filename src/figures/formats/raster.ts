import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { encode } from 'jpeg-js';
import { fontBytes } from '../drawing/font.js';
import type { Figure } from '../figure.js';

type Image = ReturnType<InstanceType<typeof Resvg>['render']>;

const JPEG_QUALITY = 95;

await initWasm(readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

/** The renderer's memory is outside the garbage collector's view, so it is freed by hand. */
function rasterize(figure: Figure, zoom: number, pack: (image: Image) => Uint8Array): Uint8Array {
  const renderer = new Resvg(figure.svg.source, {
    fitTo: { mode: 'zoom', value: zoom },
    // Without a font of its own, resvg leaves all text out.
    font: { fontBuffers: [fontBytes] },
  });
  const image = renderer.render();
  try {
    return pack(image);
  } finally {
    image.free();
    renderer.free();
  }
}

export function toPng(figure: Figure, zoom: number): Uint8Array {
  return rasterize(figure, zoom, (image) => image.asPng());
}

export function toJpeg(figure: Figure, zoom: number): Uint8Array {
  return rasterize(
    figure,
    zoom,
    ({ pixels, width, height }) => encode({ data: pixels, width, height }, JPEG_QUALITY).data,
  );
}
