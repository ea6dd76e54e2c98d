// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { DigestProteinInput } from '../arguments.js';

"use strict";var compiled=(()=>{var P=(n,t)=>()=>{try{return t||n((t={exports:{}}).exports,t),t.exports}catch(d){throw t=0,d}};var w=P(q=>{"use strict";Object.defineProperty(q,"__esModule",{value:!0});function k(n){let t=n.length,d=0,f=0,c;for(;f<t;)d++,c=n.charCodeAt(f++),c>=55296&&c<=56319&&f<t&&(c=n.charCodeAt(f),(c&64512)===
56320&&f++);return d}q.default=k;k.code='require("ajv/dist/runtime/ucs2length").default'});var N=P((z,_)=>{_.exports=y;_.exports.default=y;var g=w().default;function y(n,{instancePath:t="",parentData:d,parentDataProperty:f,rootData:c=n,dynamicAnchors:x={}}={}){let e=null,r=0,h=y.evaluated;if(h.
dynamicProps&&(h.props=void 0),h.dynamicItems&&(h.items=void 0),n&&typeof n=="object"&&!Array.isArray(n)){if(n.request===void 0){let s={instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"request"}};e===null?e=[s]:e.push(s),r++}for(let s in n)if(s!=="request"){let u={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};
e===null?e=[u]:e.push(u),r++}if(n.request!==void 0){let s=n.request;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.enzyme===void 0&&(s.enzyme="trypsin"),s.missed_cleavages===void 0&&(s.missed_cleavages=
0),s.semi_specific===void 0&&(s.semi_specific=!1),s.min_length===void 0&&(s.min_length=1),s.limit===void 0&&(s.limit=100),s.offset===void 0&&(s.offset=0),s.sequence===void 0){let i={instancePath:t+"/r\
equest",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty:"sequence"}};e===null?e=[i]:e.push(i),r++}for(let i in s)if(!(i==="sequence"||i==="enzyme"||i==="missed_cl\
eavages"||i==="semi_specific"||i==="min_length"||i==="max_length"||i==="limit"||i==="offset")){let p={instancePath:t+"/request",schemaPath:"#/properties/request/additionalProperties",keyword:"addition\
alProperties",params:{additionalProperty:i}};e===null?e=[p]:e.push(p),r++}if(s.sequence!==void 0){let i=s.sequence;if(typeof i=="string"){if(g(i)<1){let p={instancePath:t+"/request/sequence",schemaPath:"\
#/properties/request/properties/sequence/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[p]:e.push(p),r++}}else{let p={instancePath:t+"/request/sequence",schemaPath:"#/properties/request/\
properties/sequence/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),r++}}let u=s.enzyme;if(typeof u=="string"){if(g(u)>100){let i={instancePath:t+"/request/enzyme",schemaPath:"#/\
properties/request/properties/enzyme/maxLength",keyword:"maxLength",params:{limit:100}};e===null?e=[i]:e.push(i),r++}if(g(u)<1){let i={instancePath:t+"/request/enzyme",schemaPath:"#/properties/request\
/properties/enzyme/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[i]:e.push(i),r++}}else{let i={instancePath:t+"/request/enzyme",schemaPath:"#/properties/request/properties/enzyme/type",
keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),r++}let a=s.missed_cleavages;if(!(typeof a=="number"&&!(a%1)&&!isNaN(a)&&isFinite(a))){let i={instancePath:t+"/request/missed_cleavages",
schemaPath:"#/properties/request/properties/missed_cleavages/type",keyword:"type",params:{type:"integer"}};e===null?e=[i]:e.push(i),r++}if(typeof a=="number"&&isFinite(a)){if(a>1e3||isNaN(a)){let i={instancePath:t+
"/request/missed_cleavages",schemaPath:"#/properties/request/properties/missed_cleavages/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e3}};e===null?e=[i]:e.push(i),r++}if(a<0||isNaN(a)){let i={
instancePath:t+"/request/missed_cleavages",schemaPath:"#/properties/request/properties/missed_cleavages/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[i]:e.push(i),r++}}if(typeof s.
semi_specific!="boolean"){let i={instancePath:t+"/request/semi_specific",schemaPath:"#/properties/request/properties/semi_specific/type",keyword:"type",params:{type:"boolean"}};e===null?e=[i]:e.push(i),
r++}let o=s.min_length;if(!(typeof o=="number"&&!(o%1)&&!isNaN(o)&&isFinite(o))){let i={instancePath:t+"/request/min_length",schemaPath:"#/properties/request/properties/min_length/type",keyword:"type",
params:{type:"integer"}};e===null?e=[i]:e.push(i),r++}if(typeof o=="number"&&isFinite(o)&&(o<1||isNaN(o))){let i={instancePath:t+"/request/min_length",schemaPath:"#/properties/request/properties/min_l\
ength/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[i]:e.push(i),r++}if(s.max_length!==void 0){let i=s.max_length;if(!(typeof i=="number"&&!(i%1)&&!isNaN(i)&&isFinite(i))){let p={
instancePath:t+"/request/max_length",schemaPath:"#/properties/request/properties/max_length/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),r++}if(typeof i=="number"&&isFinite(i)&&
(i<1||isNaN(i))){let p={instancePath:t+"/request/max_length",schemaPath:"#/properties/request/properties/max_length/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),
r++}}let m=s.limit;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m))){let i={instancePath:t+"/request/limit",schemaPath:"#/properties/request/properties/limit/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[i]:e.push(i),r++}if(typeof m=="number"&&isFinite(m)){if(m>2e3||isNaN(m)){let i={instancePath:t+"/request/limit",schemaPath:"#/properties/request/properties/limit/maximum",keyword:"\
maximum",params:{comparison:"<=",limit:2e3}};e===null?e=[i]:e.push(i),r++}if(m<1||isNaN(m)){let i={instancePath:t+"/request/limit",schemaPath:"#/properties/request/properties/limit/minimum",keyword:"m\
inimum",params:{comparison:">=",limit:1}};e===null?e=[i]:e.push(i),r++}}let l=s.offset;if(!(typeof l=="number"&&!(l%1)&&!isNaN(l)&&isFinite(l))){let i={instancePath:t+"/request/offset",schemaPath:"#/p\
roperties/request/properties/offset/type",keyword:"type",params:{type:"integer"}};e===null?e=[i]:e.push(i),r++}if(typeof l=="number"&&isFinite(l)&&(l<0||isNaN(l))){let i={instancePath:t+"/request/offs\
et",schemaPath:"#/properties/request/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[i]:e.push(i),r++}}else{let u={instancePath:t+"/request",schemaPath:"#/pr\
operties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[u]:e.push(u),r++}}}else{let s={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(
s),r++}return y.errors=e,r===0}y.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return N();})();

export const validateDigestProteinInput: Validator<DigestProteinInput> = compiled;

validateDigestProteinInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The protein and how to cut it.",
      "type": "object",
      "properties": {
        "sequence": {
          "description": "A protein sequence or FASTA text. Letter case, white space and position numbers are ignored. Up to 8 MiB.",
          "type": "string",
          "minLength": 1
        },
        "enzyme": {
          "description": "trypsin, lys-c, arg-c, glu-c or chymotrypsin (not before P; add /p to cut there too), lys-n, asp-n, v8-de, pepsin, elastase, thermolysin, proteinase-k, proalanase, cnbr, nonspecific or none.",
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "default": "trypsin"
        },
        "missed_cleavages": {
          "description": "The most uncut sites in a peptide.",
          "type": "integer",
          "minimum": 0,
          "maximum": 1000,
          "default": 0
        },
        "semi_specific": {
          "description": "Only one end of a peptide needs to be a cleavage site or an end of the protein.",
          "type": "boolean",
          "default": false
        },
        "min_length": {
          "description": "The fewest residues in a peptide.",
          "type": "integer",
          "minimum": 1,
          "default": 1
        },
        "max_length": {
          "description": "The most residues in a peptide; no limit by default.",
          "type": "integer",
          "minimum": 1
        },
        "limit": {
          "description": "The most peptides on a page.",
          "type": "integer",
          "minimum": 1,
          "maximum": 2000,
          "default": 100
        },
        "offset": {
          "description": "How many to skip: the next_offset of the previous page.",
          "type": "integer",
          "minimum": 0,
          "default": 0
        }
      },
      "required": ["sequence"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
