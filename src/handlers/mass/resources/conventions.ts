import type { ResourceHandler } from '../../handler.js';

export const CONVENTIONS = [
  'Labels are mzPAF 1.0.1. Analytes are ProForma 2.1, with names from Unimod, PSI-MOD, XL-MOD, RESID and GNO.',
  'mass_da is the mass of the charged ion, and mz_th is that over the size of the charge. Masses are monoisotopic unless mass_type is average.',
  'The label alone sets the charge, which is the total: a bare p is 1+, and a charged modification takes the place of protons.',
  'A negative charge takes protons away. It is written ^-1, ^-2, which goes beyond mzPAF, or is implied by an adduct such as [M-H].',
  'With S the modified residues: a = S-CO, b = S, c = S+NH3, x = S+CO2, y = S+H2O, z = S+H2O-NH2, internal = S, immonium = residue-CO.',
  'z is the radical z-dot; the even-electron z is z-H. d is one H lighter than the even-electron d of Biemann.',
  'Adducts replace the protons. f{} lists every atom of its ion; r[] and s{} are neutral and take carriers.',
  '+i adds 13C minus 12C, before dividing by the charge.',
  'Labile modifications count for the precursor only. A global isotope label covers the ion and its losses, but not added carriers.',
  'Where an uncertain site or residue changes a mass, the number is that of the sequence shown, and notices give the alternatives.',
  'A cross-linked fragment carries each chain that is tied to it. n@ counts the chains of a lone analyte from 1; 0@ is a contaminant.',
  'An ion that would lack atoms, have no positive m/z, or still be held by a cross-link is an error.',
  'Errors and deltas are observed minus theoretical.',
];

export const conventions: ResourceHandler = () => CONVENTIONS.join('\n');
