// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { Backend } from '../types.js';

"use strict";var compiled=(()=>{var u=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(i){throw r=0,i}};var p=u((h,o)=>{o.exports=n;o.exports.default=n;var l={type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]};function n(e,{instancePath:r="",parentData:i,parentDataProperty:c,rootData:f=e,dynamicAnchors:y={}}={}){
let t=null,m=0,a=n.evaluated;if(a.dynamicProps&&(a.props=void 0),a.dynamicItems&&(a.items=void 0),typeof e!="string"){let s={instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}};t===
null?t=[s]:t.push(s),m++}if(!(e==="xtb"||e==="uma"||e==="orb"||e==="mace"||e==="aimnet2"||e==="dft")){let s={instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:l.enum}};t===null?t=
[s]:t.push(s),m++}return n.errors=t,m===0}n.evaluated={dynamicProps:!1,dynamicItems:!1}});return p();})();

export const validateBackend: Validator<Backend> = compiled;

validateBackend.schema = {
  "description": "A source of energies and forces.",
  "x-validator": true,
  "type": "string",
  "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
};
