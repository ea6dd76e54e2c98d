// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { CalculateIonInput } from '../arguments.js';

"use strict";var compiled=(()=>{var b=(u,t)=>()=>{try{return t||u((t={exports:{}}).exports,t),t.exports}catch(d){throw t=0,d}};var _=b(k=>{"use strict";Object.defineProperty(k,"__esModule",{value:!0});function A(u){let t=u.length,d=0,y=0,f;for(;y<t;)d++,f=u.charCodeAt(y++),f>=55296&&f<=56319&&y<t&&(f=u.charCodeAt(y),(f&64512)===
56320&&y++);return d}k.default=A;A.code='require("ajv/dist/runtime/ucs2length").default'});var j=b((N,L)=>{L.exports=h;L.exports.default=h;var x={type:"object",properties:{request:{type:"object",properties:{properties:{type:"array",items:{type:"string",enum:["mass","mz","formula","compositi\
on"]},minItems:1,maxItems:4,default:["mass","mz"]},mode:{type:"string",enum:["complete","offsets"],default:"complete"},mass_type:{type:"string",enum:["monoisotopic","average"],default:"monoisotopic"},
annotation:{anyOf:[{type:"string",minLength:1,maxLength:16384},{type:"object"}]},analyte:{type:"string",minLength:1,maxLength:16384},analytes:{type:"array",items:{type:"object",properties:{reference:{
type:"integer",minimum:0,maximum:1e4},sequence:{type:"string",minLength:1,maxLength:16384}},required:["reference","sequence"],additionalProperties:!1},minItems:1,maxItems:100}},required:["annotation"],
additionalProperties:!1}},required:["request"],additionalProperties:!1},c=_().default;function h(u,{instancePath:t="",parentData:d,parentDataProperty:y,rootData:f=u,dynamicAnchors:I={}}={}){let e=null,
s=0,q=h.evaluated;if(q.dynamicProps&&(q.props=void 0),q.dynamicItems&&(q.items=void 0),u&&typeof u=="object"&&!Array.isArray(u)){if(u.request===void 0){let n={instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:"request"}};e===null?e=[n]:e.push(n),s++}for(let n in u)if(n!=="request"){let m={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:n}};e===null?e=[m]:e.push(m),s++}if(u.request!==void 0){let n=u.request;if(n&&typeof n=="object"&&!Array.isArray(n)){if(n.properties===void 0&&(n.properties=["mass","mz"]),n.mode===
void 0&&(n.mode="complete"),n.mass_type===void 0&&(n.mass_type="monoisotopic"),n.annotation===void 0){let r={instancePath:t+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{
missingProperty:"annotation"}};e===null?e=[r]:e.push(r),s++}for(let r in n)if(!(r==="properties"||r==="mode"||r==="mass_type"||r==="annotation"||r==="analyte"||r==="analytes")){let i={instancePath:t+"\
/request",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),s++}let m=n.properties;if(Array.isArray(m)){if(m.
length>4){let i={instancePath:t+"/request/properties",schemaPath:"#/properties/request/properties/properties/maxItems",keyword:"maxItems",params:{limit:4}};e===null?e=[i]:e.push(i),s++}if(m.length<1){
let i={instancePath:t+"/request/properties",schemaPath:"#/properties/request/properties/properties/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[i]:e.push(i),s++}let r=m.length;for(let i=0;i<
r;i++){let p=m[i];if(typeof p!="string"){let l={instancePath:t+"/request/properties/"+i,schemaPath:"#/properties/request/properties/properties/items/type",keyword:"type",params:{type:"string"}};e===null?
e=[l]:e.push(l),s++}if(!(p==="mass"||p==="mz"||p==="formula"||p==="composition")){let l={instancePath:t+"/request/properties/"+i,schemaPath:"#/properties/request/properties/properties/items/enum",keyword:"\
enum",params:{allowedValues:x.properties.request.properties.properties.items.enum}};e===null?e=[l]:e.push(l),s++}}}else{let r={instancePath:t+"/request/properties",schemaPath:"#/properties/request/pro\
perties/properties/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),s++}let P=n.mode;if(typeof P!="string"){let r={instancePath:t+"/request/mode",schemaPath:"#/properties/request/p\
roperties/mode/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}if(!(P==="complete"||P==="offsets")){let r={instancePath:t+"/request/mode",schemaPath:"#/properties/request/pro\
perties/mode/enum",keyword:"enum",params:{allowedValues:x.properties.request.properties.mode.enum}};e===null?e=[r]:e.push(r),s++}let w=n.mass_type;if(typeof w!="string"){let r={instancePath:t+"/reques\
t/mass_type",schemaPath:"#/properties/request/properties/mass_type/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}if(!(w==="monoisotopic"||w==="average")){let r={instancePath:t+
"/request/mass_type",schemaPath:"#/properties/request/properties/mass_type/enum",keyword:"enum",params:{allowedValues:x.properties.request.properties.mass_type.enum}};e===null?e=[r]:e.push(r),s++}if(n.
annotation!==void 0){let r=n.annotation,i=s,p=!1,l=s;if(typeof r=="string"){if(c(r)>16384){let a={instancePath:t+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf/0/ma\
xLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[a]:e.push(a),s++}if(c(r)<1){let a={instancePath:t+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf/0/mi\
nLength",keyword:"minLength",params:{limit:1}};e===null?e=[a]:e.push(a),s++}}else{let a={instancePath:t+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf/0/type",keyword:"\
type",params:{type:"string"}};e===null?e=[a]:e.push(a),s++}var g=l===s;p=p||g;let o=s;if(!(r&&typeof r=="object"&&!Array.isArray(r))){let a={instancePath:t+"/request/annotation",schemaPath:"#/properti\
es/request/properties/annotation/anyOf/1/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),s++}var g=o===s;if(p=p||g,p)s=i,e!==null&&(i?e.length=i:e=null);else{let a={instancePath:t+
"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf",keyword:"anyOf",params:{}};e===null?e=[a]:e.push(a),s++}}if(n.analyte!==void 0){let r=n.analyte;if(typeof r=="string"){
if(c(r)>16384){let i={instancePath:t+"/request/analyte",schemaPath:"#/properties/request/properties/analyte/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[i]:e.push(i),s++}if(c(r)<1){
let i={instancePath:t+"/request/analyte",schemaPath:"#/properties/request/properties/analyte/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[i]:e.push(i),s++}}else{let i={instancePath:t+"\
/request/analyte",schemaPath:"#/properties/request/properties/analyte/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),s++}}if(n.analytes!==void 0){let r=n.analytes;if(Array.isArray(
r)){if(r.length>100){let p={instancePath:t+"/request/analytes",schemaPath:"#/properties/request/properties/analytes/maxItems",keyword:"maxItems",params:{limit:100}};e===null?e=[p]:e.push(p),s++}if(r.length<
1){let p={instancePath:t+"/request/analytes",schemaPath:"#/properties/request/properties/analytes/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[p]:e.push(p),s++}let i=r.length;for(let p=0;p<
i;p++){let l=r[p];if(l&&typeof l=="object"&&!Array.isArray(l)){if(l.reference===void 0){let o={instancePath:t+"/request/analytes/"+p,schemaPath:"#/properties/request/properties/analytes/items/required",
keyword:"required",params:{missingProperty:"reference"}};e===null?e=[o]:e.push(o),s++}if(l.sequence===void 0){let o={instancePath:t+"/request/analytes/"+p,schemaPath:"#/properties/request/properties/a\
nalytes/items/required",keyword:"required",params:{missingProperty:"sequence"}};e===null?e=[o]:e.push(o),s++}for(let o in l)if(!(o==="reference"||o==="sequence")){let a={instancePath:t+"/request/analy\
tes/"+p,schemaPath:"#/properties/request/properties/analytes/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:o}};e===null?e=[a]:e.push(a),s++}if(l.reference!==void 0){
let o=l.reference;if(!(typeof o=="number"&&!(o%1)&&!isNaN(o)&&isFinite(o))){let a={instancePath:t+"/request/analytes/"+p+"/reference",schemaPath:"#/properties/request/properties/analytes/items/propert\
ies/reference/type",keyword:"type",params:{type:"integer"}};e===null?e=[a]:e.push(a),s++}if(typeof o=="number"&&isFinite(o)){if(o>1e4||isNaN(o)){let a={instancePath:t+"/request/analytes/"+p+"/referenc\
e",schemaPath:"#/properties/request/properties/analytes/items/properties/reference/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e4}};e===null?e=[a]:e.push(a),s++}if(o<0||isNaN(o)){let a={
instancePath:t+"/request/analytes/"+p+"/reference",schemaPath:"#/properties/request/properties/analytes/items/properties/reference/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?
e=[a]:e.push(a),s++}}}if(l.sequence!==void 0){let o=l.sequence;if(typeof o=="string"){if(c(o)>16384){let a={instancePath:t+"/request/analytes/"+p+"/sequence",schemaPath:"#/properties/request/propertie\
s/analytes/items/properties/sequence/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[a]:e.push(a),s++}if(c(o)<1){let a={instancePath:t+"/request/analytes/"+p+"/sequence",schemaPath:"#\
/properties/request/properties/analytes/items/properties/sequence/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[a]:e.push(a),s++}}else{let a={instancePath:t+"/request/analytes/"+p+"/seq\
uence",schemaPath:"#/properties/request/properties/analytes/items/properties/sequence/type",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),s++}}}else{let o={instancePath:t+"/request/a\
nalytes/"+p,schemaPath:"#/properties/request/properties/analytes/items/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),s++}}}else{let i={instancePath:t+"/request/analytes",schemaPath:"\
#/properties/request/properties/analytes/type",keyword:"type",params:{type:"array"}};e===null?e=[i]:e.push(i),s++}}}else{let m={instancePath:t+"/request",schemaPath:"#/properties/request/type",keyword:"\
type",params:{type:"object"}};e===null?e=[m]:e.push(m),s++}}}else{let n={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[n]:e.push(n),s++}return h.errors=e,s===0}
h.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return j();})();

export const validateCalculateIonInput: Validator<CalculateIonInput> = compiled;

validateCalculateIonInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "One ion to calculate.",
      "type": "object",
      "properties": {
        "properties": {
          "description": "What to calculate: mass (Da, of the charged ion), mz, formula, composition.",
          "type": "array",
          "items": {
            "description": "What to calculate.",
            "type": "string",
            "enum": ["mass", "mz", "formula", "composition"]
          },
          "minItems": 1,
          "maxItems": 4,
          "default": ["mass", "mz"]
        },
        "mode": {
          "description": "offsets leaves out all residues, and takes no analyte.",
          "type": "string",
          "enum": ["complete", "offsets"],
          "default": "complete"
        },
        "mass_type": {
          "description": "average uses standard atomic weights.",
          "type": "string",
          "enum": ["monoisotopic", "average"],
          "default": "monoisotopic"
        },
        "annotation": {
          "description": "One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.",
          "anyOf": [{"type": "string", "minLength": 1, "maxLength": 16384}, {"type": "object"}]
        },
        "analyte": {
          "description": "The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.",
          "type": "string",
          "minLength": 1,
          "maxLength": 16384
        },
        "analytes": {
          "description": "Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.",
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "reference": {
                "description": "The n of n@; each once.",
                "type": "integer",
                "minimum": 0,
                "maximum": 10000
              },
              "sequence": {
                "description": "ProForma.",
                "type": "string",
                "minLength": 1,
                "maxLength": 16384
              }
            },
            "required": ["reference", "sequence"],
            "additionalProperties": false
          },
          "minItems": 1,
          "maxItems": 100
        }
      },
      "required": ["annotation"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
