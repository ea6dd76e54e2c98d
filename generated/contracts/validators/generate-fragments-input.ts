// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { GenerateFragmentsInput } from '../arguments.js';

"use strict";var compiled=(()=>{var b=(n,t)=>()=>{try{return t||n((t={exports:{}}).exports,t),t.exports}catch(f){throw t=0,f}};var _=b(x=>{"use strict";Object.defineProperty(x,"__esModule",{value:!0});function A(n){let t=n.length,f=0,y=0,h;for(;y<t;)f++,h=n.charCodeAt(y++),h>=55296&&h<=56319&&y<t&&(h=n.charCodeAt(y),(h&64512)===
56320&&y++);return f}x.default=A;A.code='require("ajv/dist/runtime/ucs2length").default'});var j=b((V,I)=>{I.exports=q;I.exports.default=q;var P={type:"object",properties:{request:{type:"object",properties:{analyte:{type:"string",minLength:1,maxLength:16384},series:{type:"array",items:{type:"\
string",enum:["a","b","c","x","y","z"]},minItems:1,maxItems:6,default:["b","y"]},charges:{type:"array",items:{type:"integer",minimum:-1e4,maximum:1e4,not:{const:0}},minItems:1,maxItems:10,default:[1]},
positions:{type:"array",items:{type:"integer",minimum:1,maximum:1e4},minItems:1},properties:{type:"array",items:{type:"string",enum:["mass","mz","formula","composition"]},minItems:1,maxItems:4,default:[
"mass","mz"]},mass_type:{type:"string",enum:["monoisotopic","average"],default:"monoisotopic"},format:{type:"string",enum:["records","table"],default:"records"}},required:["analyte"],additionalProperties:!1}},
required:["request"],additionalProperties:!1},N=_().default;function q(n,{instancePath:t="",parentData:f,parentDataProperty:y,rootData:h=n,dynamicAnchors:z={}}={}){let e=null,i=0,g=q.evaluated;if(g.dynamicProps&&
(g.props=void 0),g.dynamicItems&&(g.items=void 0),n&&typeof n=="object"&&!Array.isArray(n)){if(n.request===void 0){let a={instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
request"}};e===null?e=[a]:e.push(a),i++}for(let a in n)if(a!=="request"){let l={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:a}};e===null?
e=[l]:e.push(l),i++}if(n.request!==void 0){let a=n.request;if(a&&typeof a=="object"&&!Array.isArray(a)){if(a.series===void 0&&(a.series=["b","y"]),a.charges===void 0&&(a.charges=[1]),a.properties===void 0&&
(a.properties=["mass","mz"]),a.mass_type===void 0&&(a.mass_type="monoisotopic"),a.format===void 0&&(a.format="records"),a.analyte===void 0){let s={instancePath:t+"/request",schemaPath:"#/properties/re\
quest/required",keyword:"required",params:{missingProperty:"analyte"}};e===null?e=[s]:e.push(s),i++}for(let s in a)if(!(s==="analyte"||s==="series"||s==="charges"||s==="positions"||s==="properties"||s===
"mass_type"||s==="format")){let r={instancePath:t+"/request",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[r]:e.push(
r),i++}if(a.analyte!==void 0){let s=a.analyte;if(typeof s=="string"){if(N(s)>16384){let r={instancePath:t+"/request/analyte",schemaPath:"#/properties/request/properties/analyte/maxLength",keyword:"max\
Length",params:{limit:16384}};e===null?e=[r]:e.push(r),i++}if(N(s)<1){let r={instancePath:t+"/request/analyte",schemaPath:"#/properties/request/properties/analyte/minLength",keyword:"minLength",params:{
limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/request/analyte",schemaPath:"#/properties/request/properties/analyte/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.
push(r),i++}}let l=a.series;if(Array.isArray(l)){if(l.length>6){let r={instancePath:t+"/request/series",schemaPath:"#/properties/request/properties/series/maxItems",keyword:"maxItems",params:{limit:6}};
e===null?e=[r]:e.push(r),i++}if(l.length<1){let r={instancePath:t+"/request/series",schemaPath:"#/properties/request/properties/series/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[r]:e.push(
r),i++}let s=l.length;for(let r=0;r<s;r++){let p=l[r];if(typeof p!="string"){let o={instancePath:t+"/request/series/"+r,schemaPath:"#/properties/request/properties/series/items/type",keyword:"type",params:{
type:"string"}};e===null?e=[o]:e.push(o),i++}if(!(p==="a"||p==="b"||p==="c"||p==="x"||p==="y"||p==="z")){let o={instancePath:t+"/request/series/"+r,schemaPath:"#/properties/request/properties/series/i\
tems/enum",keyword:"enum",params:{allowedValues:P.properties.request.properties.series.items.enum}};e===null?e=[o]:e.push(o),i++}}}else{let s={instancePath:t+"/request/series",schemaPath:"#/properties\
/request/properties/series/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),i++}let c=a.charges;if(Array.isArray(c)){if(c.length>10){let r={instancePath:t+"/request/charges",schemaPath:"\
#/properties/request/properties/charges/maxItems",keyword:"maxItems",params:{limit:10}};e===null?e=[r]:e.push(r),i++}if(c.length<1){let r={instancePath:t+"/request/charges",schemaPath:"#/properties/re\
quest/properties/charges/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[r]:e.push(r),i++}let s=c.length;for(let r=0;r<s;r++){let p=c[r];if(!(typeof p=="number"&&!(p%1)&&!isNaN(p)&&isFinite(
p))){let m={instancePath:t+"/request/charges/"+r,schemaPath:"#/properties/request/properties/charges/items/type",keyword:"type",params:{type:"integer"}};e===null?e=[m]:e.push(m),i++}let o=i,u=i;if(p!==
0){let m={};e===null?e=[m]:e.push(m),i++}var v=u===i;if(v){let m={instancePath:t+"/request/charges/"+r,schemaPath:"#/properties/request/properties/charges/items/not",keyword:"not",params:{}};e===null?
e=[m]:e.push(m),i++}else i=o,e!==null&&(o?e.length=o:e=null);if(typeof p=="number"&&isFinite(p)){if(p>1e4||isNaN(p)){let m={instancePath:t+"/request/charges/"+r,schemaPath:"#/properties/request/proper\
ties/charges/items/maximum",keyword:"maximum",params:{comparison:"<=",limit:1e4}};e===null?e=[m]:e.push(m),i++}if(p<-1e4||isNaN(p)){let m={instancePath:t+"/request/charges/"+r,schemaPath:"#/properties\
/request/properties/charges/items/minimum",keyword:"minimum",params:{comparison:">=",limit:-1e4}};e===null?e=[m]:e.push(m),i++}}}}else{let s={instancePath:t+"/request/charges",schemaPath:"#/properties\
/request/properties/charges/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),i++}if(a.positions!==void 0){let s=a.positions;if(Array.isArray(s)){if(s.length<1){let p={instancePath:t+
"/request/positions",schemaPath:"#/properties/request/properties/positions/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[p]:e.push(p),i++}let r=s.length;for(let p=0;p<r;p++){let o=s[p];if(!(typeof o==
"number"&&!(o%1)&&!isNaN(o)&&isFinite(o))){let u={instancePath:t+"/request/positions/"+p,schemaPath:"#/properties/request/properties/positions/items/type",keyword:"type",params:{type:"integer"}};e===null?
e=[u]:e.push(u),i++}if(typeof o=="number"&&isFinite(o)){if(o>1e4||isNaN(o)){let u={instancePath:t+"/request/positions/"+p,schemaPath:"#/properties/request/properties/positions/items/maximum",keyword:"\
maximum",params:{comparison:"<=",limit:1e4}};e===null?e=[u]:e.push(u),i++}if(o<1||isNaN(o)){let u={instancePath:t+"/request/positions/"+p,schemaPath:"#/properties/request/properties/positions/items/mi\
nimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[u]:e.push(u),i++}}}}else{let r={instancePath:t+"/request/positions",schemaPath:"#/properties/request/properties/positions/type",keyword:"\
type",params:{type:"array"}};e===null?e=[r]:e.push(r),i++}}let d=a.properties;if(Array.isArray(d)){if(d.length>4){let r={instancePath:t+"/request/properties",schemaPath:"#/properties/request/propertie\
s/properties/maxItems",keyword:"maxItems",params:{limit:4}};e===null?e=[r]:e.push(r),i++}if(d.length<1){let r={instancePath:t+"/request/properties",schemaPath:"#/properties/request/properties/properti\
es/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[r]:e.push(r),i++}let s=d.length;for(let r=0;r<s;r++){let p=d[r];if(typeof p!="string"){let o={instancePath:t+"/request/properties/"+r,schemaPath:"\
#/properties/request/properties/properties/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),i++}if(!(p==="mass"||p==="mz"||p==="formula"||p==="composition")){let o={instancePath:t+
"/request/properties/"+r,schemaPath:"#/properties/request/properties/properties/items/enum",keyword:"enum",params:{allowedValues:P.properties.request.properties.properties.items.enum}};e===null?e=[o]:
e.push(o),i++}}}else{let s={instancePath:t+"/request/properties",schemaPath:"#/properties/request/properties/properties/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),i++}let w=a.
mass_type;if(typeof w!="string"){let s={instancePath:t+"/request/mass_type",schemaPath:"#/properties/request/properties/mass_type/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),
i++}if(!(w==="monoisotopic"||w==="average")){let s={instancePath:t+"/request/mass_type",schemaPath:"#/properties/request/properties/mass_type/enum",keyword:"enum",params:{allowedValues:P.properties.request.
properties.mass_type.enum}};e===null?e=[s]:e.push(s),i++}let k=a.format;if(typeof k!="string"){let s={instancePath:t+"/request/format",schemaPath:"#/properties/request/properties/format/type",keyword:"\
type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}if(!(k==="records"||k==="table")){let s={instancePath:t+"/request/format",schemaPath:"#/properties/request/properties/format/enum",keyword:"e\
num",params:{allowedValues:P.properties.request.properties.format.enum}};e===null?e=[s]:e.push(s),i++}}else{let l={instancePath:t+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{
type:"object"}};e===null?e=[l]:e.push(l),i++}}}else{let a={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),i++}return q.errors=e,i===0}q.evaluated={props:!0,
dynamicProps:!1,dynamicItems:!1}});return j();})();

export const validateGenerateFragmentsInput: Validator<GenerateFragmentsInput> = compiled;

validateGenerateFragmentsInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The series to generate.",
      "type": "object",
      "properties": {
        "analyte": {
          "description": "The peptide in ProForma: [Acetyl]-PEM[Oxidation]K.",
          "type": "string",
          "minLength": 1,
          "maxLength": 16384
        },
        "series": {
          "description": "The ion series.",
          "type": "array",
          "items": {"type": "string", "enum": ["a", "b", "c", "x", "y", "z"]},
          "minItems": 1,
          "maxItems": 6,
          "default": ["b", "y"]
        },
        "charges": {
          "description": "The charges of each ion.",
          "type": "array",
          "items": {
            "description": "Not 0; negative for negative mode.",
            "type": "integer",
            "minimum": -10000,
            "maximum": 10000,
            "not": {"const": 0}
          },
          "minItems": 1,
          "maxItems": 10,
          "default": [1]
        },
        "positions": {
          "description": "Ion numbers, below the peptide's length. All by default.",
          "type": "array",
          "items": {"type": "integer", "minimum": 1, "maximum": 10000},
          "minItems": 1
        },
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
      "required": ["analyte"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
