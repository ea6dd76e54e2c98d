// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { AnalyzeFragmentPrompt } from '../arguments.js';

"use strict";var compiled=(()=>{var y=(t,n)=>()=>{try{return n||t((n={exports:{}}).exports,n),n.exports}catch(p){throw n=0,p}};var u=y((h,s)=>{s.exports=i;s.exports.default=i;function i(t,{instancePath:n="",parentData:p,parentDataProperty:d,rootData:f=t,dynamicAnchors:c={}}={}){let e=null,a=0,o=i.evaluated;if(o.dynamicProps&&
(o.props=void 0),o.dynamicItems&&(o.items=void 0),t&&typeof t=="object"&&!Array.isArray(t)){if(t.annotation===void 0){let r={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
annotation"}};e===null?e=[r]:e.push(r),a++}if(t.analyte===void 0){let r={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"analyte"}};e===null?e=[r]:e.push(r),a++}for(let r in t)
if(!(r==="annotation"||r==="analyte")){let l={instancePath:n,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[l]:e.push(l),a++}if(t.annotation!==
void 0&&typeof t.annotation!="string"){let r={instancePath:n+"/annotation",schemaPath:"#/properties/annotation/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),a++}if(t.analyte!==
void 0&&typeof t.analyte!="string"){let r={instancePath:n+"/analyte",schemaPath:"#/properties/analyte/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),a++}}else{let r={instancePath:n,
schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),a++}return i.errors=e,a===0}i.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return u();})();

export const validateAnalyzeFragmentPrompt: Validator<AnalyzeFragmentPrompt> = compiled;

validateAnalyzeFragmentPrompt.schema = {
  "title": "Analyze a fragment",
  "description": "Work out one fragment ion of a peptide with the tools.",
  "type": "object",
  "properties": {
    "annotation": {"description": "An mzPAF label.", "type": "string"},
    "analyte": {"description": "The peptide, in ProForma.", "type": "string"}
  },
  "required": ["annotation", "analyte"],
  "additionalProperties": false
};
