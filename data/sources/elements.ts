import { elementsAndIsotopes } from 'chemical-elements';

/** IUPAC's mass numbers for the elements that have no natural composition. */
const LONGEST_LIVED = new Set(
  (
    '97Tc 145Pm 209Po 210At 222Rn 223Fr 226Ra 227Ac 237Np 244Pu 243Am 247Cm 247Bk 251Cf 252Es ' +
    '257Fm 258Md 259No 262Lr 267Rf 268Db 269Sg 270Bh 269Hs 277Mt 281Ds 282Rg 285Cn 286Nh 289Fl ' +
    '290Mc 293Lv 294Ts 294Og'
  ).split(' '),
);

/** Maps a symbol to its isotopes, each written as mass number, mass and abundance if it has one. */
export function readElements(): Record<string, string> {
  const rows = elementsAndIsotopes.map(({ symbol, isotopes }): [string, string] => {
    const listed = isotopes.map(({ nominal, mass, abundance }) => ({
      nominal,
      mass,
      abundance: LONGEST_LIVED.has(`${nominal}${symbol}`) ? 1 : (abundance ?? 0),
    }));
    const total = listed.reduce((sum, { abundance }) => sum + abundance, 0);
    if (Math.abs(total - 1) > 1e-9) throw new Error(`The abundances of ${symbol} sum to ${total}`);
    const texts = listed.map(({ nominal, mass, abundance }) =>
      abundance > 0 ? `${nominal} ${mass} ${abundance}` : `${nominal} ${mass}`,
    );
    return [symbol, texts.join(', ')];
  });
  return Object.fromEntries(rows);
}
