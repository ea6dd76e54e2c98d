// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { MatchMzInput } from '../arguments.js';

"use strict";var compiled=(()=>{var z=(d,t)=>()=>{try{return t||d((t={exports:{}}).exports,t),t.exports}catch(g){throw t=0,g}};var N=z(L=>{"use strict";Object.defineProperty(L,"__esModule",{value:!0});function I(d){let t=d.length,g=0,h=0,q;for(;h<t;)g++,q=d.charCodeAt(h++),q>=55296&&q<=56319&&h<t&&(q=d.charCodeAt(h),(q&64512)===
56320&&h++);return g}L.default=I;I.code='require("ajv/dist/runtime/ucs2length").default'});var O=z((V,A)=>{A.exports=k;A.exports.default=k;var j={type:"object",properties:{request:{type:"object",properties:{observed_mz:{type:"number",exclusiveMinimum:0},candidates:{type:"array",items:{type:"\
object",properties:{annotation:{anyOf:[{type:"string",minLength:1,maxLength:16384},{type:"object"}]},analyte:{type:"string",minLength:1,maxLength:16384},analytes:{type:"array",items:{type:"object",properties:{
reference:{type:"integer",minimum:0,maximum:1e4},sequence:{type:"string",minLength:1,maxLength:16384}},required:["reference","sequence"],additionalProperties:!1},minItems:1,maxItems:100}},required:["a\
nnotation"],additionalProperties:!1},minItems:1},tolerance:{type:"number",minimum:0,default:10},tolerance_unit:{type:"string",enum:["ppm","da"],default:"ppm"},mass_type:{type:"string",enum:["monoisoto\
pic","average"],default:"monoisotopic"},format:{type:"string",enum:["records","table"],default:"records"}},required:["observed_mz","candidates"],additionalProperties:!1}},required:["request"],additionalProperties:!1},
P=N().default;function k(d,{instancePath:t="",parentData:g,parentDataProperty:h,rootData:q=d,dynamicAnchors:F={}}={}){let e=null,r=0,w=k.evaluated;if(w.dynamicProps&&(w.props=void 0),w.dynamicItems&&(w.
items=void 0),d&&typeof d=="object"&&!Array.isArray(d)){if(d.request===void 0){let i={instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:"request"}};e===null?e=[i]:e.push(
i),r++}for(let i in d)if(i!=="request"){let f={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i}};e===null?e=[f]:e.push(f),r++}if(d.request!==
void 0){let i=d.request;if(i&&typeof i=="object"&&!Array.isArray(i)){if(i.tolerance===void 0&&(i.tolerance=10),i.tolerance_unit===void 0&&(i.tolerance_unit="ppm"),i.mass_type===void 0&&(i.mass_type="m\
onoisotopic"),i.format===void 0&&(i.format="records"),i.observed_mz===void 0){let s={instancePath:t+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty:"ob\
served_mz"}};e===null?e=[s]:e.push(s),r++}if(i.candidates===void 0){let s={instancePath:t+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty:"candidates"}};
e===null?e=[s]:e.push(s),r++}for(let s in i)if(!(s==="observed_mz"||s==="candidates"||s==="tolerance"||s==="tolerance_unit"||s==="mass_type"||s==="format")){let m={instancePath:t+"/request",schemaPath:"\
#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[m]:e.push(m),r++}if(i.observed_mz!==void 0){let s=i.observed_mz;if(typeof s=="numbe\
r"&&isFinite(s)){if(s<=0||isNaN(s)){let m={instancePath:t+"/request/observed_mz",schemaPath:"#/properties/request/properties/observed_mz/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:"\
>",limit:0}};e===null?e=[m]:e.push(m),r++}}else{let m={instancePath:t+"/request/observed_mz",schemaPath:"#/properties/request/properties/observed_mz/type",keyword:"type",params:{type:"number"}};e===null?
e=[m]:e.push(m),r++}}if(i.candidates!==void 0){let s=i.candidates;if(Array.isArray(s)){if(s.length<1){let n={instancePath:t+"/request/candidates",schemaPath:"#/properties/request/properties/candidates\
/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[n]:e.push(n),r++}let m=s.length;for(let n=0;n<m;n++){let y=s[n];if(y&&typeof y=="object"&&!Array.isArray(y)){if(y.annotation===void 0){let o={
instancePath:t+"/request/candidates/"+n,schemaPath:"#/properties/request/properties/candidates/items/required",keyword:"required",params:{missingProperty:"annotation"}};e===null?e=[o]:e.push(o),r++}for(let o in y)
if(!(o==="annotation"||o==="analyte"||o==="analytes")){let u={instancePath:t+"/request/candidates/"+n,schemaPath:"#/properties/request/properties/candidates/items/additionalProperties",keyword:"additi\
onalProperties",params:{additionalProperty:o}};e===null?e=[u]:e.push(u),r++}if(y.annotation!==void 0){let o=y.annotation,u=r,l=!1,c=r;if(typeof o=="string"){if(P(o)>16384){let a={instancePath:t+"/requ\
est/candidates/"+n+"/annotation",schemaPath:"#/properties/request/properties/candidates/items/properties/annotation/anyOf/0/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[a]:e.push(a),
r++}if(P(o)<1){let a={instancePath:t+"/request/candidates/"+n+"/annotation",schemaPath:"#/properties/request/properties/candidates/items/properties/annotation/anyOf/0/minLength",keyword:"minLength",params:{
limit:1}};e===null?e=[a]:e.push(a),r++}}else{let a={instancePath:t+"/request/candidates/"+n+"/annotation",schemaPath:"#/properties/request/properties/candidates/items/properties/annotation/anyOf/0/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),r++}var b=c===r;l=l||b;let p=r;if(!(o&&typeof o=="object"&&!Array.isArray(o))){let a={instancePath:t+"/request/candidates/"+n+"/annot\
ation",schemaPath:"#/properties/request/properties/candidates/items/properties/annotation/anyOf/1/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),r++}var b=p===r;if(l=l||b,l)r=u,
e!==null&&(u?e.length=u:e=null);else{let a={instancePath:t+"/request/candidates/"+n+"/annotation",schemaPath:"#/properties/request/properties/candidates/items/properties/annotation/anyOf",keyword:"any\
Of",params:{}};e===null?e=[a]:e.push(a),r++}}if(y.analyte!==void 0){let o=y.analyte;if(typeof o=="string"){if(P(o)>16384){let u={instancePath:t+"/request/candidates/"+n+"/analyte",schemaPath:"#/proper\
ties/request/properties/candidates/items/properties/analyte/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[u]:e.push(u),r++}if(P(o)<1){let u={instancePath:t+"/request/candidates/"+n+
"/analyte",schemaPath:"#/properties/request/properties/candidates/items/properties/analyte/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[u]:e.push(u),r++}}else{let u={instancePath:t+"/r\
equest/candidates/"+n+"/analyte",schemaPath:"#/properties/request/properties/candidates/items/properties/analyte/type",keyword:"type",params:{type:"string"}};e===null?e=[u]:e.push(u),r++}}if(y.analytes!==
void 0){let o=y.analytes;if(Array.isArray(o)){if(o.length>100){let l={instancePath:t+"/request/candidates/"+n+"/analytes",schemaPath:"#/properties/request/properties/candidates/items/properties/analyt\
es/maxItems",keyword:"maxItems",params:{limit:100}};e===null?e=[l]:e.push(l),r++}if(o.length<1){let l={instancePath:t+"/request/candidates/"+n+"/analytes",schemaPath:"#/properties/request/properties/c\
andidates/items/properties/analytes/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[l]:e.push(l),r++}let u=o.length;for(let l=0;l<u;l++){let c=o[l];if(c&&typeof c=="object"&&!Array.isArray(
c)){if(c.reference===void 0){let p={instancePath:t+"/request/candidates/"+n+"/analytes/"+l,schemaPath:"#/properties/request/properties/candidates/items/properties/analytes/items/required",keyword:"req\
uired",params:{missingProperty:"reference"}};e===null?e=[p]:e.push(p),r++}if(c.sequence===void 0){let p={instancePath:t+"/request/candidates/"+n+"/analytes/"+l,schemaPath:"#/properties/request/propert\
ies/candidates/items/properties/analytes/items/required",keyword:"required",params:{missingProperty:"sequence"}};e===null?e=[p]:e.push(p),r++}for(let p in c)if(!(p==="reference"||p==="sequence")){let a={
instancePath:t+"/request/candidates/"+n+"/analytes/"+l,schemaPath:"#/properties/request/properties/candidates/items/properties/analytes/items/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:p}};e===null?e=[a]:e.push(a),r++}if(c.reference!==void 0){let p=c.reference;if(!(typeof p=="number"&&!(p%1)&&!isNaN(p)&&isFinite(p))){let a={instancePath:t+"/request/candidates/"+n+
"/analytes/"+l+"/reference",schemaPath:"#/properties/request/properties/candidates/items/properties/analytes/items/properties/reference/type",keyword:"type",params:{type:"integer"}};e===null?e=[a]:e.push(
a),r++}if(typeof p=="number"&&isFinite(p)){if(p>1e4||isNaN(p)){let a={instancePath:t+"/request/candidates/"+n+"/analytes/"+l+"/reference",schemaPath:"#/properties/request/properties/candidates/items/p\
roperties/analytes/items/properties/reference/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e4}};e===null?e=[a]:e.push(a),r++}if(p<0||isNaN(p)){let a={instancePath:t+"/request/candidates/"+
n+"/analytes/"+l+"/reference",schemaPath:"#/properties/request/properties/candidates/items/properties/analytes/items/properties/reference/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===
null?e=[a]:e.push(a),r++}}}if(c.sequence!==void 0){let p=c.sequence;if(typeof p=="string"){if(P(p)>16384){let a={instancePath:t+"/request/candidates/"+n+"/analytes/"+l+"/sequence",schemaPath:"#/proper\
ties/request/properties/candidates/items/properties/analytes/items/properties/sequence/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[a]:e.push(a),r++}if(P(p)<1){let a={instancePath:t+
"/request/candidates/"+n+"/analytes/"+l+"/sequence",schemaPath:"#/properties/request/properties/candidates/items/properties/analytes/items/properties/sequence/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[a]:e.push(a),r++}}else{let a={instancePath:t+"/request/candidates/"+n+"/analytes/"+l+"/sequence",schemaPath:"#/properties/request/properties/candidates/items/properties/analytes/items/prop\
erties/sequence/type",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),r++}}}else{let p={instancePath:t+"/request/candidates/"+n+"/analytes/"+l,schemaPath:"#/properties/request/properti\
es/candidates/items/properties/analytes/items/type",keyword:"type",params:{type:"object"}};e===null?e=[p]:e.push(p),r++}}}else{let u={instancePath:t+"/request/candidates/"+n+"/analytes",schemaPath:"#/\
properties/request/properties/candidates/items/properties/analytes/type",keyword:"type",params:{type:"array"}};e===null?e=[u]:e.push(u),r++}}}else{let o={instancePath:t+"/request/candidates/"+n,schemaPath:"\
#/properties/request/properties/candidates/items/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),r++}}}else{let m={instancePath:t+"/request/candidates",schemaPath:"#/properties/r\
equest/properties/candidates/type",keyword:"type",params:{type:"array"}};e===null?e=[m]:e.push(m),r++}}let f=i.tolerance;if(typeof f=="number"&&isFinite(f)){if(f<0||isNaN(f)){let s={instancePath:t+"/r\
equest/tolerance",schemaPath:"#/properties/request/properties/tolerance/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[s]:e.push(s),r++}}else{let s={instancePath:t+"/request/\
tolerance",schemaPath:"#/properties/request/properties/tolerance/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),r++}let _=i.tolerance_unit;if(typeof _!="string"){let s={instancePath:t+
"/request/tolerance_unit",schemaPath:"#/properties/request/properties/tolerance_unit/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),r++}if(!(_==="ppm"||_==="da")){let s={instancePath:t+
"/request/tolerance_unit",schemaPath:"#/properties/request/properties/tolerance_unit/enum",keyword:"enum",params:{allowedValues:j.properties.request.properties.tolerance_unit.enum}};e===null?e=[s]:e.push(
s),r++}let v=i.mass_type;if(typeof v!="string"){let s={instancePath:t+"/request/mass_type",schemaPath:"#/properties/request/properties/mass_type/type",keyword:"type",params:{type:"string"}};e===null?e=
[s]:e.push(s),r++}if(!(v==="monoisotopic"||v==="average")){let s={instancePath:t+"/request/mass_type",schemaPath:"#/properties/request/properties/mass_type/enum",keyword:"enum",params:{allowedValues:j.
properties.request.properties.mass_type.enum}};e===null?e=[s]:e.push(s),r++}let x=i.format;if(typeof x!="string"){let s={instancePath:t+"/request/format",schemaPath:"#/properties/request/properties/fo\
rmat/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),r++}if(!(x==="records"||x==="table")){let s={instancePath:t+"/request/format",schemaPath:"#/properties/request/properties/for\
mat/enum",keyword:"enum",params:{allowedValues:j.properties.request.properties.format.enum}};e===null?e=[s]:e.push(s),r++}}else{let f={instancePath:t+"/request",schemaPath:"#/properties/request/type",
keyword:"type",params:{type:"object"}};e===null?e=[f]:e.push(f),r++}}}else{let i={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[i]:e.push(i),r++}return k.errors=
e,r===0}k.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return O();})();

export const validateMatchMzInput: Validator<MatchMzInput> = compiled;

validateMatchMzInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The peak and its candidates.",
      "type": "object",
      "properties": {
        "observed_mz": {
          "description": "The measured m/z.",
          "type": "number",
          "exclusiveMinimum": 0
        },
        "candidates": {
          "description": "The labels to try.",
          "type": "array",
          "items": {
            "description": "A label, and the peptide that it refers to.",
            "type": "object",
            "properties": {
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
        "tolerance": {
          "description": "The boundary counts as a match.",
          "type": "number",
          "minimum": 0,
          "default": 10
        },
        "tolerance_unit": {
          "description": "da is a difference in m/z.",
          "type": "string",
          "enum": ["ppm", "da"],
          "default": "ppm"
        },
        "mass_type": {
          "description": "average uses standard atomic weights.",
          "type": "string",
          "enum": ["monoisotopic", "average"],
          "default": "monoisotopic"
        },
        "format": {
          "description": "records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.",
          "type": "string",
          "enum": ["records", "table"],
          "default": "records"
        }
      },
      "required": ["observed_mz", "candidates"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
