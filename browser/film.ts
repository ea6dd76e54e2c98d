/** One scene of a report's 3D view, as the server writes it into the page. */
export interface Film {
  title: string;
  elements: string[];
  /** `C70 (PRE 352 C1)`, for each atom. */
  names: string[];
  /** The bonds to mark, by indices from 0. */
  pairs: [first: number, second: number][];
  /** A vibration loops; anything else runs to and fro. */
  isMode: boolean;
  frames: FilmFrame[];
}

export interface FilmFrame {
  /** Its place in the trajectory, and its energy if that is known. */
  caption: string;
  /** x, y and z of each atom in turn, in ångström. */
  coordinates: number[];
}
