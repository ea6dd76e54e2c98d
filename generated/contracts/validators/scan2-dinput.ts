// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { Scan2DInput } from '../arguments.js';

"use strict";var compiled=(()=>{var _=(n,t)=>()=>{try{return t||n((t={exports:{}}).exports,t),t.exports}catch(l){throw t=0,l}};var w=_(y=>{"use strict";Object.defineProperty(y,"__esModule",{value:!0});function g(n){let t=n.length,l=0,a=0,m;for(;a<t;)l++,m=n.charCodeAt(a++),m>=55296&&m<=56319&&a<t&&(m=n.charCodeAt(a),(m&64512)===
56320&&a++);return l}y.default=g;g.code='require("ajv/dist/runtime/ucs2length").default'});var P=_((L,h)=>{h.exports=c;h.exports.default=c;var u={type:"object",properties:{input_pdb:{type:"string",minLength:1},scan_lists:{type:"string",minLength:1},thresh:{type:"string",enum:["gau_loose","g\
au","gau_tight","gau_vtight","baker","never"]},solvent_model:{type:"string",enum:["alpb","cpcmx","pcm","smd"]},workers:{type:"integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"\
string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"\
integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",
minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"intege\
r",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{
type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},ref_pdb:{type:"string",minLength:1},max_step_size:{type:"number",exclusiveMinimum:0},relax_max_cycles:{type:"integer",minimum:1}},
required:["input_pdb","scan_lists"],additionalProperties:!1},b=Object.prototype.hasOwnProperty,o=w().default,k=new RegExp("^\\w[\\w.,-]*$","u");function c(n,{instancePath:t="",parentData:l,parentDataProperty:a,
rootData:m=n,dynamicAnchors:x={}}={}){let e=null,i=0,f=c.evaluated;if(f.dynamicProps&&(f.props=void 0),f.dynamicItems&&(f.items=void 0),n&&typeof n=="object"&&!Array.isArray(n)){if(n.input_pdb===void 0){
let r={instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:"input_pdb"}};e===null?e=[r]:e.push(r),i++}if(n.scan_lists===void 0){let r={instancePath:t,schemaPath:"#/requir\
ed",keyword:"required",params:{missingProperty:"scan_lists"}};e===null?e=[r]:e.push(r),i++}for(let r in n)if(!b.call(u.properties,r)){let s={instancePath:t,schemaPath:"#/additionalProperties",keyword:"\
additionalProperties",params:{additionalProperty:r}};e===null?e=[s]:e.push(s),i++}if(n.input_pdb!==void 0){let r=n.input_pdb;if(typeof r=="string"){if(o(r)<1){let s={instancePath:t+"/input_pdb",schemaPath:"\
#/properties/input_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/input_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{
type:"string"}};e===null?e=[s]:e.push(s),i++}}if(n.scan_lists!==void 0){let r=n.scan_lists;if(typeof r=="string"){if(o(r)<1){let s={instancePath:t+"/scan_lists",schemaPath:"#/properties/scan_lists/min\
Length",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/scan_lists",schemaPath:"#/properties/scan_lists/type",keyword:"type",params:{type:"string"}};e===
null?e=[s]:e.push(s),i++}}if(n.thresh!==void 0){let r=n.thresh;if(typeof r!="string"){let s={instancePath:t+"/thresh",schemaPath:"#/properties/thresh/type",keyword:"type",params:{type:"string"}};e===null?
e=[s]:e.push(s),i++}if(!(r==="gau_loose"||r==="gau"||r==="gau_tight"||r==="gau_vtight"||r==="baker"||r==="never")){let s={instancePath:t+"/thresh",schemaPath:"#/properties/thresh/enum",keyword:"enum",
params:{allowedValues:u.properties.thresh.enum}};e===null?e=[s]:e.push(s),i++}}if(n.solvent_model!==void 0){let r=n.solvent_model;if(typeof r!="string"){let s={instancePath:t+"/solvent_model",schemaPath:"\
#/properties/solvent_model/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}if(!(r==="alpb"||r==="cpcmx"||r==="pcm"||r==="smd")){let s={instancePath:t+"/solvent_model",schemaPath:"\
#/properties/solvent_model/enum",keyword:"enum",params:{allowedValues:u.properties.solvent_model.enum}};e===null?e=[s]:e.push(s),i++}}if(n.workers!==void 0){let r=n.workers;if(!(typeof r=="number"&&!(r%
1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/workers",schemaPath:"#/properties/workers/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),i++}if(typeof r=="number"&&isFinite(
r)&&(r<1||isNaN(r))){let s={instancePath:t+"/workers",schemaPath:"#/properties/workers/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),i++}}if(n.workers_per_node!==
void 0){let r=n.workers_per_node;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/workers_per_node",schemaPath:"#/properties/workers_per_node/type",keyword:"type",params:{
type:"integer"}};e===null?e=[s]:e.push(s),i++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/workers_per_node",schemaPath:"#/properties/workers_per_node/minimum",keyword:"\
minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),i++}}if(n.backend!==void 0){let r=n.backend;if(typeof r!="string"){let s={instancePath:t+"/backend",schemaPath:"#/properties/backend\
/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}if(!(r==="xtb"||r==="uma"||r==="orb"||r==="mace"||r==="aimnet2"||r==="dft")){let s={instancePath:t+"/backend",schemaPath:"#/p\
roperties/backend/enum",keyword:"enum",params:{allowedValues:u.properties.backend.enum}};e===null?e=[s]:e.push(s),i++}}if(n.precision!==void 0){let r=n.precision;if(typeof r!="string"){let s={instancePath:t+
"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}if(!(r==="tf32"||r==="fp32"||r==="fp64")){let s={instancePath:t+"/precision",schemaPath:"\
#/properties/precision/enum",keyword:"enum",params:{allowedValues:u.properties.precision.enum}};e===null?e=[s]:e.push(s),i++}}if(n.solvent!==void 0){let r=n.solvent;if(typeof r=="string"){if(o(r)<1){let s={
instancePath:t+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/solvent",schemaPath:"#/properties\
/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}}if(n.freeze_atoms!==void 0){let r=n.freeze_atoms;if(typeof r=="string"){if(o(r)<1){let s={instancePath:t+"/freeze_at\
oms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/freeze_atoms",schemaPath:"#/properties/freeze_ato\
ms/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}}if(n.charge!==void 0){let r=n.charge;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/cha\
rge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),i++}}if(n.ligand_charge!==void 0){let r=n.ligand_charge;if(typeof r=="string"){if(o(r)<1){let s={
instancePath:t+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/ligand_charge",schemaPath:"\
#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}}if(n.multiplicity!==void 0){let r=n.multiplicity;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(
r))){let s={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),i++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(
r))){let s={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),i++}}if(n.func_basis!==void 0){let r=n.
func_basis;if(typeof r=="string"){if(o(r)<1){let s={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{
let s={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}}if(n.dft_engine!==void 0){let r=n.dft_engine;if(typeof r!=
"string"){let s={instancePath:t+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}if(!(r==="gpu"||r==="cpu")){let s={instancePath:t+
"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:u.properties.dft_engine.enum}};e===null?e=[s]:e.push(s),i++}}if(n.out_dir!==void 0){let r=n.out_dir;if(typeof r==
"string"){if(o(r)<1){let s={instancePath:t+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/out_d\
ir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}}if(n.resources!==void 0){let r=n.resources;if(r&&typeof r=="object"&&!Array.isArray(r)){
for(let s in r)if(!(s==="partition"||s==="account"||s==="gpus"||s==="cpus"||s==="memory_gb"||s==="time_minutes")){let p={instancePath:t+"/resources",schemaPath:"#/properties/resources/additionalProper\
ties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[p]:e.push(p),i++}if(r.partition!==void 0){let s=r.partition;if(typeof s=="string"){if(!k.test(s)){let p={instancePath:t+
"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),i++}}else{let p={instancePath:t+"/\
resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),i++}}if(r.account!==void 0){let s=r.account;if(typeof s==
"string"){if(!k.test(s)){let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.
push(p),i++}}else{let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),i++}}if(r.gpus!==
void 0){let s=r.gpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[p]:e.push(p),i++}if(typeof s=="number"&&isFinite(s)&&(s<0||isNaN(s))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),i++}}if(r.cpus!==void 0){let s=r.cpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+"/resources/cp\
us",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),i++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let p={instancePath:t+
"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),i++}}if(r.memory_gb!==void 0){let s=r.memory_gb;
if(typeof s=="number"&&isFinite(s)){if(s<=0||isNaN(s)){let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",
params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),i++}}else{let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"\
number"}};e===null?e=[p]:e.push(p),i++}}if(r.time_minutes!==void 0){let s=r.time_minutes;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),i++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let p={instancePath:t+"/r\
esources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),i++}}}else{let s={instancePath:t+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),i++}}if(n.dry_run!==void 0&&typeof n.dry_run!="boolean"){let r={instancePath:t+"/d\
ry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),i++}if(n.extra_args!==void 0){let r=n.extra_args;if(Array.isArray(r)){let s=r.length;for(let p=0;p<
s;p++)if(typeof r[p]!="string"){let d={instancePath:t+"/extra_args/"+p,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[d]:e.push(d),i++}}else{let s={
instancePath:t+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),i++}}if(n.timeout_seconds!==void 0){let r=n.timeout_seconds;if(typeof r==
"number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};
e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),i++}}if(n.wait_seconds!==
void 0){let r=n.wait_seconds;if(typeof r=="number"&&isFinite(r)){if(r<0||isNaN(r)){let s={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),i++}}
if(n.ref_pdb!==void 0){let r=n.ref_pdb;if(typeof r=="string"){if(o(r)<1){let s={instancePath:t+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[
s]:e.push(s),i++}}else{let s={instancePath:t+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}}if(n.max_step_size!==void 0){let r=n.
max_step_size;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:t+"/max_step_size",schemaPath:"#/properties/max_step_size/exclusiveMinimum",keyword:"exclusiveMinimum",params:{
comparison:">",limit:0}};e===null?e=[s]:e.push(s),i++}}else{let s={instancePath:t+"/max_step_size",schemaPath:"#/properties/max_step_size/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.
push(s),i++}}if(n.relax_max_cycles!==void 0){let r=n.relax_max_cycles;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/relax_max_cycles",schemaPath:"#/properties/relax\
_max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),i++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/relax_max_cycles",schemaPath:"#/prop\
erties/relax_max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),i++}}}else{let r={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};
e===null?e=[r]:e.push(r),i++}return c.errors=e,i===0}c.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return P();})();

export const validateScan2DInput: Validator<Scan2DInput> = compiled;

validateScan2DInput.schema = {
  "description": "The finer settings of a back end.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "Start structure: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "scan_lists": {
      "type": "string",
      "description": "Exactly two ranges in Å: [(i,j,low,high),(k,l,low,high)], atoms from 1 or, in a PDB, by name ('PRE 8 C1').",
      "minLength": 1,
      "x-path": "text-or-input",
      "x-flag": ["--scan-lists", "-s"]
    },
    "thresh": {
      "type": "string",
      "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
      "description": "Convergence preset; default baker.",
      "x-flag": ["--thresh"]
    },
    "solvent_model": {
      "type": "string",
      "enum": ["alpb", "cpcmx", "pcm", "smd"],
      "description": "Default alpb; pcm and smd are for backend dft.",
      "x-flag": ["--solvent-model"]
    },
    "workers": {
      "type": "integer",
      "description": "UMA workers; default 1.",
      "minimum": 1,
      "x-flag": ["--workers", "--uma-workers"]
    },
    "workers_per_node": {
      "type": "integer",
      "description": "UMA workers on each node.",
      "minimum": 1,
      "x-flag": ["--workers-per-node", "--uma-workers-per-node"]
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
    "ref_pdb": {
      "type": "string",
      "description": "PDB that gives XYZ input its residues.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["--ref-pdb"]
    },
    "max_step_size": {
      "type": "number",
      "description": "Largest step in Å; default 0.2.",
      "exclusiveMinimum": 0,
      "x-flag": ["--max-step-size"]
    },
    "relax_max_cycles": {
      "type": "integer",
      "description": "Cap on cycles at each point; default 100,000.",
      "minimum": 1,
      "x-flag": ["--relax-max-cycles"]
    }
  },
  "required": ["input_pdb", "scan_lists"],
  "additionalProperties": false
};
