// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ResolveAnnotationInput } from '../arguments.js';

"use strict";var compiled=(()=>{var k=(l,t)=>()=>{try{return t||l((t={exports:{}}).exports,t),t.exports}catch(c){throw t=0,c}};var x=k(P=>{"use strict";Object.defineProperty(P,"__esModule",{value:!0});function w(l){let t=l.length,c=0,y=0,m;for(;y<t;)c++,m=l.charCodeAt(y++),m>=55296&&m<=56319&&y<t&&(m=l.charCodeAt(y),(m&64512)===
56320&&y++);return c}P.default=w;w.code='require("ajv/dist/runtime/ucs2length").default'});var L=k((v,g)=>{g.exports=h;g.exports.default=h;var f=x().default;function h(l,{instancePath:t="",parentData:c,parentDataProperty:y,rootData:m=l,dynamicAnchors:b={}}={}){let e=null,s=0,d=h.evaluated;if(d.
dynamicProps&&(d.props=void 0),d.dynamicItems&&(d.items=void 0),l&&typeof l=="object"&&!Array.isArray(l)){if(l.request===void 0){let p={instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"request"}};e===null?e=[p]:e.push(p),s++}for(let p in l)if(p!=="request"){let a={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:p}};
e===null?e=[a]:e.push(a),s++}if(l.request!==void 0){let p=l.request;if(p&&typeof p=="object"&&!Array.isArray(p)){if(p.annotation===void 0){let a={instancePath:t+"/request",schemaPath:"#/properties/req\
uest/required",keyword:"required",params:{missingProperty:"annotation"}};e===null?e=[a]:e.push(a),s++}for(let a in p)if(!(a==="annotation"||a==="analyte"||a==="analytes")){let o={instancePath:t+"/requ\
est",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:a}};e===null?e=[o]:e.push(o),s++}if(p.annotation!==void 0){let a=p.annotation,o=s,
i=!1,u=s;if(typeof a=="string"){if(f(a)>16384){let r={instancePath:t+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf/0/maxLength",keyword:"maxLength",params:{limit:16384}};
e===null?e=[r]:e.push(r),s++}if(f(a)<1){let r={instancePath:t+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf/0/minLength",keyword:"minLength",params:{limit:1}};e===
null?e=[r]:e.push(r),s++}}else{let r={instancePath:t+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf/0/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.
push(r),s++}var q=u===s;i=i||q;let n=s;if(!(a&&typeof a=="object"&&!Array.isArray(a))){let r={instancePath:t+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/anyOf/1/type",
keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),s++}var q=n===s;if(i=i||q,i)s=o,e!==null&&(o?e.length=o:e=null);else{let r={instancePath:t+"/request/annotation",schemaPath:"#/propertie\
s/request/properties/annotation/anyOf",keyword:"anyOf",params:{}};e===null?e=[r]:e.push(r),s++}}if(p.analyte!==void 0){let a=p.analyte;if(typeof a=="string"){if(f(a)>16384){let o={instancePath:t+"/req\
uest/analyte",schemaPath:"#/properties/request/properties/analyte/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[o]:e.push(o),s++}if(f(a)<1){let o={instancePath:t+"/request/analyte",
schemaPath:"#/properties/request/properties/analyte/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[o]:e.push(o),s++}}else{let o={instancePath:t+"/request/analyte",schemaPath:"#/propertie\
s/request/properties/analyte/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),s++}}if(p.analytes!==void 0){let a=p.analytes;if(Array.isArray(a)){if(a.length>100){let i={instancePath:t+
"/request/analytes",schemaPath:"#/properties/request/properties/analytes/maxItems",keyword:"maxItems",params:{limit:100}};e===null?e=[i]:e.push(i),s++}if(a.length<1){let i={instancePath:t+"/request/an\
alytes",schemaPath:"#/properties/request/properties/analytes/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[i]:e.push(i),s++}let o=a.length;for(let i=0;i<o;i++){let u=a[i];if(u&&typeof u==
"object"&&!Array.isArray(u)){if(u.reference===void 0){let n={instancePath:t+"/request/analytes/"+i,schemaPath:"#/properties/request/properties/analytes/items/required",keyword:"required",params:{missingProperty:"\
reference"}};e===null?e=[n]:e.push(n),s++}if(u.sequence===void 0){let n={instancePath:t+"/request/analytes/"+i,schemaPath:"#/properties/request/properties/analytes/items/required",keyword:"required",params:{
missingProperty:"sequence"}};e===null?e=[n]:e.push(n),s++}for(let n in u)if(!(n==="reference"||n==="sequence")){let r={instancePath:t+"/request/analytes/"+i,schemaPath:"#/properties/request/properties\
/analytes/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:n}};e===null?e=[r]:e.push(r),s++}if(u.reference!==void 0){let n=u.reference;if(!(typeof n=="number"&&!(n%
1)&&!isNaN(n)&&isFinite(n))){let r={instancePath:t+"/request/analytes/"+i+"/reference",schemaPath:"#/properties/request/properties/analytes/items/properties/reference/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[r]:e.push(r),s++}if(typeof n=="number"&&isFinite(n)){if(n>1e4||isNaN(n)){let r={instancePath:t+"/request/analytes/"+i+"/reference",schemaPath:"#/properties/request/properties/an\
alytes/items/properties/reference/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e4}};e===null?e=[r]:e.push(r),s++}if(n<0||isNaN(n)){let r={instancePath:t+"/request/analytes/"+i+"/reference",
schemaPath:"#/properties/request/properties/analytes/items/properties/reference/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),s++}}}if(u.sequence!==void 0){let n=u.
sequence;if(typeof n=="string"){if(f(n)>16384){let r={instancePath:t+"/request/analytes/"+i+"/sequence",schemaPath:"#/properties/request/properties/analytes/items/properties/sequence/maxLength",keyword:"\
maxLength",params:{limit:16384}};e===null?e=[r]:e.push(r),s++}if(f(n)<1){let r={instancePath:t+"/request/analytes/"+i+"/sequence",schemaPath:"#/properties/request/properties/analytes/items/properties/\
sequence/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:t+"/request/analytes/"+i+"/sequence",schemaPath:"#/properties/request/properties/analyt\
es/items/properties/sequence/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}}else{let n={instancePath:t+"/request/analytes/"+i,schemaPath:"#/properties/request/properties/a\
nalytes/items/type",keyword:"type",params:{type:"object"}};e===null?e=[n]:e.push(n),s++}}}else{let o={instancePath:t+"/request/analytes",schemaPath:"#/properties/request/properties/analytes/type",keyword:"\
type",params:{type:"array"}};e===null?e=[o]:e.push(o),s++}}}else{let a={instancePath:t+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),
s++}}}else{let p={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[p]:e.push(p),s++}return h.errors=e,s===0}h.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return L();})();

export const validateResolveAnnotationInput: Validator<ResolveAnnotationInput> = compiled;

validateResolveAnnotationInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "A label, and the peptide that it refers to.",
      "type": "object",
      "properties": {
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
