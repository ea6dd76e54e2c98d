import { type IsotopeLabels, neutralise, relabel } from '../chemistry/moiety.js';
import { quote } from '../errors.js';
import type { Modification } from '../proforma/types.js';
import {
  contradictsItself,
  type Weighed,
  weighModification,
} from '../proforma/weigh-modification.js';
import { type Chain, letterAt } from './chain.js';

/** A warning for any ion that holds the site. */
export interface Caution {
  readonly site: number;
  readonly text: string;
}

/** Weighs the modifications of one molecule, and keeps what it learns on the way. */
export class Weigher {
  readonly cautions: Caution[] = [];
  /** What the modifications added so far carry themselves. */
  charge = 0;

  constructor(readonly labels: IsotopeLabels) {}

  /** The modification with the molecule's isotope labels. */
  weigh(chain: Chain, site: number, modification: Modification): Weighed {
    const residue = letterAt(chain, site);
    if (contradictsItself(modification, residue)) {
      const text = `The descriptions in ${quote(modification.text)} differ in mass: the first counts.`;
      this.cautions.push({ site, text });
    }
    const weighed = weighModification(modification, residue);
    return typeof weighed === 'function' ? weighed : relabel(weighed, this.labels);
  }

  /** Books the charge of `copies` of a modification, and returns the neutral form of one. */
  add(weighed: Weighed, copies = 1): Weighed {
    if (typeof weighed === 'function') return weighed;
    this.charge += weighed.charge * copies;
    return neutralise(weighed);
  }
}
