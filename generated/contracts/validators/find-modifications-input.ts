// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { FindModificationsInput } from '../arguments.js';

"use strict";var compiled=(()=>{var w=(p,s)=>()=>{try{return s||p((s={exports:{}}).exports,s),s.exports}catch(d){throw s=0,d}};var v=w(g=>{"use strict";Object.defineProperty(g,"__esModule",{value:!0});function k(p){let s=p.length,d=0,l=0,f;for(;l<s;)d++,f=p.charCodeAt(l++),f>=55296&&f<=56319&&l<s&&(f=p.charCodeAt(l),(f&64512)===
56320&&l++);return d}g.default=k;k.code='require("ajv/dist/runtime/ucs2length").default'});var _=w((j,b)=>{b.exports=h;b.exports.default=h;var x={type:"object",properties:{request:{type:"object",properties:{query:{type:"string",minLength:1,maxLength:300},mass_da:{type:"number",minimum:-1e6,
maximum:1e6},tolerance:{type:"number",minimum:0},tolerance_unit:{type:"string",enum:["da","ppm"],default:"da"},residue:{type:"string",minLength:1,maxLength:100},vocabularies:{type:"array",items:{type:"\
string",enum:["unimod","psi-mod","xl-mod","resid"]},minItems:1,maxItems:4},limit:{type:"integer",minimum:1,maximum:200,default:10},offset:{type:"integer",minimum:0,default:0}},additionalProperties:!1}},
required:["request"],additionalProperties:!1},P=v().default;function h(p,{instancePath:s="",parentData:d,parentDataProperty:l,rootData:f=p,dynamicAnchors:N={}}={}){let e=null,a=0,q=h.evaluated;if(q.dynamicProps&&
(q.props=void 0),q.dynamicItems&&(q.items=void 0),p&&typeof p=="object"&&!Array.isArray(p)){if(p.request===void 0){let i={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
request"}};e===null?e=[i]:e.push(i),a++}for(let i in p)if(i!=="request"){let n={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i}};e===null?
e=[n]:e.push(n),a++}if(p.request!==void 0){let i=p.request;if(i&&typeof i=="object"&&!Array.isArray(i)){i.tolerance_unit===void 0&&(i.tolerance_unit="da"),i.limit===void 0&&(i.limit=10),i.offset===void 0&&
(i.offset=0);for(let r in i)if(!(r==="query"||r==="mass_da"||r==="tolerance"||r==="tolerance_unit"||r==="residue"||r==="vocabularies"||r==="limit"||r==="offset")){let t={instancePath:s+"/request",schemaPath:"\
#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[t]:e.push(t),a++}if(i.query!==void 0){let r=i.query;if(typeof r=="string"){if(P(r)>
300){let t={instancePath:s+"/request/query",schemaPath:"#/properties/request/properties/query/maxLength",keyword:"maxLength",params:{limit:300}};e===null?e=[t]:e.push(t),a++}if(P(r)<1){let t={instancePath:s+
"/request/query",schemaPath:"#/properties/request/properties/query/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),a++}}else{let t={instancePath:s+"/request/query",schemaPath:"\
#/properties/request/properties/query/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),a++}}if(i.mass_da!==void 0){let r=i.mass_da;if(typeof r=="number"&&isFinite(r)){if(r>1e6||isNaN(
r)){let t={instancePath:s+"/request/mass_da",schemaPath:"#/properties/request/properties/mass_da/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e6}};e===null?e=[t]:e.push(t),a++}if(r<-1e6||
isNaN(r)){let t={instancePath:s+"/request/mass_da",schemaPath:"#/properties/request/properties/mass_da/minimum",keyword:"minimum",params:{comparison:">=",limit:-1e6}};e===null?e=[t]:e.push(t),a++}}else{
let t={instancePath:s+"/request/mass_da",schemaPath:"#/properties/request/properties/mass_da/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),a++}}if(i.tolerance!==void 0){let r=i.
tolerance;if(typeof r=="number"&&isFinite(r)){if(r<0||isNaN(r)){let t={instancePath:s+"/request/tolerance",schemaPath:"#/properties/request/properties/tolerance/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[t]:e.push(t),a++}}else{let t={instancePath:s+"/request/tolerance",schemaPath:"#/properties/request/properties/tolerance/type",keyword:"type",params:{type:"number"}};e===null?
e=[t]:e.push(t),a++}}let n=i.tolerance_unit;if(typeof n!="string"){let r={instancePath:s+"/request/tolerance_unit",schemaPath:"#/properties/request/properties/tolerance_unit/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),a++}if(!(n==="da"||n==="ppm")){let r={instancePath:s+"/request/tolerance_unit",schemaPath:"#/properties/request/properties/tolerance_unit/enum",keyword:"enum",
params:{allowedValues:x.properties.request.properties.tolerance_unit.enum}};e===null?e=[r]:e.push(r),a++}if(i.residue!==void 0){let r=i.residue;if(typeof r=="string"){if(P(r)>100){let t={instancePath:s+
"/request/residue",schemaPath:"#/properties/request/properties/residue/maxLength",keyword:"maxLength",params:{limit:100}};e===null?e=[t]:e.push(t),a++}if(P(r)<1){let t={instancePath:s+"/request/residu\
e",schemaPath:"#/properties/request/properties/residue/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),a++}}else{let t={instancePath:s+"/request/residue",schemaPath:"#/proper\
ties/request/properties/residue/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),a++}}if(i.vocabularies!==void 0){let r=i.vocabularies;if(Array.isArray(r)){if(r.length>4){let u={instancePath:s+
"/request/vocabularies",schemaPath:"#/properties/request/properties/vocabularies/maxItems",keyword:"maxItems",params:{limit:4}};e===null?e=[u]:e.push(u),a++}if(r.length<1){let u={instancePath:s+"/requ\
est/vocabularies",schemaPath:"#/properties/request/properties/vocabularies/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[u]:e.push(u),a++}let t=r.length;for(let u=0;u<t;u++){let c=r[u];if(typeof c!=
"string"){let y={instancePath:s+"/request/vocabularies/"+u,schemaPath:"#/properties/request/properties/vocabularies/items/type",keyword:"type",params:{type:"string"}};e===null?e=[y]:e.push(y),a++}if(!(c===
"unimod"||c==="psi-mod"||c==="xl-mod"||c==="resid")){let y={instancePath:s+"/request/vocabularies/"+u,schemaPath:"#/properties/request/properties/vocabularies/items/enum",keyword:"enum",params:{allowedValues:x.
properties.request.properties.vocabularies.items.enum}};e===null?e=[y]:e.push(y),a++}}}else{let t={instancePath:s+"/request/vocabularies",schemaPath:"#/properties/request/properties/vocabularies/type",
keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),a++}}let o=i.limit;if(!(typeof o=="number"&&!(o%1)&&!isNaN(o)&&isFinite(o))){let r={instancePath:s+"/request/limit",schemaPath:"#/propert\
ies/request/properties/limit/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),a++}if(typeof o=="number"&&isFinite(o)){if(o>200||isNaN(o)){let r={instancePath:s+"/request/limit",schemaPath:"\
#/properties/request/properties/limit/maximum",keyword:"maximum",params:{comparison:"<=",limit:200}};e===null?e=[r]:e.push(r),a++}if(o<1||isNaN(o)){let r={instancePath:s+"/request/limit",schemaPath:"#\
/properties/request/properties/limit/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),a++}}let m=i.offset;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m))){
let r={instancePath:s+"/request/offset",schemaPath:"#/properties/request/properties/offset/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),a++}if(typeof m=="number"&&isFinite(m)&&
(m<0||isNaN(m))){let r={instancePath:s+"/request/offset",schemaPath:"#/properties/request/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),a++}}else{
let n={instancePath:s+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[n]:e.push(n),a++}}}else{let i={instancePath:s,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}};e===null?e=[i]:e.push(i),a++}return h.errors=e,a===0}h.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return _();})();

export const validateFindModificationsInput: Validator<FindModificationsInput> = compiled;

validateFindModificationsInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "What to look for.",
      "type": "object",
      "properties": {
        "query": {
          "description": "A name, synonym, part of either, or accession. A number is read as a mass.",
          "type": "string",
          "minLength": 1,
          "maxLength": 300
        },
        "mass_da": {
          "description": "Monoisotopic mass shift, Da; negative for a loss.",
          "type": "number",
          "minimum": -1000000,
          "maximum": 1000000
        },
        "tolerance": {
          "description": "Around the mass. By default 0.01 Da, or its rounding if that is more: 0.5 Da for 80.",
          "type": "number",
          "minimum": 0
        },
        "tolerance_unit": {
          "description": "ppm is relative to the mass shift, not to a peptide.",
          "type": "string",
          "enum": ["da", "ppm"],
          "default": "da"
        },
        "residue": {
          "description": "One-letter codes or a terminus: \"M\", \"STY\", \"N-term\".",
          "type": "string",
          "minLength": 1,
          "maxLength": 100
        },
        "vocabularies": {
          "description": "Where to search, in order. By default unimod, psi-mod and xl-mod. An accession always finds its own.",
          "type": "array",
          "items": {"type": "string", "enum": ["unimod", "psi-mod", "xl-mod", "resid"]},
          "minItems": 1,
          "maxItems": 4
        },
        "limit": {
          "description": "The most matches to return.",
          "type": "integer",
          "minimum": 1,
          "maximum": 200,
          "default": 10
        },
        "offset": {
          "description": "How many to skip: the next_offset of the previous page.",
          "type": "integer",
          "minimum": 0,
          "default": 0
        }
      },
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
