// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { JobRecord } from '../types.js';

"use strict";var compiled=(()=>{var q=(i,s)=>()=>{try{return s||i((s={exports:{}}).exports,s),s.exports}catch(P){throw s=0,P}};var v=q((x,g)=>{g.exports=m;g.exports.default=m;var h={type:"object",properties:{format:{type:"integer",const:1},label:{type:"string"},submittedAt:{type:"string"},executor:{type:"string",enum:["local",
"slurm"]},python:{type:"string"},module:{type:"string"},args:{type:"array",items:{type:"string"}},cwd:{type:"string"},env:{type:"object",additionalProperties:{type:"string"}},outDir:{type:["string","n\
ull"]},ownsOutDir:{type:"boolean"},keep:{type:"array",items:{type:"string"}},deliver:{type:"array",items:{type:"object",properties:{from:{type:"string"},to:{type:"string"}},required:["from","to"],additionalProperties:!1}},
timeoutSeconds:{type:["number","null"]},queues:{type:"array",items:{type:"object",properties:{folder:{type:"string"},slots:{type:"array",items:{type:"object",properties:{lock:{type:"string"},env:{type:"\
object",additionalProperties:{type:"string"}}},required:["lock","env"],additionalProperties:!1}}},required:["folder","slots"],additionalProperties:!1}},details:{type:"object"}},required:["format","lab\
el","submittedAt","executor","python","module","args","cwd","env","outDir","ownsOutDir","keep","deliver","timeoutSeconds","queues","details"],additionalProperties:!1},w=Object.prototype.hasOwnProperty;
function m(i,{instancePath:s="",parentData:P,parentDataProperty:b,rootData:A=i,dynamicAnchors:j={}}={}){let e=null,t=0,c=m.evaluated;if(c.dynamicProps&&(c.props=void 0),c.dynamicItems&&(c.items=void 0),
i&&typeof i=="object"&&!Array.isArray(i)){if(i.format===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"format"}};e===null?e=[r]:e.push(r),t++}if(i.label===
void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"label"}};e===null?e=[r]:e.push(r),t++}if(i.submittedAt===void 0){let r={instancePath:s,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:"submittedAt"}};e===null?e=[r]:e.push(r),t++}if(i.executor===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
executor"}};e===null?e=[r]:e.push(r),t++}if(i.python===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"python"}};e===null?e=[r]:e.push(r),t++}if(i.module===
void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"module"}};e===null?e=[r]:e.push(r),t++}if(i.args===void 0){let r={instancePath:s,schemaPath:"#/require\
d",keyword:"required",params:{missingProperty:"args"}};e===null?e=[r]:e.push(r),t++}if(i.cwd===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"cwd"}};
e===null?e=[r]:e.push(r),t++}if(i.env===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"env"}};e===null?e=[r]:e.push(r),t++}if(i.outDir===void 0){let r={
instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"outDir"}};e===null?e=[r]:e.push(r),t++}if(i.ownsOutDir===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:"ownsOutDir"}};e===null?e=[r]:e.push(r),t++}if(i.keep===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"keep"}};e===
null?e=[r]:e.push(r),t++}if(i.deliver===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"deliver"}};e===null?e=[r]:e.push(r),t++}if(i.timeoutSeconds===
void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"timeoutSeconds"}};e===null?e=[r]:e.push(r),t++}if(i.queues===void 0){let r={instancePath:s,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"queues"}};e===null?e=[r]:e.push(r),t++}if(i.details===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
details"}};e===null?e=[r]:e.push(r),t++}for(let r in i)if(!w.call(h.properties,r)){let o={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};
e===null?e=[o]:e.push(o),t++}if(i.format!==void 0){let r=i.format;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let o={instancePath:s+"/format",schemaPath:"#/properties/format/type",keyword:"\
type",params:{type:"integer"}};e===null?e=[o]:e.push(o),t++}if(r!==1){let o={instancePath:s+"/format",schemaPath:"#/properties/format/const",keyword:"const",params:{allowedValue:1}};e===null?e=[o]:e.push(
o),t++}}if(i.label!==void 0&&typeof i.label!="string"){let r={instancePath:s+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),t++}if(i.submittedAt!==
void 0&&typeof i.submittedAt!="string"){let r={instancePath:s+"/submittedAt",schemaPath:"#/properties/submittedAt/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),t++}if(i.executor!==
void 0){let r=i.executor;if(typeof r!="string"){let o={instancePath:s+"/executor",schemaPath:"#/properties/executor/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),t++}if(!(r==="\
local"||r==="slurm")){let o={instancePath:s+"/executor",schemaPath:"#/properties/executor/enum",keyword:"enum",params:{allowedValues:h.properties.executor.enum}};e===null?e=[o]:e.push(o),t++}}if(i.python!==
void 0&&typeof i.python!="string"){let r={instancePath:s+"/python",schemaPath:"#/properties/python/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),t++}if(i.module!==void 0&&typeof i.
module!="string"){let r={instancePath:s+"/module",schemaPath:"#/properties/module/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),t++}if(i.args!==void 0){let r=i.args;if(Array.isArray(
r)){let o=r.length;for(let p=0;p<o;p++)if(typeof r[p]!="string"){let n={instancePath:s+"/args/"+p,schemaPath:"#/properties/args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(
n),t++}}else{let o={instancePath:s+"/args",schemaPath:"#/properties/args/type",keyword:"type",params:{type:"array"}};e===null?e=[o]:e.push(o),t++}}if(i.cwd!==void 0&&typeof i.cwd!="string"){let r={instancePath:s+
"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),t++}if(i.env!==void 0){let r=i.env;if(r&&typeof r=="object"&&!Array.isArray(r)){for(let o in r)
if(typeof r[o]!="string"){let p={instancePath:s+"/env/"+o.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type:"string"}};e===null?
e=[p]:e.push(p),t++}}else{let o={instancePath:s+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),t++}}if(i.outDir!==void 0){let r=i.outDir;if(typeof r!=
"string"&&r!==null){let o={instancePath:s+"/outDir",schemaPath:"#/properties/outDir/type",keyword:"type",params:{type:h.properties.outDir.type}};e===null?e=[o]:e.push(o),t++}}if(i.ownsOutDir!==void 0&&
typeof i.ownsOutDir!="boolean"){let r={instancePath:s+"/ownsOutDir",schemaPath:"#/properties/ownsOutDir/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),t++}if(i.keep!==void 0){let r=i.
keep;if(Array.isArray(r)){let o=r.length;for(let p=0;p<o;p++)if(typeof r[p]!="string"){let n={instancePath:s+"/keep/"+p,schemaPath:"#/properties/keep/items/type",keyword:"type",params:{type:"string"}};
e===null?e=[n]:e.push(n),t++}}else{let o={instancePath:s+"/keep",schemaPath:"#/properties/keep/type",keyword:"type",params:{type:"array"}};e===null?e=[o]:e.push(o),t++}}if(i.deliver!==void 0){let r=i.
deliver;if(Array.isArray(r)){let o=r.length;for(let p=0;p<o;p++){let n=r[p];if(n&&typeof n=="object"&&!Array.isArray(n)){if(n.from===void 0){let l={instancePath:s+"/deliver/"+p,schemaPath:"#/propertie\
s/deliver/items/required",keyword:"required",params:{missingProperty:"from"}};e===null?e=[l]:e.push(l),t++}if(n.to===void 0){let l={instancePath:s+"/deliver/"+p,schemaPath:"#/properties/deliver/items/\
required",keyword:"required",params:{missingProperty:"to"}};e===null?e=[l]:e.push(l),t++}for(let l in n)if(!(l==="from"||l==="to")){let a={instancePath:s+"/deliver/"+p,schemaPath:"#/properties/deliver\
/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l}};e===null?e=[a]:e.push(a),t++}if(n.from!==void 0&&typeof n.from!="string"){let l={instancePath:s+"/deliver/"+p+
"/from",schemaPath:"#/properties/deliver/items/properties/from/type",keyword:"type",params:{type:"string"}};e===null?e=[l]:e.push(l),t++}if(n.to!==void 0&&typeof n.to!="string"){let l={instancePath:s+
"/deliver/"+p+"/to",schemaPath:"#/properties/deliver/items/properties/to/type",keyword:"type",params:{type:"string"}};e===null?e=[l]:e.push(l),t++}}else{let l={instancePath:s+"/deliver/"+p,schemaPath:"\
#/properties/deliver/items/type",keyword:"type",params:{type:"object"}};e===null?e=[l]:e.push(l),t++}}}else{let o={instancePath:s+"/deliver",schemaPath:"#/properties/deliver/type",keyword:"type",params:{
type:"array"}};e===null?e=[o]:e.push(o),t++}}if(i.timeoutSeconds!==void 0){let r=i.timeoutSeconds;if(!(typeof r=="number"&&isFinite(r))&&r!==null){let o={instancePath:s+"/timeoutSeconds",schemaPath:"#\
/properties/timeoutSeconds/type",keyword:"type",params:{type:h.properties.timeoutSeconds.type}};e===null?e=[o]:e.push(o),t++}}if(i.queues!==void 0){let r=i.queues;if(Array.isArray(r)){let o=r.length;for(let p=0;p<
o;p++){let n=r[p];if(n&&typeof n=="object"&&!Array.isArray(n)){if(n.folder===void 0){let l={instancePath:s+"/queues/"+p,schemaPath:"#/properties/queues/items/required",keyword:"required",params:{missingProperty:"\
folder"}};e===null?e=[l]:e.push(l),t++}if(n.slots===void 0){let l={instancePath:s+"/queues/"+p,schemaPath:"#/properties/queues/items/required",keyword:"required",params:{missingProperty:"slots"}};e===
null?e=[l]:e.push(l),t++}for(let l in n)if(!(l==="folder"||l==="slots")){let a={instancePath:s+"/queues/"+p,schemaPath:"#/properties/queues/items/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:l}};e===null?e=[a]:e.push(a),t++}if(n.folder!==void 0&&typeof n.folder!="string"){let l={instancePath:s+"/queues/"+p+"/folder",schemaPath:"#/properties/queues/items/properties/folde\
r/type",keyword:"type",params:{type:"string"}};e===null?e=[l]:e.push(l),t++}if(n.slots!==void 0){let l=n.slots;if(Array.isArray(l)){let a=l.length;for(let y=0;y<a;y++){let d=l[y];if(d&&typeof d=="obje\
ct"&&!Array.isArray(d)){if(d.lock===void 0){let u={instancePath:s+"/queues/"+p+"/slots/"+y,schemaPath:"#/properties/queues/items/properties/slots/items/required",keyword:"required",params:{missingProperty:"\
lock"}};e===null?e=[u]:e.push(u),t++}if(d.env===void 0){let u={instancePath:s+"/queues/"+p+"/slots/"+y,schemaPath:"#/properties/queues/items/properties/slots/items/required",keyword:"required",params:{
missingProperty:"env"}};e===null?e=[u]:e.push(u),t++}for(let u in d)if(!(u==="lock"||u==="env")){let f={instancePath:s+"/queues/"+p+"/slots/"+y,schemaPath:"#/properties/queues/items/properties/slots/i\
tems/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:u}};e===null?e=[f]:e.push(f),t++}if(d.lock!==void 0&&typeof d.lock!="string"){let u={instancePath:s+"/queues/"+p+"/\
slots/"+y+"/lock",schemaPath:"#/properties/queues/items/properties/slots/items/properties/lock/type",keyword:"type",params:{type:"string"}};e===null?e=[u]:e.push(u),t++}if(d.env!==void 0){let u=d.env;
if(u&&typeof u=="object"&&!Array.isArray(u)){for(let f in u)if(typeof u[f]!="string"){let k={instancePath:s+"/queues/"+p+"/slots/"+y+"/env/"+f.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/prop\
erties/queues/items/properties/slots/items/properties/env/additionalProperties/type",keyword:"type",params:{type:"string"}};e===null?e=[k]:e.push(k),t++}}else{let f={instancePath:s+"/queues/"+p+"/slot\
s/"+y+"/env",schemaPath:"#/properties/queues/items/properties/slots/items/properties/env/type",keyword:"type",params:{type:"object"}};e===null?e=[f]:e.push(f),t++}}}else{let u={instancePath:s+"/queues\
/"+p+"/slots/"+y,schemaPath:"#/properties/queues/items/properties/slots/items/type",keyword:"type",params:{type:"object"}};e===null?e=[u]:e.push(u),t++}}}else{let a={instancePath:s+"/queues/"+p+"/slot\
s",schemaPath:"#/properties/queues/items/properties/slots/type",keyword:"type",params:{type:"array"}};e===null?e=[a]:e.push(a),t++}}}else{let l={instancePath:s+"/queues/"+p,schemaPath:"#/properties/qu\
eues/items/type",keyword:"type",params:{type:"object"}};e===null?e=[l]:e.push(l),t++}}}else{let o={instancePath:s+"/queues",schemaPath:"#/properties/queues/type",keyword:"type",params:{type:"array"}};
e===null?e=[o]:e.push(o),t++}}if(i.details!==void 0){let r=i.details;if(!(r&&typeof r=="object"&&!Array.isArray(r))){let o={instancePath:s+"/details",schemaPath:"#/properties/details/type",keyword:"ty\
pe",params:{type:"object"}};e===null?e=[o]:e.push(o),t++}}}else{let r={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}return m.errors=e,t===0}m.
evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return v();})();

export const validateJobRecord: Validator<JobRecord> = compiled;

validateJobRecord.schema = {
  "type": "object",
  "description": "job.json: what was submitted. It never changes, and holds no inherited variables.",
  "x-validator": true,
  "properties": {
    "format": {"type": "integer", "const": 1, "description": "Version of the job folder's layout."},
    "label": {"type": "string", "description": "Short name for lists."},
    "submittedAt": {"type": "string", "description": "ISO 8601 time."},
    "executor": {
      "type": "string",
      "enum": ["local", "slurm"],
      "description": "Where the job runs."
    },
    "python": {"type": "string", "description": "Absolute path of the interpreter."},
    "module": {"type": "string", "description": "The module that runs as `python -m`."},
    "args": {
      "type": "array",
      "items": {"type": "string"},
      "description": "The module's arguments."
    },
    "cwd": {"type": "string", "description": "Working directory."},
    "env": {
      "type": "object",
      "additionalProperties": {"type": "string"},
      "description": "Variables added to the inherited ones."
    },
    "outDir": {
      "type": ["string", "null"],
      "description": "Output folder, held by this job while it is active."
    },
    "ownsOutDir": {
      "type": "boolean",
      "description": "Whether the output folder was made up for this job, and not named by the user."
    },
    "keep": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Files copied into the job folder at the end."
    },
    "deliver": {
      "type": "array",
      "items": {
        "type": "object",
        "description": "A file to copy once the program has succeeded.",
        "properties": {
          "from": {"type": "string", "description": "Absolute path that the program writes."},
          "to": {"type": "string", "description": "Absolute path of the copy."}
        },
        "required": ["from", "to"],
        "additionalProperties": false
      },
      "description": "Files copied elsewhere after exit code 0."
    },
    "timeoutSeconds": {
      "type": ["number", "null"],
      "description": "Limit on the running time, without the time spent queued."
    },
    "queues": {
      "type": "array",
      "items": {
        "type": "object",
        "description": "A queue in which a local job waits for one slot.",
        "properties": {
          "folder": {"type": "string", "description": "Folder of the queue's lock files."},
          "slots": {
            "type": "array",
            "items": {
              "type": "object",
              "description": "One slot.",
              "properties": {
                "lock": {"type": "string", "description": "Name of its lock file."},
                "env": {
                  "type": "object",
                  "additionalProperties": {"type": "string"},
                  "description": "Variables for the job that holds it."
                }
              },
              "required": ["lock", "env"],
              "additionalProperties": false
            },
            "description": "The slots, of which the job takes one."
          }
        },
        "required": ["folder", "slots"],
        "additionalProperties": false
      },
      "description": "Queues to pass, in order."
    },
    "details": {"type": "object", "description": "The submitter's own data."}
  },
  "required": [
    "format",
    "label",
    "submittedAt",
    "executor",
    "python",
    "module",
    "args",
    "cwd",
    "env",
    "outDir",
    "ownsOutDir",
    "keep",
    "deliver",
    "timeoutSeconds",
    "queues",
    "details"
  ],
  "additionalProperties": false
};
