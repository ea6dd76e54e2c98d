// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { BuildAnnotationInput } from '../arguments.js';

"use strict";var compiled=(()=>{var k=(o,t)=>()=>{try{return t||o((t={exports:{}}).exports,t),t.exports}catch(f){throw t=0,f}};var b=k(x=>{"use strict";Object.defineProperty(x,"__esModule",{value:!0});function L(o){let t=o.length,f=0,m=0,c;for(;m<t;)f++,c=o.charCodeAt(m++),c>=55296&&c<=56319&&m<t&&(c=o.charCodeAt(m),(c&64512)===
56320&&m++);return f}x.default=L;L.code='require("ajv/dist/runtime/ucs2length").default'});var v=k((C,w)=>{w.exports=d;w.exports.default=d;var N={type:"object",properties:{request:{type:"object",properties:{ion:{type:"string",minLength:1,maxLength:16384},charge:{type:"integer",minimum:-1e4,
maximum:1e4,not:{const:0},default:1},analyte_reference:{type:"integer",minimum:0,maximum:1e4},is_auxiliary:{type:"boolean",default:!1},neutral_losses:{type:"array",items:{type:"string",minLength:1,maxLength:16384},
maxItems:32,default:[]},isotopes:{type:"array",items:{type:"string",minLength:1,maxLength:16384},maxItems:32,default:[]},adducts:{type:"array",items:{type:"string",minLength:1,maxLength:16384},maxItems:32,
default:[]},confidence:{type:"number",minimum:0,maximum:1},mass_error:{type:"number"},mass_error_unit:{type:"string",enum:["da","ppm"],default:"da"}},required:["ion"],additionalProperties:!1}},required:[
"request"],additionalProperties:!1},j=Object.prototype.hasOwnProperty,l=b().default;function d(o,{instancePath:t="",parentData:f,parentDataProperty:m,rootData:c=o,dynamicAnchors:F={}}={}){let e=null,i=0,
h=d.evaluated;if(h.dynamicProps&&(h.props=void 0),h.dynamicItems&&(h.items=void 0),o&&typeof o=="object"&&!Array.isArray(o)){if(o.request===void 0){let a={instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:"request"}};e===null?e=[a]:e.push(a),i++}for(let a in o)if(a!=="request"){let n={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:a}};e===null?e=[n]:e.push(n),i++}if(o.request!==void 0){let a=o.request;if(a&&typeof a=="object"&&!Array.isArray(a)){if(a.charge===void 0&&(a.charge=1),a.is_auxiliary===void 0&&(a.is_auxiliary=
!1),a.neutral_losses===void 0&&(a.neutral_losses=[]),a.isotopes===void 0&&(a.isotopes=[]),a.adducts===void 0&&(a.adducts=[]),a.mass_error_unit===void 0&&(a.mass_error_unit="da"),a.ion===void 0){let r={
instancePath:t+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty:"ion"}};e===null?e=[r]:e.push(r),i++}for(let r in a)if(!j.call(N.properties.request.properties,
r)){let s={instancePath:t+"/request",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[s]:e.push(s),i++}if(a.ion!==void 0){
let r=a.ion;if(typeof r=="string"){if(l(r)>16384){let s={instancePath:t+"/request/ion",schemaPath:"#/properties/request/properties/ion/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[
s]:e.push(s),i++}if(l(r)<1){let s={instancePath:t+"/request/ion",schemaPath:"#/properties/request/properties/ion/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{let s={
instancePath:t+"/request/ion",schemaPath:"#/properties/request/properties/ion/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}}let n=a.charge;if(!(typeof n=="number"&&!(n%1)&&
!isNaN(n)&&isFinite(n))){let r={instancePath:t+"/request/charge",schemaPath:"#/properties/request/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),i++}let _=i,I=i;
if(n!==0){let r={};e===null?e=[r]:e.push(r),i++}var A=I===i;if(A){let r={instancePath:t+"/request/charge",schemaPath:"#/properties/request/properties/charge/not",keyword:"not",params:{}};e===null?e=[r]:
e.push(r),i++}else i=_,e!==null&&(_?e.length=_:e=null);if(typeof n=="number"&&isFinite(n)){if(n>1e4||isNaN(n)){let r={instancePath:t+"/request/charge",schemaPath:"#/properties/request/properties/charg\
e/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e4}};e===null?e=[r]:e.push(r),i++}if(n<-1e4||isNaN(n)){let r={instancePath:t+"/request/charge",schemaPath:"#/properties/request/properties/c\
harge/minimum",keyword:"minimum",params:{comparison:">=",limit:-1e4}};e===null?e=[r]:e.push(r),i++}}if(a.analyte_reference!==void 0){let r=a.analyte_reference;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&
isFinite(r))){let s={instancePath:t+"/request/analyte_reference",schemaPath:"#/properties/request/properties/analyte_reference/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),i++}
if(typeof r=="number"&&isFinite(r)){if(r>1e4||isNaN(r)){let s={instancePath:t+"/request/analyte_reference",schemaPath:"#/properties/request/properties/analyte_reference/maximum",keyword:"maximum",params:{
comparison:"<=",limit:1e4}};e===null?e=[s]:e.push(s),i++}if(r<0||isNaN(r)){let s={instancePath:t+"/request/analyte_reference",schemaPath:"#/properties/request/properties/analyte_reference/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[s]:e.push(s),i++}}}if(typeof a.is_auxiliary!="boolean"){let r={instancePath:t+"/request/is_auxiliary",schemaPath:"#/properties/request/properties\
/is_auxiliary/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),i++}let y=a.neutral_losses;if(Array.isArray(y)){if(y.length>32){let s={instancePath:t+"/request/neutral_losses",schemaPath:"\
#/properties/request/properties/neutral_losses/maxItems",keyword:"maxItems",params:{limit:32}};e===null?e=[s]:e.push(s),i++}let r=y.length;for(let s=0;s<r;s++){let u=y[s];if(typeof u=="string"){if(l(u)>
16384){let p={instancePath:t+"/request/neutral_losses/"+s,schemaPath:"#/properties/request/properties/neutral_losses/items/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[p]:e.push(p),
i++}if(l(u)<1){let p={instancePath:t+"/request/neutral_losses/"+s,schemaPath:"#/properties/request/properties/neutral_losses/items/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[p]:e.push(
p),i++}}else{let p={instancePath:t+"/request/neutral_losses/"+s,schemaPath:"#/properties/request/properties/neutral_losses/items/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),i++}}}else{
let r={instancePath:t+"/request/neutral_losses",schemaPath:"#/properties/request/properties/neutral_losses/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),i++}let q=a.isotopes;if(Array.
isArray(q)){if(q.length>32){let s={instancePath:t+"/request/isotopes",schemaPath:"#/properties/request/properties/isotopes/maxItems",keyword:"maxItems",params:{limit:32}};e===null?e=[s]:e.push(s),i++}
let r=q.length;for(let s=0;s<r;s++){let u=q[s];if(typeof u=="string"){if(l(u)>16384){let p={instancePath:t+"/request/isotopes/"+s,schemaPath:"#/properties/request/properties/isotopes/items/maxLength",
keyword:"maxLength",params:{limit:16384}};e===null?e=[p]:e.push(p),i++}if(l(u)<1){let p={instancePath:t+"/request/isotopes/"+s,schemaPath:"#/properties/request/properties/isotopes/items/minLength",keyword:"\
minLength",params:{limit:1}};e===null?e=[p]:e.push(p),i++}}else{let p={instancePath:t+"/request/isotopes/"+s,schemaPath:"#/properties/request/properties/isotopes/items/type",keyword:"type",params:{type:"\
string"}};e===null?e=[p]:e.push(p),i++}}}else{let r={instancePath:t+"/request/isotopes",schemaPath:"#/properties/request/properties/isotopes/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:
e.push(r),i++}let g=a.adducts;if(Array.isArray(g)){if(g.length>32){let s={instancePath:t+"/request/adducts",schemaPath:"#/properties/request/properties/adducts/maxItems",keyword:"maxItems",params:{limit:32}};
e===null?e=[s]:e.push(s),i++}let r=g.length;for(let s=0;s<r;s++){let u=g[s];if(typeof u=="string"){if(l(u)>16384){let p={instancePath:t+"/request/adducts/"+s,schemaPath:"#/properties/request/propertie\
s/adducts/items/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[p]:e.push(p),i++}if(l(u)<1){let p={instancePath:t+"/request/adducts/"+s,schemaPath:"#/properties/request/properties/add\
ucts/items/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[p]:e.push(p),i++}}else{let p={instancePath:t+"/request/adducts/"+s,schemaPath:"#/properties/request/properties/adducts/items/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),i++}}}else{let r={instancePath:t+"/request/adducts",schemaPath:"#/properties/request/properties/adducts/type",keyword:"type",params:{
type:"array"}};e===null?e=[r]:e.push(r),i++}if(a.confidence!==void 0){let r=a.confidence;if(typeof r=="number"&&isFinite(r)){if(r>1||isNaN(r)){let s={instancePath:t+"/request/confidence",schemaPath:"#\
/properties/request/properties/confidence/maximum",keyword:"maximum",params:{comparison:"<=",limit:1}};e===null?e=[s]:e.push(s),i++}if(r<0||isNaN(r)){let s={instancePath:t+"/request/confidence",schemaPath:"\
#/properties/request/properties/confidence/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/request/confidence",schemaPath:"#/pro\
perties/request/properties/confidence/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),i++}}if(a.mass_error!==void 0){let r=a.mass_error;if(!(typeof r=="number"&&isFinite(r))){let s={
instancePath:t+"/request/mass_error",schemaPath:"#/properties/request/properties/mass_error/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),i++}}let P=a.mass_error_unit;if(typeof P!=
"string"){let r={instancePath:t+"/request/mass_error_unit",schemaPath:"#/properties/request/properties/mass_error_unit/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(P===
"da"||P==="ppm")){let r={instancePath:t+"/request/mass_error_unit",schemaPath:"#/properties/request/properties/mass_error_unit/enum",keyword:"enum",params:{allowedValues:N.properties.request.properties.
mass_error_unit.enum}};e===null?e=[r]:e.push(r),i++}}else{let n={instancePath:t+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[n]:e.push(n),i++}}}else{
let a={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),i++}return d.errors=e,i===0}d.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return v();})();

export const validateBuildAnnotationInput: Validator<BuildAnnotationInput> = compiled;

validateBuildAnnotationInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The parts of the label.",
      "type": "object",
      "properties": {
        "ion": {
          "description": "The ion alone: y3, m2:4, p, IM[Oxidation], r[TMT126], f{C2H4}.",
          "type": "string",
          "minLength": 1,
          "maxLength": 16384
        },
        "charge": {
          "description": "The total charge, not 0; negative for negative mode. It must fit the adducts.",
          "type": "integer",
          "minimum": -10000,
          "maximum": 10000,
          "not": {"const": 0},
          "default": 1
        },
        "analyte_reference": {
          "description": "Written n@; 0 is a contaminant.",
          "type": "integer",
          "minimum": 0,
          "maximum": 10000
        },
        "is_auxiliary": {
          "description": "Writes &: a further peak of the same ion.",
          "type": "boolean",
          "default": false
        },
        "neutral_losses": {
          "description": "Each with its sign: -H2O, -2NH3, -[Hex], +H.",
          "type": "array",
          "items": {"type": "string", "minLength": 1, "maxLength": 16384},
          "maxItems": 32,
          "default": []
        },
        "isotopes": {
          "description": "Such as i, 2i or i15N.",
          "type": "array",
          "items": {"type": "string", "minLength": 1, "maxLength": 16384},
          "maxItems": 32,
          "default": []
        },
        "adducts": {
          "description": "Each with its sign, without M: +Na, +2H, -H.",
          "type": "array",
          "items": {"type": "string", "minLength": 1, "maxLength": 16384},
          "maxItems": 32,
          "default": []
        },
        "confidence": {"description": "From 0 to 1.", "type": "number", "minimum": 0, "maximum": 1},
        "mass_error": {"description": "Observed minus theoretical.", "type": "number"},
        "mass_error_unit": {
          "description": "da stands for m/z units.",
          "type": "string",
          "enum": ["da", "ppm"],
          "default": "da"
        }
      },
      "required": ["ion"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
