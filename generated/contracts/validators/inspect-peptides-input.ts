// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { InspectPeptidesInput } from '../arguments.js';

"use strict";var compiled=(()=>{var P=(l,r)=>()=>{try{return r||l((r={exports:{}}).exports,r),r.exports}catch(f){throw r=0,f}};var k=P(y=>{"use strict";Object.defineProperty(y,"__esModule",{value:!0});function x(l){let r=l.length,f=0,u=0,d;for(;u<r;)f++,d=l.charCodeAt(u++),d>=55296&&d<=56319&&u<r&&(d=l.charCodeAt(u),(d&64512)===
56320&&u++);return f}y.default=x;x.code='require("ajv/dist/runtime/ucs2length").default'});var I=P((j,q)=>{q.exports=c;q.exports.default=c;var v={type:"object",properties:{request:{type:"object",properties:{peptides:{type:"array",items:{type:"string",minLength:1},minItems:1,maxItems:100},fixed_modifications:{
type:"array",items:{type:"string",minLength:1,maxLength:200},maxItems:20},spelling:{type:"string",enum:["proforma","maxquant","spectronaut","msfragger","comet","diann","openms","skyline","sage","casan\
ovo","peaks","iupac"]},charges:{type:"array",items:{type:"integer",minimum:-1e4,maximum:1e4,not:{const:0}},minItems:1,maxItems:10},isotope_envelope:{type:"boolean",default:!1}},required:["peptides"],additionalProperties:!1}},
required:["request"],additionalProperties:!1},g=k().default;function c(l,{instancePath:r="",parentData:f,parentDataProperty:u,rootData:d=l,dynamicAnchors:b={}}={}){let e=null,i=0,h=c.evaluated;if(h.dynamicProps&&
(h.props=void 0),h.dynamicItems&&(h.items=void 0),l&&typeof l=="object"&&!Array.isArray(l)){if(l.request===void 0){let p={instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
request"}};e===null?e=[p]:e.push(p),i++}for(let p in l)if(p!=="request"){let s={instancePath:r,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:p}};e===null?
e=[s]:e.push(s),i++}if(l.request!==void 0){let p=l.request;if(p&&typeof p=="object"&&!Array.isArray(p)){if(p.isotope_envelope===void 0&&(p.isotope_envelope=!1),p.peptides===void 0){let s={instancePath:r+
"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty:"peptides"}};e===null?e=[s]:e.push(s),i++}for(let s in p)if(!(s==="peptides"||s==="fixed_modifications"||
s==="spelling"||s==="charges"||s==="isotope_envelope")){let a={instancePath:r+"/request",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};
e===null?e=[a]:e.push(a),i++}if(p.peptides!==void 0){let s=p.peptides;if(Array.isArray(s)){if(s.length>100){let t={instancePath:r+"/request/peptides",schemaPath:"#/properties/request/properties/peptid\
es/maxItems",keyword:"maxItems",params:{limit:100}};e===null?e=[t]:e.push(t),i++}if(s.length<1){let t={instancePath:r+"/request/peptides",schemaPath:"#/properties/request/properties/peptides/minItems",
keyword:"minItems",params:{limit:1}};e===null?e=[t]:e.push(t),i++}let a=s.length;for(let t=0;t<a;t++){let o=s[t];if(typeof o=="string"){if(g(o)<1){let n={instancePath:r+"/request/peptides/"+t,schemaPath:"\
#/properties/request/properties/peptides/items/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[n]:e.push(n),i++}}else{let n={instancePath:r+"/request/peptides/"+t,schemaPath:"#/properties\
/request/properties/peptides/items/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),i++}}}else{let a={instancePath:r+"/request/peptides",schemaPath:"#/properties/request/propertie\
s/peptides/type",keyword:"type",params:{type:"array"}};e===null?e=[a]:e.push(a),i++}}if(p.fixed_modifications!==void 0){let s=p.fixed_modifications;if(Array.isArray(s)){if(s.length>20){let t={instancePath:r+
"/request/fixed_modifications",schemaPath:"#/properties/request/properties/fixed_modifications/maxItems",keyword:"maxItems",params:{limit:20}};e===null?e=[t]:e.push(t),i++}let a=s.length;for(let t=0;t<
a;t++){let o=s[t];if(typeof o=="string"){if(g(o)>200){let n={instancePath:r+"/request/fixed_modifications/"+t,schemaPath:"#/properties/request/properties/fixed_modifications/items/maxLength",keyword:"\
maxLength",params:{limit:200}};e===null?e=[n]:e.push(n),i++}if(g(o)<1){let n={instancePath:r+"/request/fixed_modifications/"+t,schemaPath:"#/properties/request/properties/fixed_modifications/items/min\
Length",keyword:"minLength",params:{limit:1}};e===null?e=[n]:e.push(n),i++}}else{let n={instancePath:r+"/request/fixed_modifications/"+t,schemaPath:"#/properties/request/properties/fixed_modifications\
/items/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),i++}}}else{let a={instancePath:r+"/request/fixed_modifications",schemaPath:"#/properties/request/properties/fixed_modificat\
ions/type",keyword:"type",params:{type:"array"}};e===null?e=[a]:e.push(a),i++}}if(p.spelling!==void 0){let s=p.spelling;if(typeof s!="string"){let a={instancePath:r+"/request/spelling",schemaPath:"#/p\
roperties/request/properties/spelling/type",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),i++}if(!(s==="proforma"||s==="maxquant"||s==="spectronaut"||s==="msfragger"||s==="comet"||s===
"diann"||s==="openms"||s==="skyline"||s==="sage"||s==="casanovo"||s==="peaks"||s==="iupac")){let a={instancePath:r+"/request/spelling",schemaPath:"#/properties/request/properties/spelling/enum",keyword:"\
enum",params:{allowedValues:v.properties.request.properties.spelling.enum}};e===null?e=[a]:e.push(a),i++}}if(p.charges!==void 0){let s=p.charges;if(Array.isArray(s)){if(s.length>10){let t={instancePath:r+
"/request/charges",schemaPath:"#/properties/request/properties/charges/maxItems",keyword:"maxItems",params:{limit:10}};e===null?e=[t]:e.push(t),i++}if(s.length<1){let t={instancePath:r+"/request/charg\
es",schemaPath:"#/properties/request/properties/charges/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[t]:e.push(t),i++}let a=s.length;for(let t=0;t<a;t++){let o=s[t];if(!(typeof o=="numbe\
r"&&!(o%1)&&!isNaN(o)&&isFinite(o))){let m={instancePath:r+"/request/charges/"+t,schemaPath:"#/properties/request/properties/charges/items/type",keyword:"type",params:{type:"integer"}};e===null?e=[m]:
e.push(m),i++}let n=i,_=i;if(o!==0){let m={};e===null?e=[m]:e.push(m),i++}var w=_===i;if(w){let m={instancePath:r+"/request/charges/"+t,schemaPath:"#/properties/request/properties/charges/items/not",keyword:"\
not",params:{}};e===null?e=[m]:e.push(m),i++}else i=n,e!==null&&(n?e.length=n:e=null);if(typeof o=="number"&&isFinite(o)){if(o>1e4||isNaN(o)){let m={instancePath:r+"/request/charges/"+t,schemaPath:"#/\
properties/request/properties/charges/items/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e4}};e===null?e=[m]:e.push(m),i++}if(o<-1e4||isNaN(o)){let m={instancePath:r+"/request/charges/"+t,
schemaPath:"#/properties/request/properties/charges/items/minimum",keyword:"minimum",params:{comparison:">=",limit:-1e4}};e===null?e=[m]:e.push(m),i++}}}}else{let a={instancePath:r+"/request/charges",
schemaPath:"#/properties/request/properties/charges/type",keyword:"type",params:{type:"array"}};e===null?e=[a]:e.push(a),i++}}if(typeof p.isotope_envelope!="boolean"){let s={instancePath:r+"/request/i\
sotope_envelope",schemaPath:"#/properties/request/properties/isotope_envelope/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:r+"/request",schemaPath:"\
#/properties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),i++}}}else{let p={instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[p]:e.
push(p),i++}return c.errors=e,i===0}c.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return I();})();

export const validateInspectPeptidesInput: Validator<InspectPeptidesInput> = compiled;

validateInspectPeptidesInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The peptides and what to report.",
      "type": "object",
      "properties": {
        "peptides": {
          "description": "Peptide texts, one peptide each.",
          "type": "array",
          "items": {"type": "string", "minLength": 1},
          "minItems": 1,
          "maxItems": 100
        },
        "fixed_modifications": {
          "description": "Added to each unmodified site, e.g. \"Carbamidomethyl@C\", \"TMT6plex@K,N-term\", \"+57.021464@C\". Give [] if the search had none.",
          "type": "array",
          "items": {"type": "string", "minLength": 1, "maxLength": 200},
          "maxItems": 20
        },
        "spelling": {
          "description": "The program that wrote the texts, if known. By default each text is recognised on its own.",
          "type": "string",
          "enum": [
            "proforma",
            "maxquant",
            "spectronaut",
            "msfragger",
            "comet",
            "diann",
            "openms",
            "skyline",
            "sage",
            "casanovo",
            "peaks",
            "iupac"
          ]
        },
        "charges": {
          "description": "Nonzero charges for m/z; negative ones remove protons. By default the charge in the text, or else 1, 2 and 3.",
          "type": "array",
          "items": {
            "description": "Not 0; negative for negative mode.",
            "type": "integer",
            "minimum": -10000,
            "maximum": 10000,
            "not": {"const": 0}
          },
          "minItems": 1,
          "maxItems": 10
        },
        "isotope_envelope": {
          "description": "Also give the isotope peaks.",
          "type": "boolean",
          "default": false
        }
      },
      "required": ["peptides"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
