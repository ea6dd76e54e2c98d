import { type AtomSpec, createViewer, type GLViewer } from '3dmol';

import type { Film, FilmFrame } from './film.js';

const MARK_COLOUR = '#e07b00';
const STYLE = { stick: { radius: 0.12 }, sphere: { scale: 0.22 } };
const SURROUNDINGS_STYLE = { stick: { radius: 0.05 } };
/** Atoms further than this from a marked bond are surroundings, and are drawn thin. */
const FOCUS_ANGSTROM = 3.2;
const ZOOM = 1.4;

function positionIn({ coordinates }: FilmFrame, atom: number) {
  const [x = 0, y = 0, z = 0] = coordinates.slice(3 * atom, 3 * atom + 3);
  return { x, y, z };
}

export function distanceIn(frame: FilmFrame, first: number, second: number): number {
  const [a, b] = [positionIn(frame, first), positionIn(frame, second)];
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** A 3Dmol viewer that shows one frame of a film at a time. It throws without WebGL. */
export class MoleculeView {
  private readonly viewer: GLViewer;
  private focus: number[] = [];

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
    viewer.setStyle({}, SURROUNDINGS_STYLE);
    viewer.setStyle({ index: this.focus }, STYLE);
    viewer.setClickable({}, true, ({ index = 0 }: AtomSpec) => this.onPick(index));
    for (const [first, second] of pairs) {
      const ends = { start: positionIn(frame, first), end: positionIn(frame, second) };
      viewer.addCylinder({ ...ends, radius: 0.05, color: MARK_COLOUR, dashed: true });
    }
    viewer.render();
  }

  /** Turns to the atoms around a film's marked bonds, or to all if it marks none. */
  focusOn(film: Film): void {
    const [first] = film.frames;
    if (!first) return;
    const marked = film.pairs.flat();
    const isNear = (atom: number) =>
      marked.some((one) => distanceIn(first, atom, one) < FOCUS_ANGSTROM);
    this.focus = [...film.elements.keys()].filter((atom) => marked.length === 0 || isNear(atom));
    this.show(film, first);
    this.viewer.zoomTo({ index: this.focus });
    this.viewer.zoom(ZOOM);
  }
}
