// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { PlotTrajectoryInput } from '../arguments.js';

"use strict";var compiled=(()=>{var P=(s,i)=>()=>{try{return i||s((i={exports:{}}).exports,i),i.exports}catch(a){throw i=0,a}};var N=P(_=>{"use strict";Object.defineProperty(_,"__esModule",{value:!0});function k(s){let i=s.length,a=0,l=0,u;for(;l<i;)a++,u=s.charCodeAt(l++),u>=55296&&u<=56319&&l<i&&(u=s.charCodeAt(l),(u&64512)===
56320&&l++);return a}_.default=k;k.code='require("ajv/dist/runtime/ucs2length").default'});var z=P((E,x)=>{x.exports=m;x.exports.default=m;var v={type:"object",properties:{input_trj_xyz:{type:"string",minLength:1},unit:{type:"string",enum:["kcal/mol","kJ/mol","eV","hartree"],default:"kcal/m\
ol"},reference:{anyOf:[{type:"string",pattern:"^(?:[Ii]nit|INIT|[Nn]one|NONE|[Nn]ull|\\d+)$"},{type:"integer",minimum:0}],default:"init"},reverse_x:{type:"boolean",default:!1},output_png:{type:"string",
minLength:1},title:{type:"string",maxLength:300},extra_args:{type:"array",items:{type:"string"}},wait_seconds:{type:"number",minimum:0},timeout_seconds:{type:"number",exclusiveMinimum:0}},required:["i\
nput_trj_xyz","output_png"],additionalProperties:!1},O=Object.prototype.hasOwnProperty,g=N().default,I=new RegExp("^(?:[Ii]nit|INIT|[Nn]one|NONE|[Nn]ull|\\d+)$","u");function m(s,{instancePath:i="",parentData:a,
parentDataProperty:l,rootData:u=s,dynamicAnchors:L={}}={}){let e=null,n=0,c=m.evaluated;if(c.dynamicProps&&(c.props=void 0),c.dynamicItems&&(c.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.
unit===void 0&&(s.unit="kcal/mol"),s.reference===void 0&&(s.reference="init"),s.reverse_x===void 0&&(s.reverse_x=!1),s.input_trj_xyz===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:"input_trj_xyz"}};e===null?e=[t]:e.push(t),n++}if(s.output_png===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"outpu\
t_png"}};e===null?e=[t]:e.push(t),n++}for(let t in s)if(!O.call(v.properties,t)){let r={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};
e===null?e=[r]:e.push(r),n++}if(s.input_trj_xyz!==void 0){let t=s.input_trj_xyz;if(typeof t=="string"){if(g(t)<1){let r={instancePath:i+"/input_trj_xyz",schemaPath:"#/properties/input_trj_xyz/minLengt\
h",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/input_trj_xyz",schemaPath:"#/properties/input_trj_xyz/type",keyword:"type",params:{type:"string"}};e===
null?e=[r]:e.push(r),n++}}let o=s.unit;if(typeof o!="string"){let t={instancePath:i+"/unit",schemaPath:"#/properties/unit/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(!(o===
"kcal/mol"||o==="kJ/mol"||o==="eV"||o==="hartree")){let t={instancePath:i+"/unit",schemaPath:"#/properties/unit/enum",keyword:"enum",params:{allowedValues:v.properties.unit.enum}};e===null?e=[t]:e.push(
t),n++}let p=s.reference,d=n,f=!1,b=n;if(typeof p=="string"){if(!I.test(p)){let t={instancePath:i+"/reference",schemaPath:"#/properties/reference/anyOf/0/pattern",keyword:"pattern",params:{pattern:"^(\
?:[Ii]nit|INIT|[Nn]one|NONE|[Nn]ull|\\d+)$"}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:i+"/reference",schemaPath:"#/properties/reference/anyOf/0/type",keyword:"type",params:{type:"string"}};
e===null?e=[t]:e.push(t),n++}var h=b===n;f=f||h;let j=n;if(!(typeof p=="number"&&!(p%1)&&!isNaN(p)&&isFinite(p))){let t={instancePath:i+"/reference",schemaPath:"#/properties/reference/anyOf/1/type",keyword:"\
type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}if(typeof p=="number"&&isFinite(p)&&(p<0||isNaN(p))){let t={instancePath:i+"/reference",schemaPath:"#/properties/reference/anyOf/1/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[t]:e.push(t),n++}var h=j===n;if(f=f||h,f)n=d,e!==null&&(d?e.length=d:e=null);else{let t={instancePath:i+"/reference",schemaPath:"#/prope\
rties/reference/anyOf",keyword:"anyOf",params:{}};e===null?e=[t]:e.push(t),n++}if(typeof s.reverse_x!="boolean"){let t={instancePath:i+"/reverse_x",schemaPath:"#/properties/reverse_x/type",keyword:"ty\
pe",params:{type:"boolean"}};e===null?e=[t]:e.push(t),n++}if(s.output_png!==void 0){let t=s.output_png;if(typeof t=="string"){if(g(t)<1){let r={instancePath:i+"/output_png",schemaPath:"#/properties/ou\
tput_png/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/output_png",schemaPath:"#/properties/output_png/type",keyword:"type",params:{type:"\
string"}};e===null?e=[r]:e.push(r),n++}}if(s.title!==void 0){let t=s.title;if(typeof t=="string"){if(g(t)>300){let r={instancePath:i+"/title",schemaPath:"#/properties/title/maxLength",keyword:"maxLeng\
th",params:{limit:300}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(s.
extra_args!==void 0){let t=s.extra_args;if(Array.isArray(t)){let r=t.length;for(let y=0;y<r;y++)if(typeof t[y]!="string"){let w={instancePath:i+"/extra_args/"+y,schemaPath:"#/properties/extra_args/ite\
ms/type",keyword:"type",params:{type:"string"}};e===null?e=[w]:e.push(w),n++}}else{let r={instancePath:i+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===
null?e=[r]:e.push(r),n++}}if(s.wait_seconds!==void 0){let t=s.wait_seconds;if(typeof t=="number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_sec\
onds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{
type:"number"}};e===null?e=[r]:e.push(r),n++}}if(s.timeout_seconds!==void 0){let t=s.timeout_seconds;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={instancePath:i+"/timeout_seconds",schemaPath:"\
#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/timeout_seconds",schemaPath:"#/pro\
perties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}}else{let o={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:
e.push(o),n++}return m.errors=e,n===0}m.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return z();})();

export const validatePlotTrajectoryInput: Validator<PlotTrajectoryInput> = compiled;

validatePlotTrajectoryInput.schema = {
  "description": "What both plot tools take.",
  "type": "object",
  "properties": {
    "input_trj_xyz": {
      "type": "string",
      "minLength": 1,
      "description": "XYZ trajectory with an energy on every comment line.",
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "unit": {
      "type": "string",
      "enum": ["kcal/mol", "kJ/mol", "eV", "hartree"],
      "description": "Unit to plot in.",
      "default": "kcal/mol",
      "x-flag": ["--unit"]
    },
    "reference": {
      "anyOf": [
        {
          "type": "string",
          "pattern": "^(?:[Ii]nit|INIT|[Nn]one|NONE|[Nn]ull|\\d+)$",
          "x-message": "must be init, none or a frame number"
        },
        {"type": "integer", "minimum": 0}
      ],
      "description": "The zero of energy: init (the frame on the left), none (absolute energies) or a frame counted from 0.",
      "default": "init",
      "x-flag": ["-r", "--reference"]
    },
    "reverse_x": {
      "type": "boolean",
      "default": false,
      "description": "Put the last frame on the left.",
      "x-flag": ["--reverse-x"]
    },
    "output_png": {
      "type": "string",
      "minLength": 1,
      "description": "File to write, replacing any there. Its extension picks the format: .png, .jpg, .svg, .pdf, .html or .csv.",
      "x-path": "output",
      "x-flag": ["-o", "--output", "--out"]
    },
    "title": {"type": "string", "maxLength": 300, "description": "Printed above the figure."},
    "extra_args": {
      "description": "pdb2reaction's spellings of the arguments here; other options are refused.",
      "type": "array",
      "items": {"type": "string"}
    },
    "wait_seconds": {
      "description": "Not needed: the figure is drawn within the call.",
      "type": "number",
      "minimum": 0
    },
    "timeout_seconds": {
      "type": "number",
      "description": "Stop the run after this long.",
      "exclusiveMinimum": 0
    }
  },
  "required": ["input_trj_xyz", "output_png"],
  "additionalProperties": false
};
