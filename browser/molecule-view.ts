import { type AtomSpec, createViewer, type GLViewer } from '3dmol';

import type { Film, FilmFrame } from './film.js';

const MARK_COLOUR = '#e07b00';
const STYLE = { stick: { radius: 0.12 }, sphere: { scale: 0.22 } };
/** 3Dmol leaves a small molecule small, and a large one clear of the edges. */
const ZOOM = 1.25;

export function positionIn({ coordinates }: FilmFrame, atom: number) {
  const [x = 0, y = 0, z = 0] = coordinates.slice(3 * atom, 3 * atom + 3);
  return { x, y, z };
}

/** A 3Dmol viewer that shows one frame of a film at a time. It throws without WebGL. */
export class MoleculeView {
  private readonly viewer: GLViewer;

  constructor(
    stage: HTMLElement,
    private readonly onPick: (atom: number) => void,
  ) {
    this.viewer = createViewer(stage, { backgroundColor: 'white', antialias: true });
    this.viewer.setViewStyle({ style: 'outline', width: 0.02 });
  }

  show({ elements, pairs }: Film, frame: FilmFrame): void {
    const { viewer } = this;
    const lines = elements.map((element, atom) =>
      [element, ...Object.values(positionIn(frame, atom))].join(' '),
    );
    viewer.removeAllModels();
    viewer.removeAllShapes();
    viewer.addModel([lines.length, '', ...lines].join('\n'), 'xyz');
    viewer.setStyle({}, STYLE);
    viewer.setClickable({}, true, ({ index = 0 }: AtomSpec) => this.onPick(index));
    for (const [first, second] of pairs) {
      const ends = { start: positionIn(frame, first), end: positionIn(frame, second) };
      viewer.addCylinder({ ...ends, radius: 0.05, color: MARK_COLOUR, dashed: true });
    }
    viewer.render();
  }

  fit(): void {
    this.viewer.zoomTo();
    this.viewer.zoom(ZOOM);
  }
}
