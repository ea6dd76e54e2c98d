// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { AllowableProblem } from '../types.js';

"use strict";var compiled=(()=>{var m=(e,s)=>()=>{try{return s||e((s={exports:{}}).exports,s),s.exports}catch(t){throw s=0,t}};var c=m((f,a)=>{a.exports=i;a.exports.default=i;var p={type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","sever\
al_copies","missing_ligand_charge","unused_ligand_charge"]};function i(e,{instancePath:s="",parentData:t,parentDataProperty:_,rootData:u=e,dynamicAnchors:d={}}={}){let r=null,l=0,o=i.evaluated;if(o.dynamicProps&&
(o.props=void 0),o.dynamicItems&&(o.items=void 0),typeof e!="string"){let n={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"string"}};r===null?r=[n]:r.push(n),l++}if(!(e==="several_fr\
ames"||e==="missing_hydrogens"||e==="overlapping_atoms"||e==="impossible_valence"||e==="no_bonds"||e==="atom_order"||e==="identical_ends"||e==="several_copies"||e==="missing_ligand_charge"||e==="unuse\
d_ligand_charge")){let n={instancePath:s,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:p.enum}};r===null?r=[n]:r.push(n),l++}return i.errors=r,l===0}i.evaluated={dynamicProps:!1,dynamicItems:!1}});return c();})();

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
    "unused_ligand_charge"
  ],
  "x-validator": true
};
