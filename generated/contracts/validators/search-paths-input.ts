// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { SearchPathsInput } from '../arguments.js';

"use strict";var compiled=(()=>{var g=(p,i)=>()=>{try{return i||p((i={exports:{}}).exports,i),i.exports}catch(l){throw i=0,l}};var b=g(d=>{"use strict";Object.defineProperty(d,"__esModule",{value:!0});function _(p){let i=p.length,l=0,m=0,a;for(;m<i;)l++,a=p.charCodeAt(m++),a>=55296&&a<=56319&&m<i&&(a=p.charCodeAt(m),(a&64512)===
56320&&m++);return l}d.default=_;_.code='require("ajv/dist/runtime/ucs2length").default'});var P=g((L,h)=>{h.exports=f;h.exports.default=f;var u={type:"object",properties:{input_pdb:{type:"string",minLength:1},intermediate_pdbs:{type:"array",items:{type:"string"}},product_pdb:{type:"string",
minLength:1},refine_mode:{type:"string",enum:["peak","minima"]},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"\
string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},
dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"\
^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{
type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},mep_mode:{type:"string",enum:["gsm","dmf"]},max_nodes:{
type:"integer",minimum:1},max_cycles:{type:"integer",minimum:1}},required:["input_pdb","product_pdb"],additionalProperties:!1},k=Object.prototype.hasOwnProperty,o=b().default,w=new RegExp("^\\w[\\w.,-]*\
$","u");function f(p,{instancePath:i="",parentData:l,parentDataProperty:m,rootData:a=p,dynamicAnchors:x={}}={}){let e=null,s=0,y=f.evaluated;if(y.dynamicProps&&(y.props=void 0),y.dynamicItems&&(y.items=
void 0),p&&typeof p=="object"&&!Array.isArray(p)){if(p.input_pdb===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"input_pdb"}};e===null?e=[t]:e.push(
t),s++}if(p.product_pdb===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"product_pdb"}};e===null?e=[t]:e.push(t),s++}for(let t in p)if(!k.call(u.properties,
t)){let r={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[r]:e.push(r),s++}if(p.input_pdb!==void 0){let t=p.input_pdb;if(typeof t==
"string"){if(o(t)<1){let r={instancePath:i+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/i\
nput_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}if(p.intermediate_pdbs!==void 0){let t=p.intermediate_pdbs;if(Array.isArray(t)){
let r=t.length;for(let n=0;n<r;n++)if(typeof t[n]!="string"){let c={instancePath:i+"/intermediate_pdbs/"+n,schemaPath:"#/properties/intermediate_pdbs/items/type",keyword:"type",params:{type:"string"}};
e===null?e=[c]:e.push(c),s++}}else{let r={instancePath:i+"/intermediate_pdbs",schemaPath:"#/properties/intermediate_pdbs/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),s++}}if(p.
product_pdb!==void 0){let t=p.product_pdb;if(typeof t=="string"){if(o(t)<1){let r={instancePath:i+"/product_pdb",schemaPath:"#/properties/product_pdb/minLength",keyword:"minLength",params:{limit:1}};e===
null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/product_pdb",schemaPath:"#/properties/product_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}if(p.refine_mode!==void 0){
let t=p.refine_mode;if(typeof t!="string"){let r={instancePath:i+"/refine_mode",schemaPath:"#/properties/refine_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}if(!(t===
"peak"||t==="minima")){let r={instancePath:i+"/refine_mode",schemaPath:"#/properties/refine_mode/enum",keyword:"enum",params:{allowedValues:u.properties.refine_mode.enum}};e===null?e=[r]:e.push(r),s++}}
if(p.backend!==void 0){let t=p.backend;if(typeof t!="string"){let r={instancePath:i+"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}
if(!(t==="xtb"||t==="uma"||t==="orb"||t==="mace"||t==="aimnet2"||t==="dft")){let r={instancePath:i+"/backend",schemaPath:"#/properties/backend/enum",keyword:"enum",params:{allowedValues:u.properties.backend.
enum}};e===null?e=[r]:e.push(r),s++}}if(p.precision!==void 0){let t=p.precision;if(typeof t!="string"){let r={instancePath:i+"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),s++}if(!(t==="tf32"||t==="fp32"||t==="fp64")){let r={instancePath:i+"/precision",schemaPath:"#/properties/precision/enum",keyword:"enum",params:{allowedValues:u.
properties.precision.enum}};e===null?e=[r]:e.push(r),s++}}if(p.solvent!==void 0){let t=p.solvent;if(typeof t=="string"){if(o(t)<1){let r={instancePath:i+"/solvent",schemaPath:"#/properties/solvent/min\
Length",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/solvent",schemaPath:"#/properties/solvent/type",keyword:"type",params:{type:"string"}};e===null?
e=[r]:e.push(r),s++}}if(p.freeze_atoms!==void 0){let t=p.freeze_atoms;if(typeof t=="string"){if(o(t)<1){let r={instancePath:i+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"\
minLength",params:{limit:1}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:
e.push(r),s++}}if(p.charge!==void 0){let t=p.charge;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{
type:"integer"}};e===null?e=[r]:e.push(r),s++}}if(p.ligand_charge!==void 0){let t=p.ligand_charge;if(typeof t=="string"){if(o(t)<1){let r={instancePath:i+"/ligand_charge",schemaPath:"#/properties/liga\
nd_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/ligand_charge",schemaPath:"#/properties/ligand_charge/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),s++}}if(p.multiplicity!==void 0){let t=p.multiplicity;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/multiplicity",schemaPath:"\
#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),s++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/multiplicity",schemaPath:"\
#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),s++}}if(p.func_basis!==void 0){let t=p.func_basis;if(typeof t=="string"){if(o(t)<1){let r={
instancePath:i+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/func_basis",schemaPath:"#/p\
roperties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}if(p.dft_engine!==void 0){let t=p.dft_engine;if(typeof t!="string"){let r={instancePath:i+"/dft_engine",
schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}if(!(t==="gpu"||t==="cpu")){let r={instancePath:i+"/dft_engine",schemaPath:"#/properties/d\
ft_engine/enum",keyword:"enum",params:{allowedValues:u.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),s++}}if(p.out_dir!==void 0){let t=p.out_dir;if(typeof t=="string"){if(o(t)<1){let r={instancePath:i+
"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/out_dir",schemaPath:"#/properties/out_dir/type",
keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}if(p.resources!==void 0){let t=p.resources;if(t&&typeof t=="object"&&!Array.isArray(t)){for(let r in t)if(!(r==="partition"||r==="a\
ccount"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let n={instancePath:i+"/resources",schemaPath:"#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:r}};e===null?e=[n]:e.push(n),s++}if(t.partition!==void 0){let r=t.partition;if(typeof r=="string"){if(!w.test(r)){let n={instancePath:i+"/resources/partition",schemaPath:"#/properti\
es/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[n]:e.push(n),s++}}else{let n={instancePath:i+"/resources/partition",schemaPath:"#/properties\
/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),s++}}if(t.account!==void 0){let r=t.account;if(typeof r=="string"){if(!w.test(r)){let n={instancePath:i+
"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[n]:e.push(n),s++}}else{let n={instancePath:i+"/reso\
urces/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),s++}}if(t.gpus!==void 0){let r=t.gpus;if(!(typeof r=="number"&&
!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(n),s++}if(typeof r==
"number"&&isFinite(r)&&(r<0||isNaN(r))){let n={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?
e=[n]:e.push(n),s++}}if(t.cpus!==void 0){let r=t.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:i+"/resources/cpus",schemaPath:"#/properties/resources/properties/cp\
us/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(n),s++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let n={instancePath:i+"/resources/cpus",schemaPath:"#/properties/reso\
urces/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[n]:e.push(n),s++}}if(t.memory_gb!==void 0){let r=t.memory_gb;if(typeof r=="number"&&isFinite(r)){if(r<=0||
isNaN(r)){let n={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=
[n]:e.push(n),s++}}else{let n={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"number"}};e===null?e=[n]:e.push(n),s++}}
if(t.time_minutes!==void 0){let r=t.time_minutes;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:i+"/resources/time_minutes",schemaPath:"#/properties/resources/properties\
/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(n),s++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let n={instancePath:i+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[n]:e.push(n),s++}}}else{let r={instancePath:i+"/resources",schemaPath:"#/propert\
ies/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),s++}}if(p.dry_run!==void 0&&typeof p.dry_run!="boolean"){let t={instancePath:i+"/dry_run",schemaPath:"#/properties/d\
ry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),s++}if(p.extra_args!==void 0){let t=p.extra_args;if(Array.isArray(t)){let r=t.length;for(let n=0;n<r;n++)if(typeof t[n]!="\
string"){let c={instancePath:i+"/extra_args/"+n,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[c]:e.push(c),s++}}else{let r={instancePath:i+"/extra_\
args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),s++}}if(p.timeout_seconds!==void 0){let t=p.timeout_seconds;if(typeof t=="number"&&isFinite(
t)){if(t<=0||isNaN(t)){let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.
push(r),s++}}else{let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),s++}}if(p.wait_seconds!==void 0){
let t=p.wait_seconds;if(typeof t=="number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",
limit:0}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),s++}}if(p.
mep_mode!==void 0){let t=p.mep_mode;if(typeof t!="string"){let r={instancePath:i+"/mep_mode",schemaPath:"#/properties/mep_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}
if(!(t==="gsm"||t==="dmf")){let r={instancePath:i+"/mep_mode",schemaPath:"#/properties/mep_mode/enum",keyword:"enum",params:{allowedValues:u.properties.mep_mode.enum}};e===null?e=[r]:e.push(r),s++}}if(p.
max_nodes!==void 0){let t=p.max_nodes;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/max_nodes",schemaPath:"#/properties/max_nodes/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[r]:e.push(r),s++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/max_nodes",schemaPath:"#/properties/max_nodes/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[r]:e.push(r),s++}}if(p.max_cycles!==void 0){let t=p.max_cycles;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/max_cycles",schemaPath:"#/pro\
perties/max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),s++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/max_cycles",schemaPath:"#/pro\
perties/max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),s++}}}else{let t={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===
null?e=[t]:e.push(t),s++}return f.errors=e,s===0}f.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return P();})();

export const validateSearchPathsInput: Validator<SearchPathsInput> = compiled;

validateSearchPathsInput.schema = {
  "description": "What every tool that takes forces from a back end takes.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "intermediate_pdbs": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Intermediates, in order.",
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "product_pdb": {
      "type": "string",
      "description": "Product, atoms in the same order.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "refine_mode": {
      "type": "string",
      "enum": ["peak", "minima"],
      "description": "Split around the highest image, or at the nearest minima.",
      "x-flag": ["--refine-mode"]
    },
    "backend": {
      "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
      "x-validator": true,
      "type": "string",
      "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"],
      "x-flag": ["-b", "--backend"]
    },
    "precision": {
      "type": "string",
      "enum": ["tf32", "fp32", "fp64"],
      "description": "Of an MLIP.",
      "x-flag": ["--precision"]
    },
    "solvent": {
      "type": "string",
      "description": "Implicit solvent, e.g. water.",
      "minLength": 1,
      "x-flag": ["--solvent"]
    },
    "freeze_atoms": {
      "type": "string",
      "description": "Atoms to hold, from 1: 1-69,94; or none.",
      "minLength": 1,
      "x-ranges": true,
      "x-flag": ["--freeze-atoms"]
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
    "mep_mode": {
      "type": "string",
      "enum": ["gsm", "dmf"],
      "description": "Growing string (default) or direct max flux.",
      "x-flag": ["--mep-mode"]
    },
    "max_nodes": {
      "type": "integer",
      "description": "Inner path images; default 20.",
      "minimum": 1,
      "x-flag": ["--max-nodes"]
    },
    "max_cycles": {
      "type": "integer",
      "description": "Cap on path cycles; default 300.",
      "minimum": 1,
      "x-flag-when": {
        "argument": "mep_mode",
        "equals": "dmf",
        "flag": ["--dmf-max-iterations", "--max-cycles-dmf"]
      },
      "x-flag": ["--max-cycles-gsm"]
    }
  },
  "required": ["input_pdb", "product_pdb"],
  "additionalProperties": false
};
