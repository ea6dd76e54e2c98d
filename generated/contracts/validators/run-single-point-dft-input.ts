// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { RunSinglePointDftInput } from '../arguments.js';

"use strict";var compiled=(()=>{var h=(n,i)=>()=>{try{return i||n((i={exports:{}}).exports,i),i.exports}catch(u){throw i=0,u}};var _=h(y=>{"use strict";Object.defineProperty(y,"__esModule",{value:!0});function g(n){let i=n.length,u=0,o=0,a;for(;o<i;)u++,a=n.charCodeAt(o++),a>=55296&&a<=56319&&o<i&&(a=n.charCodeAt(o),(a&64512)===
56320&&o++);return u}y.default=g;g.code='require("ajv/dist/runtime/ucs2length").default'});var k=h((v,f)=>{f.exports=l;f.exports.default=l;var b={type:"object",properties:{input_pdb:{type:"string",minLength:1},max_cycles:{type:"integer",minimum:1},charge:{type:"integer"},ligand_charge:{type:"\
string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"o\
bject",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"\
number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},
wait_seconds:{type:"number",minimum:0},ref_pdb:{type:"string",minLength:1}},required:["input_pdb"],additionalProperties:!1},P=Object.prototype.hasOwnProperty,m=_().default,w=new RegExp("^\\w[\\w.,-]*$",
"u");function l(n,{instancePath:i="",parentData:u,parentDataProperty:o,rootData:a=n,dynamicAnchors:N={}}={}){let e=null,p=0,c=l.evaluated;if(c.dynamicProps&&(c.props=void 0),c.dynamicItems&&(c.items=void 0),
n&&typeof n=="object"&&!Array.isArray(n)){if(n.input_pdb===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"input_pdb"}};e===null?e=[t]:e.push(t),p++}for(let t in n)
if(!P.call(b.properties,t)){let r={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[r]:e.push(r),p++}if(n.input_pdb!==void 0){
let t=n.input_pdb;if(typeof t=="string"){if(m(t)<1){let r={instancePath:i+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{
let r={instancePath:i+"/input_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(n.max_cycles!==void 0){let t=n.max_cycles;if(!(typeof t==
"number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),p++}if(typeof t==
"number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),p++}}
if(n.charge!==void 0){let t=n.charge;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"intege\
r"}};e===null?e=[r]:e.push(r),p++}}if(n.ligand_charge!==void 0){let t=n.ligand_charge;if(typeof t=="string"){if(m(t)<1){let r={instancePath:i+"/ligand_charge",schemaPath:"#/properties/ligand_charge/mi\
nLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/ligand_charge",schemaPath:"#/properties/ligand_charge/type",keyword:"type",params:{type:"strin\
g"}};e===null?e=[r]:e.push(r),p++}}if(n.multiplicity!==void 0){let t=n.multiplicity;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/multiplicity",schemaPath:"#/proper\
ties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),p++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/multiplicity",schemaPath:"#/pr\
operties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),p++}}if(n.func_basis!==void 0){let t=n.func_basis;if(typeof t=="string"){if(m(t)<1){let r={instancePath:i+
"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/func_basis",schemaPath:"#/properties/func_\
basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(n.dft_engine!==void 0){let t=n.dft_engine;if(typeof t!="string"){let r={instancePath:i+"/dft_engine",schemaPath:"#/p\
roperties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}if(!(t==="gpu"||t==="cpu")){let r={instancePath:i+"/dft_engine",schemaPath:"#/properties/dft_engine/enum",
keyword:"enum",params:{allowedValues:b.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),p++}}if(n.out_dir!==void 0){let t=n.out_dir;if(typeof t=="string"){if(m(t)<1){let r={instancePath:i+"/out_d\
ir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/out_dir",schemaPath:"#/properties/out_dir/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(n.resources!==void 0){let t=n.resources;if(t&&typeof t=="object"&&!Array.isArray(t)){for(let r in t)if(!(r==="partition"||r==="account"||
r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let s={instancePath:i+"/resources",schemaPath:"#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};
e===null?e=[s]:e.push(s),p++}if(t.partition!==void 0){let r=t.partition;if(typeof r=="string"){if(!w.test(r)){let s={instancePath:i+"/resources/partition",schemaPath:"#/properties/resources/properties\
/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[s]:e.push(s),p++}}else{let s={instancePath:i+"/resources/partition",schemaPath:"#/properties/resources/properties/p\
artition/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),p++}}if(t.account!==void 0){let r=t.account;if(typeof r=="string"){if(!w.test(r)){let s={instancePath:i+"/resources/accou\
nt",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[s]:e.push(s),p++}}else{let s={instancePath:i+"/resources/account",schemaPath:"\
#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),p++}}if(t.gpus!==void 0){let r=t.gpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(
r))){let s={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),p++}if(typeof r=="number"&&isFinite(
r)&&(r<0||isNaN(r))){let s={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[s]:e.push(s),p++}}
if(t.cpus!==void 0){let r=t.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:i+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"typ\
e",params:{type:"integer"}};e===null?e=[s]:e.push(s),p++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:i+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus\
/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),p++}}if(t.memory_gb!==void 0){let r=t.memory_gb;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:i+
"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[s]:e.push(s),p++}}else{let s={instancePath:i+
"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),p++}}if(t.time_minutes!==void 0){let r=t.time_minutes;
if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:i+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[s]:e.push(s),p++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:i+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/\
minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),p++}}}else{let r={instancePath:i+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"\
object"}};e===null?e=[r]:e.push(r),p++}}if(n.dry_run!==void 0&&typeof n.dry_run!="boolean"){let t={instancePath:i+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};
e===null?e=[t]:e.push(t),p++}if(n.extra_args!==void 0){let t=n.extra_args;if(Array.isArray(t)){let r=t.length;for(let s=0;s<r;s++)if(typeof t[s]!="string"){let d={instancePath:i+"/extra_args/"+s,schemaPath:"\
#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[d]:e.push(d),p++}}else{let r={instancePath:i+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[r]:e.push(r),p++}}if(n.timeout_seconds!==void 0){let t=n.timeout_seconds;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={instancePath:i+"/timeout_se\
conds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/timeout_seconds",
schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}if(n.wait_seconds!==void 0){let t=n.wait_seconds;if(typeof t=="number"&&isFinite(t)){
if(t<0||isNaN(t)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+
"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}if(n.ref_pdb!==void 0){let t=n.ref_pdb;if(typeof t=="string"){if(m(t)<1){
let r={instancePath:i+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/ref_pdb",schemaPath:"#/pro\
perties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}}else{let t={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(
t),p++}return l.errors=e,p===0}l.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return k();})();

export const validateRunSinglePointDftInput: Validator<RunSinglePointDftInput> = compiled;

validateRunSinglePointDftInput.schema = {
  "description": "What every tool that computes energies takes.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "Structure: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "max_cycles": {
      "type": "integer",
      "description": "Cap on SCF cycles; default 100.",
      "minimum": 1,
      "x-flag": ["--scf-max-cycles", "--max-cycle"]
    },
    "charge": {
      "type": "integer",
      "description": "Total charge; required for XYZ. Beats ligand_charge.",
      "x-flag": ["-q", "--charge"]
    },
    "ligand_charge": {
      "type": "string",
      "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
      "minLength": 1,
      "x-flag": ["-l", "--ligand-charge"]
    },
    "multiplicity": {
      "type": "integer",
      "description": "2S+1; default 1.",
      "minimum": 1,
      "x-flag": ["-m", "--multiplicity"]
    },
    "func_basis": {
      "type": "string",
      "description": "DFT method; default wb97m-v/def2-svp.",
      "minLength": 1,
      "x-flag": ["--func-basis", "--dft-func-basis"]
    },
    "dft_engine": {
      "type": "string",
      "enum": ["gpu", "cpu"],
      "description": "Default gpu if installed, else cpu.",
      "x-flag": ["--dft-engine", "--engine"]
    },
    "out_dir": {
      "type": "string",
      "description": "Output folder; default a new one.",
      "minLength": 1,
      "x-path": "directory",
      "x-flag": ["--out-dir", "-o"]
    },
    "resources": {
      "type": "object",
      "description": "Under Slurm only.",
      "properties": {
        "partition": {"type": "string", "description": "Partition.", "pattern": "^\\w[\\w.,-]*$"},
        "account": {
          "type": "string",
          "description": "Account to charge.",
          "pattern": "^\\w[\\w.,-]*$"
        },
        "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
        "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
        "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
        "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
      },
      "additionalProperties": false
    },
    "dry_run": {
      "type": "boolean",
      "description": "Only check options and charge.",
      "x-flag": ["--dry-run"]
    },
    "extra_args": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Further pdb2reaction options, one token each."
    },
    "timeout_seconds": {
      "type": "number",
      "description": "Stop the run after this long.",
      "exclusiveMinimum": 0
    },
    "wait_seconds": {
      "type": "number",
      "description": "Wait this long, then answer running with a run_id for get_job.",
      "minimum": 0
    },
    "ref_pdb": {
      "type": "string",
      "description": "PDB that gives XYZ input its residues.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["--ref-pdb"]
    }
  },
  "required": ["input_pdb"],
  "additionalProperties": false
};
