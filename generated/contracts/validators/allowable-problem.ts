// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { AllowableProblem } from '../types.js';

"use strict";var compiled=(()=>{var m=(e,s)=>()=>{try{return s||e((s={exports:{}}).exports,s),s.exports}catch(t){throw s=0,t}};var c=m((f,l)=>{l.exports=i;l.exports.default=i;var p={type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","sever\
al_copies","missing_ligand_charge","unused_ligand_charge","protonation_mismatch"]};function i(e,{instancePath:s="",parentData:t,parentDataProperty:_,rootData:u=e,dynamicAnchors:d={}}={}){let n=null,a=0,
o=i.evaluated;if(o.dynamicProps&&(o.props=void 0),o.dynamicItems&&(o.items=void 0),typeof e!="string"){let r={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"string"}};n===null?n=[r]:n.
push(r),a++}if(!(e==="several_frames"||e==="missing_hydrogens"||e==="overlapping_atoms"||e==="impossible_valence"||e==="no_bonds"||e==="atom_order"||e==="identical_ends"||e==="several_copies"||e==="mi\
ssing_ligand_charge"||e==="unused_ligand_charge"||e==="protonation_mismatch")){let r={instancePath:s,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:p.enum}};n===null?n=[r]:n.push(r),a++}return i.
errors=n,a===0}i.evaluated={dynamicProps:!1,dynamicItems:!1}});return c();})();

export const validateAllowableProblem: Validator<AllowableProblem> = compiled;

validateAllowableProblem.schema = {
  "type": "string",
  "enum": [
    "several_frames",
    "missing_hydrogens",
    "overlapping_atoms",
    "impossible_valence",
    "no_bonds",
    "atom_order",
    "identical_ends",
    "several_copies",
    "missing_ligand_charge",
    "unused_ligand_charge",
    "protonation_mismatch"
  ],
  "x-validator": true
};
