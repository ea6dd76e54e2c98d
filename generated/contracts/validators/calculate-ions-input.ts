// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { CalculateIonsInput } from '../arguments.js';

"use strict";var compiled=(()=>{var v=(f,s)=>()=>{try{return s||f((s={exports:{}}).exports,s),s.exports}catch(w){throw s=0,w}};var N=v(I=>{"use strict";Object.defineProperty(I,"__esModule",{value:!0});function O(f){let s=f.length,w=0,h=0,P;for(;h<s;)w++,P=f.charCodeAt(h++),P>=55296&&P<=56319&&h<s&&(P=f.charCodeAt(h),(P&64512)===
56320&&h++);return w}I.default=O;O.code='require("ajv/dist/runtime/ucs2length").default'});var z=v((F,_)=>{_.exports=k;_.exports.default=k;var b={type:"object",properties:{request:{type:"object",properties:{requests:{type:"array",items:{type:"object",properties:{properties:{type:"array",items:{
type:"string",enum:["mass","mz","formula","composition"]},minItems:1,maxItems:4,default:["mass","mz"]},mode:{type:"string",enum:["complete","offsets"],default:"complete"},mass_type:{type:"string",enum:[
"monoisotopic","average"],default:"monoisotopic"},annotation:{anyOf:[{type:"string",minLength:1,maxLength:16384},{type:"object"}]},analyte:{type:"string",minLength:1,maxLength:16384},analytes:{type:"a\
rray",items:{type:"object",properties:{reference:{type:"integer",minimum:0,maximum:1e4},sequence:{type:"string",minLength:1,maxLength:16384}},required:["reference","sequence"],additionalProperties:!1},
minItems:1,maxItems:100}},required:["annotation"],additionalProperties:!1},minItems:1},format:{type:"string",enum:["records","table"],default:"records"}},required:["requests"],additionalProperties:!1}},
required:["request"],additionalProperties:!1},g=N().default;function k(f,{instancePath:s="",parentData:w,parentDataProperty:h,rootData:P=f,dynamicAnchors:V={}}={}){let e=null,r=0,x=k.evaluated;if(x.dynamicProps&&
(x.props=void 0),x.dynamicItems&&(x.items=void 0),f&&typeof f=="object"&&!Array.isArray(f)){if(f.request===void 0){let m={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
request"}};e===null?e=[m]:e.push(m),r++}for(let m in f)if(m!=="request"){let q={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:m}};e===null?
e=[q]:e.push(q),r++}if(f.request!==void 0){let m=f.request;if(m&&typeof m=="object"&&!Array.isArray(m)){if(m.format===void 0&&(m.format="records"),m.requests===void 0){let y={instancePath:s+"/request",
schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty:"requests"}};e===null?e=[y]:e.push(y),r++}for(let y in m)if(!(y==="requests"||y==="format")){let c={instancePath:s+
"/request",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:y}};e===null?e=[c]:e.push(c),r++}if(m.requests!==void 0){let y=m.requests;if(Array.
isArray(y)){if(y.length<1){let i={instancePath:s+"/request/requests",schemaPath:"#/properties/request/properties/requests/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[i]:e.push(i),r++}let c=y.
length;for(let i=0;i<c;i++){let u=y[i];if(u&&typeof u=="object"&&!Array.isArray(u)){if(u.properties===void 0&&(u.properties=["mass","mz"]),u.mode===void 0&&(u.mode="complete"),u.mass_type===void 0&&(u.
mass_type="monoisotopic"),u.annotation===void 0){let t={instancePath:s+"/request/requests/"+i,schemaPath:"#/properties/request/properties/requests/items/required",keyword:"required",params:{missingProperty:"\
annotation"}};e===null?e=[t]:e.push(t),r++}for(let t in u)if(!(t==="properties"||t==="mode"||t==="mass_type"||t==="annotation"||t==="analyte"||t==="analytes")){let a={instancePath:s+"/request/requests\
/"+i,schemaPath:"#/properties/request/properties/requests/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[a]:e.push(a),r++}let d=u.properties;if(Array.
isArray(d)){if(d.length>4){let a={instancePath:s+"/request/requests/"+i+"/properties",schemaPath:"#/properties/request/properties/requests/items/properties/properties/maxItems",keyword:"maxItems",params:{
limit:4}};e===null?e=[a]:e.push(a),r++}if(d.length<1){let a={instancePath:s+"/request/requests/"+i+"/properties",schemaPath:"#/properties/request/properties/requests/items/properties/properties/minIte\
ms",keyword:"minItems",params:{limit:1}};e===null?e=[a]:e.push(a),r++}let t=d.length;for(let a=0;a<t;a++){let o=d[a];if(typeof o!="string"){let l={instancePath:s+"/request/requests/"+i+"/properties/"+
a,schemaPath:"#/properties/request/properties/requests/items/properties/properties/items/type",keyword:"type",params:{type:"string"}};e===null?e=[l]:e.push(l),r++}if(!(o==="mass"||o==="mz"||o==="formu\
la"||o==="composition")){let l={instancePath:s+"/request/requests/"+i+"/properties/"+a,schemaPath:"#/properties/request/properties/requests/items/properties/properties/items/enum",keyword:"enum",params:{
allowedValues:b.properties.request.properties.requests.items.properties.properties.items.enum}};e===null?e=[l]:e.push(l),r++}}}else{let t={instancePath:s+"/request/requests/"+i+"/properties",schemaPath:"\
#/properties/request/properties/requests/items/properties/properties/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),r++}let L=u.mode;if(typeof L!="string"){let t={instancePath:s+
"/request/requests/"+i+"/mode",schemaPath:"#/properties/request/properties/requests/items/properties/mode/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),r++}if(!(L==="complete"||
L==="offsets")){let t={instancePath:s+"/request/requests/"+i+"/mode",schemaPath:"#/properties/request/properties/requests/items/properties/mode/enum",keyword:"enum",params:{allowedValues:b.properties.
request.properties.requests.items.properties.mode.enum}};e===null?e=[t]:e.push(t),r++}let j=u.mass_type;if(typeof j!="string"){let t={instancePath:s+"/request/requests/"+i+"/mass_type",schemaPath:"#/p\
roperties/request/properties/requests/items/properties/mass_type/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),r++}if(!(j==="monoisotopic"||j==="average")){let t={instancePath:s+
"/request/requests/"+i+"/mass_type",schemaPath:"#/properties/request/properties/requests/items/properties/mass_type/enum",keyword:"enum",params:{allowedValues:b.properties.request.properties.requests.
items.properties.mass_type.enum}};e===null?e=[t]:e.push(t),r++}if(u.annotation!==void 0){let t=u.annotation,a=r,o=!1,l=r;if(typeof t=="string"){if(g(t)>16384){let p={instancePath:s+"/request/requests/"+
i+"/annotation",schemaPath:"#/properties/request/properties/requests/items/properties/annotation/anyOf/0/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[p]:e.push(p),r++}if(g(t)<1){let p={
instancePath:s+"/request/requests/"+i+"/annotation",schemaPath:"#/properties/request/properties/requests/items/properties/annotation/anyOf/0/minLength",keyword:"minLength",params:{limit:1}};e===null?e=
[p]:e.push(p),r++}}else{let p={instancePath:s+"/request/requests/"+i+"/annotation",schemaPath:"#/properties/request/properties/requests/items/properties/annotation/anyOf/0/type",keyword:"type",params:{
type:"string"}};e===null?e=[p]:e.push(p),r++}var A=l===r;o=o||A;let n=r;if(!(t&&typeof t=="object"&&!Array.isArray(t))){let p={instancePath:s+"/request/requests/"+i+"/annotation",schemaPath:"#/propert\
ies/request/properties/requests/items/properties/annotation/anyOf/1/type",keyword:"type",params:{type:"object"}};e===null?e=[p]:e.push(p),r++}var A=n===r;if(o=o||A,o)r=a,e!==null&&(a?e.length=a:e=null);else{
let p={instancePath:s+"/request/requests/"+i+"/annotation",schemaPath:"#/properties/request/properties/requests/items/properties/annotation/anyOf",keyword:"anyOf",params:{}};e===null?e=[p]:e.push(p),r++}}
if(u.analyte!==void 0){let t=u.analyte;if(typeof t=="string"){if(g(t)>16384){let a={instancePath:s+"/request/requests/"+i+"/analyte",schemaPath:"#/properties/request/properties/requests/items/properti\
es/analyte/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[a]:e.push(a),r++}if(g(t)<1){let a={instancePath:s+"/request/requests/"+i+"/analyte",schemaPath:"#/properties/request/propert\
ies/requests/items/properties/analyte/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[a]:e.push(a),r++}}else{let a={instancePath:s+"/request/requests/"+i+"/analyte",schemaPath:"#/properti\
es/request/properties/requests/items/properties/analyte/type",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),r++}}if(u.analytes!==void 0){let t=u.analytes;if(Array.isArray(t)){if(t.length>
100){let o={instancePath:s+"/request/requests/"+i+"/analytes",schemaPath:"#/properties/request/properties/requests/items/properties/analytes/maxItems",keyword:"maxItems",params:{limit:100}};e===null?e=
[o]:e.push(o),r++}if(t.length<1){let o={instancePath:s+"/request/requests/"+i+"/analytes",schemaPath:"#/properties/request/properties/requests/items/properties/analytes/minItems",keyword:"minItems",params:{
limit:1}};e===null?e=[o]:e.push(o),r++}let a=t.length;for(let o=0;o<a;o++){let l=t[o];if(l&&typeof l=="object"&&!Array.isArray(l)){if(l.reference===void 0){let n={instancePath:s+"/request/requests/"+i+
"/analytes/"+o,schemaPath:"#/properties/request/properties/requests/items/properties/analytes/items/required",keyword:"required",params:{missingProperty:"reference"}};e===null?e=[n]:e.push(n),r++}if(l.
sequence===void 0){let n={instancePath:s+"/request/requests/"+i+"/analytes/"+o,schemaPath:"#/properties/request/properties/requests/items/properties/analytes/items/required",keyword:"required",params:{
missingProperty:"sequence"}};e===null?e=[n]:e.push(n),r++}for(let n in l)if(!(n==="reference"||n==="sequence")){let p={instancePath:s+"/request/requests/"+i+"/analytes/"+o,schemaPath:"#/properties/req\
uest/properties/requests/items/properties/analytes/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:n}};e===null?e=[p]:e.push(p),r++}if(l.reference!==void 0){let n=l.
reference;if(!(typeof n=="number"&&!(n%1)&&!isNaN(n)&&isFinite(n))){let p={instancePath:s+"/request/requests/"+i+"/analytes/"+o+"/reference",schemaPath:"#/properties/request/properties/requests/items/\
properties/analytes/items/properties/reference/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),r++}if(typeof n=="number"&&isFinite(n)){if(n>1e4||isNaN(n)){let p={instancePath:s+
"/request/requests/"+i+"/analytes/"+o+"/reference",schemaPath:"#/properties/request/properties/requests/items/properties/analytes/items/properties/reference/maximum",keyword:"maximum",params:{comparison:"\
<=",limit:1e4}};e===null?e=[p]:e.push(p),r++}if(n<0||isNaN(n)){let p={instancePath:s+"/request/requests/"+i+"/analytes/"+o+"/reference",schemaPath:"#/properties/request/properties/requests/items/prope\
rties/analytes/items/properties/reference/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),r++}}}if(l.sequence!==void 0){let n=l.sequence;if(typeof n=="string"){if(g(
n)>16384){let p={instancePath:s+"/request/requests/"+i+"/analytes/"+o+"/sequence",schemaPath:"#/properties/request/properties/requests/items/properties/analytes/items/properties/sequence/maxLength",keyword:"\
maxLength",params:{limit:16384}};e===null?e=[p]:e.push(p),r++}if(g(n)<1){let p={instancePath:s+"/request/requests/"+i+"/analytes/"+o+"/sequence",schemaPath:"#/properties/request/properties/requests/it\
ems/properties/analytes/items/properties/sequence/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[p]:e.push(p),r++}}else{let p={instancePath:s+"/request/requests/"+i+"/analytes/"+o+"/sequ\
ence",schemaPath:"#/properties/request/properties/requests/items/properties/analytes/items/properties/sequence/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),r++}}}else{let n={instancePath:s+
"/request/requests/"+i+"/analytes/"+o,schemaPath:"#/properties/request/properties/requests/items/properties/analytes/items/type",keyword:"type",params:{type:"object"}};e===null?e=[n]:e.push(n),r++}}}else{
let a={instancePath:s+"/request/requests/"+i+"/analytes",schemaPath:"#/properties/request/properties/requests/items/properties/analytes/type",keyword:"type",params:{type:"array"}};e===null?e=[a]:e.push(
a),r++}}}else{let d={instancePath:s+"/request/requests/"+i,schemaPath:"#/properties/request/properties/requests/items/type",keyword:"type",params:{type:"object"}};e===null?e=[d]:e.push(d),r++}}}else{let c={
instancePath:s+"/request/requests",schemaPath:"#/properties/request/properties/requests/type",keyword:"type",params:{type:"array"}};e===null?e=[c]:e.push(c),r++}}let q=m.format;if(typeof q!="string"){
let y={instancePath:s+"/request/format",schemaPath:"#/properties/request/properties/format/type",keyword:"type",params:{type:"string"}};e===null?e=[y]:e.push(y),r++}if(!(q==="records"||q==="table")){let y={
instancePath:s+"/request/format",schemaPath:"#/properties/request/properties/format/enum",keyword:"enum",params:{allowedValues:b.properties.request.properties.format.enum}};e===null?e=[y]:e.push(y),r++}}else{
let q={instancePath:s+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[q]:e.push(q),r++}}}else{let m={instancePath:s,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}};e===null?e=[m]:e.push(m),r++}return k.errors=e,r===0}k.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return z();})();

export const validateCalculateIonsInput: Validator<CalculateIonsInput> = compiled;

validateCalculateIonsInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The ions to calculate.",
      "type": "object",
      "properties": {
        "requests": {
          "description": "Each as for calculate_ion.",
          "type": "array",
          "items": {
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
                "anyOf": [
                  {"type": "string", "minLength": 1, "maxLength": 16384},
                  {"type": "object"}
                ]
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
          },
          "minItems": 1
        },
        "format": {
          "description": "records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.",
          "type": "string",
          "enum": ["records", "table"],
          "default": "records"
        }
      },
      "required": ["requests"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
