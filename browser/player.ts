import type { Film, FilmFrame } from './film.js';
import { distanceIn, MoleculeView } from './molecule-view.js';

const RUN_MS = 3000;
const PERIOD_MS = 1200;
const SLOWEST_FRAME_MS = 500;
const FASTEST_FRAME_MS = 40;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function readout({ pairs, names }: Film, frame: FilmFrame): string {
  const lengths = pairs.map(
    ([first, second]) =>
      `${names[first]}-${names[second]}: ${distanceIn(frame, first, second).toFixed(2)} Å`,
  );
  return [frame.caption, ...lengths].filter(Boolean).join('\n');
}

class Player {
  private readonly stage = make('div', { className: 'stage' });
  private readonly button = make('button', { onclick: () => this.setPlaying(!this.timer) });
  private readonly slider = make('input', { type: 'range', ariaLabel: 'Frame' });
  private readonly controls = make('div', { className: 'controls' }, this.button, this.slider);
  private readonly measures = make('output', { className: 'measures', ariaLive: 'off' });
  private readonly picked = make(
    'output',
    { className: 'about' },
    'Drag to turn; click an atom for its name.',
  );
  private view: MoleculeView | undefined;
  private timer: number | undefined;
  private direction = 1;

  constructor(
    root: HTMLElement,
    films: Film[],
    private film: Film,
  ) {
    const options = films.map(({ title }) => new Option(title));
    const chooser = make('select', { ariaLabel: 'Scene' }, ...options);
    chooser.addEventListener('change', () => this.load(films[chooser.selectedIndex] ?? film));
    this.slider.addEventListener('input', () => {
      this.setPlaying(false);
      this.draw();
    });
    root.append(chooser, this.stage, this.controls, this.measures, this.picked);
    try {
      const onPick = (atom: number) => this.picked.replaceChildren(this.film.names[atom] ?? '');
      this.view = new MoleculeView(this.stage, onPick);
    } catch {
      this.stage.replaceChildren('The 3D view needs WebGL, which this browser does not offer.');
    }
  }

  load(film: Film): void {
    this.film = film;
    this.slider.max = String(film.frames.length - 1);
    this.slider.valueAsNumber = 0;
    this.controls.hidden = film.frames.length < 2;
    this.view?.focusOn(film);
    this.draw();
    const mayMove = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.setPlaying(mayMove && film.frames.length > 1);
  }

  private setPlaying(isPlaying: boolean): void {
    clearInterval(this.timer);
    const { isMode, frames } = this.film;
    const evenMs = (isMode ? PERIOD_MS : RUN_MS) / frames.length;
    const frameMs = Math.min(SLOWEST_FRAME_MS, Math.max(FASTEST_FRAME_MS, evenMs));
    this.timer = isPlaying ? setInterval(() => this.advance(), frameMs) : undefined;
    this.button.textContent = isPlaying ? 'Pause' : 'Play';
  }

  private advance(): void {
    const { isMode, frames } = this.film;
    const current = this.slider.valueAsNumber;
    if (isMode || current === 0) this.direction = 1;
    else if (current === frames.length - 1) this.direction = -1;
    this.slider.valueAsNumber = (current + this.direction) % frames.length;
    this.draw();
  }

  private draw(): void {
    const frame = this.film.frames[this.slider.valueAsNumber];
    if (!frame) return;
    this.measures.textContent = readout(this.film, frame);
    this.view?.show(this.film, frame);
  }
}

/** Builds the 3D view of a report in its `#player` element. */
export function play(films: Film[]): void {
  const root = document.getElementById('player');
  const [first] = films;
  if (root && first) new Player(root, films, first).load(first);
}
